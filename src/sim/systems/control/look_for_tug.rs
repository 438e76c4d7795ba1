//! Lookouts see the tug unless a tower hides it, and raise the alarm while they do.

use crate::sim::prelude::*;

/// Each lookout looks this often.
const LOOK_TICKS: Ticks = 6;

pub fn look_for_tug(rules: Rules, scene: &mut Scene, alarm: &mut Alarm) {
    let (tug, mut sightings) = (scene.tug(), Vec::new());
    let (target, is_visible) = (tug.position(rules.tuning), tug.is_exposed() && !rules.is_peaceful());
    for (id, kind, pose, sight) in scene.world.query::<(&Id, &PrefabRef, &Pose, &mut Sight)>().iter() {
        if !rules.now.is_every(LOOK_TICKS, id.0 as u32) {
            continue;
        }
        let blocks = |it: &Obstacle| it.tower.is_some() && it.id != *id;
        let is_hidden = || scene.sweep(rules.catalog, [pose.at + Vec3::Y, target], 0.0, blocks).is_some();
        // A reinforcement with no `lookout` is told where the tug is.
        let lookout = rules.catalog[kind.prefab].lookout.as_ref();
        sight.sees = is_visible && lookout.is_none_or(|it| flat(pose.at).distance(tug.at) <= it.range && !is_hidden());
        sightings.extend(lookout.filter(|_| sight.sees).map(|lookout| (*id, lookout.alarm)));
    }
    // A sum of floats depends on its order.
    sightings.sort_unstable_by_key(|(id, _)| *id);
    let chunk = scene.origin.chunk_at(tug.at.x);
    for (_, per_second) in sightings {
        alarm.raise(rules, chunk, per_second * seconds(LOOK_TICKS));
        if alarm.level(rules, chunk) >= rules.tuning.alarm.hunting {
            alarm.hunted = Some(rules.now);
        }
    }
}
