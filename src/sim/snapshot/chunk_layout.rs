//! Compares a chunk with its file, and makes it match again.

use super::data::Snapshot;
use crate::sim::actions::buildings::update_body_floors;
use crate::sim::actions::populate::expand_chunk;
use crate::sim::actions::streaming::queue_chunk;
use crate::sim::prelude::*;
use std::collections::BTreeMap;

/// True if two catalogs lay a chunk out differently, in ways that `update_from_prefab` cannot follow.
pub fn layout_differs(versions: [(&Catalog, ChunkId); 2], seed: u64, chunk: ChunkIndex) -> bool {
    let [before, after] = versions.map(|(catalog, id)| {
        let traits = |Placed { prefab, pose, scale, placement: line, .. }: Placed| {
            let prefab = &catalog[prefab];
            let is_solid = prefab.collider.is_some() || prefab.is_tower();
            let sway = line.sway.as_ref().map(|it| (it.by, it.seconds, it.stagger, it.circles));
            let tile = (prefab.building.as_ref().map(|_| (line.level, line.finished)), prefab.deposit.is_some());
            (
                (&prefab.id, line.name.clone()),
                flat(pose.at),
                line.height,
                pose.turn,
                scale,
                is_solid && !line.collidable,
                sway,
                tile,
            )
        };
        (catalog[id].kind, Vec::from_iter(expand_chunk(catalog, id, seed, chunk).into_iter().map(traits)))
    });
    before != after
}

/// The buildings that a chunk's file puts on its tiles, with their levels. The first on a tile wins.
fn planned(rules: Rules, placed: &[Placed], chunk: ChunkIndex) -> BTreeMap<Tile, (PrefabId, u8)> {
    let buildings = placed.iter().rev().filter(|it| rules.catalog[it.prefab].building.is_some());
    buildings.map(|it| (Origin(chunk).tile_at(flat(it.pose.at)), (it.prefab, it.placement.level))).collect()
}

/// The player has not changed it. `Scene::changed` alone cannot tell: a Dock or a stray warden sets it too.
pub fn is_as_laid_out(sim: &Sim, unnamed: &Snapshot, chunk: ChunkIndex) -> bool {
    let (rules, ring) = (sim.setup.at(sim.now), &sim.ring);
    if !sim.scene.changed.contains(&chunk) {
        return true;
    }
    let placed = expand_chunk(rules.catalog, ring.chunk_id(rules, chunk), rules.seed, chunk);
    let built = sim.factory.buildings().filter(|it| it.tile.chunk() == chunk);
    let built: BTreeMap<_, _> = built.map(|it| (it.tile, (it.prefab, it.planned))).collect();
    let is_marked = sim.factory.marks().any(|(tile, _)| tile.chunk() == chunk);
    if is_marked || ring.lit.contains(&chunk) || built != planned(rules, &placed, chunk) {
        return false;
    }

    let mut surplus = BTreeMap::<PrefabId, i64>::new();
    for it in placed.iter().filter(|it| rules.catalog[it.prefab].building.is_none()) {
        *surplus.entry(it.prefab).or_default() -= 1;
    }
    let entities = unnamed.entities.iter().chain(ring.unspawned(chunk));
    for entity in entities.filter(|it| it.kind.home == chunk && it.body.is_none()) {
        if !is_undamaged(rules.catalog, entity) {
            return false;
        }
        *surplus.entry(entity.kind.prefab).or_default() += 1;
    }
    // Shots and reinforcements come by themselves.
    surplus.into_iter().all(|(prefab, count)| count == 0 || count > 0 && rules.catalog[prefab].mover.is_some())
}

fn is_undamaged(catalog: &Catalog, entity: &EntityData) -> bool {
    let is_full = |prefab: PrefabId, left: Option<Health>| left.is_none_or(|it| Some(it.0) >= catalog[prefab].health);
    let stands = entity.tower.as_ref().is_none_or(Tower::is_intact);
    stands && entity.cube.is_none() && entity.burning.is_none() && is_full(entity.kind.prefab, entity.health)
}

/// Fills a chunk that has only its buildings left. One that the file still has there goes on working.
pub fn lay_out(sim: &mut Sim, chunk: ChunkIndex) {
    let is_resident = sim.resident().contains(&chunk);
    sim.triggers.forget_chunks(|it| it == chunk);
    let SimParts { rules, scene, ring, factory, out, .. } = sim.parts();
    let id = ring.chunk_id(rules, chunk);
    let wanted = planned(rules, &expand_chunk(rules.catalog, id, rules.seed, chunk), chunk);
    let here = factory.buildings().filter(|it| it.tile.chunk() == chunk);
    let unwanted = here.filter(|it| wanted.get(&it.tile) != Some(&(it.prefab, it.planned)));
    let (in_the_way, elsewhere): (Vec<_>, Vec<_>) = unwanted.partition(|it| wanted.contains_key(&it.tile));
    let remove = |factory: &mut Factory, building: &BuildingInfo| {
        if rules.catalog[building.prefab].is_players() {
            factory::demolish(factory, rules, building.id, &[]);
        } else {
            factory::destroy(factory, rules, building.id);
        }
    };
    for mark in Vec::from_iter(factory.marks().filter(|(tile, _)| tile.chunk() == chunk)) {
        factory.set_mark(mark, false);
    }
    scene.scars.retain(|tile, _| tile.chunk() != chunk);
    ring.lit.remove(&chunk);
    factory.set_gap(chunk, rules.catalog[id].kind == ChunkKind::Span);

    let stored = ring.stored.remove(&chunk);
    if stored.is_none() && !is_resident {
        return;
    }
    in_the_way.iter().for_each(|it| remove(factory, it));
    let queued = ring.queue.len();
    queue_chunk(rules, ring, scene, factory, chunk);
    let mut fresh = ring.queue.split_off(queued);
    // A store that has moved is added first, so that the goods of the old one fly to it.
    elsewhere.iter().for_each(|it| remove(factory, it));
    in_the_way.iter().chain(&elsewhere).for_each(|it| _ = scene.despawn(it.id, out));

    if let Some(mut bodies) = stored {
        bodies.edit().retain(|it| it.body.is_none() || factory.building(it.id).is_some());
        fresh.iter_mut().for_each(|entity| entity.shift(-scene.origin.centre_of(chunk)));
        bodies.edit().append(&mut fresh);
        ring.stored.insert(chunk, bodies);
    }
    for mut entity in fresh {
        update_body_floors(rules, factory, &mut entity);
        scene.insert(rules, entity);
    }
}
