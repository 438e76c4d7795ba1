//! The wardens that the alarm calls in from beyond the fog.

use super::movers::STREET_METRES;
use super::{Alarm, BEYOND_FOG_METRES};
use crate::content::{CHUNK_METRES, ChunkKind, Gait, PrefabId, Reinforcement};
use crate::math::{Pose, Rng, TICKS_PER_SECOND, Ticks, direction, flat, heading_of, raised};
use crate::sim::event::Outbox;
use crate::sim::ring::{Ring, window};
use crate::sim::scene::{Id, Kind, Moving, Scene, Steered, Watch};
use crate::sim::{Rules, Tug};
use glam::{Vec2, Vec3};

/// The reinforcements that an alarm of `level` calls for, each with its place in their list.
pub(super) fn called_at(rules: Rules<'_>, level: f32) -> impl Iterator<Item = (usize, &Reinforcement)> {
    let calls = rules.sector.map_or(&rules.scenario.reinforcements, |sector| &sector.reinforcements);
    calls.iter().enumerate().filter(move |(_, call)| level >= call.alarm && !rules.is_peaceful())
}

/// Calls wardens in while the alarm is high in a district.
pub(in crate::sim) fn reinforce(
    rules: Rules,
    scene: &mut Scene,
    ring: &Ring,
    tug: &Tug,
    alarm: &Alarm,
    out: &mut Outbox,
) {
    let chunk = scene.origin.chunk_at(tug.at.x);
    if !tug.is_exposed() || rules.catalog[ring.chunk_id(rules, chunk)].kind != ChunkKind::District {
        return;
    }
    for (nth, call) in called_at(rules, alarm.level(rules, chunk)) {
        if !rules.now.is_every(call.every, nth as u32 * 97) {
            continue;
        }
        remove_missed(rules, scene, call.prefab, tug.at, ring.fog, out);
        let kinds = scene.world.query_mut::<&Kind>().with::<&Steered>().into_iter();
        if kinds.filter(|kind| kind.prefab == call.prefab).count() < call.up_to as usize {
            send(rules, scene, ring, tug.at, call.prefab, rules.rng(Id(nth as u64)));
        }
    }
}

/// What flies straight never comes back once it has passed, and must make room for the next.
fn remove_missed(rules: Rules, scene: &mut Scene, prefab: PrefabId, tug: Vec2, fog: f32, out: &mut Outbox) {
    if rules.catalog[prefab].mover.as_ref().is_none_or(|mover| mover.gait != Gait::Straight) {
        return;
    }
    for id in scene.ids::<&Steered>() {
        let (Some(kind), Some(pose), Some(moving)) =
            (scene.get::<Kind>(id), scene.get::<Pose>(id), scene.get::<Moving>(id))
        else {
            continue;
        };
        let away = flat(pose.at) - tug;
        if kind.prefab == prefab && away.length() > fog + BEYOND_FOG_METRES && away.dot(flat(moving.velocity)) > 0.0 {
            scene.consume(id, out);
        }
    }
}

fn send(rules: Rules, scene: &mut Scene, ring: &Ring, tug: Vec2, id: PrefabId, mut rng: Rng) {
    let (prefab, distance) = (&rules.catalog[id], ring.fog + BEYOND_FOG_METRES);
    let Some(mover) = &prefab.mover else { return };
    let (drives, is_shot) = (mover.gait == Gait::Drive, matches!(mover.gait, Gait::Straight | Gait::Homing));
    let away = if drives { Vec2::X * rng.signed().signum() } else { direction(rng.angle()) };
    let mut at = tug + away * distance;
    if drives {
        at.y = ((at.y / STREET_METRES).round() * STREET_METRES).clamp(-CHUNK_METRES / 4.0, CHUNK_METRES / 4.0);
    }
    let there = scene.origin.chunk_at(at.x);
    if !window(rules, scene.origin).contains(&there) || (drives && ring.is_span(rules, there)) {
        return;
    }
    // A shot has no height of its own, and would burst on the floor.
    let hover = rules.tuning.tug.hover;
    let at = raised(at, if is_shot { prefab.height.max(hover) } else { prefab.height });
    let pose = if is_shot { Pose::facing(at, raised(tug, hover) - at) } else { Pose::upright(at, heading_of(-away)) };
    let mut warden = scene.new_thing(rules, id, pose, Vec3::ONE);
    if let Some(steered) = &mut warden.steered {
        steered.post = scene.origin.spot(raised(tug, prefab.height));
        if is_shot {
            // The way in from the fog does not count against how long it lasts.
            steered.since = rules.now + (distance / mover.speed.max(1.0) * TICKS_PER_SECOND as f32) as Ticks;
        }
    }
    warden.watch.get_or_insert(Watch { sees: true });
    scene.insert(rules, warden);
}
