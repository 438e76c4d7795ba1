//! What a designer can do to a world, and a player cannot. It works in a pause too, and nonsense does nothing.

use super::blows::{self, Blow};
use super::scene::{Body, Id};
use super::{ChunkIndex, Plan, Sim, towers};
use crate::content::{CHUNK_METRES, EffectId, PrefabId};
use crate::math::{Pose, flat};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// An endless route is drawn as far as a jump goes, so a jump goes no further than this.
const FARTHEST_CHUNK: ChunkIndex = 4096;

/// How far above or below the floor, and beyond the rims, a thing can be put.
const ROOM_METRES: f32 = 512.0;

/// Points are measured from the origin, as `EntityView::pose` is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tamper {
    /// Puts the tug in the middle of a chunk of the route, and fills the window round it at once.
    Jump(ChunkIndex),
    /// As a chunk would place it: `at.y` adds to its own height, and a building or a deposit takes the nearest tile.
    Spawn {
        prefab: PrefabId,
        at: Vec3,
        heading: f32,
        /// It neither moves nor fires, so that it can be looked at.
        inert: bool,
    },
    Ignite(Id),
    /// Fells a tower in this direction, as hard as a ram.
    Topple(Id, Vec2),
    /// Destroys anything that has health.
    Shatter(Id),
    /// Plays an effect once, with its sound.
    Cue(EffectId, Vec3),
}

pub(super) fn tamper(sim: &mut Sim, tamper: Tamper) {
    match tamper {
        Tamper::Jump(chunk) => jump(sim, chunk),
        Tamper::Spawn { prefab, at, heading, inert } => spawn(sim, prefab, at, heading, inert),
        Tamper::Ignite(id) => strike(sim, id, Blow::Ignite),
        Tamper::Topple(id, way) => strike(sim, id, Blow::Topple { lean: way.normalize_or(Vec2::X), smashes: None }),
        Tamper::Shatter(id) => strike(sim, id, Blow::Shatter),
        Tamper::Cue(effect, at) if effect.index() < sim.catalog().effects.len() && is_resident(sim, at) => {
            sim.out.cue(effect, at)
        }
        Tamper::Cue(..) => {}
    }
}

fn is_resident(sim: &Sim, at: Vec3) -> bool {
    let near = at.is_finite() && at.y.abs().max(at.z.abs() - CHUNK_METRES / 2.0) <= ROOM_METRES;
    near && sim.resident().contains(&sim.origin().chunk_at(at.x))
}

fn jump(sim: &mut Sim, chunk: ChunkIndex) {
    if sim.ring.is_on_route(chunk) || (sim.scenario().has_no_end() && (0..=FARTHEST_CHUNK).contains(&chunk)) {
        sim.relocate(chunk, Vec2::ZERO);
    }
}

fn spawn(sim: &mut Sim, id: PrefabId, at: Vec3, heading: f32, inert: bool) {
    if id.index() >= sim.catalog().prefabs.len() || !heading.is_finite() || !is_resident(sim, at) {
        return;
    }
    let Sim { setup, now, scene, ring, factory, out, .. } = sim;
    let rules = setup.at(*now);
    let (prefab, tile) = (&rules.catalog[id], scene.origin.tile_at(flat(at)));
    let on_tile = prefab.building.is_some() || prefab.deposit.is_some();
    let at = if on_tile { scene.origin.tile_centre(tile) } else { at + Vec3::Y * prefab.height };
    let mut thing = scene.new_thing(rules, id, Pose::upright(at, heading), Vec3::ONE);
    if let Some(design) = &prefab.building {
        let has_ground = tile.is_on_ring() && ring.is_on_route(tile.chunk()) && !ring.is_span(rules, tile.chunk());
        if !has_ground || !factory.found(rules, thing.id, Plan::new(id), tile, design.beacon.is_none()) {
            return;
        }
        thing.body = Some(Body);
    }
    if inert {
        (thing.steered, thing.gunner) = (None, None);
    }
    scene.changed.insert(thing.kind.home);
    scene.spawn(rules, thing, out);
}

/// Deals the blow now, since a paused step has no `react`.
fn strike(sim: &mut Sim, id: Id, blow: Blow) {
    let Sim { setup, now, tug, scene, factory, alarm, progress, out, .. } = sim;
    out.strike(id, blow);
    blows::deal(setup.at(*now), scene, factory, tug, alarm, progress.while_running(&mut None), out);
    towers::limit_awake(setup.at(*now), scene, factory, out);
}

#[cfg(test)]
mod tests;
