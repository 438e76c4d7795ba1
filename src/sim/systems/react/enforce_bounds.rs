//! Removes the entities that have left the world, and holds the tug inside it, so that any state can be saved.

use crate::sim::prelude::*;

/// From the origin. The widest window ends within half of this.
const FARTHEST_METRES: f32 = 50_000.0;

/// In metres or radians a second. The fastest `sway` is slower.
const MAX_SPEED: f32 = 900_000.0;

pub fn enforce_bounds(scene: &mut Scene, out: &mut StepOutput) {
    // Comparisons with NaN are false, so what has one goes too.
    let is_inside = |pose: &Pose, moving: &Moving| {
        pose.at.length_squared() <= FARTHEST_METRES.powi(2)
            && moving.velocity.length_squared() + moving.spin.length_squared() <= MAX_SPEED.powi(2)
            && pose.turn.is_finite()
    };
    let movers = scene.world.query_mut::<(&Id, &Pose, &Moving)>().into_iter();
    let lost = movers.filter(|(_, pose, moving)| !is_inside(pose, moving)).map(|(id, ..)| *id).collect();
    scene.discard_all(lost, out);
    for tug in scene.world.query_mut::<&mut Tug>() {
        tug.at = tug.at.clamp(Vec2::splat(-FARTHEST_METRES), Vec2::splat(FARTHEST_METRES));
        tug.velocity = tug.velocity.clamp_length_max(MAX_SPEED);
    }
}
