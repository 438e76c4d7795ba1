//! Calls wardens in from beyond the fog while the alarm is high in a district.

use crate::sim::actions::wardens::{BEYOND_FOG_METRES, STREET_METRES, reinforcements_at};
use crate::sim::prelude::*;

pub fn send_reinforcements(rules: Rules, scene: &mut Scene, ring: &Ring, alarm: &Alarm, out: &mut StepOutput) {
    let tug = scene.tug().at;
    let chunk = scene.origin.chunk_at(tug.x);
    if !scene.tug().is_exposed() || rules.catalog[ring.chunk_id(rules, chunk)].kind != ChunkKind::District {
        return;
    }
    for (nth, call) in reinforcements_at(rules, alarm.level(rules, chunk)) {
        if !rules.now.is_every(call.every, nth as u32 * 97) {
            continue;
        }
        remove_missed(rules, scene, call.prefab, tug, ring.fog, out);
        let kinds = scene.world.query_mut::<&PrefabRef>().with::<&Steering>().into_iter();
        if kinds.filter(|kind| kind.prefab == call.prefab).count() < call.up_to as usize {
            spawn_warden(rules, scene, ring, tug, call.prefab, rules.rng(Id(nth as u64)));
        }
    }
}

/// What flies straight never comes back once it has passed, and must make room for the next.
fn remove_missed(rules: Rules, scene: &mut Scene, prefab: PrefabId, tug: Vec2, fog: f32, out: &mut StepOutput) {
    if rules.catalog[prefab].mover.as_ref().is_none_or(|mover| mover.gait != Gait::Straight) {
        return;
    }
    let shots = scene.world.query_mut::<(&Id, &PrefabRef, &Pose, &Moving)>().with::<&Steering>().into_iter();
    let missed = shots.filter(|(_, kind, pose, moving)| {
        let away = flat(pose.at) - tug;
        kind.prefab == prefab && away.length() > fog + BEYOND_FOG_METRES && away.dot(flat(moving.velocity)) > 0.0
    });
    let missed = missed.map(|(id, ..)| *id).collect();
    scene.discard_all(missed, out);
}

fn spawn_warden(rules: Rules, scene: &mut Scene, ring: &Ring, tug: Vec2, id: PrefabId, mut rng: Rng) {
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
    let mut warden = scene.new_entity(rules, id, pose, Vec3::ONE);
    if let Some(steering) = &mut warden.steering {
        steering.post = scene.origin.spot(raised(tug, prefab.height));
        if is_shot {
            // The way in from the fog does not count against how long it lasts.
            steering.since = rules.now + (distance / mover.speed.max(1.0) * TICKS_PER_SECOND as f32) as Ticks;
        }
    }
    warden.sight.get_or_insert(Sight { sees: true });
    scene.insert(rules, warden);
}
