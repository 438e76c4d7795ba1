//! What the rest of the program may ask of the factory.

use super::data::*;
use super::production::ProductionContext;
use crate::content::{Building, Catalog, FactoryTuning, ResourceId};
use crate::math::Tick;
use crate::sim::{Id, Tile};

impl Factory {
    pub fn now(&self) -> Tick {
        self.now
    }

    /// What the last step launched.
    pub fn launched(&self) -> &[Flight] {
        &self.shipments.launched
    }

    /// In the last step.
    pub fn dots_delivered(&self) -> u32 {
        self.shipments.dots_delivered
    }

    /// Where buildings may have become active or inactive in the last step.
    pub fn switched(&self) -> &[Tile] {
        &self.switched
    }

    /// True while an unlit span still cuts the ring somewhere.
    pub fn has_gaps(&self) -> bool {
        !self.network.gaps.is_empty()
    }

    /// All that is in the air, soonest to land first.
    pub fn flights(&self) -> impl Iterator<Item = Flight> {
        self.shipments.wheel.iter(self.now).map(|(lands, shipment)| shipment.flight(&self.network.ports, lands))
    }

    pub fn dots(&self) -> usize {
        self.shipments.dots
    }

    pub fn building(&self, id: Id) -> Option<BuildingInfo> {
        Some(self.buildings.info[self.row(id)?])
    }

    /// The building that covers a tile. Its own `tile` is its anchor, which may be another.
    pub fn building_on(&self, tile: Tile) -> Option<BuildingInfo> {
        Some(self.buildings.info[self.row_on(tile)?])
    }

    /// The plan of the player's building on a tile.
    pub fn plan_on(&self, tile: Tile) -> Option<Plan> {
        let row = self.row_on(tile).filter(|row| self.buildings.rates[*row].is_players)?;
        let BuildingInfo { prefab, planned, turns, .. } = self.buildings.info[row];
        Some(Plan { prefab, level: planned, settings: self.buildings.settings(row).clone(), turns })
    }

    /// By id.
    pub fn buildings(&self) -> impl Iterator<Item = BuildingInfo> {
        self.index.by_id.values().map(|row| self.buildings.info[*row])
    }

    /// Those whose x is within `tiles` of `centre`.
    pub fn buildings_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = BuildingInfo> {
        self.index.by_tile.range(centre.band(tiles)).map(|(_, row)| self.buildings.info[*row])
    }

    /// The player's turrets and sprinklers whose x is within `tiles` of `centre`.
    pub fn guards_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = BuildingInfo> {
        self.index.guards.range(centre.band(tiles)).map(|(_, row)| self.buildings.info[*row])
    }

    pub(in crate::sim) fn ruins(&self) -> impl Iterator<Item = Id> {
        self.index.ruins.iter().copied()
    }

    /// The player's buildings, and those of them that are working.
    pub fn counts(&self) -> [u32; 2] {
        [self.index.player_count, self.index.working_count]
    }

    /// It has stood idle for long enough to need the player.
    pub fn is_stalled(&self, id: Id) -> bool {
        let (info, work) = (&self.buildings.info, &self.buildings.work);
        self.row(id).is_some_and(|row| info[row].status.is_stall() && work[row].idle >= STALL_TICKS)
    }

    /// It is at work or ready, or was a moment ago.
    pub fn is_active(&self, id: Id) -> bool {
        self.row(id).is_some_and(|row| self.buildings.is_active(row))
    }

    /// The share of what power and fuel allow that a building has done lately.
    pub fn utilisation(&self, id: Id) -> f32 {
        /// The running mean stops short of 0.
        const LEAST: f32 = 0.001;
        let share = self.row(id).map_or(0.0, |row| self.buildings.work[row].utilisation as f32 / FIXED_ONE as f32);
        if share < LEAST { 0.0 } else { share.min(1.0) }
    }

    /// The share of its speed that power and fuel allow a building.
    pub fn speed_share(&self, tuning: &FactoryTuning, id: Id) -> f32 {
        let shares = ProductionContext::new(self, tuning, false).speed_shares;
        self.row(id).map_or(FIXED_ONE, |row| self.buildings.rates[row].speed_share(shares)) as f32 / FIXED_ONE as f32
    }

    pub fn power(&self) -> &SupplyPool {
        &self.pools[POWER]
    }

    pub fn fuel(&self) -> &SupplyPool {
        &self.pools[FUEL]
    }

    /// The ring is out of the planet's shadow.
    pub fn is_day(&self, tuning: &FactoryTuning) -> bool {
        ProductionContext::new(self, tuning, false).is_day
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    /// The player's Docks and beacons, finished or not.
    pub fn landmarks<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = (BuildingInfo, &'a Building)> {
        let found = self.index.landmarks.values().map(|row| self.buildings.info[*row]);
        found.filter_map(|info| Some((info, catalog[info.prefab].building.as_ref()?)))
    }

    pub fn docks<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = BuildingInfo> {
        self.landmarks(catalog).filter(|(it, def)| it.level > 0 && def.dock).map(|(dock, _)| dock)
    }

    pub fn lit_beacons<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = BuildingInfo> {
        self.landmarks(catalog).filter(|(it, def)| it.level > 0 && def.beacon.is_some()).map(|(it, _)| it)
    }

    /// Heaps whose x is within `tiles` of `centre`.
    pub fn rubble_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = (Tile, ResourceId, u32)> {
        self.ground.rubble_near(centre, tiles)
    }

    pub(in crate::sim) fn rubble_on(&self, tile: Tile) -> u32 {
        self.ground.rubble.get(&tile).map_or(0, |heaps| heaps.iter().fold(0, |sum, (_, it)| sum.saturating_add(*it)))
    }

    pub fn marks(&self) -> impl Iterator<Item = CraneMark> {
        self.ground.marks.iter().copied()
    }

    /// What all of the player's stores hold, linked or not.
    pub fn stock(&self, resource: ResourceId) -> u64 {
        let stores = self.network.player_stores(resource, i32::MIN..=i32::MAX);
        stores.map(|(_, store)| u64::from(self.network.ports.stock[store].held)).sum()
    }

    /// The same, with what is on its way to them. It is kept as a running sum.
    pub fn stock_with_inbound(&self, resource: ResourceId) -> u64 {
        self.network.ports.in_stores[resource.index()]
    }

    /// What the stores that are linked to a tile hold.
    pub fn stock_at(&self, tile: Tile, resource: ResourceId) -> u64 {
        let stores = self.network.player_stores(resource, self.network.linked(tile));
        stores.map(|(_, store)| u64::from(self.network.ports.stock[store].held)).sum()
    }

    /// What a building has in hand of one input.
    pub(in crate::sim) fn input_held(&self, id: Id, resource: ResourceId) -> u32 {
        let port = self.row(id).and_then(|row| self.port(row, resource, PortRole::Input));
        port.map_or(0, |port| self.network.ports.stock[port].held)
    }

    /// The player's machine that has lately been sent most of a resource, if any has.
    pub(in crate::sim) fn busiest_user(&self, resource: ResourceId) -> Option<BuildingInfo> {
        let own = self.index.by_id.values().filter(|row| self.buildings.rates[**row].is_players);
        let intake = |row: &BuildingRow| {
            Some((self.network.ports.inbound[self.port(*row, resource, PortRole::Input)?].intake, *row))
        };
        let (_, row) = own.filter_map(intake).filter(|it| it.0 > 0).max_by_key(|(intake, _)| *intake)?;
        Some(self.buildings.info[row])
    }

    /// The first of some goods that a building has too little of.
    pub(in crate::sim) fn lacks(&self, id: Id, mut due: impl Iterator<Item = (ResourceId, u32)>) -> Option<ResourceId> {
        due.find(|(resource, amount)| self.input_held(id, *resource) < *amount).map(|(resource, _)| resource)
    }

    /// All that recipes have ever made of it.
    pub fn made(&self, resource: ResourceId) -> u64 {
        self.ledger.0[resource.index()].made
    }

    /// All that the magnet and reclaimers have ever picked up of it.
    pub fn gathered(&self, resource: ResourceId) -> u64 {
        self.ledger.0[resource.index()].gathered
    }

    /// Recounts all goods, and sums over resources how far that is from the ledger.
    pub(in crate::sim) fn ledger_error(&self, hold: &Hold) -> u64 {
        let (ports, mut counted) = (&self.network.ports, vec![0; self.ledger.0.len()]);
        let open = self.index.rows().flat_map(|row| self.buildings.ports(row));
        let held = open.map(|port| (ports.spec[port].resource, ports.stock[port].held)).chain(hold.goods());
        let flying = self.flights().map(|flight| (flight.resource, flight.amount));
        for (resource, amount) in self.ground.rubble.values().flatten().copied().chain(flying).chain(held) {
            counted[resource.index()] += u64::from(amount);
        }
        let errors =
            self.ledger.0.iter().zip(counted).map(|(it, counted)| it.inflow().abs_diff(counted + it.outflow()));
        let in_stores = |(resource, total): (ResourceId, &u64)| {
            let stores = self.network.player_stores(resource, i32::MIN..=i32::MAX);
            total.abs_diff(stores.map(|(_, store)| u64::from(ports.stock[store].expected())).sum())
        };
        errors.chain((0..).map(ResourceId).zip(&ports.in_stores).map(in_stores)).fold(0, u64::saturating_add)
    }

    /// How much was made and used a second in each step of a period, oldest first; fewer in a young world.
    pub fn history(&self, metric: Metric, period: Period) -> impl Iterator<Item = [f64; 2]> {
        self.history.rates(self.now, metric, period)
    }

    /// The means of `history`.
    pub fn mean_rates(&self, metric: Metric, period: Period) -> [f64; 2] {
        let steps = self.history(metric, period).count().max(1) as f64;
        [0, 1].map(|side| self.history(metric, period).map(|rates| rates[side]).sum::<f64>() / steps + 0.0)
    }

    /// How much of a resource was made, and used, in the last so many whole seconds, up to a minute.
    pub fn recent_totals(&self, resource: ResourceId, seconds: u32) -> [u64; 2] {
        self.history.totals(self.now, resource, seconds)
    }

    pub fn limits(&self, resource: ResourceId) -> StockLimits {
        self.network.limits[resource.index()].limits()
    }

    /// What the scenario starts with.
    pub fn default_limits(&self, resource: ResourceId) -> StockLimits {
        self.network.limits[resource.index()].default
    }

    /// How many buildings have a condition.
    pub fn conditions(&self) -> usize {
        self.index.rows().filter(|row| self.buildings.settings(*row).condition.is_some()).count()
    }
}
