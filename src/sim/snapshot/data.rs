//! All simulation state as plain data, and its own numbering of content.

use super::saved_lists::SavedLists;
use super::saved_physics::SavedPhysics;
use crate::content::SectorId;
use crate::sim::factory::FactoryState;
use crate::sim::prelude::*;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

/// Its prefab, resource and chunk numbers index its own lists of names, so it does not depend on a catalog's order.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot<F = FactoryState> {
    pub(in crate::sim) scenario: String,
    pub(in crate::sim) prefabs: Vec<String>,
    pub(in crate::sim) resources: Vec<String>,
    pub(in crate::sim) chunks: Vec<String>,
    /// Those that `triggers` names.
    #[serde(default)]
    pub(in crate::sim) sectors: Vec<String>,
    pub(in crate::sim) seed: u64,
    pub(in crate::sim) now: Tick,
    pub(in crate::sim) origin: Origin,
    /// How many chunks were resident on each side of the origin.
    pub(in crate::sim) window: u32,
    pub(in crate::sim) next_id: Id,
    pub(in crate::sim) changed: ChunkSet,
    #[serde(default)]
    pub(in crate::sim) scars: BTreeMap<Tile, Scar>,
    pub(in crate::sim) tug: Tug,
    #[serde(rename = "things")]
    pub(in crate::sim) entities: Vec<EntityData>,
    pub(in crate::sim) ring: Ring,
    pub(in crate::sim) factory: F,
    pub(in crate::sim) alarm: Alarm,
    #[serde(rename = "hunter")]
    pub(in crate::sim) leviathan: Option<Leviathan>,
    pub(in crate::sim) progress: Progress,
    pub(in crate::sim) campaign: Campaign,
    #[serde(default)]
    pub(in crate::sim) triggers: Triggers,
    /// The pack that defined each of its ids that is not built in. Only a save has these, so no hash depends on them.
    #[serde(default)]
    pub(in crate::sim) packs: BTreeMap<String, String>,
    /// Without this, objectives and legs are taken to be where they were. It is not hashed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::sim) lists: Option<SavedLists>,
    /// Without this, rapier's world is rebuilt from the poses. It is not hashed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::sim) physics: Option<SavedPhysics>,
}

impl Snapshot {
    /// The resident entities, the spawn queue and each stored chunk.
    pub(super) fn entity_lists(&mut self) -> impl Iterator<Item = &mut Vec<EntityData>> {
        let stored = self.ring.stored.values_mut().map(StoredChunk::edit);
        [&mut self.entities, &mut self.ring.queue].into_iter().chain(stored)
    }

    /// Passes every prefab, resource and chunk number through its own function.
    fn renumber(&mut self, [prefab, resource, chunk]: [&mut dyn FnMut(u16) -> u16; 3]) {
        self.entity_lists().flatten().flat_map(EntityData::prefabs_mut).for_each(|id| id.0 = prefab(id.0));
        self.factory.prefabs_mut().for_each(|id| id.0 = prefab(id.0));
        self.factory.resources_mut().for_each(|id| id.0 = resource(id.0));
        self.ring.route.iter_mut().for_each(|id| id.0 = chunk(id.0));
    }

    /// Swaps the catalog's numbers for its own.
    pub(in crate::sim) fn named(mut self, catalog: &Catalog) -> Snapshot {
        let (mut prefabs, mut resources, mut chunks) = (Vec::new(), Vec::new(), Vec::new());
        self.renumber([
            &mut interner(&mut prefabs, |index| &catalog.prefabs[index].id),
            &mut interner(&mut resources, |index| &catalog.resources[index].id),
            &mut interner(&mut chunks, |index| &catalog.chunks[index].id),
        ]);
        let mut sectors = Vec::new();
        let mut sector = interner(&mut sectors, |index| &catalog.sectors[index].id);
        self.triggers.map_scopes(move |it| {
            Some(if let Scope::Sector(id) = it { Scope::Sector(SectorId(sector(id.0))) } else { it })
        });
        Snapshot { prefabs, resources, chunks, sectors, ..self }
    }

    /// The reverse of `named`, which also follows ids that were renamed. Returns the scenario.
    pub(in crate::sim) fn adopt_numbers_of(&mut self, catalog: &Catalog) -> Result<ScenarioId, RestoreError> {
        let (missing, unnamed) = (RefCell::new(BTreeSet::new()), Cell::new(false));
        let or_missing = |found: Option<u16>, name: &String| {
            missing.borrow_mut().extend(found.is_none().then(|| name.clone()));
            found.unwrap_or_default()
        };
        let table = |names: &mut Vec<String>, find: &dyn Fn(&str) -> Option<u16>| {
            let table = Vec::from_iter(names.drain(..).map(|name| (find(&name), name)));
            let (unnamed, or_missing) = (&unnamed, &or_missing);
            move |number: u16| {
                let entry = table.get(usize::from(number));
                unnamed.set(unnamed.get() || entry.is_none());
                entry.map_or(0, |(found, name)| or_missing(*found, name))
            }
        };
        let mut prefab = table(&mut self.prefabs, &|name| Some(PrefabId::named(catalog, name)?.0));
        let mut resource = table(&mut self.resources, &|name| Some(ResourceId::named(catalog, name)?.0));
        let mut chunk = table(&mut self.chunks, &|name| Some(ChunkId::named(catalog, name)?.0));
        self.renumber([&mut prefab, &mut resource, &mut chunk]);
        let sector = |id: SectorId| SectorId::named(catalog, self.sectors.get(id.index())?).map(Scope::Sector);
        self.triggers.map_scopes(|it| if let Scope::Sector(id) = it { sector(id) } else { Some(it) });
        let scenario = or_missing(ScenarioId::named(catalog, &self.scenario).map(|id| id.0), &self.scenario);

        let renamed = |found: Option<&String>, name: &String| {
            missing.borrow_mut().extend(found.is_none().then(|| name.clone()));
            found.unwrap_or(name).clone()
        };
        let Campaign { difficulty, fitted, .. } = &mut self.campaign;
        *difficulty =
            difficulty.as_ref().map(|it| renamed(DifficultyId::named(catalog, it).map(|id| &catalog[id].id), it));
        *fitted =
            fitted.iter().map(|it| renamed(UpgradeId::named(catalog, it).map(|id| &catalog[id].id), it)).collect();

        require(!unnamed.get(), "it uses content that it does not name")?;
        let missing = Vec::from_iter(missing.take());
        if missing.is_empty() { Ok(ScenarioId(scenario)) } else { Err(RestoreError::Missing(missing)) }
    }
}

/// Numbers names in the order that they are first met.
fn interner<'a>(names: &'a mut Vec<String>, name_of: impl Fn(usize) -> &'a String) -> impl FnMut(u16) -> u16 {
    let mut numbers = BTreeMap::new();
    move |index| {
        *numbers.entry(index).or_insert_with(|| {
            names.push(name_of(usize::from(index)).clone());
            names.len() as u16 - 1
        })
    }
}
