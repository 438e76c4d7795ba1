//! Takes a snapshot of a running world.

use super::data::Snapshot;
use super::saved_lists::SavedLists;
use super::saved_physics::SavedPhysics;
use crate::sim::factory::FactoryCopy;
use crate::sim::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The world at one moment. It is quick to take, and leaves the slow part of a snapshot to another thread.
pub struct WorldCopy {
    snapshot: Snapshot<FactoryCopy>,
    physics: Option<Physics>,
    pub catalog: Arc<Catalog>,
    scenario: ScenarioId,
}

impl WorldCopy {
    pub fn into_snapshot(self) -> Snapshot {
        let catalog = self.catalog.clone();
        self.into_unnamed().named(&catalog)
    }

    /// Its numbers are still the catalog's.
    #[rustfmt::skip]
    fn into_unnamed(self) -> Snapshot {
        let Snapshot {
            scenario, prefabs, resources, chunks, sectors, seed, now, origin, window, next_id, changed, scars, tug, entities, ring, factory,
            alarm, leviathan, progress, campaign, triggers, packs, lists, physics: _,
        } = self.snapshot;
        let setup = RuleSet::new(self.catalog, self.scenario, seed);
        let physics = self.physics.and_then(|physics| SavedPhysics::new(&physics, setup.at(now), &entities));
        Snapshot {
            scenario, prefabs, resources, chunks, sectors, seed, now, origin, window, next_id, changed, scars, tug, entities, ring,
            factory: factory.into_state(&setup.catalog), alarm, leviathan, progress, campaign, triggers, packs, lists, physics,
        }
    }
}

impl Sim {
    pub fn snapshot(&self) -> Snapshot {
        self.copy_for_save().into_snapshot()
    }

    /// With the catalog's numbers, and without rapier's state.
    pub fn unnamed(&self) -> Snapshot {
        self.copy_without_physics().into_unnamed()
    }

    pub fn copy_for_save(&self) -> WorldCopy {
        WorldCopy { physics: Some(self.scene.physics.clone()), ..self.copy_without_physics() }
    }

    fn copy_without_physics(&self) -> WorldCopy {
        let snapshot = Snapshot {
            scenario: self.scenario().id.clone(),
            prefabs: Vec::new(),
            resources: Vec::new(),
            chunks: Vec::new(),
            sectors: Vec::new(),
            seed: self.setup.seed,
            now: self.now,
            origin: self.scene.origin,
            window: self.tuning().streaming.window,
            next_id: self.scene.next_id,
            changed: self.scene.changed.clone(),
            scars: self.scene.scars.clone(),
            tug: Tug::clone(&self.tug()),
            entities: self.scene.all_entity_data().collect(),
            ring: self.ring.clone(),
            factory: FactoryCopy::new(&self.factory, &self.hold()),
            alarm: self.alarm.clone(),
            leviathan: self.leviathan().as_deref().cloned(),
            progress: self.progress.clone(),
            campaign: self.campaign.clone(),
            triggers: self.triggers.clone(),
            packs: BTreeMap::new(),
            lists: Some(SavedLists::of(self.rules())),
            physics: None,
        };
        WorldCopy { snapshot, physics: None, catalog: self.catalog().clone(), scenario: self.setup.scenario }
    }

    pub fn state_hash(&self) -> String {
        // Serialising plain data into memory cannot fail.
        let bytes =
            postcard::to_stdvec(&Snapshot { lists: None, ..self.unnamed() }.named(self.catalog())).unwrap_or_default();
        format!("{:032x}", xxhash_rust::xxh3::xxh3_128(&bytes))
    }
}
