//! Fires the queued triggers whose conditions hold, and carries out their actions, a bounded number on each tick.

use crate::sim::actions::trigger_actions::{act, act_in_chunk};
use crate::sim::prelude::*;

/// Testing a trigger's conditions counts as one. The rest wait for the next tick, in order.
const MAX_ACTIONS: usize = 32;

pub fn run_triggers(sim: &mut Sim) {
    if sim.triggers.runs.is_empty() && sim.triggers.deferred.is_empty() {
        return;
    }
    let (catalog, mut budget) = (sim.catalog().clone(), MAX_ACTIONS);
    let queued = ChunkSet::from_iter(sim.ring.queue.iter().map(|it| it.kind.home));
    let spawned = ChunkSet::from_iter(sim.resident().filter(|chunk| !queued.contains(chunk)));
    let ready = sim.triggers.deferred.extract_if(.., |(_, chunk)| spawned.contains(chunk)).take(budget);
    for (action, chunk) in Vec::from_iter(ready) {
        budget -= 1;
        sim.action(&catalog, &action).into_iter().for_each(|it| act_in_chunk(sim, it, chunk));
    }
    let mut runs = std::mem::take(&mut sim.triggers.runs);
    runs.retain_mut(|run| {
        if budget == 0 || run.due > sim.now {
            return true;
        }
        let Some(trigger) = sim.trigger(&catalog, &run.next.trigger) else { return false };
        if !std::mem::replace(&mut run.has_fired, true) {
            budget -= 1;
            if !fire(sim, trigger, run) {
                return false;
            }
        }
        while let Some(action) = trigger.then.get(run.next.nth).filter(|_| budget > 0 && run.due <= sim.now) {
            act(sim, action, run, &spawned);
            (budget, run.next.nth, run.due) = (budget - 1, run.next.nth + 1, sim.now + action.wait.unwrap_or(0));
        }
        run.next.nth < trigger.then.len() || run.due > sim.now
    });
    sim.triggers.runs = runs;
}

/// Whether its conditions hold, and its event has happened often enough.
fn fire(sim: &mut Sim, trigger: &Trigger, run: &Run) -> bool {
    let own = run.next.trigger.clone();
    if sim.triggers.is_spent(own.scope, trigger) {
        return false;
    }
    let unmet = sim.failed_condition(own.scope, trigger).map(|it| sim.describe_condition(own.scope, it));
    let state = sim.triggers.state_mut(&own);
    state.is_latched &= unmet.is_none();
    state.seen = state.seen.saturating_add(unmet.is_none().into());
    let (seen, has_fired) = (state.seen, unmet.is_none() && state.seen >= trigger.count);
    if has_fired {
        (state.seen, state.fired) = (0, state.fired.saturating_add(1));
    }
    let mut why = describe_event(sim.catalog(), &trigger.when);
    why.extend(run.prefab.as_ref().map(|prefab| format!(" ({prefab})")));
    why.extend((trigger.count > 1).then(|| format!(", {seen} of {}", trigger.count)));
    why.extend(unmet.map(|condition| format!(", but it needs {condition}")));
    sim.triggers.note(TriggerLogEntry { at: sim.now, trigger: own, has_fired, why });
    has_fired
}
