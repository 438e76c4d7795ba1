//! Turns a sleeping tower into its cubes.

use crate::sim::prelude::*;

/// A stump is spun as if it were this tall, so that it tips rather than cartwheels.
const MIN_LEVER_METRES: f32 = 14.0;

/// The most that a cube twists as it goes, in radians a second, so that no two falls are alike.
const TWIST: Vec3 = Vec3::new(0.35, 0.9, 0.35);

/// Metres a second, for each cube up the stack.
const LIFT_SPEED: f32 = 1.3;

/// Returns the tower that it took out, if `id` was one.
pub fn wake_tower(
    rules: Rules,
    scene: &mut Scene,
    id: Id,
    lean: Vec2,
    smashes: Option<Vec3>,
    out: &mut StepOutput,
) -> Option<EntityData> {
    let sleeping = scene.has::<Tower>(id).then(|| scene.remove_permanently(id, out))??;
    let cubes = &sleeping.tower.as_ref()?.cubes;
    let poses: Vec<Pose> = cubes.iter().map(|cube| sleeping.pose.then(&cube.pose)).collect();
    let half = |nth: usize| {
        rules.catalog[cubes[nth].prefab].collider.as_ref().map_or(Vec3::ONE, |it| it.size * cubes[nth].scale * 0.5)
    };
    let height = poses.last()?.at.y + half(poses.len() - 1).y - sleeping.pose.at.y;

    // A kick to the base would only drop it where it stands, so the whole stack is set turning about its far edge.
    let (mut rng, top_speed) = (rules.rng(id), rules.tuning.collapse.lean);
    let spin = Vec3::Y.cross(raised(lean, 0.0)) * rng.between(top_speed.x, top_speed.y) / height.max(MIN_LEVER_METRES);
    let pivot = sleeping.pose.at + raised(lean.normalize_or_zero(), 0.0) * flat(half(0)).min_element();
    let distance = |nth: &usize, point: Vec3| poses[*nth].at.distance_squared(point);
    let smashed = smashes.and_then(|at| (0..poses.len()).min_by(|a, b| distance(a, at).total_cmp(&distance(b, at))));

    for (nth, (standing, pose)) in cubes.iter().zip(&poses).enumerate() {
        let mut cube = scene.new_entity(rules, standing.prefab, *pose, standing.scale);
        let twist = rng.in_cube() * TWIST * lean.length();
        // Each cube lifts off the one below, so that the stack comes apart as it goes.
        let jolt = Vec3::Y * nth as f32 * LIFT_SPEED * lean.length();
        cube.set_moving(spin.cross(pose.at - pivot) + jolt, spin + twist);
        // The fire was at the base, and has just caught the cube above.
        cube.burning = sleeping.burning.filter(|_| nth < 2);
        (cube.kind.home, cube.health) = (sleeping.kind.home, standing.health);
        cube.cube = Some(Cube {
            tower: id,
            tower_prefab: sleeping.kind.prefab,
            stood: scene.origin.spot(pose.at),
            woken: rules.now,
            resting: 0,
            seed: standing.seed,
            burnt: standing.burnt || cube.burning.is_some(),
        });
        if smashed == Some(nth) {
            out.damage(cube.id, Damage::Expire);
        }
        scene.insert(rules, cube);
    }
    out.event(Event::TowerWoken);
    out.cue(rules.tuning.cues.collapse, sleeping.pose.at);
    out.cue(rules.catalog[sleeping.kind.prefab].death, sleeping.pose.at + Vec3::Y * height * 0.5);
    Some(sleeping)
}
