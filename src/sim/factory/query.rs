//! What the rest of the program may ask of the factory.

use super::network::{News, keys};
use super::site::{PATIENCE, Site, WHOLE};
use super::wheel::Bucket;
use super::{BuildingInfo, Factory, Flight, Plan, Pool, Slot, production};
use crate::content::{Building, Catalog, FactoryTuning, ResourceId};
use crate::math::Tick;
use crate::sim::{Id, Spot, Tile};

impl Factory {
    fn at(&self, slot: &Slot) -> Option<&Site> {
        self.sites[*slot as usize].as_deref()
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn news(&self) -> &News {
        &self.network.news
    }

    /// True while an unlit span still cuts the ring somewhere.
    pub fn has_gaps(&self) -> bool {
        !self.network.gaps.is_empty()
    }

    pub fn flights(&self) -> impl Iterator<Item = &Flight> {
        self.network.shipments.buckets_from(self.now).flat_map(Bucket::iter).map(|shipment| &shipment.flight)
    }

    /// The hoops that a flight goes through, in order along the ring.
    pub fn hoops_on(&self, flight: &Flight) -> impl DoubleEndedIterator<Item = Spot> {
        let [from, to] = [flight.from, flight.to].map(|spot| spot.tile().chunk());
        self.network.hoops.range(from.min(to)..from.max(to)).map(|(_, hoop)| *hoop)
    }

    pub fn dots(&self) -> usize {
        self.network.dots
    }

    pub fn building(&self, id: Id) -> Option<BuildingInfo> {
        Some(self.site(id)?.info)
    }

    pub fn building_on(&self, tile: Tile) -> Option<BuildingInfo> {
        Some(self.site_on(tile)?.info)
    }

    /// The plan of the player's building on a tile.
    pub fn plan_on(&self, tile: Tile) -> Option<Plan> {
        let site = self.site_on(tile).filter(|site| site.rates.is_players)?;
        Some(Plan { prefab: site.info.prefab, level: site.info.planned, settings: site.settings.clone() })
    }

    pub fn buildings(&self) -> impl Iterator<Item = BuildingInfo> {
        self.by_id.values().filter_map(|slot| Some(self.at(slot)?.info))
    }

    /// Those whose x is within `tiles` of `centre`.
    pub fn buildings_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = BuildingInfo> {
        self.by_tile.range(centre.band(tiles)).filter_map(|(_, slot)| Some(self.at(slot)?.info))
    }

    /// The player's turrets and sprinklers whose x is within `tiles` of `centre`.
    pub fn guards_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = BuildingInfo> {
        self.guards.range(centre.band(tiles)).filter_map(|(_, slot)| Some(self.at(slot)?.info))
    }

    pub(in crate::sim) fn ruins(&self) -> impl Iterator<Item = Id> {
        self.ruins.iter().copied()
    }

    /// The player's buildings, and those of them that are working.
    pub fn counts(&self) -> [u32; 2] {
        self.counts
    }

    /// It has stood idle for long enough to need the player.
    pub fn is_stalled(&self, id: Id) -> bool {
        self.site(id).is_some_and(|site| site.info.status.is_stall() && site.work.idle >= PATIENCE)
    }

    /// It is at work or ready, or was a moment ago.
    pub fn is_active(&self, id: Id) -> bool {
        self.site(id).is_some_and(Site::is_active)
    }

    /// The share of what power and fuel allow that a building has done lately.
    pub fn pace(&self, id: Id) -> f32 {
        self.site(id).map_or(0.0, |site| (site.work.pace as f32 / WHOLE as f32).min(1.0))
    }

    /// The share of its speed that power and fuel allow a building.
    pub fn supplied(&self, tuning: &FactoryTuning, id: Id) -> f32 {
        let pools = self.pools.each_ref().map(|pool| production::supplied(tuning, pool));
        self.site(id).map_or(WHOLE, |site| site.supplied(pools)) as f32 / WHOLE as f32
    }

    pub fn power(&self) -> &Pool {
        &self.pools[0]
    }

    pub fn fuel(&self) -> &Pool {
        &self.pools[1]
    }

    /// The ring is out of the planet's shadow.
    pub fn is_day(&self, tuning: &FactoryTuning) -> bool {
        production::is_day(tuning, self.now)
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    /// The player's Docks and beacons, finished or not.
    pub fn landmarks<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (BuildingInfo, &'a Building)> {
        let found = self.landmarks.values().filter_map(|slot| self.at(slot));
        found.filter_map(|site| Some((site.info, catalog[site.info.prefab].building.as_ref()?)))
    }

    pub fn docks<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = BuildingInfo> {
        self.landmarks(catalog).filter(|(it, design)| it.level > 0 && design.dock).map(|(dock, _)| dock)
    }

    pub fn lit_beacons<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = BuildingInfo> {
        self.landmarks(catalog).filter(|(it, design)| it.level > 0 && design.beacon.is_some()).map(|(it, _)| it)
    }

    /// What all of the player's stores hold, linked or not.
    pub fn stock(&self, resource: ResourceId) -> u64 {
        let stores = self.network.stores.range(keys(resource, i32::MIN..=i32::MAX));
        let players = stores.filter(|(_, id)| self.network.bins[**id].is_players);
        players.map(|(_, id)| u64::from(self.network.stocks[*id].held)).sum()
    }

    /// What the stores that are linked to a tile hold.
    pub fn stock_at(&self, tile: Tile, resource: ResourceId) -> u64 {
        self.network.stores_linked(resource, tile).map(|(_, id)| u64::from(self.network.stocks[id].held)).sum()
    }

    /// All that recipes have ever made of it.
    pub fn made(&self, resource: ResourceId) -> u64 {
        self.ledger.0[resource.index()].made
    }

    /// All that the magnet and reclaimers have ever taken up of it.
    pub fn gathered(&self, resource: ResourceId) -> u64 {
        self.ledger.0[resource.index()].gathered
    }

    pub fn in_hold(&self, resource: ResourceId) -> u32 {
        self.hold[resource.index()]
    }

    pub fn hold_total(&self) -> u32 {
        self.hold.iter().map(|amount| u64::from(*amount)).sum::<u64>().min(u32::MAX.into()) as u32
    }
}
