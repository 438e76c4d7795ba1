//! All simulation state as plain data. Caches and rapier's world are rebuilt from it.

mod checks;
mod layout;
mod missing;
mod numbers;
mod payload;
mod refit;
mod reload;
mod repair;

#[cfg(test)]
mod tests;

pub(super) use checks::require;
pub use missing::{Loaded, Loss, LossKind};
pub use reload::Reloaded;

use super::campaign::{self, Campaign};
use super::factory::{FactoryState, FrozenFactory};
use super::ring::Ring;
use super::scene::{Id, Scene, Thing};
use super::wardens::{Alarm, Hunter};
use super::{ChunkIndex, Factory, Origin, Progress, Rules, Setup, Sim, Tug};
use crate::content::{Catalog, ChunkId, DifficultyId, PrefabId, ResourceId, ScenarioId, UpgradeId};
use crate::math::Tick;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Its prefab, resource and chunk numbers index its own lists of names, so it does not depend on a catalog's order.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot<F = FactoryState> {
    scenario: String,
    prefabs: Vec<String>,
    resources: Vec<String>,
    chunks: Vec<String>,
    seed: u64,
    now: Tick,
    origin: Origin,
    /// How many chunks were resident on each side of the origin.
    window: u32,
    next_id: Id,
    changed: BTreeSet<ChunkIndex>,
    pub(super) tug: Tug,
    pub(super) things: Vec<Thing>,
    ring: Ring,
    pub(super) factory: F,
    alarm: Alarm,
    hunter: Option<Hunter>,
    progress: Progress,
    campaign: Campaign,
    /// The pack that defined each of its ids that is not built in. Only a save has these, so no hash depends on them.
    #[serde(default)]
    packs: BTreeMap<String, String>,
}

/// The world at one moment. It is quick to take, and leaves the slow part of a snapshot to another thread.
pub struct Frozen(Snapshot<FrozenFactory>, Arc<Catalog>);

impl Frozen {
    pub fn into_snapshot(self) -> Snapshot {
        let catalog = self.1.clone();
        self.into_unnamed().named(&catalog)
    }

    /// Its numbers are still the catalog's.
    #[rustfmt::skip]
    fn into_unnamed(self) -> Snapshot {
        let Snapshot {
            scenario, prefabs, resources, chunks, seed, now, origin, window, next_id, changed, tug, things, ring, factory,
            alarm, hunter, progress, campaign, packs,
        } = self.0;
        Snapshot {
            scenario, prefabs, resources, chunks, seed, now, origin, window, next_id, changed, tug, things, ring,
            factory: factory.into_state(&self.1), alarm, hunter, progress, campaign, packs,
        }
    }
}

/// Why a snapshot cannot be restored.
#[derive(Debug, PartialEq)]
pub enum Unfit {
    /// It uses these ids, and the catalog lacks them.
    Missing(Vec<String>),
    /// The catalog lacks its scenario, which came from this pack, if the save says.
    NoScenario { id: String, pack: Option<String> },
    /// No game could have been in this state.
    Damaged(&'static str),
}

impl std::fmt::Display for Unfit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Unfit::Missing(ids) => write!(out, "the world uses content that no pack has: {}", ids.join(", ")),
            Unfit::NoScenario { id, pack: None } => write!(out, "no pack has its scenario, {id}. Put that pack back"),
            Unfit::NoScenario { id, pack: Some(pack) } => {
                write!(out, "its scenario, {id}, came from the pack “{pack}”. Put that pack back, and turn it on")
            }
            Unfit::Damaged(what) => write!(out, "the world is damaged: {what}"),
        }
    }
}

impl std::error::Error for Unfit {}

impl Snapshot {
    /// Passes every prefab, resource and chunk number through its own function.
    fn renumber(&mut self, [prefab, resource, chunk]: [&mut dyn FnMut(u16) -> u16; 3]) {
        let stored = self.ring.stored.values_mut().flat_map(|things| things.edit());
        let things = self.things.iter_mut().chain(&mut self.ring.queue).chain(stored);
        things.flat_map(Thing::prefabs_mut).chain(self.factory.prefabs_mut()).for_each(|id| id.0 = prefab(id.0));
        self.factory.resources_mut().for_each(|id| id.0 = resource(id.0));
        self.ring.route.iter_mut().for_each(|id| id.0 = chunk(id.0));
    }

    /// Swaps the catalog's numbers for its own.
    fn named(mut self, catalog: &Catalog) -> Snapshot {
        let (mut prefabs, mut resources, mut chunks) = (Vec::new(), Vec::new(), Vec::new());
        self.renumber([
            &mut interner(&mut prefabs, |index| &catalog.prefabs[index].id),
            &mut interner(&mut resources, |index| &catalog.resources[index].id),
            &mut interner(&mut chunks, |index| &catalog.chunks[index].id),
        ]);
        Snapshot { prefabs, resources, chunks, ..self }
    }

    /// The reverse of `named`, which also follows ids that were renamed. Returns the scenario.
    fn adopt_numbers_of(&mut self, catalog: &Catalog) -> Result<ScenarioId, Unfit> {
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
        let missing = missing.take();
        if missing.is_empty() { Ok(ScenarioId(scenario)) } else { Err(Unfit::Missing(missing.into_iter().collect())) }
    }

    pub fn digest(&self) -> u128 {
        // Serialising plain data into memory cannot fail.
        xxhash_rust::xxh3::xxh3_128(&postcard::to_stdvec(self).unwrap_or_default())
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

impl Sim {
    pub fn snapshot(&self) -> Snapshot {
        self.freeze().into_snapshot()
    }

    fn unnamed(&self) -> Snapshot {
        self.freeze().into_unnamed()
    }

    pub fn freeze(&self) -> Frozen {
        let snapshot = Snapshot {
            scenario: self.scenario().id.clone(),
            prefabs: Vec::new(),
            resources: Vec::new(),
            chunks: Vec::new(),
            seed: self.setup.seed,
            now: self.now,
            origin: self.scene.origin,
            window: self.tuning().streaming.window,
            next_id: self.scene.next_id,
            changed: self.scene.changed.clone(),
            tug: self.tug.clone(),
            things: self.scene.things().collect(),
            ring: self.ring.clone(),
            factory: self.factory.freeze(),
            alarm: self.alarm.clone(),
            hunter: self.hunter.clone(),
            progress: self.progress.clone(),
            campaign: self.campaign.clone(),
            packs: BTreeMap::new(),
        };
        Frozen(snapshot, self.catalog().clone())
    }

    pub fn state_hash(&self) -> String {
        format!("{:032x}", self.snapshot().digest())
    }

    /// Safe on any snapshot: what no game could have made is refused, and what a pack has changed is mended.
    pub fn restore(catalog: Arc<Catalog>, snapshot: Snapshot) -> Result<Sim, Unfit> {
        Sim::restore_with(catalog, snapshot, |_, _, _, _| {})
    }

    /// `refit` is given each thing, with the origin that its pose is measured from.
    fn restore_with(
        catalog: Arc<Catalog>,
        mut snapshot: Snapshot,
        refit: impl Fn(Rules, &Factory, Origin, &mut Thing),
    ) -> Result<Sim, Unfit> {
        let scenario = snapshot.adopt_numbers_of(&catalog)?;
        checks::check(&snapshot)?;

        let Snapshot {
            seed,
            now,
            origin,
            window,
            next_id,
            changed,
            tug,
            mut things,
            mut ring,
            factory,
            alarm,
            hunter,
            progress,
            campaign,
            ..
        } = snapshot;
        let setup = Setup::new(catalog, scenario, seed);
        let rules = setup.at(now);
        let mut scene = Scene::new(rules, origin);
        (scene.next_id, scene.changed) = (next_id, changed);
        let factory = Factory::restore(rules, factory)?;
        things.iter_mut().chain(&mut ring.queue).for_each(|thing| refit(rules, &factory, origin, thing));
        for (chunk, stored) in &mut ring.stored {
            stored.edit().iter_mut().for_each(|thing| refit(rules, &factory, Origin(*chunk), thing));
        }
        things.into_iter().for_each(|thing| scene.insert(rules, thing));
        checks::require(factory.buildings().all(|it| it.id < next_id), "a building has an id not yet given out")?;
        let mut sim =
            Sim { setup, now, tug, scene, ring, factory, alarm, hunter, progress, campaign, out: Default::default() };
        campaign::retune(&mut sim);
        repair::fit_to_content(&mut sim, window);
        Ok(sim)
    }
}
