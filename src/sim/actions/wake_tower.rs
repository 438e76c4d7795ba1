//! Turns a tower into loose cubes, all at once. The player's buildings fall this way.

use super::collapse::{Fall, announce_fall, starting_motion};
use super::sections::new_section;
use super::source::Source;
use crate::sim::prelude::*;

/// The most that a cube twists as it goes, in radians a second.
const TWIST: Vec3 = Vec3::new(0.35, 0.9, 0.35);
/// Metres a second, for each cube up the stack.
const LIFT_SPEED: f32 = 1.3;
/// No more cubes than this add to that.
const MAX_LIFTED: usize = 16;

/// Returns the tower that it took out, if `id` was one. The cube nearest `smashes` is destroyed.
pub fn wake_tower(
    rules: Rules,
    scene: &mut Scene,
    id: Id,
    lean: Vec2,
    smashes: Option<Vec3>,
    out: &mut StepOutput,
) -> Option<EntityData> {
    let sleeping = scene.has::<Tower>(id).then(|| scene.remove_permanently(id, out))??;
    let (cubes, mut rng) = (&sleeping.tower.as_ref()?.cubes, rules.rng(id));
    let motion = starting_motion(rules, &sleeping, bounds_of_cubes(rules.catalog, cubes), Fall::Shoved(lean));
    let source = Source { motion, ..Source::of_tower(rules, &sleeping, id) };
    let smashed = smashes.and_then(|at| nearest_cube(rules.catalog, cubes, sleeping.pose.inverse_transform_point(at)));

    for (nth, cube) in cubes.iter().enumerate().filter(|(_, cube)| !cube.is_gone()) {
        // The fire was at the base, and has just caught the cube above.
        let fire = sleeping.burning.filter(|_| nth < 2);
        let mut section = new_section(rules, scene, &source, vec![*cube], fire)?;
        let moving = section.moving.as_mut()?;
        // Each cube lifts off the one below, so that the stack comes apart as it goes.
        moving.velocity.y += nth.min(MAX_LIFTED) as f32 * LIFT_SPEED * lean.length();
        moving.spin += rng.in_cube() * TWIST * lean.length();
        if smashed == Some(nth) {
            out.damage(section.id, Damage::Expire);
        }
        scene.insert(rules, section);
    }
    announce_fall(rules, out, &sleeping);
    Some(sleeping)
}
