//! Carries out the designer's commands.

use crate::sim::actions::spawn::{place_new, spawn_placed};
use crate::sim::actions::teleport::teleport;
use crate::sim::prelude::*;
use crate::sim::systems::react::{limit_awake_cubes, resolve_damage};

/// An endless route is drawn as far as a jump goes, so a jump goes no further than this.
const FARTHEST_CHUNK: ChunkIndex = 4096;

/// How far above or below the floor, and beyond the rims, an entity can be put.
const ROOM_METRES: f32 = 512.0;

pub fn apply_cheats(sim: &mut Sim, commands: &[Command]) {
    for command in commands {
        if let Command::Cheat(cheat) = command {
            apply_cheat(sim, *cheat);
        }
    }
}

fn apply_cheat(sim: &mut Sim, cheat: Cheat) {
    match cheat {
        Cheat::Jump(chunk) => jump(sim, chunk),
        Cheat::Spawn { prefab, at, heading, inert } => spawn(sim, prefab, at, heading, inert),
        Cheat::Ignite(id) => damage_now(sim, id, Damage::Ignite),
        Cheat::Topple(id, way) => {
            damage_now(sim, id, Damage::Topple { lean: way.normalize_or(Vec2::X), smashes: None })
        }
        Cheat::Destroy(id) => damage_now(sim, id, Damage::Destroy),
        Cheat::Cue(effect, at) if effect.index() < sim.catalog().effects.len() && is_resident(sim, at) => {
            sim.out.cue(effect, at)
        }
        Cheat::KnockOut(id, at) if is_resident(sim, at) => {
            damage_now(sim, id, Damage::Hole { hole: Hole::ball(at, 0.01), shove: Vec2::ZERO })
        }
        Cheat::Cue(..) | Cheat::KnockOut(..) => {}
    }
}

fn is_resident(sim: &Sim, at: Vec3) -> bool {
    let near = at.is_finite() && at.y.abs().max(at.z.abs() - CHUNK_METRES / 2.0) <= ROOM_METRES;
    near && sim.resident().contains(&sim.origin().chunk_at(at.x))
}

fn jump(sim: &mut Sim, chunk: ChunkIndex) {
    if sim.ring.is_on_route(chunk) || (sim.scenario().has_no_end() && (0..=FARTHEST_CHUNK).contains(&chunk)) {
        teleport(sim, chunk, Vec2::ZERO);
    }
}

fn spawn(sim: &mut Sim, id: PrefabId, at: Vec3, heading: f32, inert: bool) {
    if id.index() >= sim.catalog().prefabs.len() || !heading.is_finite() || !is_resident(sim, at) {
        return;
    }
    let mut parts = sim.parts();
    let Some(mut entity) = place_new(&mut parts, id, Pose::upright(at, heading)) else { return };
    if inert {
        (entity.steering, entity.gun) = (None, None);
    }
    spawn_placed(&mut parts, entity);
}

/// A paused step has no `react`, so the damage cannot wait for it.
fn damage_now(sim: &mut Sim, id: Id, damage: Damage) {
    let SimParts { rules, scene, factory, alarm, progress, campaign, out, .. } = sim.parts();
    out.damage(id, damage);
    resolve_damage(rules, scene, factory, alarm, progress, campaign, out);
    limit_awake_cubes(rules, scene, factory, out);
}
