//! Fires the queued triggers whose conditions hold, and carries out their actions, a bounded number on each tick.

use crate::sim::actions::outcome::has_ending;
use crate::sim::actions::trigger_actions::{act, act_in_chunk};
use crate::sim::prelude::*;

/// A step is a test of a trigger's conditions, an action, or one more thing that an action spawns or changes.
/// The rest wait for the next tick, in order.
const STEPS_A_TICK: usize = 32;

pub fn run_triggers(sim: &mut Sim) {
    if sim.triggers.runs.is_empty() && sim.triggers.deferred.is_empty() {
        return;
    }
    let (catalog, mut budget) = (sim.catalog().clone(), STEPS_A_TICK);
    let queued = ChunkSet::from_iter(sim.ring.queue.iter().map(|it| it.kind.home));
    let spawned = ChunkSet::from_iter(sim.resident().filter(|chunk| !queued.contains(chunk)));
    while let Some(nth) = sim.triggers.deferred.iter().position(|(_, chunk)| budget > 0 && spawned.contains(chunk)) {
        let (which, chunk) = sim.triggers.deferred.remove(nth);
        let things = sim.action(&catalog, &which).map_or(0, |action| act_in_chunk(sim, action, &which.trigger, chunk));
        budget = budget.saturating_sub(things.max(1));
    }
    let mut runs = std::mem::take(&mut sim.triggers.runs);
    runs.retain_mut(|run| {
        let is_waiting = budget == 0 || run.due > sim.now;
        let goes_on = is_waiting
            || sim.trigger(&catalog, &run.next.trigger).is_some_and(|it| advance(sim, it, run, &spawned, &mut budget));
        if !goes_on {
            let state = sim.triggers.state_mut(&run.next.trigger);
            state.runs = state.runs.saturating_sub(1);
        }
        goes_on
    });
    sim.triggers.runs = runs;
}

/// False once the run is over.
fn advance(sim: &mut Sim, trigger: &Trigger, run: &mut Run, spawned: &ChunkSet, budget: &mut usize) -> bool {
    if !std::mem::replace(&mut run.has_fired, true) {
        *budget -= 1;
        if !fire(sim, trigger, run) {
            return false;
        }
    }
    while let Some(action) = trigger.then.get(run.next.nth).filter(|_| *budget > 0 && run.due <= sim.now) {
        *budget = budget.saturating_sub(act(sim, action, run, spawned).max(1));
        (run.next.nth, run.due) = (run.next.nth + 1, sim.now + action.wait.unwrap_or(0));
    }
    run.next.nth < trigger.then.len()
}

/// Whether its conditions hold, and its event has happened often enough.
fn fire(sim: &mut Sim, trigger: &Trigger, run: &Run) -> bool {
    let own = run.next.trigger.clone();
    if sim.triggers.is_spent(own.scope, trigger) || (has_ending(sim) && trigger.then.iter().any(|it| it.end.is_some()))
    {
        return false;
    }
    let unmet = sim.failed_condition(own.scope, trigger, run.cause.value).map(|it| sim.describe_condition(it));
    let state = sim.triggers.state_mut(&own);
    state.is_latched &= unmet.is_none();
    state.seen = state.seen.saturating_add(unmet.is_none().into());
    let (seen, has_fired) = (state.seen, unmet.is_none() && state.seen >= trigger.count);
    if has_fired {
        (state.seen, state.fired) = (0, state.fired.saturating_add(1));
    }
    let mut why = describe_event(sim.catalog(), &trigger.when);
    why.extend(run.cause.prefab.as_ref().map(|prefab| format!(" ({prefab})")));
    why.extend((trigger.count > 1).then(|| format!(", {seen} of {}", trigger.count)));
    why.extend(unmet.map(|condition| format!(", but it needs {condition}")));
    sim.triggers.note(TriggerLogEntry { at: sim.now, trigger: own, has_fired, why });
    has_fired
}
