//! Finds the first entity that each bullet or missile hit on its way.

use crate::sim::actions::explosion::{SHOT_RADIUS_METRES, shot_lifetime};
use crate::sim::prelude::*;

pub fn sweep_shots(rules: Rules, scene: &Scene, contacts: &mut Contacts) {
    let tug = Some(scene.tug()).filter(|tug| tug.is_exposed()).map(|tug| tug.position(rules.tuning));
    let hull = tug.map(|centre| Solid::Ball { centre, radius: rules.tuning.tug.hull_radius });
    let shots = scene.world.query::<(&Id, &PrefabRef, &Pose, &Moving, &Steering)>();
    for (id, kind, pose, moving, steering) in shots.with::<&Explosive>().without::<&Fuse>().iter() {
        if shot_lifetime(&rules.catalog[kind.prefab]).is_none_or(|lasts| rules.now.since(steering.since) >= lasts) {
            continue;
        }
        let (from, to) = (moving.before.at, pose.at);
        let on_tug = hull.and_then(|hull| hull.sweep(from, to, SHOT_RADIUS_METRES));
        let hit = scene.sweep(rules.catalog, [from, to], SHOT_RADIUS_METRES, |other| {
            Some(other.id) != steering.shooter && other.prefab.mover.is_none() && other.prefab.pickup.is_none()
        });
        let hit = hit.filter(|hit| on_tug.is_none_or(|share| hit.share < share));
        if let Some(share) = hit.map(|hit| hit.share).or(on_tug) {
            let (at, course) = (from.lerp(to, share), flat(to - from).normalize_or_zero());
            contacts.shot_hits.push(ShotHit { id: *id, target: hit.map(|hit| hit.id), at, course });
        }
    }
    contacts.shot_hits.sort_unstable_by_key(|hit| hit.id);
}
