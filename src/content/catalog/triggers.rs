//! Queries over the triggers of all definitions.

use super::{Catalog, Names};
use crate::content::schema::*;
use std::collections::{BTreeMap, BTreeSet};

impl Names {
    pub fn of(catalog: &Catalog) -> Names {
        let placed_in = |chunk: &Chunk| {
            let mut placed = BTreeMap::<String, BTreeSet<PrefabId>>::new();
            for (name, placement) in chunk.placements().filter_map(|it| Some((it.name.as_ref()?, it))) {
                placed.entry(name.clone()).or_default().extend(placement.prefabs());
            }
            placed
        };
        let placed = Vec::from_iter(catalog.chunks.iter().map(placed_in));
        let spawned = catalog.triggers().flat_map(Trigger::spawns).flat_map(|it| &it.name);
        let called = catalog.behaviours.iter().flat_map(|it| &it.states).flat_map(|state| &state.signal);
        let sent = catalog.triggers().flat_map(|it| &it.then).flat_map(|action| &action.signal);
        let lists = catalog.scenarios.iter().map(|it| &it.objectives);
        let listed = lists.chain(catalog.sectors.iter().map(|it| &it.objectives)).flatten();
        let objectives = listed.chain(catalog.triggers().flat_map(Trigger::objectives));
        let areas = BTreeSet::from_iter(catalog.chunks.iter().flat_map(|it| &it.areas).map(|area| area.name.clone()));
        let things = BTreeSet::from_iter(placed.iter().flat_map(BTreeMap::keys).chain(spawned).cloned());
        Names {
            places: &areas | &things,
            areas,
            things,
            counters: catalog.triggers().flat_map(Trigger::counters_changed).map(|it| it.counter.clone()).collect(),
            signals: called.chain(sent).cloned().collect(),
            objectives: objectives.filter_map(Objective::given_id).cloned().collect(),
            placed,
        }
    }
}

impl Catalog {
    /// Those of every scenario, then of every sector, then of every chunk.
    pub fn triggers(&self) -> impl Iterator<Item = &Trigger> {
        let (scenarios, sectors) =
            (self.scenarios.iter().map(|it| &it.triggers), self.sectors.iter().map(|it| &it.triggers));
        scenarios.chain(sectors).chain(self.chunks.iter().map(|it| &it.triggers)).flatten()
    }

    /// It has an area or a placement of this name.
    pub fn chunk_has(&self, chunk: ChunkId, name: &str) -> bool {
        self.names.placed[chunk.index()].contains_key(name) || self[chunk].areas.iter().any(|area| area.name == name)
    }
}

impl Scenario {
    /// Its own, and those of its sectors and of every chunk that can be on its route.
    pub fn all_triggers<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = &'a Trigger> {
        let sectors = BTreeSet::from_iter(self.legs().filter_map(|leg| leg.sector));
        let of_sectors = sectors.into_iter().flat_map(|id| &catalog[id].triggers);
        self.triggers
            .iter()
            .chain(of_sectors)
            .chain(self.chunks(catalog).into_iter().flat_map(|id| &catalog[id].triggers))
    }

    /// Where a sector's first leg starts.
    pub fn first_chunk_of(&self, sector: SectorId) -> i32 {
        self.legs().take_while(|leg| leg.sector != Some(sector)).map(|leg| leg.count as i32).sum()
    }
}
