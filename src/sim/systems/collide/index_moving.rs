//! Keeps the spatial index of moving entities up to date, once everything has moved.

use crate::sim::prelude::*;

pub fn index_moving(scene: &mut Scene) {
    for (entity, pose, collidable, indexed) in scene.world.query_mut::<(Entity, &Pose, &Collidable, &mut IndexedAt)>() {
        if flat(pose.at - indexed.0).length_squared() > INDEX_SLACK_METRES.powi(2) {
            scene.moving_grid.remove(entity, indexed.0, collidable.reach);
            scene.moving_grid.insert(entity, pose.at, collidable.reach);
            indexed.0 = pose.at;
        }
    }
}
