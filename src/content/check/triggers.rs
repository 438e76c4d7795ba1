//! Warns of triggers that can never fire, and of names that are out of a trigger's reach.

use super::progression::Progression;
use super::translations::{placeholders, unknown_control};
use super::trigger_reach::{Effects, Reach, can_fall, can_go};
use crate::content::load::{Checker, Issues, RawCatalog};
use crate::content::*;
use std::collections::BTreeSet;

/// `progressions` has one for each scenario, and `controls` the slots that the game fills in.
pub fn warn(
    catalog: &Catalog,
    raw: &RawCatalog,
    progressions: &[Progression],
    controls: &BTreeSet<String>,
    checker: &mut Checker,
) {
    let reaches = Reach::of_all(catalog, progressions);
    let (effects, mut reaches) = (Effects::of_live_triggers(&reaches), reaches.iter());
    let mut next = |listed: &[Objective], issues: &mut Issues| {
        let Some(reach) = reaches.next() else { return };
        issues.each("triggers", reach.triggers, |it, issues| trigger(reach, &effects, it, controls, issues));
        issues.each("objectives", listed, |it, issues| objective(reach, &effects, it, issues));
    };
    checker.each(&catalog.scenarios, &raw.scenarios, |it, issues| next(&it.objectives, issues));
    checker.each(&catalog.sectors, &raw.sectors, |it, issues| next(&it.objectives, issues));
    checker.each(&catalog.chunks, &raw.chunks, |_, issues| next(&[], issues));
}

fn trigger(reach: &Reach, effects: &Effects, it: &Trigger, controls: &BTreeSet<String>, issues: &mut Issues) {
    if let Some((field, why)) = reach.obstacle(it, effects) {
        return issues.add(field, format_args!("this trigger can never fire: {why}"));
    }
    let is_once = it.when.every.is_some() && !it.repeats;
    issues.require("when", !is_once, "this fires only once; add `repeats: true`, or use `after`");
    issues.each("then", &it.then, |action, issues| {
        if let Some((field, name)) = action.subject() {
            let (is_able, able): (fn(&Prefab) -> bool, _) = match field {
                "fell.name" => (can_fall, "that can be felled"),
                "destroy" => (
                    |it| !it.is_tower() && (it.health.is_some() || it.charge.is_some()),
                    "with `health`; use `fell` for a tower",
                ),
                _ => (|_| true, ""),
            };
            let why = reach.lacks_thing(name, effects, is_able, able);
            why.into_iter().for_each(|why| issues.add(field, format_args!("this does nothing: {why}")));
        }
        if let Some((field, name)) = action.place().filter(|(_, name)| !reach.has_place(name, effects)) {
            issues.add(field, format_args!("this does nothing: no area or thing is named `{name}` {}", reach.place));
        }
        if let Some(word) = action.signal.as_ref().filter(|word| !effects.listened_for.contains(word)) {
            issues.add("signal", format_args!("no transition or trigger `hears` `{word}`"));
        }
        let objective_texts =
            action.objective.iter().flat_map(|it| [("objective.text", &it.text), ("objective.hint", &it.hint)]);
        for (field, words) in objective_texts.chain(action.say.iter().map(|it| ("say.text", &it.text))) {
            placeholders(words)
                .difference(controls)
                .for_each(|blank| issues.add(field, unknown_control(blank, controls)));
        }
        action
            .objective
            .iter()
            .for_each(|it| issues.inside("objective", |issues| objective(reach, effects, it, issues)));
    });
}

/// Only its `target`. The rest of a listed one is checked with its list.
fn objective(reach: &Reach, effects: &Effects, it: &Objective, issues: &mut Issues) {
    let Some(name) = &it.target else { return };
    let why = match it.task {
        Task::Enter => reach.lacks_area(name),
        Task::Destroy => reach.lacks_thing(name, effects, can_go, "that can be destroyed"),
        Task::Counter => effects.counter_falls_short(name, it.count.into()),
        _ => None,
    };
    why.into_iter().for_each(|why| issues.add("target", format_args!("this objective can never be met: {why}")));
}
