//! Makes the entities of an untouched chunk from its file and seed.

use super::buildings::{snap_building, update_body_floors};
use crate::sim::factory::BuildingSettings;
use crate::sim::prelude::*;

/// What a chunk's file places at one index of the route, for a world's seed.
pub fn expand_chunk(catalog: &Catalog, id: ChunkId, seed: u64, chunk: ChunkIndex) -> Vec<Placed<'_>> {
    expand(catalog, &catalog[id], Rng::new(seed, chunk as u64, 0).bits())
}

/// Returns the entities in the chunk's own frame. Buildings among them join the factory, which changes the chunk.
pub fn populate(
    rules: Rules,
    ring: &Ring,
    scene: &mut Scene,
    factory: &mut Factory,
    chunk: ChunkIndex,
    is_wanted: impl Fn(&Prefab) -> bool,
) -> Vec<EntityData> {
    let frame = Origin(chunk);
    let mut entities = Vec::new();
    let all = expand_chunk(rules.catalog, ring.chunk_id(rules, chunk), rules.seed, chunk);
    for placed in all.into_iter().filter(|placed| is_wanted(&rules.catalog[placed.prefab])) {
        let (id, prefab) = (scene.allocate_id(), &rules.catalog[placed.prefab]);
        let tile = frame.tile_at(flat(placed.pose.at));
        let on_tile = prefab.building.is_some() || prefab.deposit.is_some();
        let (plan, snapped) = snap_building(rules, frame, placed.prefab, placed.pose);
        let pose = if on_tile { snapped } else { placed.pose };
        let mut entity = EntityData::new(rules, frame, id, placed.prefab, pose, Vec3::splat(placed.scale));
        entity.kind.home = chunk;
        entity.named = placed.placement.name.as_deref().map(|name| Named { name: NameKey::of(name), chunk });
        if let Some(building) = &prefab.building {
            let finished = placed.placement.finished.unwrap_or(building.beacon.is_none());
            let settings = placed_settings(building, &placed, frame);
            let plan = Plan { level: placed.placement.level, settings, ..plan };
            if !factory::add_building(factory, rules, id, plan, tile, finished) {
                continue;
            }
            entity.body = Some(BuildingBody);
            scene.changed.insert(chunk);
            // Others get their floors as they spawn; but a body with none could not be told from a ghost's.
            if !placed.placement.collidable {
                update_body_floors(rules, factory, &mut entity);
            }
        } else if entity.tower.is_none() && entity.steering.is_none() {
            add_swing(&mut entity, &placed);
        }
        entity.collidable = entity.collidable.filter(|_| placed.placement.collidable);
        entities.push(entity);
    }
    entities
}

fn placed_settings(design: &Building, placed: &Placed, frame: Origin) -> BuildingSettings {
    let (placement, side) = (placed.placement, Vec2::new(1.0, if placed.mirrored { -1.0 } else { 1.0 }));
    BuildingSettings {
        recipe: placement.recipe.as_ref().and_then(|id| BuildingSettings::find_alternative(design, id)).unwrap_or(0),
        link: placement.link.map(|offset| frame.tile_at(flat(placed.pose.at) + offset * side)),
        filter: placement.filter.clone(),
        ..BuildingSettings::default()
    }
}

fn add_swing(entity: &mut EntityData, placed: &Placed) {
    let Some(sway) = &placed.placement.sway else { return };
    let side = Vec2::new(1.0, if placed.mirrored { -1.0 } else { 1.0 });
    let (by, across) = (sway.by * side, sway.by.perp() * side * f32::from(sway.circles));
    let lag = sway.stagger * placed.nth as f32;
    entity.swing = Some(Swing { by, period: sway.seconds, lag, across, offset: Vec2::ZERO });
    entity.set_moving(Vec3::ZERO, Vec3::ZERO);
}

/// Populates a chunk that has buildings of the player's, so that they work before it is visited. The chunk must be
/// neither resident nor stored.
pub fn populate_if_owned(rules: Rules, ring: &mut Ring, scene: &mut Scene, factory: &mut Factory, chunk: ChunkIndex) {
    let prefabs = rules.catalog[ring.chunk_id(rules, chunk)].placements().flat_map(|placement| placement.prefabs());
    let mut buildings = prefabs.filter_map(|prefab| rules.catalog[*prefab].building.as_ref());
    if buildings.any(|building| building.owner == Owner::Player) {
        let entities = populate(rules, ring, scene, factory, chunk, |_| true);
        scene.changed.insert(chunk);
        ring.stored.entry(chunk).insert_entry(entities.into()).get_mut().pack();
    }
}

/// Gives a resident or stored chunk its file's Dock or beacon if it has none, since the campaign cannot be won without them.
pub fn replace_landmarks(rules: Rules, ring: &mut Ring, scene: &mut Scene, factory: &mut Factory, chunk: ChunkIndex) {
    let roles: [fn(&Building) -> bool; 2] = [|design| design.dock, |design| design.beacon.is_some()];
    for has_role in roles {
        if factory.landmarks(rules.catalog).any(|(it, design)| it.tile.chunk() == chunk && has_role(design)) {
            continue;
        }
        let mut entities =
            populate(rules, ring, scene, factory, chunk, |it| it.building.as_ref().is_some_and(has_role));
        if let Some(stored) = ring.stored.get_mut(&chunk) {
            stored.edit().append(&mut entities);
        }
        entities.iter_mut().for_each(|entity| entity.shift(scene.origin.centre_of(chunk)));
        ring.queue.append(&mut entities);
    }
}
