//! Moves the things that rapier does not. Sleeping things have no `Moving`, so they cost nothing here.

use super::{Moving, Rigid, Swing};
use crate::math::{Pose, TICK_SECONDS, Tick, raised};
use glam::Quat;
use hecs::World;

/// Gives each swinging thing the velocity that takes it to where the clock says.
pub fn swing(world: &mut World, now: Tick) {
    for (swing, moving) in world.query_mut::<(&mut Swing, &mut Moving)>() {
        let turns = (now.0 % swing.period) as f32 / swing.period as f32 - swing.lag;
        let (sin, cos) = libm::sincosf(turns * std::f32::consts::TAU);
        let offset = swing.by * sin + swing.across * cos;
        moving.velocity = raised(offset - swing.offset, 0.0) / TICK_SECONDS;
        swing.offset = offset;
    }
}

pub fn advance(world: &mut World) {
    for (pose, moving) in world.query_mut::<(&mut Pose, &mut Moving)>().without::<&Rigid>() {
        moving.before = *pose;
        pose.at += moving.velocity * TICK_SECONDS;
        pose.turn = (Quat::from_scaled_axis(moving.spin * TICK_SECONDS) * pose.turn).normalize();
    }
}
