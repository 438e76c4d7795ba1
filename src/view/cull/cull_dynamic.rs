//! Culls what is not in the scenery: all that moves, woken cubes, the tug and the leviathan.

use crate::view::scenery::{Scenery, is_scenery};
use crate::view::{camera::Camera, models::*, prelude::*, visible::*};

/// Woken cubes that are not burning. There can be thousands.
type Debris<'a> = Without<(&'a Id, &'a Renderable, &'a Pose, &'a Moving, &'a Cube), &'a Burning>;
type Others<'a> = Without<With<EntityColumns<'a>, &'a Dynamic>, Without<&'a Cube, &'a Burning>>;

pub fn cull_dynamic(
    visible: &mut VisibleSet,
    sim: &Sim,
    scenery: &Scenery,
    volume: &ViewVolume,
    camera: &Camera,
    time: FrameTime,
) {
    let (catalog, VisibleSet { models, debris, .. }) = (sim.catalog(), visible);
    models.clear();
    debris.clear();
    let mut cull_model = |model: Model, is_solid, is_pickable| {
        if volume.shows_prefab(&catalog[model.prefab], &model.bounds(catalog)) {
            models.push(VisibleModel { model, is_solid, is_pickable });
        }
    };
    let mut cull_entity = |entity: &EntityView| {
        let may_occlude = entity.renderable.may_occlude || (camera.is_rigid && !entity.cubes.is_empty());
        let is_solid = may_occlude || (entity.reach.is_some() && entity.prefab.pickup.is_none());
        for_each_model(sim, entity, time.interpolated_pose(entity), |model| {
            cull_model(model.with_debug_state(&camera.debug), is_solid, !is_scenery(entity));
        });
    };

    for entity in sim.world().query::<Others>().iter().map(|columns| sim.entity_view(columns)) {
        if !is_scenery(&entity) && volume.in_range(entity.pose.at, entity.renderable.seen_from) {
            cull_entity(&entity);
        }
    }
    let (blend, sight_line) = (time.clock_blend(), camera.sight_line());
    for (id, renderable, pose, moving, cube) in sim.world().query::<Debris>().iter() {
        let Renderable { prefab, scale, radius, seed, is_plain, .. } = *renderable;
        let at = moving.before.at.lerp(pose.at, blend);
        if is_plain && !volume.shows_sphere(at, radius) {
            continue;
        }
        // Only a model can turn see-through.
        let may_occlude = |line| from_line_squared(line, at) < (radius + Camera::OCCLUSION_METRES * 2.0).powi(2);
        if is_plain && !sight_line.is_some_and(may_occlude) {
            let pose = moving.before.blend(pose, blend);
            debris.push(VisibleCube { pose, prefab, scale, radius, seed, burnt: cube.burnt });
        } else {
            sim.with_entity(*id, &mut cull_entity);
        }
    }
    scenery.detached().for_each(|id| sim.with_entity(id, &mut cull_entity));
    for tug in sim.world().query::<TugColumns>().iter().filter_map(|tug| tug_model(sim, tug, camera, time)) {
        cull_model(tug, false, false);
    }
    for leviathan in sim.world().query::<LeviathanColumns>().iter() {
        leviathan_models(sim, leviathan, time, |segment| cull_model(segment, true, false));
    }
}
