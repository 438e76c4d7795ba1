//! Getting about: by jumps between Docks, by panning in build view, and by flying where it must.

use super::atlas::middle;
use crate::autopilot::errands::{Errand, thread};
use crate::autopilot::timeline::Activity;
use crate::content::CHUNK_METRES;
use crate::math::flat;
use crate::sim::{Command, Refusal, Sim, Tile};
use glam::Vec2;

/// A jump is worth opening the map for if it saves this far.
const JUMP_SAVES_METRES: f32 = 2.0 * CHUNK_METRES;

pub fn ground(sim: &Sim, tile: Tile) -> Vec2 {
    flat(sim.origin().tile_centre(tile))
}

pub fn distance(sim: &Sim, tile: Tile) -> f32 {
    ground(sim, tile).distance(sim.tug().at)
}

/// The map refuses a jump for the same danger that keeps build view from lifting the tug.
pub fn is_fighting(sim: &Sim) -> bool {
    sim.havens().next().is_some_and(|haven| sim.can_jump(haven.tile) == Err(Refusal::InDanger))
}

/// The way to a tile, which ends with the tug carried over it.
pub fn towards(sim: &Sim, tile: Tile) -> (Errand, Activity) {
    let (tug, goal) = (sim.tug().at, ground(sim, tile));
    let here = sim.origin().chunk_at(tug.x);
    if sim.is_dark_span(here) {
        return (thread(sim, here), Activity::Flying);
    }
    if sim.is_dark_span(here + 1) && tile.chunk() > here && tug.x > ground(sim, middle(here)).x + CHUNK_METRES * 0.4 {
        return (thread(sim, here + 1), Activity::Flying);
    }
    if is_fighting(sim) {
        return (Errand::Go(refuge(sim, goal)), Activity::Travelling);
    }
    let docks = sim.havens().map(|dock| (dock.tile, ground(sim, dock.tile).distance(goal)));
    let nearest = docks.min_by(|a, b| a.1.total_cmp(&b.1));
    match nearest.filter(|(dock, left)| left + JUMP_SAVES_METRES < tug.distance(goal) && sim.can_jump(*dock).is_ok()) {
        Some((dock, _)) => (Errand::Give(vec![Command::Jump(dock)]), Activity::Travelling),
        None => (Errand::Pan(goal), Activity::Travelling),
    }
}

/// Each chunk has an alarm of its own, so the way out of a fight is over a border.
fn refuge(sim: &Sim, goal: Vec2) -> Vec2 {
    let (tug, [low, high]) = (sim.tug().at, sim.limits());
    let here = sim.origin().chunk_at(tug.x);
    let beyond = |side: i32| ground(sim, middle(here + side)).with_y(tug.y * 0.5);
    let open =
        [-1, 1].into_iter().filter(|side| !sim.is_dark_span(here + side) && (low.x..high.x).contains(&beyond(*side).x));
    // It keeps going the way that it is, until those that have followed lose it.
    let from = tug + sim.tug().velocity * 4.0;
    open.map(beyond).min_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).unwrap_or(goal)
}
