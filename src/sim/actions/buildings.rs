//! Keeps the body of a building in step with the factory. A body is a tower: a cube for each extra floor, and the
//! machine on top.

use crate::sim::prelude::*;
use std::f32::consts::FRAC_PI_2;

pub fn building_pose(rules: Rules, frame: Origin, plan: &Plan, anchor: Tile) -> Pose {
    let middle = plan.footprint(rules.catalog, anchor).spot(0.0);
    Pose::upright(frame.point(middle), f32::from(plan.turns) * FRAC_PI_2)
}

/// The plan and the pose of a building that a chunk or a designer puts down. One of one tile keeps any heading.
pub fn snap_building(rules: Rules, frame: Origin, prefab: PrefabId, pose: Pose) -> (Plan, Pose) {
    let tile = frame.tile_at(flat(pose.at));
    let plan = Plan { turns: ((pose.heading() / FRAC_PI_2).round() as i32).rem_euclid(4) as u8, ..Plan::new(prefab) };
    let is_large = plan.footprint(rules.catalog, tile).tiles().count() > 1;
    let pose =
        if is_large { building_pose(rules, frame, &plan, tile) } else { Pose { at: frame.tile_centre(tile), ..pose } };
    (plan, pose)
}

/// Gives a body as many floors as its building has. Its damage stays. A ghost has no collider.
pub fn update_body_floors(rules: Rules, factory: &Factory, body: &mut EntityData) {
    let (kind, prefab) = (body.kind.prefab, &rules.catalog[body.kind.prefab]);
    let Some((building, design)) = factory.building(body.id).zip(stackable(prefab)) else { return };
    let floor_height = factory::floor_height(rules.catalog, design);
    let cube = |prefab, height: f32| StackedCube {
        pose: Pose::upright(Vec3::Y * height, 0.0),
        ..StackedCube::new(rules.catalog, prefab, Layout::Whole, Vec3::ONE, body.id.0 as u8)
    };
    let floors = (1..building.level).filter_map(|nth| Some(cube(design.floor?, (f32::from(nth) - 0.5) * floor_height)));
    let mut machine = cube(kind, f32::from(building.level.saturating_sub(1)) * floor_height);
    machine.health = machine.health.map(|Health(full)| Health(health_left(body).map_or(full, |left| left.min(full))));
    let (stands, is_intangible) = (building.level > 0, body.tower.is_some() && body.collidable.is_none());
    body.tower = stands.then(|| Tower { cubes: floors.chain([machine]).collect(), whole: true });
    body.collidable = (stands && !is_intangible).then(|| Collidable { reach: flat(prefab.bounds.extent()).length() });
    (body.health, body.burning) = (None, body.burning.filter(|_| stands));
}

pub fn respawn_body(rules: Rules, scene: &mut Scene, factory: &Factory, id: Id, out: &mut StepOutput) {
    if let Some(mut body) = scene.despawn(id, out) {
        update_body_floors(rules, factory, &mut body);
        scene.insert(rules, body);
    }
}

/// Tells the factory that a body has fallen, and puts a ghost in its place if it is to be rebuilt.
pub fn leave_ghost(rules: Rules, scene: &mut Scene, factory: &mut Factory, body: &EntityData, out: &mut StepOutput) {
    if rules.catalog[body.kind.prefab].building.is_none() {
        // A linked tower cannot be built again.
        factory::demolish(factory, rules, body.id, &[]);
        out.event(Event::BuildingLost);
    } else if factory::destroy(factory, rules, body.id) {
        let mut ghost = EntityData::new(rules, scene.origin, body.id, body.kind.prefab, body.pose, body.kind.scale);
        (ghost.body, ghost.named) = (body.body, body.named);
        update_body_floors(rules, factory, &mut ghost);
        scene.spawn(rules, ghost, out);
        out.event(Event::BuildingLost);
    }
}
