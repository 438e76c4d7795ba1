//! Brings a wrecked tug back at its last dock, or at the start.

use crate::sim::actions::teleport::{centre_window, finish_teleport};
use crate::sim::actions::tug::dock_position;
use crate::sim::prelude::*;

pub fn respawn_tug(sim: &mut Sim) {
    let SimParts { rules, scene, factory, .. } = sim.parts();
    let (origin, tug) = (scene.origin, scene.tug_mut());
    let is_due = tug.wrecked.is_some_and(|at| rules.now.since(at) >= rules.tuning.tug.respawn);
    if !is_due || rules.scenario.contest.is_some() {
        return;
    }
    let at = match tug.dock.and_then(|id| factory.building(id)) {
        Some(dock) => dock_position(origin, dock.tile),
        None => flat(origin.centre_of(rules.scenario.start_chunk as i32)) + rules.scenario.start,
    };
    *tug = Tug { dock: tug.dock, controls: tug.controls, ..Tug::new(rules.tuning, at) };
    centre_window(sim, origin.chunk_at(at.x));
    finish_teleport(sim);
}
