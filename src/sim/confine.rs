//! Keeps whatever moves within the places and speeds that a save may hold, whatever content drives it.

use super::Tug;
use super::event::Outbox;
use super::scene::{Id, Moving, Scene};
use crate::math::Pose;
use glam::Vec2;

/// From the origin. The widest window ends within half of this.
const FARTHEST_METRES: f32 = 50_000.0;

/// In metres or radians a second. The fastest `sway` is slower.
const FASTEST: f32 = 900_000.0;

/// Removes the things that have left the world, and holds the tug inside it.
pub(super) fn confine(scene: &mut Scene, tug: &mut Tug, out: &mut Outbox) {
    // Comparisons with NaN are false, so what has one goes too.
    let is_inside = |pose: &Pose, moving: &Moving| {
        pose.at.length_squared() <= FARTHEST_METRES.powi(2)
            && moving.velocity.length_squared() + moving.spin.length_squared() <= FASTEST.powi(2)
            && pose.turn.is_finite()
    };
    let movers = scene.world.query_mut::<(&Id, &Pose, &Moving)>().into_iter();
    let mut lost: Vec<Id> = movers.filter(|(_, pose, moving)| !is_inside(pose, moving)).map(|(id, ..)| *id).collect();
    lost.sort_unstable();
    for id in lost {
        scene.consume(id, out);
    }
    tug.at = tug.at.clamp(Vec2::splat(-FARTHEST_METRES), Vec2::splat(FARTHEST_METRES));
    tug.velocity = tug.velocity.clamp_length_max(FASTEST);
}
