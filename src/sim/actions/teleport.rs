//! Centres the resident window on another chunk, and moves the tug there.

use super::streaming::{move_window, spawn_all_queued, target_fog};
use super::upgrades::refresh_rules;
use crate::sim::prelude::*;

/// Moves the origin and the window to `chunk`, and applies the rules of its sector.
pub fn centre_window(sim: &mut Sim, chunk: ChunkIndex) {
    if chunk != sim.origin().0 {
        move_window(sim.parts(), chunk);
    }
    let before = sim.setup.sector;
    refresh_rules(sim);
    if sim.setup.sector != before {
        sim.sector_here().into_iter().for_each(|sector| sim.out.event(Event::SectorEntered(sector)));
    }
    // In a race, what is behind the closed end can never be resident again.
    if sim.ring.first_open > 0 {
        let first = *window(sim.rules(), Origin(sim.ring.first_open)).start();
        sim.ring.stored = sim.ring.stored.split_off(&first);
        sim.triggers.forget_chunks(|chunk| chunk < first);
    }
}

/// Puts the tug at a point of a chunk.
pub fn teleport(sim: &mut Sim, chunk: ChunkIndex, at: Vec2) {
    centre_window(sim, chunk);
    let tug = sim.scene.tug_mut();
    if tug.wrecked.take().is_some() {
        tug.hull = sim.setup.tuning.tug.hull;
    }
    (tug.at, tug.before.0, tug.velocity, tug.load, tug.anchor) = (at, at, Vec2::ZERO, None, None);
    finish_teleport(sim);
}

/// Fills the window at once, which the view hides with a fade.
pub fn finish_teleport(sim: &mut Sim) {
    let SimParts { rules, scene, ring, factory, campaign, out, .. } = sim.parts();
    scene.despawn_leviathan();
    ring.fog = target_fog(rules, scene, factory, campaign);
    spawn_all_queued(rules, ring, scene, factory, out);
}
