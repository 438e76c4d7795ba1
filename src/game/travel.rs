//! Takes build view to a tile as the player would: by a jump to a dock, if that saves a long way, and then by panning.

use super::prelude::*;
use super::screens::Screens;
use super::world::{ActiveWorld, Travel};
use crate::math::flat;
use crate::sim::Tile;

/// A jump must save this much panning.
const JUMP_SAVES_METRES: f32 = 200.0;

/// It eases off from the first of these distances, and has arrived at the second.
const SLOWS_METRES: f32 = 24.0;
const ARRIVED_METRES: f32 = 1.5;

/// It gives up after this long without getting nearer.
const PATIENCE_TICKS: Ticks = TICKS_PER_SECOND / 2;

fn way_to(sim: &Sim, tile: Tile) -> Vec2 {
    flat(sim.origin().tile_centre(tile)) - sim.tug().at
}

pub fn start(world: &mut ActiveWorld, to: Tile) {
    let sim = &world.session.sim;
    let dock = sim.jump_targets().map(|dock| dock.tile).min_by_key(|dock| dock.distance_squared(to));
    let saves = |dock: Tile| way_to(sim, to).length() - way_to(sim, to).distance(way_to(sim, dock));
    if let Some(dock) = dock.filter(|dock| saves(*dock) > JUMP_SAVES_METRES && sim.can_jump(*dock).is_ok()) {
        world.controller.queue(Command::Jump(dock));
    }
    world.travel = Some(Travel { to, nearest_metres: f32::INFINITY, stuck: 0 });
}

/// The input for one step. The player's own panning ends the travel.
pub fn steer(world: &mut ActiveWorld, screens: &mut Screens, input: InputState) -> InputState {
    let is_free = input.stick == Vec2::ZERO && world.mode(screens) == Mode::Build;
    let Some(Travel { to, nearest_metres, stuck }) = world.travel.take().filter(|_| is_free) else { return input };
    let Session { sim, view, .. } = &world.session;
    let (way, metres) = (way_to(sim, to), way_to(sim, to).length());
    let stuck = if metres < nearest_metres - 0.01 { 0 } else { stuck + 1 };
    if stuck > PATIENCE_TICKS && metres > SLOWS_METRES {
        screens.notify(sim.catalog(), "notice.cannot-pan");
    }
    if stuck > PATIENCE_TICKS || metres < ARRIVED_METRES {
        return input;
    }
    let thrust = (way / SLOWS_METRES).clamp_length_max(1.0);
    let stick = Vec2::from([Vec2::X, Vec2::Y].map(|axis| view.camera.on_ground(axis).dot(thrust)));
    world.travel = Some(Travel { to, nearest_metres: metres.min(nearest_metres), stuck });
    InputState { stick, ..input }
}
