//! The rules of triggers and areas. Whether a trigger can ever fire is a matter for `check`.

use super::objectives::{self, AREA, COUNTER, OBJECTIVE, ObjectiveScope, PLACE, THING};
use crate::content::load::Issues;
use crate::content::*;
use crate::math::{TICKS_PER_SECOND, Ticks};
use std::collections::BTreeSet;

const MAX_TRIGGERS: usize = 128;
const MAX_CATALOG_TRIGGERS: usize = 4096;
const MAX_AREAS: usize = 64;
const MAX_CONDITIONS: usize = 8;
const MAX_ACTIONS: usize = 64;
const MAX_LINE_CHARS: usize = 300;
const LONGEST_LOOK: Ticks = 10 * TICKS_PER_SECOND;

pub fn areas(chunk: &Chunk, issues: &mut Issues) {
    issues.require("areas", chunk.areas.len() <= MAX_AREAS, format_args!("a chunk has at most {MAX_AREAS} areas"));
    issues.each("areas", &chunk.areas, |area, issues| {
        let is_inside = area.at.abs().max_element() <= CHUNK_METRES / 2.0;
        issues.require("at", is_inside, "an area's middle is from -128 to 128 on each axis");
    });
}

/// `total` counts the triggers of all definitions so far.
pub fn triggers(catalog: &Catalog, list: &[Trigger], total: &mut usize, issues: &mut Issues) {
    if list.len() > MAX_TRIGGERS {
        return issues.add("triggers", format_args!("a list has at most {MAX_TRIGGERS} triggers"));
    }
    let had_room = *total <= MAX_CATALOG_TRIGGERS;
    *total += list.len();
    if *total > MAX_CATALOG_TRIGGERS {
        let why = format_args!("together, definitions have over {MAX_CATALOG_TRIGGERS} triggers");
        return issues.require("triggers", !had_room, why);
    }
    let (ids, mut seen) = (BTreeSet::from_iter(list.iter().map(|it| it.id.clone())), BTreeSet::new());
    issues.each("triggers", list, |Trigger { id, when, only_if, then, .. }, issues| {
        issues.require("id", seen.insert(id), format_args!("two triggers have the id `{id}`"));
        issues.inside("when", |issues| event(&catalog.names, when, issues));
        if only_if.len() > MAX_CONDITIONS {
            return issues.add("only_if", format_args!("a trigger has at most {MAX_CONDITIONS} conditions"));
        }
        issues.each("only_if", only_if, |it, issues| condition(&catalog.names, &ids, it, issues));
        if !(1..=MAX_ACTIONS).contains(&then.len()) {
            return issues.add("then", format_args!("a trigger has from 1 to {MAX_ACTIONS} actions"));
        }
        issues.each("then", then, |it, issues| action(catalog, it, issues));
    });
}

/// `fields` are the alternatives, each with whether it was given.
fn exactly_one(what: &str, advice: &str, fields: &[(&'static str, bool)], issues: &mut Issues) {
    match Vec::from_iter(fields.iter().filter(|(_, is_given)| *is_given).map(|(field, _)| *field))[..] {
        [] => {
            let all = Vec::from_iter(fields.iter().map(|(field, _)| format!("`{field}`"))).join(", ");
            issues.add("", format_args!("{what} needs one of {all}"));
        }
        [_] => {}
        [first, second, ..] => issues.add(second, format_args!("this has both `{first}` and `{second}`; {advice}")),
    }
}

fn event(names: &Names, it: &TriggerEvent, issues: &mut Issues) {
    let fields = [
        ("enters", it.enters.is_some()),
        ("leaves", it.leaves.is_some()),
        ("damaged", it.damaged.is_some()),
        ("felled", it.felled.is_some()),
        ("destroyed", it.destroyed.is_some()),
        ("built", it.built.is_some()),
        ("stock", !it.stock.is_empty()),
        ("rate", !it.rate.is_empty()),
        ("after", it.after.is_some()),
        ("every", it.every.is_some()),
        ("met", it.met.is_some()),
        ("counter", it.counter.is_some()),
        ("hears", it.hears.is_some()),
        ("beacon", it.beacon.is_some()),
    ];
    exactly_one("`when`", "a trigger has one event, and further tests go in `only_if`", &fields, issues);
    issues.known("enters", &it.enters, AREA, &names.areas);
    issues.known("leaves", &it.leaves, AREA, &names.areas);
    issues.known("met", &it.met, OBJECTIVE, &names.objectives);
    issues.known("counter", &it.counter, COUNTER, &names.counters);
    issues.known("hears", &it.hears, "no state or trigger sends the signal", &names.signals);
    if let Some((change, things)) = it.things() {
        issues.inside(change.field(), |issues| issues.known("name", &things.name, THING, &names.things));
    }
}

fn condition(names: &Names, triggers: &BTreeSet<String>, it: &TriggerCondition, issues: &mut Issues) {
    let fields = [
        ("counter", it.counter.is_some()),
        ("fired", it.fired.is_some()),
        ("gone", it.gone.is_some()),
        ("inside", it.inside.is_some()),
        ("stock", !it.stock.is_empty()),
        ("objective", it.objective.is_some()),
        ("beacon", it.beacon.is_some()),
        ("fighting", it.fighting.is_some()),
        ("peaceful", it.peaceful.is_some()),
    ];
    exactly_one("a condition", "give each its own brackets", &fields, issues);
    let counts = it.counter.is_some() || it.fired.is_some() || it.gone.is_some();
    for (field, end) in [("at_least", it.at_least), ("at_most", it.at_most)] {
        issues.require(
            field,
            counts || end.is_none(),
            format_args!("`{field}` goes with `counter`, `fired` or `gone`"),
        );
    }
    issues.require("at_most", !it.range().is_empty(), "`at_most` is less than `at_least`");
    issues.known("counter", &it.counter, COUNTER, &names.counters);
    issues.known("fired", &it.fired, "no trigger of this list has the id", triggers);
    issues.known("gone", &it.gone, THING, &names.things);
    issues.known("inside", &it.inside, AREA, &names.areas);
    issues.known("objective", &it.objective, OBJECTIVE, &names.objectives);
}

fn action(catalog: &Catalog, it: &TriggerAction, issues: &mut Issues) {
    let fields = [
        ("spawn", it.spawn.is_some()),
        ("remove", it.remove.is_some()),
        ("destroy", it.destroy.is_some()),
        ("ignite", it.ignite.is_some()),
        ("fell", it.fell.is_some()),
        ("give", !it.give.is_empty()),
        ("light", it.light.is_some()),
        ("alarm", it.alarm.is_some()),
        ("say", it.say.is_some()),
        ("look", it.look.is_some()),
        ("play", it.play.is_some()),
        ("objective", it.objective.is_some()),
        ("cancel", it.cancel.is_some()),
        ("signal", it.signal.is_some()),
        ("add", it.add.is_some()),
        ("set", it.set.is_some()),
        ("wait", it.wait.is_some()),
        ("end", it.end.is_some()),
    ];
    exactly_one("an action", "give each its own brackets, in the order that they happen", &fields, issues);
    let names = &catalog.names;
    it.subject().into_iter().for_each(|(field, name)| issues.known(field, [name], THING, &names.things));
    it.place().into_iter().for_each(|(field, name)| issues.known(field, [name], PLACE, &names.places));
    issues.known("cancel", &it.cancel, OBJECTIVE, &names.objectives);
    if let Some(spawn) = &it.spawn {
        let Prefab { id, mover, building, .. } = &catalog[spawn.prefab];
        let why = format_args!("`{id}` has no `mover`, so it cannot come from the fog");
        issues.require("spawn.from_fog", !spawn.from_fog || mover.is_some(), why);
        let is_beacon = building.as_ref().is_some_and(|design| design.beacon.is_some());
        issues.require("spawn.prefab", !is_beacon, "a beacon cannot be spawned; place it in a chunk");
    }
    if let Some(RadioLine { text, .. }) = &it.say {
        let fits = !text.trim().is_empty() && text.chars().count() <= MAX_LINE_CHARS;
        issues.require("say.text", fits, format_args!("a line has from 1 to {MAX_LINE_CHARS} characters"));
    }
    let is_brief = it.look.as_ref().is_none_or(|look| look.seconds <= LONGEST_LOOK);
    issues.require("look.seconds", is_brief, "a look lasts for at most 10 seconds");
    if let Some(objective) = &it.objective {
        issues.inside("objective", |issues| {
            issues.require("", !objective.id.is_empty(), "an objective that a trigger starts needs an `id`");
            issues.require("medal", objective.medal.is_none(), "an objective that a trigger starts has no `medal`");
            objectives::objective(names, objective, ObjectiveScope::Plain, issues);
        });
    }
}
