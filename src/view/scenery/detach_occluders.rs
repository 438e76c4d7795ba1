//! Takes what hides the tug out of the scenery for a frame, so that it can be drawn see-through.

use super::{block::is_scenery, cache::Scenery};
use crate::view::{camera::Camera, prelude::*};

/// The camera swings clear of towers unless it is rigid, but never of rocks and hoops.
pub fn detach_occluders(scenery: &mut Scenery, sim: &Sim, camera: &Camera) {
    let Some([head, tug]) = camera.sight_line() else { return };
    let occludes = |it: &Renderable, pose: Pose| camera.is_occluded_by(&sim.catalog()[it.prefab], pose, it.scale);
    let mut detach = |entity: &EntityView| {
        if is_scenery(entity) {
            scenery.detach(entity);
        }
    };
    let (centre, reach) = (flat(head.midpoint(tug)), flat(head - tug).length() / 2.0 + Camera::OCCLUSION_METRES * 2.0);
    let mut query = sim.world().query::<(&Id, &Renderable, &Pose)>().with::<&Dynamic>().without::<&Moving>();
    for (id, renderable, pose) in query.iter().filter(|(_, renderable, _)| renderable.may_occlude) {
        if flat(pose.at).distance(centre) < reach + renderable.radius && occludes(renderable, *pose) {
            sim.with_entity(*id, &mut detach);
        }
    }
    if camera.is_rigid {
        sim.for_each_still_near(centre, reach, |entity| {
            if !entity.cubes.is_empty() && occludes(entity.renderable, entity.pose) {
                detach(entity);
            }
        });
    }
}
