//! Moves the entities that rapier does not. Sleeping ones have no `Moving`, so they cost nothing here.

use crate::sim::prelude::*;

pub fn integrate_motion(world: &mut World) {
    for (pose, moving) in world.query_mut::<(&mut Pose, &mut Moving)>().without::<&RigidBodyLink>() {
        moving.before = *pose;
        pose.at += moving.velocity * TICK_SECONDS;
        pose.turn = (Quat::from_scaled_axis(moving.spin * TICK_SECONDS) * pose.turn).normalize();
    }
}
