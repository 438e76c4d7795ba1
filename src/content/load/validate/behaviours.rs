//! The rules of behaviours, and of the prefabs that follow them.

use super::prefabs::weapon;
use crate::content::load::Issues;
use crate::content::*;

pub fn behaviour(catalog: &Catalog, behaviour: &Behaviour, issues: &mut Issues) {
    let most = Behaviour::MAX_STATES;
    if !(1..=most).contains(&behaviour.states.len()) {
        return issues.add("states", format_args!("a behaviour has from 1 to {most} states"));
    }
    let mut names = Vec::new();
    issues.each("states", &behaviour.states, |it, issues| {
        issues.require("name", !names.contains(&it.name), format_args!("two states have the name `{}`", it.name));
        names.push(it.name.clone());
        state(catalog, behaviour, it, issues);
    });
}

fn state(catalog: &Catalog, behaviour: &Behaviour, state: &State, issues: &mut Issues) {
    let goal = |field, goal: Goal, issues: &mut Issues| {
        issues.require(field, goal != Goal::Ally || behaviour.ally.is_some(), "`Ally` needs the behaviour's `ally`");
    };
    goal("goal", state.goal, issues);
    state.weapon.iter().for_each(|it| issues.inside("weapon", |issues| weapon(catalog, it, issues)));
    if let Some(Prefab { id, mover, .. }) = state.spawns.as_ref().map(|spawn| &catalog[spawn.prefab]) {
        issues.require("spawns.prefab", mover.is_some(), format_args!("`{id}` is spawned, so it needs a `mover`"));
    }
    let most = Behaviour::MAX_TRANSITIONS;
    if state.next.len() > most {
        return issues.add("next", format_args!("a state has at most {most} transitions"));
    }
    issues.each("next", &state.next, |transition, issues| {
        goal("of", transition.of, issues);
        if behaviour.state_named(&transition.to).is_none() {
            let names = Vec::from_iter(behaviour.states.iter().map(|it| format!("`{}`", it.name))).join(", ");
            issues.add("to", format_args!("there is no state `{}`; this behaviour has {names}", transition.to));
        }
    });
}

pub fn follower(prefab: &Prefab, issues: &mut Issues) {
    let shields = prefab.shield.is_none() || (prefab.mover.is_some() && prefab.health.is_some());
    issues.require("shield", shields, "a `shield` needs a `mover` and `health`");
    if let Some(id) = prefab.mover.as_ref().filter(|_| prefab.behaviour.is_none()).map(|it| it.gait.behaviour()) {
        issues.add("mover", format_args!("its gait needs the behaviour `{id}`, but a pack removes it"));
    }
}
