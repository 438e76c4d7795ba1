//! Places the reticle. In stereo the pointer is one reticle, as far away as what it points at.

use crate::view::{camera::Eyes, models::for_each_model, prelude::*, scenery::Scenery, visible::VisibleSet};

/// About what a ray thickens parts by.
const MARGIN_METRES: f32 = 1.0;

/// Points are from -1 to 1 across the interface, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    OnInterface(Vec2),
    OnWorld(Vec2),
    /// There is none, and the reticle shows where the tug aims.
    Aim,
}

pub fn extract_reticle(
    list: &mut DrawList,
    sim: &Sim,
    pointer: Option<Pointer>,
    eyes: &Eyes,
    visible: &VisibleSet,
    scenery: &Scenery,
) {
    let (head, tug, is_stereo) = (list.world.head, list.world.tug, list.eyes.len() > 1);
    list.reticle = pointer.filter(|_| is_stereo).map(|pointer| match pointer {
        Pointer::OnInterface(at) => eyes.play_space.transform_point(eyes.play_space.panel.point(at)),
        Pointer::Aim => tug + raised(sim.tug().aim_direction() * sim.tuning().torch.range, 0.0),
        Pointer::OnWorld(at) => raycast(sim, Ray::through(head, eyes.clip_from_world, at), tug, visible, scenery),
    });
}

/// Where the ray first meets a visible entity, the floor or the fog.
fn raycast(sim: &Sim, ray: Ray, tug: Vec3, visible: &VisibleSet, scenery: &Scenery) -> Vec3 {
    let (catalog, fog) = (sim.catalog(), ray.from.distance(tug) + sim.fog());
    let at_height = |height: f32| ray.at_height(height).filter(|at| at.distance(ray.from) < fog);
    // A span has no floor, and there the tug aims at its own height.
    let floor = at_height(0.0).filter(|at| sim.chunk_at(at.x).kind != ChunkKind::Span);
    let limit = floor.or(at_height(tug.y)).map_or(fog, |at| at.distance(ray.from));

    let (mut metres, aside) = (limit, flat(ray.way).perp().normalize_or_zero());
    let is_near = |centre: Vec3, radius: f32| flat(centre - ray.from).dot(aside).abs() < radius;
    let mut test =
        |prefab, pose, scale| metres = ray.meet_parts(prefab, pose, scale).map_or(metres, |it| it.min(metres));
    for model in visible.models.iter().filter(|it| it.is_pickable).map(|it| &it.model) {
        if is_near(model.pose.at, (catalog[model.prefab].bounds.extent() * model.scale).length()) {
            test(&catalog[model.prefab], model.pose, model.scale);
        }
    }
    for cube in visible.plain_cubes.iter().filter(|cube| is_near(cube.pose.at, cube.radius)) {
        test(&catalog[cube.prefab], cube.pose, cube.scale);
    }
    let per_metre = ray.way.recip();
    let is_hit_by_ray = |it: &Aabb| {
        Aabb { min: it.min - MARGIN_METRES, max: it.max + MARGIN_METRES }.is_hit_by_ray(ray.from, per_metre, limit)
    };
    for id in scenery.entities_where(is_hit_by_ray) {
        sim.with_entity(id, |entity| {
            for_each_model(sim, entity, entity.pose, |it| test(&catalog[it.prefab], it.pose, it.scale))
        });
    }
    ray.from + ray.way * metres
}
