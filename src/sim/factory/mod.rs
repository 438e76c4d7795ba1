//! Every building, stock and shipment, resident or not, in whole numbers.

mod design;
mod frozen;
mod history;
mod inspect;
mod ledger;
mod logistics;
mod network;
mod orders;
mod plan;
mod pools;
mod production;
mod query;
mod routes;
mod rubble;
mod shipments;
mod site;
mod sites;
mod state;
mod wheel;

pub use design::{JOULES_PER_KILOJOULE, PATCH_TILES, cost_of_floors, tile_yield};
pub use frozen::FrozenFactory;
pub use history::{Period, Subject};
pub use inspect::{Flow, Inspection, Shortage};
pub use plan::{Plan, Priority, Settings};
pub use pools::Pool;
pub use rubble::Mark;
pub use shipments::Flight;
pub use site::{BuildingInfo, Role, Status};
pub use state::FactoryState;

use super::{ChunkIndex, Id, Rules, Spot, Tile};
use crate::content::Catalog;
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use site::Site;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Each building works and calls for goods once in this time, on a tick that its id decides. The cost of a
/// tick is in proportion to how often that is. Launch rates are counted by the beat, so it must be a second.
const BEAT_TICKS: Ticks = TICKS_PER_SECOND;

/// A building's row in the columns. Results never depend on it: it differs after a restore.
type Slot = u32;

/// What the scene has yet to follow.
#[derive(Default)]
pub struct Changes {
    /// Buildings that gained a floor.
    pub raised: Vec<Id>,
    /// Reclaimers that refunded themselves.
    pub spent: Vec<Id>,
    /// From the top of a crane, a cube of this tower.
    pub lifted: Vec<(Spot, Mark)>,
    /// Tiles whose heap looks different.
    pub heaps: Vec<Tile>,
}

#[derive(Default)]
pub struct Factory {
    now: Tick,
    /// A save that is being written shares them, and each is copied only if it changes meanwhile.
    sites: Vec<Option<Arc<Site>>>,
    network: network::Network,
    /// The tug's hold.
    hold: Vec<u32>,
    ground: rubble::Ground,
    /// Power, and fuel.
    pools: [Pool; 2],
    /// What recipes have scored.
    points: u64,
    ledger: ledger::Ledger,
    history: history::History,
    changes: Changes,

    // Caches, rebuilt by a restore.
    /// Who works on each tick of a beat, by id.
    beats: Vec<Vec<(Id, Slot)>>,
    /// For each slot, whether it worked on its last beat.
    working: Vec<bool>,
    vacant: Vec<Slot>,
    by_id: BTreeMap<Id, Slot>,
    by_tile: BTreeMap<Tile, Slot>,
    /// The player's Docks and beacons, by id.
    landmarks: BTreeMap<Id, Slot>,
    guards: BTreeMap<Tile, Slot>,
    /// Destroyed buildings that have not been rebuilt.
    ruins: BTreeSet<Id>,
    /// The player's buildings, and those of them that are working.
    counts: [u32; 2],
}

impl Factory {
    pub fn new(catalog: &Catalog) -> Factory {
        let mut factory = Factory::default();
        factory.beats.resize(BEAT_TICKS as usize, Vec::new());
        factory.hold.resize(catalog.resources.len(), 0);
        factory.ledger.0.resize(catalog.resources.len(), Default::default());
        factory.history.goods.resize(catalog.resources.len(), Default::default());
        factory
    }

    /// One tick: shipments land, then the buildings whose beat it is work and call for goods. `hold_at` is where
    /// the tug is, if it has anything in its hold.
    pub(super) fn step(&mut self, rules: Rules, hold_at: Option<Spot>) {
        self.now = self.now + 1;
        self.network.outdate_routes();
        self.land_shipments(&rules.tuning.logistics);
        for id in self.beat(rules, hold_at) {
            self.finish_or_retire(rules, id);
        }
        if let Some(hold_at) = hold_at {
            self.unload_hold(&rules.tuning.logistics, hold_at);
        }
        if self.now.is_every(BEAT_TICKS, 0) {
            self.pools.iter_mut().for_each(Pool::settle);
            self.ledger.0.iter_mut().for_each(ledger::Account::restart_if_large);
            self.take_readings();
            self.network.unlist_empty_stores();
        }
    }

    /// Returns the buildings that may have a floor to finish, or nothing left to reclaim.
    fn beat(&mut self, rules: Rules, hold_at: Option<Spot>) -> Vec<Id> {
        let Factory { now, sites, network, hold, ground, pools, points, ledger, changes, working, counts, .. } = self;
        let (tuning, logistics, mut changing) = (&rules.tuning.factory, &rules.tuning.logistics, Vec::new());
        let supplied = [0, 1].map(|pool| production::supplied(tuning, &pools[pool]));
        let is_day = production::is_day(tuning, *now);
        let mut shop = production::Shop { network, ledger, pools, ground, changes, points, is_day, supplied };
        for (id, slot) in &self.beats[(now.0 % BEAT_TICKS) as usize] {
            let Some(site) = sites[*slot as usize].as_mut().map(Arc::make_mut) else { continue };
            if site.info.level > 0 {
                let was_active = site.is_active();
                let helpers = site.neighbours.iter().filter(|slot| working.get(**slot as usize) == Some(&true));
                shop.work(site, helpers.count() as u64);
                if site.is_active() != was_active {
                    shop.network.news.switched.push(site.info.tile);
                }
                let is_working = site.info.status == Status::Working;
                if std::mem::replace(&mut working[*slot as usize], is_working) != is_working && site.rates.is_players {
                    counts[1] = if is_working { counts[1] + 1 } else { counts[1] - 1 };
                }
            }
            let is_building =
                site.info.level < site.info.planned && *now >= site.work.ruined_until && !site.rates.is_ordered;
            if is_building || (site.info.status == Status::NoRubble && site.work.idle >= tuning.spent_after) {
                changing.push(*id);
            }
            let in_reach =
                |at: &Spot| site.rates.is_players && at.tile().is_within(logistics.hold_reach, site.info.tile);
            if let Some(from) = hold_at.filter(|at| is_building && in_reach(at)) {
                shop.network.supply_from_hold(*now, logistics, site, hold, from);
            }
            let carried = shop.network.pull(*now, logistics, site);
            shop.pools[1].asked += if site.rates.burns_fuel { carried } else { 0 };
        }
        changing
    }

    fn site(&self, id: Id) -> Option<&Site> {
        self.sites[*self.by_id.get(&id)? as usize].as_deref()
    }

    fn site_mut(&mut self, id: Id) -> Option<&mut Site> {
        self.sites[*self.by_id.get(&id)? as usize].as_mut().map(Arc::make_mut)
    }

    fn site_on(&self, tile: Tile) -> Option<&Site> {
        self.sites[*self.by_tile.get(&tile)? as usize].as_deref()
    }

    pub(super) fn forget_news(&mut self) {
        self.network.news.launched.clear();
        self.network.news.switched.clear();
        self.network.news.delivered = 0;
    }

    /// What has changed since the last call, if anything.
    pub(super) fn take_changes(&mut self) -> Option<Changes> {
        let Changes { raised, spent, lifted, .. } = &self.changes;
        let any = raised.len() + spent.len() + lifted.len() + self.ground.changed.len() > 0;
        any.then(|| Changes { heaps: std::mem::take(&mut self.ground.changed), ..std::mem::take(&mut self.changes) })
    }

    pub(super) fn set_gap(&mut self, chunk: ChunkIndex, gap: bool) {
        self.network.set_gap(chunk, gap);
    }

    /// Lets goods cross a span, by way of its hoop.
    pub(super) fn link(&mut self, chunk: ChunkIndex, hoop: Spot) {
        self.network.set_gap(chunk, false);
        self.network.hoops.insert(chunk, hoop);
    }
}
