//! Warns of triggers that can never fire, and of names that are out of a trigger's reach.

use super::progression::Progression;
use super::translations::{placeholders, unknown_control};
use super::trigger_scopes::{Effects, TriggerScope, can_fall, can_go};
use crate::content::load::{Checker, Issues, RawCatalog};
use crate::content::source::did_you_mean;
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
    let scopes = TriggerScope::of_all(catalog, progressions);
    let (effects, mut scopes) = (Effects::of_live_triggers(&scopes), scopes.iter());
    let mut next = |listed: &[Objective], issues: &mut Issues| {
        let Some(scope) = scopes.next() else { return };
        issues.each("triggers", scope.triggers, |it, issues| trigger(scope, &effects, it, controls, issues));
        issues.each("objectives", listed, |it, issues| objective(scope, &effects, it, issues));
    };
    checker.each(&catalog.scenarios, &raw.scenarios, |it, issues| next(&it.objectives, issues));
    checker.each(&catalog.sectors, &raw.sectors, |it, issues| next(&it.objectives, issues));
    checker.each(&catalog.chunks, &raw.chunks, |_, issues| next(&[], issues));
}

fn trigger(scope: &TriggerScope, effects: &Effects, it: &Trigger, controls: &BTreeSet<String>, issues: &mut Issues) {
    if let Some((field, why)) = scope.obstacle(it, effects) {
        return issues.add(field, format_args!("this trigger can never fire: {why}"));
    }
    let is_once = it.when.every.is_some() && !it.repeats;
    issues.require("when", !is_once, "this fires only once; add `repeats: true`, or use `after`");
    issues.each("then", &it.then, |action, issues| {
        if let Some((field, name)) = action.subject() {
            let (is_able, able): (fn(&Prefab) -> bool, _) = match action {
                TriggerAction { fell: Some(_), .. } => (can_fall, "that can be felled"),
                TriggerAction { destroy: Some(_), .. } => (
                    |it| !can_fall(it) && (it.health.is_some() || it.charge.is_some()),
                    "with `health`; use `fell` for a tower or a building",
                ),
                _ => (|_| true, ""),
            };
            let why = scope.lacks_thing(name, effects, is_able, able);
            why.into_iter().for_each(|why| issues.add(field, format_args!("this does nothing: {why}")));
        }
        if let Some((field, name)) = action.place().filter(|(_, name)| !scope.has_place(name, effects)) {
            issues.add(field, format_args!("this does nothing: no area or thing is named `{name}` {}", scope.place()));
        }
        if let Some(word) = action.signal.as_ref().filter(|word| !effects.listened_for.contains(word)) {
            let hint = did_you_mean(word, effects.listened_for.iter().copied());
            issues.add("signal", format_args!("no transition or trigger `hears` `{word}`{hint}"));
        }
        let objective_texts =
            action.objective.iter().flat_map(|it| [("objective.text", &it.text), ("objective.hint", &it.hint)]);
        for (field, words) in objective_texts.chain(action.say.iter().map(|it| ("say.text", &it.text))) {
            placeholders(words)
                .difference(controls)
                .for_each(|blank| issues.add(field, unknown_control(blank, controls)));
        }
        action.objective.iter().for_each(|it| {
            issues.inside("objective", |issues| {
                objective(scope, effects, it, issues);
                let why = scope.objective_obstacle(it);
                why.into_iter()
                    .for_each(|why| issues.add("task", format_args!("this objective can never be met: {why}")));
            })
        });
    });
}

/// Only its `target`. The rest of a listed one is checked with its list.
fn objective(scope: &TriggerScope, effects: &Effects, it: &Objective, issues: &mut Issues) {
    let Some(name) = &it.target else { return };
    let why = match it.task {
        Task::Enter => scope.lacks_area(name),
        Task::Destroy => scope
            .lacks_thing(name, effects, can_go, "that can be destroyed")
            .or_else(|| scope.too_few_things(name, it.count, effects)),
        Task::Counter => effects.counter_falls_short(name, it.count.into()),
        _ => None,
    };
    why.into_iter().for_each(|why| issues.add("target", format_args!("this objective can never be met: {why}")));
}
