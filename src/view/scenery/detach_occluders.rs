//! Takes what hides the tug out of the scenery, so that all of it can be drawn see-through.

use super::{block::is_scenery, cache::Scenery};
use crate::view::models::{Model, for_each_model};
use crate::view::{camera::Camera, occluders::Occluders, prelude::*};

pub fn detach_occluders(scenery: &mut Scenery, occluders: &mut Occluders, sim: &Sim, camera: &Camera, time: FrameTime) {
    occluders.advance(time.seconds);
    scenery.keep_detached(|id| occluders.flags(Model::entity_key(id)) != 0);
    let Some([head, tug]) = camera.sight_line() else { return };
    let mut detach = |scenery: &mut Scenery, entity: &EntityView| {
        occluders.add(Model::entity_key(entity.id));
        scenery.detach(entity);
    };
    let (centre, reach) = (flat(head.midpoint(tug)), flat(head - tug).length() / 2.0 + Camera::OCCLUSION_METRES * 2.0);
    let mut query = sim.world().query::<(&Id, &Renderable, &Pose)>().with::<&Dynamic>().without::<&Moving>();
    for (id, renderable, pose) in query.iter().filter(|(_, renderable, _)| renderable.may_occlude) {
        if flat(pose.at).distance(centre) < reach + renderable.radius {
            sim.with_entity(*id, |entity| {
                if occludes(entity, sim, camera) {
                    detach(scenery, entity);
                }
            });
        }
    }
    if camera.sees_through_towers {
        let mut found = std::mem::take(&mut scenery.occluders);
        if scenery.occluded_line.replace([head, tug]) != Some([head, tug]) || !scenery.dirty.is_empty() {
            found.clear();
            // So that nothing is allocated when the first comes into the way.
            found.reserve(Occluders::USUAL_MOST);
            sim.for_each_still_along([head, tug].map(flat), Camera::OCCLUSION_METRES * 2.0, |entity| {
                found.extend((is_obstacle(entity) && occludes(entity, sim, camera)).then_some(entity.id));
            });
        }
        found.iter().for_each(|id| sim.with_entity(*id, |entity| detach(scenery, entity)));
        scenery.occluders = found;
    }
}

fn is_obstacle(entity: &EntityView) -> bool {
    // A floor's bounds take in what lies on it.
    let is_raised =
        entity.prefab.collider.as_ref().is_some_and(|it| entity.pose.at.y + it.at.y + it.extent().y / 2.0 > 0.0);
    !entity.cubes.is_empty() || (entity.reach.is_some() && is_raised && entity.prefab.pickup.is_none())
}

fn occludes(entity: &EntityView, sim: &Sim, camera: &Camera) -> bool {
    let mut occludes = false;
    // A building's floors are not in its bounds.
    if is_scenery(entity) && (entity.is_building || camera.is_occluded_by(entity.prefab, entity.pose, entity.scale)) {
        for_each_model(sim, entity, entity.pose, |model| {
            occludes |= camera.is_occluded_by(&sim.catalog()[model.prefab], model.pose, model.scale);
        });
    }
    occludes
}
