//! Puts one new thing in a resident chunk, for a trigger or a designer.

use super::buildings::snap_building;
use crate::sim::prelude::*;

/// As a chunk would place it: the height of `pose` adds to its own, and a building or a deposit takes the nearest tile.
/// `None` for a building with no free ground there. The entity must then be given to `spawn_placed`.
pub fn place_new(parts: &mut SimParts, id: PrefabId, pose: Pose) -> Option<EntityData> {
    let SimParts { rules, scene, ring, factory, .. } = parts;
    let (rules, tile) = (*rules, scene.origin.tile_at(flat(pose.at)));
    let prefab = &rules.catalog[id];
    let on_tile = prefab.building.is_some() || prefab.deposit.is_some();
    let (plan, snapped) = snap_building(rules, scene.origin, id, pose);
    let pose = if on_tile { snapped } else { Pose { at: pose.at + Vec3::Y * prefab.height, ..pose } };
    let mut entity = scene.new_entity(rules, id, pose, Vec3::ONE);
    if let Some(design) = &prefab.building {
        let has_ground = |it: Tile| it.is_on_ring() && ring.is_on_route(it.chunk()) && !ring.is_span(rules, it.chunk());
        let fits = plan.footprint(rules.catalog, tile).tiles().all(has_ground);
        (fits && factory::add_building(factory, rules, entity.id, plan, tile, design.beacon.is_none())).then_some(())?;
        entity.body = Some(BuildingBody);
    }
    Some(entity)
}

pub fn spawn_placed(SimParts { rules, scene, out, .. }: &mut SimParts, entity: EntityData) {
    scene.changed.insert(entity.kind.home);
    scene.towers_changed.insert(scene.origin.chunk_at(entity.pose.at.x));
    scene.spawn(*rules, entity, out);
}
