//! Sets entities on fire.

use crate::sim::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// Only what has flames to show can burn.
pub fn has_flames(prefab: &Prefab) -> bool {
    prefab.emitters.iter().any(|emitter| emitter.when == When::Burning)
}

/// Sets an entity alight, nearest to the flame. Without one, a tower catches on any side of its foot.
/// True if it was not burning before.
pub fn ignite(rules: Rules, scene: &mut Scene, id: Id, flame: Option<Vec3>, out: &mut StepOutput) -> bool {
    let Some(entity) = (!scene.has::<Burning>(id)).then(|| scene.entity_data(id)).flatten() else { return false };
    let (cubes, mut rng) = (entity.cubes(), rules.rng(id));
    let any_side = || {
        cubes.first().map_or(Vec3::ZERO, |foot| {
            foot.pose.transform_point(
                raised(direction((rng.bits() % 4) as f32 * FRAC_PI_2), 0.25) * foot.size(rules.catalog),
            )
        })
    };
    let flame = flame.map_or_else(any_side, |at| entity.pose.inverse_transform_point(at));
    let nth = nearest_cube(rules.catalog, cubes, flame);
    if !has_flames(&rules.catalog[nth.map_or(entity.kind.prefab, |nth| cubes[nth].prefab)]) {
        return false;
    }
    let at = nth
        .and_then(|nth| cubes[nth].solid(rules.catalog, &Pose::default()))
        .map_or(Vec3::ZERO, |it| it.nearest(flame));
    scene.get_mut::<Cube>(id).into_iter().for_each(|cube| cube.burnt = true);
    scene.get_mut::<Section>(id).into_iter().zip(nth).for_each(|(section, nth)| section.cubes[nth].burnt = true);
    let burns = (rules.tuning.fire.burns as f32 * rng.between(0.9, 1.1)) as Ticks;
    scene.set(id, Burning { since: rules.now, until: rules.now + burns, at });
    scene.changed.insert(entity.kind.home);
    out.cue(rules.tuning.cues.ignite, entity.pose.transform_point(at));
    true
}
