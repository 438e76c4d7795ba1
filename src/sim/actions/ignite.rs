//! Sets entities on fire.

use crate::sim::prelude::*;

/// Only what has flames to show can burn.
pub fn has_flames(prefab: &Prefab) -> bool {
    prefab.emitters.iter().any(|emitter| emitter.when == When::Burning)
}

/// Sets a cube, or a tower's base, alight. True if it was not burning before.
pub fn ignite(rules: Rules, scene: &mut Scene, id: Id, out: &mut StepOutput) -> bool {
    let (Some(kind), Some(pose), false) = (scene.get::<PrefabRef>(id), scene.get::<Pose>(id), scene.has::<Burning>(id))
    else {
        return false;
    };
    let (prefab, at) = match scene.get_mut::<Tower>(id).and_then(|tower| tower.cubes.first()) {
        Some(base) => (base.prefab, pose.transform_point(base.pose.at)),
        None => (kind.prefab, pose.at),
    };
    if !has_flames(&rules.catalog[prefab]) {
        return false;
    }
    if let Some(cube) = scene.get_mut::<Cube>(id) {
        cube.burnt = true;
    }
    let burns = (rules.tuning.fire.burns as f32 * rules.rng(id).between(0.9, 1.1)) as Ticks;
    scene.set(id, Burning { since: rules.now, until: rules.now + burns });
    scene.changed.insert(kind.home);
    out.cue(rules.tuning.cues.ignite, at);
    true
}
