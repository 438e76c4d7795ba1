//! Loads a save whose packs have gone. What the player never reached is drawn again; the rest is removed and listed.

use super::checks::check_snapshot;
use super::chunk_layout::lay_out;
use super::data::Snapshot;
use super::losses::{Loss, LossKind, Losses, NameTable, PrefabNames};
use super::redraw_route::{Unvisited, redraw};
use crate::sim::actions::buildings::update_body_floors;
use crate::sim::actions::populate::{populate_if_owned, replace_landmarks};
use crate::sim::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct LoadedWorld {
    pub sim: Sim,
    /// What was left out. A caller must not play the world without the player's consent unless this is empty.
    pub losses: Vec<Loss>,
    /// Chunks were drawn or laid out again.
    pub is_redrawn: bool,
}

pub fn load_without_missing(catalog: Arc<Catalog>, mut snapshot: Snapshot) -> Result<LoadedWorld, RestoreError> {
    let packs = std::mem::take(&mut snapshot.packs);
    let Some(scenario) = ScenarioId::named(&catalog, &snapshot.scenario) else {
        return Err(RestoreError::NoScenario { pack: packs.get(&snapshot.scenario).cloned(), id: snapshot.scenario });
    };
    check_snapshot(&snapshot)?;
    let setup = RuleSet::new(catalog.clone(), scenario, snapshot.seed);
    let (rules, mut losses) = (setup.at(snapshot.now), Losses::default());
    let prefabs = NameTable::new(&snapshot.prefabs, &catalog, PrefabId::named);

    let mut unvisited = Unvisited::of(rules, &snapshot, &prefabs);
    let redrawn = redraw(rules, &mut snapshot, &mut unvisited, &mut losses);
    let mut to_reset = redrawn.clone();
    clear_unvisited(&mut snapshot, &prefabs, &unvisited, &mut to_reset);
    let lost_sites = snapshot.factory.placed_prefabs().filter(|(_, id)| prefabs.is_missing(id.index()));
    let lost_buildings_in = BTreeSet::from_iter(lost_sites.map(|(tile, _)| tile.chunk()));
    let buildings = remove_from_factory(&catalog, &mut snapshot, &prefabs, &unvisited, &mut losses);
    let restacked = remove_entities(&mut snapshot, &prefabs, &buildings, &mut losses);
    remove_from_campaign(&catalog, &mut snapshot, &mut losses);

    let mut sim = Sim::restore_with(catalog.clone(), snapshot, |rules, factory, origin, entity| {
        if restacked.contains(&entity.id) {
            entity.tower =
                EntityData::new(rules, origin, entity.id, entity.kind.prefab, entity.pose, entity.kind.scale).tower;
            update_body_floors(rules, factory, entity);
        }
    })?;
    for chunk in redrawn.iter().filter(|chunk| !sim.ring.lit.contains(chunk)) {
        sim.factory.set_gap(*chunk, sim.ring.is_span(rules, *chunk));
    }
    let is_redrawn = !to_reset.is_empty() || !redrawn.is_empty();
    if is_redrawn || !lost_buildings_in.is_empty() {
        to_reset.iter().for_each(|chunk| lay_out(&mut sim, *chunk));
        let resident = sim.resident();
        let Sim { ring, scene, factory, .. } = &mut sim;
        for chunk in redrawn.iter().filter(|it| !to_reset.contains(it) && !resident.contains(it)) {
            if unvisited.contains(*chunk) {
                populate_if_owned(rules, ring, scene, factory, *chunk);
            }
        }
        lost_buildings_in.iter().for_each(|chunk| replace_landmarks(rules, ring, scene, factory, *chunk));
        // A beacon may have come or gone, and all that follows from the state must be worked out again.
        sim = Sim::restore(catalog.clone(), sim.snapshot())?;
    }
    let loss = |((kind, id), count)| Loss { kind, count, pack: packs.get(&id).cloned(), id };
    Ok(LoadedWorld { sim, is_redrawn, losses: losses.0.into_iter().map(loss).collect() })
}

fn first_missing(entity: &mut EntityData, prefabs: &PrefabNames) -> Option<PrefabId> {
    let own = entity.kind.prefab;
    [own].into_iter().chain(entity.prefabs_mut().map(|id| *id)).find(|id| prefabs.is_missing(id.index()))
}

/// Empties the unvisited chunks that were laid out from missing content. `stale` starts as the redrawn chunks, and ends
/// as those that must be laid out again now.
fn clear_unvisited(snapshot: &mut Snapshot, prefabs: &PrefabNames, unvisited: &Unvisited, stale: &mut ChunkSet) {
    for entity in snapshot.entity_lists().flatten().filter(|entity| !entity.is_shot()) {
        stale.extend(first_missing(entity, prefabs).map(|_| entity.kind.home));
    }
    stale.retain(|chunk| unvisited.contains(*chunk));
    for entities in snapshot.entity_lists() {
        entities.retain(|entity| !stale.contains(&entity.kind.home) || entity.body.is_some());
    }
    // Any other is laid out when it streams in.
    let is_resident = |chunk: &ChunkIndex| chunk.abs_diff(snapshot.origin.0) <= snapshot.window;
    stale.retain(|chunk| is_resident(chunk) || snapshot.ring.stored.contains_key(chunk));
}

/// Returns the buildings that went.
fn remove_from_factory(
    catalog: &Catalog,
    snapshot: &mut Snapshot,
    prefabs: &PrefabNames,
    unvisited: &Unvisited,
    losses: &mut Losses,
) -> BTreeSet<Id> {
    let resources = NameTable::new(&snapshot.resources, catalog, ResourceId::named);
    let design = |id: PrefabId| catalog[prefabs.found(id.index())?].building.as_ref();
    // The building of a linked tower goes with that tower.
    let bodies =
        snapshot.entity_lists().flatten().filter(|it| it.body.is_some() && prefabs.is_missing(it.kind.prefab.index()));
    let (lost, factory) = (BTreeSet::from_iter(bodies.map(|it| it.id)), &mut snapshot.factory);
    let removed = factory.remove_buildings(|id, prefab| {
        lost.contains(&id) || prefab.index() < prefabs.0.len() && design(prefab).is_none()
    });
    for (_, _, prefab) in removed.iter().filter(|(_, tile, _)| !unvisited.contains(tile.chunk())) {
        losses.add(LossKind::Building, prefabs.name(prefab.index()), 1);
    }
    factory.reset_recipes(design).iter().for_each(|recipe| losses.add(LossKind::Recipe, recipe, 1));
    for (resource, amount) in factory.remove_goods(|id| resources.is_missing(id.index())) {
        losses.add(LossKind::Goods, resources.name(resource.index()), amount);
    }
    removed.into_iter().map(|(id, ..)| id).collect()
}

/// An intact tower that lacks only some of its cubes stays. Returns those, which must be stacked again.
fn remove_entities(
    snapshot: &mut Snapshot,
    prefabs: &PrefabNames,
    buildings: &BTreeSet<Id>,
    losses: &mut Losses,
) -> BTreeSet<Id> {
    let (mut removed, mut restacked) = (buildings.clone(), BTreeSet::new());
    for entities in snapshot.entity_lists() {
        for entity in entities.iter_mut().filter(|entity| !buildings.contains(&entity.id)) {
            let Some(missing) = first_missing(entity, prefabs) else { continue };
            if missing != entity.kind.prefab && entity.tower.take_if(|tower| tower.is_intact()).is_some() {
                restacked.insert(entity.id);
                continue;
            }
            removed.insert(entity.id);
            if !entity.is_shot() && entity.ruin.is_none() {
                losses.add(LossKind::Object, prefabs.name(missing.index()), 1);
            }
        }
        entities.retain(|entity| !removed.contains(&entity.id));
    }
    snapshot.factory.remove_marks(&removed);
    restacked
}

fn remove_from_campaign(catalog: &Catalog, snapshot: &mut Snapshot, losses: &mut Losses) {
    let campaign = &mut snapshot.campaign;
    for id in campaign.fitted.extract_if(.., |id| UpgradeId::named(catalog, id).is_none()) {
        losses.add(LossKind::Upgrade, &id, 1);
    }
    if let Some(id) = campaign.difficulty.take_if(|id| DifficultyId::named(catalog, id).is_none()) {
        losses.add(LossKind::Difficulty, &id, 1);
    }
}
