//! Builds a factory from its saved state, which may be damaged, or from other content.

use super::copy::FactoryCopy;
use super::state::{BuildingState, FactoryState, PortState, ShipmentState, Target};
use crate::content::{Catalog, Goods};
use crate::math::{Tick, Ticks};
use crate::sim::factory::construction::insert_row;
use crate::sim::factory::data::*;
use crate::sim::factory::goods::return_to_store;
use crate::sim::factory::steps::invalidate_routes;
use crate::sim::restore_error::require;
use crate::sim::{RestoreError, Rules, Spot, Tile};

/// Limits that play keeps within, and within which no sum overflows.
const FARTHEST_TILE: u32 = 1 << 24;
const MAX_IN_PORT: u32 = 3 << 30;
pub(super) const LARGEST_ACCOUNT: u64 = 1 << 60;
pub(super) const LAST_TICK: Tick = Tick(u32::MAX - (1 << 24));

/// How far the clock is set back before it runs out. It is a whole number of updates and of laps of the history.
const REWIND_TICKS: Ticks = 18_000 * 61 * 3600;

pub fn restore(rules: Rules, mut state: FactoryState) -> Result<(Factory, Hold), RestoreError> {
    check_ranges(&state)?;
    resolve_recipes(&mut state, rules.catalog)?;
    let (mut factory, mut hold) = (Factory::new(rules), Hold::empty(rules.catalog));
    (factory.now, factory.points) = (state.now, state.points);
    factory.ground.rubble.extend(state.rubble);
    factory.ground.marks.extend(state.marks);
    factory.network.gaps.extend(state.gaps);
    factory.network.hoops.extend(state.hoops);
    state.limits.iter().for_each(|(resource, limits)| factory.network.limits[resource.index()].chosen = Some(*limits));
    factory.set_ordered(state.ordered.into_iter());
    state.towers.into_iter().for_each(|(chunk, towers)| factory.set_towers(chunk, towers.into_iter().collect()));
    // Amounts are added, since several resources may have been renamed into one.
    for (resource, amount) in state.hold {
        hold.0[resource.index()] = hold.amount(resource).saturating_add(amount);
    }
    for (nth, (pool, series)) in state.pools.into_iter().enumerate() {
        (factory.pools[nth], factory.history.pools[nth]) = (pool, series);
        factory.pools[nth].capacity = 0;
    }
    for (resource, account, series) in state.accounts {
        factory.ledger.of(resource).merge(account);
        factory.history.goods[resource.index()].merge(&series);
    }
    let fits = factory.ledger.0.iter_mut().flat_map(|it| it.totals_mut()).all(|total| *total < LARGEST_ACCOUNT);
    require(fits, "the ledger is out of range")?;

    // What a building has no port or no room for since the content changed.
    let mut unwanted = Vec::new();
    for BuildingState { id, tile, plan, level, status, work, ports, .. } in state.buildings {
        let row = insert_row(&mut factory, rules, id, plan, tile, (level, status, work));
        let row = row.ok_or(RestoreError::Damaged("two buildings share a tile or an id"))?;
        for (resource, role, PortState { mut held, wanted_until, outbound, inbound }) in ports {
            if let Some(port) = factory.port(row, resource, role) {
                let ports = &mut factory.network.ports;
                let fits = held.min(MAX_IN_PORT - ports.stock[port].held);
                ports.stock[port].held += fits;
                ports.count_stock(port, fits.into());
                (ports.stock[port].wanted_until, ports.outbound[port], ports.inbound[port]) =
                    (wanted_until, outbound, inbound);
                factory.network.list_if_stocked(port);
                held -= fits;
            }
            unwanted.extend((held > 0).then_some((factory.buildings.info[row].top, resource, held)));
        }
    }
    let lanes = &mut factory.network.lanes;
    lanes.carried = state.carried;
    for (tile, traffic) in state.traffic {
        lanes.by_tile.get(&tile).into_iter().for_each(|mast| lanes.traffic[*mast] = traffic);
    }
    invalidate_routes(rules, &mut factory);
    for shipment in state.shipments {
        restore_shipment(&mut factory, shipment)?;
    }
    for (from, resource, amount) in unwanted {
        return_to_store(&mut factory, rules, from, resource, amount);
    }
    Ok((factory, hold))
}

fn restore_shipment(factory: &mut Factory, shipment: ShipmentState) -> Result<(), RestoreError> {
    let ShipmentState(resource, amount, ends, launched, ticks, haul, target, way) = shipment;
    let way = way.unwrap_or(if haul { Way::Haul } else { Way::Direct });
    let [from, to] = ends.map(|(x, y, z)| Spot { x, y, z });
    let (port, is_players) = match target {
        Target::Port(id, role) => match factory.row(id) {
            Some(row) => (factory.port(row, resource, role), factory.buildings.rates[row].is_players),
            None => (None, true),
        },
        Target::Gone(is_players) => (None, is_players),
    };
    let ports = &mut factory.network.ports;
    let target = port.unwrap_or_else(|| ports.open(PortSpec { resource, is_players, ..PortSpec::default() }, to));
    ports.stock[target].closed = port.is_none();
    let room = MAX_IN_PORT.saturating_sub(ports.stock[target].expected());
    require(amount <= room, "too many goods are flying to a building")?;
    factory.shipments.insert(ports, target, &Flight { from, to, launched, amount, ticks, resource, way });
    Ok(())
}

/// Sets the factory's clock back if it is about to run out, which takes over two years. Returns whether it did.
pub fn rewind_clock(factory: &mut Factory, rules: Rules) -> bool {
    if factory.now + 1 < LAST_TICK {
        return false;
    }
    let mut state = FactoryCopy::new(factory, &Hold::default()).into_state(rules.catalog);
    // Tick 0 means "never", so no other tick may become it.
    state.ticks_mut().for_each(|tick| tick.0 = tick.0.saturating_sub(REWIND_TICKS).max(tick.0.min(1)));
    restore(rules, state).map(|(rewound, _)| *factory = rewound).is_ok()
}

fn check_ranges(state: &FactoryState) -> Result<(), RestoreError> {
    let is_near = |tile: Tile| tile.x.unsigned_abs().max(tile.z.unsigned_abs()) < FARTHEST_TILE;
    require(state.now < LAST_TICK, "the factory's clock is out of range")?;
    for BuildingState { tile, plan, level, work, ports, .. } in &state.buildings {
        let floors = (1..=Plan::MAX_LEVEL).contains(&plan.level) && *level <= plan.level;
        let work = work.utilisation <= FIXED_ONE * 2 && work.progress < 1 << 48;
        require(is_near(*tile) && floors && work, "a building is out of range")?;
        require(ports.iter().all(|(.., port)| port.outbound.dots_ahead < 1 << 24), "a launcher is out of range")?;
        require(ports.iter().all(|(.., port)| port.held <= MAX_IN_PORT), "a building holds too many goods")?;
    }
    for ShipmentState(_, amount, ends, launched, ticks, ..) in &state.shipments {
        let ends = ends.iter().all(|&(x, y, z)| is_near(Spot { x, y, z }.tile()));
        let flies = *launched <= state.now && state.now < *launched + u32::from(*ticks) && u32::from(*ticks) <= HORIZON;
        require(flies && ends && *amount > 0, "a shipment is out of range")?;
    }
    let is_heap = |heaps: &Goods| !heaps.is_empty() && heaps.iter().all(|(_, amount)| *amount > 0);
    require(state.rubble.iter().all(|(tile, heaps)| is_near(*tile) && is_heap(heaps)), "a heap is out of range")?;
    let mut tiles = state.marks.iter().map(|(tile, _)| *tile).chain(state.hoops.iter().map(|(_, hoop)| hoop.tile()));
    require(tiles.all(is_near), "a mark or a hoop is out of range")?;
    let is_on_its_chunk = |chunk, tile: Tile| is_near(tile) && tile.chunk() == chunk;
    let towers_fit = state.towers.iter().all(|(chunk, towers)| towers.iter().all(|it| is_on_its_chunk(*chunk, it.0)));
    require(
        towers_fit && state.traffic.iter().all(|(_, it)| it.backlog < 1 << 30),
        "a tower or a lane is out of range",
    )?;
    require(state.gaps.iter().all(|gap| gap.unsigned_abs() < FARTHEST_TILE), "a span is out of range")?;
    require(state.pools.iter().all(|(pool, series)| pool.is_valid() && series.is_valid()), "a pool is out of range")?;
    require(state.accounts.iter().all(|(.., series)| series.is_valid()), "the history is out of range")
}

/// Turns the names of alternative recipes back into their numbers in today's content.
fn resolve_recipes(state: &mut FactoryState, catalog: &Catalog) -> Result<(), RestoreError> {
    let mut missing = std::collections::BTreeSet::new();
    for BuildingState { plan, alternative, .. } in &mut state.buildings {
        let prefab = &catalog[plan.prefab];
        let find = |def| alternative.as_ref().map_or(Ok(0), |id| BuildingSettings::find_alternative(def, id).ok_or(id));
        match prefab.building.as_ref().map(find) {
            Some(Ok(recipe)) => plan.settings.recipe = recipe,
            Some(Err(id)) => _ = missing.insert(format!("the recipe {id} of {}", prefab.id)),
            None => _ = missing.insert(format!("{} as a building", prefab.id)),
        }
    }
    if missing.is_empty() { Ok(()) } else { Err(RestoreError::Missing(missing.into_iter().collect())) }
}
