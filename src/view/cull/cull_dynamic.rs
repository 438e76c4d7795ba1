//! Culls what is not in the scenery: all that moves, falling sections, the tug and the leviathan.

use crate::view::scenery::{Scenery, is_scenery};
use crate::view::{aims::Aims, camera::Camera, models::*, occluders::Occluders, prelude::*, visible::*};

/// Sections that are not burning. There can be thousands.
type Sections<'a> = Without<(&'a Id, &'a Renderable, &'a Pose, &'a Moving, &'a Section), &'a Burning>;
type Others<'a> = Without<With<EntityColumns<'a>, &'a Dynamic>, Without<&'a Cube, &'a Burning>>;

pub fn cull_dynamic(
    visible: &mut VisibleSet,
    sim: &Sim,
    scenery: &Scenery,
    (occluders, aims): (&Occluders, &Aims),
    volume: &ViewVolume,
    camera: &Camera,
    time: FrameTime,
) {
    let (catalog, VisibleSet { models, plain_cubes, .. }) = (sim.catalog(), visible);
    models.clear();
    plain_cubes.clear();
    let mut cull_model = |model: Model, is_solid, is_pickable| {
        if volume.shows_prefab(&catalog[model.prefab], &model.bounds(catalog)) {
            models.push(VisibleModel { model, is_solid, is_pickable });
        }
    };
    let mut cull_entity = |entity: &EntityView| {
        let is_solid = entity.renderable.may_occlude || (entity.reach.is_some() && entity.prefab.pickup.is_none());
        // Scenery turns see-through as a whole, and what moves does so model by model.
        let (is_detached, flags) = (is_scenery(entity), occluders.flags(Model::entity_key(entity.id)));
        for_each_model(sim, entity, time.interpolated_pose(entity), |mut model| {
            model.appearance.flags |= if is_detached { flags } else { 0 };
            model.appearance.aim = aims.of(entity.id);
            cull_model(model.with_debug_state(&camera.debug), is_solid && !is_detached, !is_detached);
        });
    };

    for entity in sim.world().query::<Others>().iter().map(|columns| sim.entity_view(columns)) {
        if !is_scenery(&entity) && volume.in_range(entity.pose.at, entity.renderable.seen_from) {
            cull_entity(&entity);
        }
    }
    let (blend, head, sight_line) = (time.clock_blend(), camera.head().at, camera.sight_line());
    for (id, renderable, pose, moving, section) in sim.world().query::<Sections>().iter() {
        let Renderable { radius, is_plain, .. } = *renderable;
        let at = moving.before.at.lerp(pose.at, blend);
        if is_plain && !volume.shows_sphere(at, radius) {
            continue;
        }
        // Only a model can be drawn as its pieces, or turn see-through.
        let may_occlude = |line| from_line_squared(line, at) < (radius + Camera::OCCLUSION_METRES * 2.0).powi(2);
        let is_far = at.distance_squared(head) > (PIECES_RANGE_METRES + radius).powi(2);
        if !is_plain || !is_far || sight_line.is_some_and(may_occlude) {
            sim.with_entity(*id, &mut cull_entity);
            continue;
        }
        let frame = moving.before.blend(pose, blend);
        for &StackedCube { prefab, pose, scale, seed, burnt, layout, missing, .. } in &section.cubes {
            let (pose, scale) = cut_to_floors(&catalog[prefab], frame.then(&pose), scale, layout, missing);
            plain_cubes.push(VisibleCube { pose, prefab, scale, radius, seed, burnt });
        }
    }
    scenery.detached().for_each(|id| sim.with_entity(id, &mut cull_entity));
    for columns @ (id, ..) in sim.world().query::<TugColumns>().iter() {
        let Some(mut tug) = tug_model(sim, columns, camera, time) else { continue };
        tug.appearance.aim = aims.of(*id);
        upgrade_models(sim, tug).chain([tug]).for_each(|model| cull_model(model, false, false));
    }
    for leviathan in sim.world().query::<LeviathanColumns>().iter() {
        leviathan_models(sim, leviathan, time, |segment| cull_model(segment, true, false));
    }
}
