//! Runs the clocks of the active scopes, and queues the triggers whose event is a state or a time.

use crate::content::TriggerEvent;
use crate::sim::prelude::*;

/// Stock and rates are looked at this often.
const GOODS_TICKS: Ticks = 20;

pub fn poll_triggers(sim: &mut Sim) {
    for scope in sim.active_scopes() {
        let is_panned_over = sim.tug().carried && scope != Scope::Scenario && scope != Scope::of_objectives(sim);
        if !is_panned_over && !sim.triggers_of(sim.catalog(), scope).1.is_empty() {
            poll_scope(sim, scope);
        }
    }
}

fn poll_scope(sim: &mut Sim, scope: Scope) {
    let is_present = scope == Scope::Scenario || (!sim.tug().carried && scope.covers(sim.rules(), sim.tug_chunk()));
    let state = sim.triggers.scopes.entry(scope).or_default();
    state.clock = state.clock.saturating_add(is_present.into());
    let (clock, catalog, at) = (state.clock, sim.catalog().clone(), sim.origin().spot(raised(sim.tug().at, 0.0)));
    let cause = || Cause { at, ..Cause::default() };
    for trigger in sim.triggers_of(&catalog, scope).1 {
        let own = || TriggerRef { scope, id: trigger.id.clone() };
        if sim.triggers.is_spent(scope, trigger) {
            continue;
        } else if is_present && trigger.when.every.is_some_and(|period| Tick(clock).is_every(period, 0)) {
            sim.triggers.queue(scope, trigger, sim.now, cause());
        }
        match (holds(sim, scope, clock, &trigger.when), sim.triggers.state(scope, &trigger.id).is_latched) {
            (Some(true), false) if sim.failed_condition(scope, trigger, None).is_none() => {
                sim.triggers.state_mut(&own()).is_latched = sim.triggers.queue(scope, trigger, sim.now, cause());
            }
            (Some(false), true) => sim.triggers.state_mut(&own()).is_latched = false,
            _ => {}
        }
    }
}

/// `None` for an event that is not a state, or is not looked at on this tick.
fn holds(sim: &Sim, scope: Scope, clock: Ticks, when: &TriggerEvent) -> Option<bool> {
    let is_made = |(resource, rate): &(ResourceId, u32)| made_rate(&sim.factory, *resource, 60) >= *rate as f32;
    let is_due = sim.now.is_every(GOODS_TICKS, 0) && !(when.stock.is_empty() && when.rate.is_empty());
    let goods = is_due.then(|| sim.has_in_stores(&when.stock) && when.rate.iter().all(is_made));
    let inside = when.enters.as_ref().map(|area| sim.is_inside(scope, area));
    goods.or(inside).or(when.after.map(|after| clock >= after.max(1)))
}
