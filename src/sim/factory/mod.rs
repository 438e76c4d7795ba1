//! Every building, stock and shipment, resident or not, in columns of whole numbers.

mod demand;
mod ledger;
mod logistics;
mod production;
mod routes;
mod rubble;
mod sites;
mod state;
mod wheel;

pub use state::FactoryState;

use super::{ChunkIndex, Id, Spot, Tile};
use crate::content::{Building, Catalog, LogisticsTuning, Owner, PrefabId, ResourceId};
use crate::math::{Tick, Ticks};
use ledger::Ledger;
use routes::Routes;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use wheel::Wheel;

/// A building's row in the columns. Results never depend on it: it differs after a restore.
type Slot = usize;

/// Thousandths of a tick, so that a rate which does not divide the tick is still the stated rate.
type FineTime = u64;
const FINE_PER_TICK: FineTime = 1000;

/// How often a building that lacks something looks for it again.
const POLL_TICKS: Ticks = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// Waiting for its cost to fly in.
    Ghost,
    Working,
    Lacks(ResourceId),
    /// Nothing takes what it makes.
    Full,
    NoRubble,
    /// Built, with no recipe to run.
    Standing,
}

/// What a building is, and where.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BuildingInfo {
    pub id: Id,
    pub prefab: PrefabId,
    pub tile: Tile,
    pub level: u8,
    /// Where its dots leave and land.
    pub top: Spot,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Timers {
    wakes: Tick,
    /// When the running turn of its recipe ends, or its last one did.
    done: FineTime,
    /// When its launcher has caught up with what it has sent.
    launcher_free: FineTime,
    /// The last time that something other than a store took from it.
    wanted: Option<Tick>,
}

/// The visible side of a shipment: a dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Flight {
    pub from: Spot,
    pub to: Spot,
    pub launched: Tick,
    pub ticks: u16,
    pub resource: ResourceId,
    /// Tells apart the dots that leave together.
    pub salt: u16,
}

#[derive(Clone, Copy)]
struct Shipment {
    flight: Flight,
    amount: u32,
    /// `None` only after a restore, if the target had already gone.
    target: Option<u32>,
    /// The player's goods fly on to a store if their target has gone.
    salvaged: bool,
}

/// What changed in this step.
#[derive(Default)]
pub struct News {
    pub launched: Vec<Flight>,
    pub delivered: u32,
    finished: Vec<Id>,
    /// Tiles whose heap looks different.
    heaps: Vec<Tile>,
}

#[derive(Default)]
pub struct Factory {
    now: Tick,
    resources: usize,
    buildings: Vec<Option<BuildingInfo>>,
    timers: Vec<Timers>,
    /// These two have a row of `resources` for each slot.
    held: Vec<u32>,
    incoming: Vec<demand::Incoming>,
    shipments: Wheel<Shipment>,
    /// The tug's hold.
    hold: Vec<u32>,
    rubble: BTreeMap<Tile, Vec<(ResourceId, u32)>>,
    /// Unlit spans, which nothing is sent across.
    gaps: BTreeSet<ChunkIndex>,
    ledger: Ledger,
    news: News,

    // Caches, rebuilt by a restore.
    wakes: Wheel<u32>,
    routes: Vec<Routes>,
    /// Goes up whenever routes may have changed.
    layout: u64,
    by_id: BTreeMap<Id, Slot>,
    by_tile: BTreeMap<Tile, Slot>,
    /// Stores and beacons, by id.
    landmarks: BTreeMap<Id, Slot>,
    /// Slots of removed buildings, each with the tick by which all that was flying to it has landed.
    vacated: VecDeque<(Tick, Slot)>,
    /// The player's buildings, and those of them that are working.
    counts: [u32; 2],
}

impl Factory {
    pub fn new(catalog: &Catalog) -> Factory {
        let resources = catalog.resources.len();
        Factory { resources, hold: vec![0; resources], ledger: Ledger::new(resources), layout: 1, ..Factory::default() }
    }

    /// One tick: shipments land, then each building that is due takes its turn. `hold_at` is where the tug is.
    pub fn step(&mut self, catalog: &Catalog, tuning: &LogisticsTuning, hold_at: Option<Spot>) {
        self.now = self.now + 1;
        self.land_shipments(catalog, tuning);
        let mut due = self.wakes.take(self.now);
        due.sort_unstable_by_key(|slot| self.buildings[*slot as Slot].map(|building| building.id));
        for slot in due.drain(..).map(|slot| slot as Slot) {
            // Moving a wake leaves its old entry in the wheel.
            let Some(building) = self.buildings[slot].filter(|_| self.timers[slot].wakes == self.now) else { continue };
            let Some(design) = &catalog[building.prefab].building else { continue };
            let busy_for = self.produce(slot, building, design);
            let wanting = self.pull(catalog, tuning, slot, design, hold_at);
            self.wake(slot, if wanting { busy_for.min(POLL_TICKS) } else { busy_for });
        }
        self.wakes.give_back(due);
        if let Some(hold_at) = hold_at {
            self.unload_hold(catalog, tuning, hold_at);
        }
    }

    fn wake(&mut self, slot: Slot, after: Ticks) {
        self.timers[slot].wakes = self.now + after.min(wheel::HORIZON);
        self.wakes.push(self.timers[slot].wakes, slot as u32);
    }

    fn fine_now(&self) -> FineTime {
        FineTime::from(self.now.0) * FINE_PER_TICK
    }

    fn bin(&self, slot: Slot, resource: ResourceId) -> usize {
        slot * self.resources + resource.index()
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn news(&self) -> &News {
        &self.news
    }

    pub(super) fn forget_news(&mut self) {
        self.news.launched.clear();
        self.news.delivered = 0;
    }

    /// The buildings finished, and the heaps changed, since the last call.
    pub(super) fn take_changes(&mut self) -> (Vec<Id>, Vec<Tile>) {
        (std::mem::take(&mut self.news.finished), std::mem::take(&mut self.news.heaps))
    }

    pub(super) fn set_gap(&mut self, chunk: ChunkIndex, gap: bool) {
        let changed = if gap { self.gaps.insert(chunk) } else { self.gaps.remove(&chunk) };
        self.layout += u64::from(changed);
    }

    /// True while an unlit span still cuts the ring somewhere.
    pub fn has_gaps(&self) -> bool {
        !self.gaps.is_empty()
    }

    pub fn flights(&self) -> impl Iterator<Item = &Flight> {
        self.shipments.iter_from(self.now).map(|shipment| &shipment.flight)
    }

    pub fn dots(&self) -> usize {
        self.shipments.len()
    }

    pub fn building(&self, id: Id) -> Option<BuildingInfo> {
        self.buildings[*self.by_id.get(&id)?]
    }

    pub fn building_on(&self, tile: Tile) -> Option<BuildingInfo> {
        self.buildings[*self.by_tile.get(&tile)?]
    }

    pub fn buildings(&self) -> impl Iterator<Item = BuildingInfo> {
        self.by_id.values().filter_map(|slot| self.buildings[*slot])
    }

    /// Those whose x is within `tiles` of `centre`.
    pub fn buildings_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = BuildingInfo> {
        self.by_tile.range(centre.band(tiles)).filter_map(|(_, slot)| self.buildings[*slot])
    }

    /// The player's buildings, and those of them that are working.
    pub fn counts(&self) -> [u32; 2] {
        self.counts
    }

    /// It has stood idle for long enough to need the player, rather than just between two deliveries.
    pub fn is_stalled(&self, id: Id) -> bool {
        const PATIENCE: FineTime = 90 * FINE_PER_TICK;
        let Some(slot) = self.by_id.get(&id) else { return false };
        let idle = self.buildings[*slot]
            .is_some_and(|it| matches!(it.status, Status::Lacks(_) | Status::Full | Status::NoRubble));
        idle && self.timers[*slot].done + PATIENCE < self.fine_now()
    }

    pub fn held_by(&self, id: Id, resource: ResourceId) -> u32 {
        self.by_id.get(&id).map_or(0, |slot| self.held[self.bin(*slot, resource)])
    }

    /// The player's stores and beacons, finished or not.
    pub fn landmarks<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (BuildingInfo, &'a Building)> {
        self.landmarks.values().filter_map(|slot| {
            let building = self.buildings[*slot]?;
            Some((building, catalog[building.prefab].building.as_ref().filter(|design| design.owner == Owner::Player)?))
        })
    }

    pub fn stores<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (BuildingInfo, &'a Building)> {
        self.landmarks(catalog).filter(|(building, design)| building.status != Status::Ghost && design.stores.is_some())
    }

    pub fn lit_beacons<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = BuildingInfo> {
        let lit = |(building, design): &(BuildingInfo, &Building)| {
            building.status != Status::Ghost && design.beacon.is_some()
        };
        self.landmarks(catalog).filter(lit).map(|(building, _)| building)
    }

    /// What the player's stores hold.
    pub fn stock(&self, catalog: &Catalog, resource: ResourceId) -> u64 {
        self.stores(catalog).map(|(store, _)| u64::from(self.held_by(store.id, resource))).sum()
    }

    /// What the player has to build with: the stock, and the hold.
    pub fn owned(&self, catalog: &Catalog, resource: ResourceId) -> u64 {
        self.stock(catalog, resource) + u64::from(self.in_hold(resource))
    }

    pub fn can_afford(&self, catalog: &Catalog, design: &Building) -> bool {
        design.cost.iter().all(|(resource, amount)| self.owned(catalog, *resource) >= u64::from(*amount))
    }

    pub fn in_hold(&self, resource: ResourceId) -> u32 {
        self.hold[resource.index()]
    }

    pub fn hold_total(&self) -> u32 {
        self.hold.iter().sum()
    }
}
