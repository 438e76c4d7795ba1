//! The rules of objectives.

use crate::content::load::Issues;
use crate::content::{Names, Objective, Task};

const MAX_OBJECTIVES: usize = 256;

/// How the message about an unknown name of each kind starts.
pub const AREA: &str = "no chunk has an area named";
pub const THING: &str = "nothing is placed or spawned with the name";
pub const PLACE: &str = "no area or thing has the name";
pub const COUNTER: &str = "no trigger changes the counter";
pub const OBJECTIVE: &str = "no objective has the id";

/// What a list of objectives belongs to: a scenario without a captive or with one, or a sector.
#[derive(Clone, Copy, PartialEq)]
pub enum ObjectiveScope {
    Plain,
    Captive,
    Sector,
}

pub fn objectives(names: &Names, list: &[Objective], scope: ObjectiveScope, issues: &mut Issues) {
    let few = list.len() <= MAX_OBJECTIVES;
    issues.require("objectives", few, format_args!("a scenario or a sector has at most {MAX_OBJECTIVES} objectives"));
    issues.each("objectives", list, |it, issues| objective(names, it, scope, issues));
}

pub fn objective(names: &Names, objective: &Objective, scope: ObjectiveScope, issues: &mut Issues) {
    let Objective { task, prefab, resource, target, .. } = objective;
    match task {
        Task::Enter => issues.known("target", target, AREA, &names.areas),
        Task::Counter => issues.known("target", target, COUNTER, &names.counters),
        Task::Destroy => issues.known("target", target, THING, &names.things),
        _ => issues.require(
            "target",
            target.is_none(),
            "`target` is for `Destroy`, `Enter` and `Counter`; `pin` marks a place",
        ),
    }
    issues.known("pin", &objective.pin, PLACE, &names.places);
    let lacks = match task {
        Task::Link | Task::Reach | Task::Arm | Task::Supply | Task::Feed | Task::Siege
            if scope != ObjectiveScope::Sector =>
        {
            "to be among the objectives of a sector"
        }
        Task::Build | Task::Arm if prefab.is_none() => "a `prefab`",
        Task::Destroy if prefab.is_none() == target.is_none() => "a `prefab`, or else a `target`",
        Task::Enter | Task::Counter if target.is_none() => "a `target`",
        Task::Enter if objective.count != 1 => "a `count` of 1",
        Task::Stock | Task::Make | Task::Rate | Task::Limit if resource.is_none() => "a `resource`",
        Task::Uncover | Task::Rescue if scope != ObjectiveScope::Captive => "the scenario to have a `captive`",
        _ => return,
    };
    issues.add("task", format_args!("the task {task:?} needs {lacks}"));
}
