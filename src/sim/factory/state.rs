//! The factory as it is kept in a snapshot: no slots, no bins and no caches.

mod missing;

use super::history::Series;
use super::ledger::Account;
use super::network::Calls;
use super::shipments::Shipment;
use super::site::{Role, Supply, WHOLE, Work};
use super::{Factory, Flight, Mark, Plan, Pool, Settings, Status, wheel};
use crate::content::{Catalog, Goods, PrefabId, ResourceId};
use crate::math::{Tick, Ticks};
use crate::sim::restore_error::require;
use crate::sim::{ChunkIndex, Id, Rules, Spot, Tile, Unfit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Limits that play keeps within, and within which no sum overflows.
const FARTHEST_TILE: u32 = 1 << 24;
const MOST_IN_BIN: u32 = 3 << 30;
const LARGEST_ACCOUNT: u64 = 1 << 60;
const LAST_TICK: Tick = Tick(u32::MAX - (1 << 24));

/// How far the clock is set back before it runs out. It is a whole number of beats and of laps of the history.
const REWIND_TICKS: Ticks = 18_000 * 61 * 3600;

#[derive(Clone, Serialize, Deserialize)]
pub struct FactoryState {
    now: Tick,
    pub(in crate::sim) buildings: Vec<BuildingState>,
    /// Soonest first.
    pub(in crate::sim) shipments: Vec<ShipmentState>,
    hold: Goods,
    rubble: Vec<(Tile, Goods)>,
    marks: Vec<Mark>,
    gaps: Vec<ChunkIndex>,
    hoops: Vec<(ChunkIndex, Spot)>,
    /// Power, and fuel.
    pools: [(Pool, Series); 2],
    points: u64,
    accounts: Vec<(ResourceId, Account, Series)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct BuildingState {
    pub(super) id: Id,
    pub(super) tile: Tile,
    /// Its recipe is always 0 here, since a pack may reorder them; `alternative` names it.
    pub(super) plan: Plan,
    pub(super) alternative: Option<String>,
    pub(super) level: u8,
    pub(super) status: Status,
    pub(super) work: Work,
    /// Those that are not as new.
    pub ports: Vec<(ResourceId, Role, PortState)>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::sim) struct PortState {
    pub held: u32,
    pub(super) wanted_until: Tick,
    pub(super) calls: Calls,
    pub(super) supply: Supply,
}

/// A tuple and not a record, since a large base has hundreds of thousands.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct ShipmentState(
    ResourceId,
    /// The amount.
    pub u32,
    /// From and to.
    [(i32, i16, i16); 2],
    /// When it was launched, for how long, and whether it is a haul.
    Tick,
    pub u16,
    bool,
    Target,
);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Target {
    Port(Id, Role),
    /// Whether the goods are the player's.
    Gone(bool),
}

impl From<(&Flight, Target)> for ShipmentState {
    fn from((flight, target): (&Flight, Target)) -> ShipmentState {
        let ends = [flight.from, flight.to].map(|spot| (spot.x, spot.y, spot.z));
        ShipmentState(flight.resource, flight.amount, ends, flight.launched, flight.ticks, flight.haul, target)
    }
}

fn is_near(tile: Tile) -> bool {
    tile.x.unsigned_abs().max(tile.z.unsigned_abs()) < FARTHEST_TILE
}

impl Factory {
    /// Without the buildings and the shipments.
    pub(super) fn state_of_the_rest(&self) -> FactoryState {
        let accounts = (0..).map(ResourceId).zip(&self.ledger.0).zip(&self.history.goods);
        FactoryState {
            now: self.now,
            buildings: Vec::new(),
            shipments: Vec::new(),
            hold: (0..).map(ResourceId).zip(self.hold.iter().copied()).filter(|(_, amount)| *amount > 0).collect(),
            rubble: self.ground.rubble.iter().map(|(tile, heaps)| (*tile, heaps.clone())).collect(),
            marks: self.marks().collect(),
            gaps: self.network.gaps.iter().copied().collect(),
            hoops: self.network.hoops.iter().map(|(chunk, hoop)| (*chunk, *hoop)).collect(),
            pools: [0, 1].map(|nth| (self.pools[nth], self.history.pools[nth].clone())),
            points: self.points,
            accounts: accounts
                .filter(|((_, account), _)| **account != Account::default())
                .map(|((resource, account), series)| (resource, *account, series.clone()))
                .collect(),
        }
    }

    pub(in crate::sim) fn restore(rules: Rules, mut state: FactoryState) -> Result<Factory, Unfit> {
        state.check()?;
        state.name_recipes(rules.catalog)?;
        let mut factory = Factory::new(rules.catalog);
        (factory.now, factory.points) = (state.now, state.points);
        factory.ground.rubble.extend(state.rubble);
        factory.ground.marks.extend(state.marks);
        factory.network.gaps.extend(state.gaps);
        factory.network.hoops.extend(state.hoops);
        // Amounts are added, since several resources may have been renamed into one.
        for (resource, amount) in state.hold {
            factory.hold[resource.index()] = factory.hold[resource.index()].saturating_add(amount);
        }
        for (nth, (pool, series)) in state.pools.into_iter().enumerate() {
            (factory.pools[nth], factory.history.pools[nth]) = (pool, series);
            factory.pools[nth].capacity = 0;
        }
        for (resource, account, series) in state.accounts {
            factory.ledger.of(resource).merge(account);
            factory.history.goods[resource.index()].merge(&series);
        }
        let is_in_range = |Account { start, made, fallen, gathered, refunded, used, lost }: &Account| {
            [start, made, fallen, gathered, refunded, used, lost].iter().all(|sum| **sum < LARGEST_ACCOUNT)
        };
        require(factory.ledger.0.iter().all(is_in_range), "the ledger is out of range")?;

        // What a building has no port or no room for since the content changed.
        let mut unwanted = Vec::new();
        for BuildingState { id, tile, plan, level, status, work, ports, .. } in state.buildings {
            require(
                factory.insert(rules, id, plan, tile, (level, status), work),
                "two buildings share a tile or an id",
            )?;
            let site = factory.by_id.get(&id).and_then(|slot| factory.sites[*slot as usize].as_mut());
            let Some(site) = site.map(Arc::make_mut) else {
                continue;
            };
            for (resource, role, PortState { held, wanted_until, calls, supply }) in ports {
                match site.ports.iter_mut().find(|port| (port.resource, port.role) == (resource, role)) {
                    Some(port) => {
                        let stock = &mut factory.network.stocks[port.bin];
                        let fits = held.min(MOST_IN_BIN - stock.held);
                        (stock.held, stock.wanted_until) = (stock.held + fits, wanted_until);
                        unwanted.extend((fits < held).then_some((site.info.top, resource, held - fits)));
                        (factory.network.bins[port.bin].calls, port.supply) = (calls, supply);
                        factory.network.list_if_stocked(resource, port.bin);
                    }
                    None => unwanted.push((site.info.top, resource, held)),
                }
            }
        }
        for ShipmentState(resource, amount, ends, launched, ticks, haul, target) in state.shipments {
            let [from, to] = ends.map(|(x, y, z)| Spot { x, y, z });
            let (port, is_players) = match target {
                Target::Port(id, role) => {
                    let site = factory.site(id);
                    (
                        site.and_then(|site| Some(site.port(resource, role)?.bin)),
                        site.is_none_or(|it| it.rates.is_players),
                    )
                }
                Target::Gone(is_players) => (None, is_players),
            };
            let target = port.unwrap_or_else(|| factory.network.open_closed(is_players));
            let room = MOST_IN_BIN.saturating_sub(factory.network.stocks[target].expected());
            require(amount <= room, "too many goods are flying to a building")?;
            let flight = Flight { from, to, launched, amount, ticks, resource, haul };
            factory.network.put_in_air(Shipment { flight, target });
        }
        for (from, resource, amount) in unwanted {
            factory.give_back(&rules.tuning.logistics, from, resource, amount);
        }
        Ok(factory)
    }

    /// The same factory with its clock set back, if the clock is about to run out. That takes over two years.
    pub(in crate::sim) fn rewound(&self, rules: Rules) -> Option<Factory> {
        if self.now + 1 < LAST_TICK {
            return None;
        }
        let mut state = self.freeze().into_state(rules.catalog);
        // Tick 0 means "never", so no other tick may become it.
        state.ticks_mut().for_each(|tick| tick.0 = tick.0.saturating_sub(REWIND_TICKS).max(tick.0.min(1)));
        Factory::restore(rules, state).ok()
    }
}

impl FactoryState {
    fn check(&self) -> Result<(), Unfit> {
        require(self.now < LAST_TICK, "the factory's clock is out of range")?;
        for BuildingState { tile, plan, level, work, ports, .. } in &self.buildings {
            let floors = (1..=Plan::MAX_LEVEL).contains(&plan.level) && *level <= plan.level;
            let work = work.pace <= WHOLE * 2 && work.progress < 1 << 48;
            require(is_near(*tile) && floors && work, "a building is out of range")?;
            require(ports.iter().all(|(.., port)| port.calls.spent < 1 << 24), "a launcher is out of range")?;
            require(ports.iter().all(|(.., port)| port.held <= MOST_IN_BIN), "a building holds too many goods")?;
        }
        for ShipmentState(_, amount, ends, launched, ticks, ..) in &self.shipments {
            let left = (*launched + u32::from(*ticks)).since(self.now);
            let ends = ends.iter().all(|(x, y, z)| is_near(Spot { x: *x, y: *y, z: *z }.tile()));
            let flies = *launched <= self.now && (1..=wheel::HORIZON).contains(&left) && *amount > 0;
            require(flies && ends, "a shipment is out of range")?;
        }
        let is_heap = |heaps: &Goods| !heaps.is_empty() && heaps.iter().all(|(_, amount)| *amount > 0);
        require(self.rubble.iter().all(|(tile, heaps)| is_near(*tile) && is_heap(heaps)), "a heap is out of range")?;

        let hoops = self.hoops.iter().map(|(_, hoop)| hoop.tile());
        require(
            self.marks.iter().map(|(tile, _)| *tile).chain(hoops).all(is_near),
            "a mark or a hoop is out of range",
        )?;
        require(self.gaps.iter().all(|gap| gap.unsigned_abs() < FARTHEST_TILE), "a span is out of range")?;
        require(
            self.pools.iter().all(|(pool, series)| pool.is_sound() && series.is_sound()),
            "a pool is out of range",
        )?;
        require(self.accounts.iter().all(|(.., series)| series.is_sound()), "the history is out of range")
    }

    /// Turns the names of alternatives back into their places in today's designs.
    fn name_recipes(&mut self, catalog: &Catalog) -> Result<(), Unfit> {
        let mut missing = std::collections::BTreeSet::new();
        for BuildingState { plan, alternative, .. } in &mut self.buildings {
            let prefab = &catalog[plan.prefab];
            let found = prefab.building.as_ref().map(|design| {
                alternative.as_ref().map_or(Ok(0), |id| Settings::find_alternative(design, id).ok_or(id))
            });
            match found {
                Some(Ok(recipe)) => plan.settings.recipe = recipe,
                Some(Err(id)) => _ = missing.insert(format!("the recipe {id} of {}", prefab.id)),
                None => _ = missing.insert(format!("{} as a building", prefab.id)),
            }
        }
        if missing.is_empty() { Ok(()) } else { Err(Unfit::Missing(missing.into_iter().collect())) }
    }

    fn ticks_mut(&mut self) -> impl Iterator<Item = &mut Tick> {
        let in_buildings = self.buildings.iter_mut().flat_map(|BuildingState { work, ports, .. }| {
            let in_ports = ports.iter_mut().flat_map(|(.., PortState { calls, wanted_until, .. })| {
                calls.claims.iter_mut().map(|(_, until)| until).chain([wanted_until])
            });
            in_ports.chain([&mut work.ruined_until])
        });
        in_buildings.chain(self.shipments.iter_mut().map(|shipment| &mut shipment.3)).chain([&mut self.now])
    }

    pub fn prefabs_mut(&mut self) -> impl Iterator<Item = &mut PrefabId> {
        self.buildings.iter_mut().map(|building| &mut building.plan.prefab)
    }

    pub fn resources_mut(&mut self) -> impl Iterator<Item = &mut ResourceId> {
        let in_buildings = self.buildings.iter_mut().flat_map(|BuildingState { plan, status, work, ports, .. }| {
            let statuses = work.hindrance.iter_mut().chain([status]).filter_map(Status::resource_mut);
            let settings = plan.settings.pins.iter_mut().map(|(resource, _)| resource).chain(&mut plan.settings.only);
            ports.iter_mut().map(|(resource, ..)| resource).chain(statuses).chain(settings)
        });
        let loose =
            self.rubble.iter_mut().flat_map(|(_, heaps)| heaps).chain(&mut self.hold).map(|(resource, _)| resource);
        let flying = self.shipments.iter_mut().map(|shipment| &mut shipment.0);
        in_buildings.chain(loose).chain(flying).chain(self.accounts.iter_mut().map(|(resource, ..)| resource))
    }
}

#[cfg(test)]
mod tests;
