//! Turns what is destroyed into rubble.

use crate::sim::prelude::*;

/// The material of the leg that a chunk is in.
pub fn material_of(rules: Rules, chunk: ChunkIndex) -> Option<ResourceId> {
    rules.scenario.leg_at(chunk)?.material
}

/// Leaves an entity's rubble on a tile. `tower` is what it was a cube of, if anything.
pub fn add_salvage(
    rules: Rules,
    factory: &mut Factory,
    (prefab, tower): (PrefabId, Option<PrefabId>),
    burnt: bool,
    tile: Tile,
) {
    let share = if burnt { rules.tuning.fire.burnt_yield } else { 1.0 };
    let is_city_tower = tower.is_some_and(|tower| rules.catalog[tower].building.is_none());
    let material = material_of(rules, tile.chunk()).filter(|_| is_city_tower);
    let material = material.map(|resource| (resource, rules.tuning.factory.material));
    for (resource, amount) in rules.catalog[prefab].salvage.iter().copied().chain(material) {
        factory::add_rubble(factory, tile, resource, (amount as f32 * share) as u32);
    }
}

pub fn leave_rubble(rules: Rules, entity: &EntityData, origin: Origin, factory: &mut Factory) {
    // Rubble slides in from just over a rim, but not from the far side of a city that is wider than the ring.
    let is_out_of_reach = entity.pose.at.y < 0.0 || entity.pose.at.z.abs() > CHUNK_METRES;
    if is_out_of_reach || !entity.pose.at.is_finite() {
        return;
    }
    let (tower, burnt) = (entity.cube.map(|cube| cube.tower_prefab), entity.cube.is_some_and(|cube| cube.burnt));
    add_salvage(rules, factory, (entity.kind.prefab, tower), burnt, origin.tile_at(flat(entity.pose.at)));
}

pub fn crumble(rules: Rules, scene: &mut Scene, factory: &mut Factory, id: Id, out: &mut StepOutput) {
    let Some(cube) = scene.remove_permanently(id, out) else { return };
    out.cue(rules.catalog[cube.kind.prefab].death, cube.pose.at);
    leave_rubble(rules, &cube, scene.origin, factory);
}
