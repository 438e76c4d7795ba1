//! Finds the vehicles that fast cubes meet. rapier does not simulate vehicles.

use crate::sim::prelude::*;

/// About half a cube and half a vehicle.
const TOUCH_METRES: f32 = 6.0;

pub fn find_crushed_vehicles(rules: Rules, scene: &Scene, contacts: &mut Contacts) {
    if scene.count::<Cube>() == 0 {
        return;
    }
    let fast = rules.tuning.collapse.wake_speed * 2.0;
    for (id, kind, pose) in scene.world.query::<(&Id, &PrefabRef, &Pose)>().with::<(&Steering, &Health)>().iter() {
        let crushes = |entity| {
            scene.world.query_one::<(&Pose, &Moving, &Cube)>(entity).get().is_ok_and(|(cube, moving, _)| {
                moving.velocity.length_squared() > fast * fast && cube.at.distance(pose.at) < TOUCH_METRES
            })
        };
        let is_vehicle = rules.catalog[kind.prefab].lookout.is_some();
        if is_vehicle && scene.moving_grid.near(flat(pose.at), TOUCH_METRES + INDEX_SLACK_METRES).any(crushes) {
            contacts.crushed.push(*id);
        }
    }
}
