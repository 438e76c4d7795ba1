//! Queues the triggers that wait for what has happened in this step, and counts the things that have gone.

use crate::content::{Things, TriggerEvent};
use crate::sim::prelude::*;

/// It ends every kind of step, since buildings are finished and cranes work while the action is stopped.
pub fn queue_triggers(sim: &mut Sim) {
    for nth in 0..sim.out.events.len() {
        let Event::Occurred { what, at, chunk } = sim.out.events[nth] else { continue };
        count_loss(sim, what);
        let (catalog, over) = (sim.catalog().clone(), Scope::all_over(sim.rules(), chunk));
        let is_heard_afar = matches!(what, Occurrence::Met(..) | Occurrence::Counter(..) | Occurrence::Signal(_));
        let afar = is_heard_afar.then(|| sim.active_scopes()).into_iter().flatten();
        for scope in over.into_iter().flatten().chain(afar.filter(|it| !over.contains(&Some(*it)))) {
            for trigger in sim.triggers_of(&catalog, scope).1 {
                if trigger.when.enters.as_deref().is_some_and(|area| what == Occurrence::Left(NameKey::of(area))) {
                    // Its scope may not be polled again before the tug is back.
                    sim.triggers.state_mut(&TriggerRef { scope, id: trigger.id.clone() }).is_latched = false;
                } else if is_awaited(&trigger.when, scope, what) && !sim.triggers.is_spent(scope, trigger) {
                    sim.triggers.queue(scope, trigger, sim.now, cause(&catalog, what, at));
                }
            }
        }
    }
}

fn cause(catalog: &Catalog, what: Occurrence, at: Spot) -> Cause {
    match what {
        Occurrence::Thing { prefab, .. } => Cause { at, prefab: Some(catalog[prefab].id.clone()), value: None },
        Occurrence::Counter(_, value) => Cause { at, prefab: None, value: Some(value) },
        _ => Cause { at, ..Cause::default() },
    }
}

fn count_loss(sim: &mut Sim, what: Occurrence) {
    let (named, prefab) = match what {
        Occurrence::Thing { change: Change::Felled | Change::Destroyed, prefab, named } => (named, Some(prefab)),
        Occurrence::Vanished(named) => (Some(named), None),
        _ => return,
    };
    if let Some(Named { name, chunk }) = named {
        let gone = sim.triggers.gone.entry((name, chunk)).or_default();
        *gone = gone.saturating_add(1);
    }
    let Some(prefab) = prefab else { return };
    for nth in 0..sim.triggers.objectives.len() {
        let counts = sim.side_objective(&sim.triggers.objectives[nth]).is_some_and(|it| it.prefab == Some(prefab));
        let destroyed = &mut sim.triggers.objectives[nth].destroyed;
        *destroyed = destroyed.saturating_add(counts.into());
    }
}

fn is_awaited(when: &TriggerEvent, scope: Scope, what: Occurrence) -> bool {
    let is = |wanted: &Option<String>, name: NameKey| wanted.as_deref().map(NameKey::of) == Some(name);
    match what {
        Occurrence::Thing { change, prefab, named } => {
            let wanted = match change {
                Change::Damaged => when.damaged.as_ref(),
                Change::Felled => when.felled.as_ref().or(when.destroyed.as_ref()),
                Change::Destroyed => when.destroyed.as_ref(),
                Change::Built => when.built.as_ref(),
            };
            wanted.is_some_and(|Things { name, prefab: kind }| {
                kind.is_none_or(|it| it == prefab) && (name.is_none() || named.is_some_and(|it| is(name, it.name)))
            })
        }
        Occurrence::Left(area) => is(&when.leaves, area),
        Occurrence::Vanished(_) => false,
        Occurrence::Met(objective, chunk) => is(&when.met, objective) && scope.sees_objective_of(chunk),
        Occurrence::Counter(counter, _) => is(&when.counter, counter),
        Occurrence::Signal(word) => is(&when.hears, word),
        Occurrence::Beacon(state) => when.beacon == Some(state),
    }
}
