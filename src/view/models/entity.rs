//! The models of an entity that has a `Pose`.

use super::model::{Appearance, GHOST_LIGHT, Model};
use super::{cubes::for_each_cube, ruin::ruin_model};
use crate::view::prelude::*;

/// Visits a tower's cubes or a building's floors, and then the entity's own prefab.
pub fn for_each_model(sim: &Sim, entity: &EntityView, mut pose: Pose, mut visit: impl FnMut(Model)) {
    let (Renderable { prefab, scale, seed, seen_from, .. }, mut nth) = (*entity.renderable, 0);
    let mut visit = |model: Model| {
        nth += 1;
        visit(model.numbered(entity.id, nth));
    };
    let flags = seen_from.map_or(0, |_| Instance::FAR | if entity.prefab.backdrop { Instance::BACKDROP } else { 0 });
    let mut look =
        Appearance { seed, active: sim.is_active(entity), hurt: entity.health < 0.5, flags, ..Appearance::default() };
    if let Some(ruin) = entity.ruin {
        let foot = Model::new(prefab, pose, scale, look.with_fire(sim, entity.fire, ruin.burnt));
        return visit(ruin_model(sim.catalog(), foot, ruin.is_round));
    }
    for_each_cube(sim, entity, pose, look, &mut visit);
    // The top cube of a player's building is the building's own prefab.
    if entity.is_building && !entity.cubes.is_empty() && !entity.prefab.is_tower() {
        return;
    }
    let building = entity.is_building.then(|| sim.factory().building(entity.id)).flatten();
    if let Some((building, design)) = building.zip(entity.prefab.building.as_ref()) {
        look.ghost = (building.status == Status::Ghost && design.beacon.is_none()).then_some(GHOST_LIGHT);
        pose = for_each_floor(sim.catalog(), design, building.planned, pose, look, &mut visit);
    }
    if entity.whole && !entity.loose {
        let fire = entity.fire.filter(|_| entity.cubes.is_empty());
        visit(Model::new(prefab, pose, scale, look.with_fire(sim, fire, entity.burnt)));
        entity.state.and_then(|it| it.wears).into_iter().for_each(|worn| visit(Model::new(worn, pose, scale, look)));
    }
}

/// Visits the floors under a building of some level, and returns the pose on top of them.
pub fn for_each_floor(
    catalog: &Catalog,
    design: &Building,
    level: u8,
    mut pose: Pose,
    look: Appearance,
    mut visit: impl FnMut(Model),
) -> Pose {
    let height = floor_height(catalog, design);
    for floor in (1..level).filter_map(|_| design.floor) {
        visit(Model::new(floor, Pose { at: pose.at + Vec3::Y * height / 2.0, ..pose }, Vec3::ONE, look));
        pose.at.y += height;
    }
    pose
}
