//! Finds the vehicles that fast sections meet. rapier does not simulate vehicles.

use crate::sim::prelude::*;

/// A vehicle is taken as a ball that is no smaller than this.
const MIN_RADIUS_METRES: f32 = 3.0;

pub fn find_crushed_vehicles(rules: Rules, scene: &Scene, contacts: &mut Contacts) {
    if scene.count::<Section>() == 0 {
        return;
    }
    let fast = rules.tuning.collapse.wake_speed * 2.0;
    let vehicles = scene.world.query::<(&Id, &PrefabRef, &Pose, &Collidable)>();
    for (id, kind, pose, collidable) in vehicles.with::<(&Steering, &Health)>().iter() {
        let (radius, mut hit) = ((collidable.reach * 0.7).max(MIN_RADIUS_METRES), None);
        let prefab = &rules.catalog[kind.prefab];
        if prefab.lookout.is_some() || prefab.crush_damage.is_some() {
            scene.for_each_moving_near(rules.catalog, flat(pose.at), radius, |it| {
                let Some(moving) = (!it.cubes.is_empty()).then(|| scene.get::<Moving>(it.id)).flatten() else { return };
                // Most sections lie still, and finding the nearest point of one is slow.
                if moving.velocity.length() + moving.spin.length() * (it.pose.at.distance(pose.at) + radius) <= fast {
                    return;
                }
                let at = it.nearest(pose.at);
                let is_hit = at.distance(pose.at) < radius
                    && (moving.velocity + moving.spin.cross(at - it.pose.at)).length() > fast;
                hit = hit.max(
                    is_hit
                        .then(|| it.cubes.iter().flat_map(|cube| cube.present_pieces(rules.catalog)).nth(1).is_some()),
                );
            });
        }
        contacts.crushed.extend(hit.map(|is_heavy| (*id, is_heavy)));
    }
}
