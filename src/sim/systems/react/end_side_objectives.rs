//! Ends the objectives that triggers have started, once they are met.

use crate::sim::actions::tug::cue_at_tug;
use crate::sim::prelude::*;

pub fn end_side_objectives(sim: &mut Sim) {
    for nth in (0..sim.triggers.objectives.len()).rev() {
        let side = &sim.triggers.objectives[nth];
        let Some(objective) = sim.side_objective(side) else {
            sim.triggers.objectives.remove(nth);
            continue;
        };
        let is_met = || matches!(sim.side_progress(side, objective), [done, all] if done >= all);
        if is_checked_now(sim.now, objective) && is_met() {
            let side = sim.triggers.objectives.remove(nth);
            sim.note_in(side.trigger.scope, Occurrence::Met(NameKey::of(&side.id), side.trigger.scope.own_chunk()));
            cue_at_tug(sim, sim.tuning().cues.objective);
        }
    }
}
