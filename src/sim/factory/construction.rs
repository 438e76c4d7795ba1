//! Adding, changing and removing buildings.

use super::climate::{climate_at, update_emission};
use super::data::*;
use super::goods::{drop_on_ground, return_to_store};
use super::specs::{cost_of_floors, floor_height, mast_of, ports_of, rates_of};
use crate::content::{Goods, Owner, ResourceId};
use crate::math::Tick;
use crate::sim::{Id, Rules, Spot, Tile};

/// The four sides, each two places from its opposite.
const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Adds a building, finished or as a ghost, and moves any rubble aside. False if a tile is taken.
pub fn add_building(factory: &mut Factory, rules: Rules, id: Id, plan: Plan, tile: Tile, finished: bool) -> bool {
    let state = (if finished { plan.level } else { 0 }, Status::Standing, WorkState::default());
    let footprint = plan.footprint(rules.catalog, tile);
    let is_free = footprint.tiles().all(|tile| factory.row_on(tile).is_none());
    let is_added = is_free && insert_row(factory, rules, id, plan, tile, state).is_some();
    for tile in footprint.tiles().filter(|_| is_added) {
        for (resource, amount) in factory.ground.rubble.remove(&tile).unwrap_or_default() {
            factory.ground.changed.push(tile);
            drop_on_ground(factory, tile, resource, amount);
        }
    }
    is_added
}

/// None if the anchor or the id is taken, or the prefab is not a building.
pub fn insert_row(
    factory: &mut Factory,
    rules: Rules,
    id: Id,
    Plan { prefab, level: planned, settings, turns }: Plan,
    tile: Tile,
    (level, status, work): (u8, Status, WorkState),
) -> Option<BuildingRow> {
    let Factory { buildings, index, network, .. } = factory;
    let is_free = !index.by_tile.contains_key(&tile) && !index.by_id.contains_key(&id);
    let def = rules.catalog[prefab].building.as_ref().filter(|_| is_free)?;
    let (turns, tiles) = (turns % 4, def.tiles.map(|side| side as u8));
    let info = BuildingInfo { id, prefab, tile, level, planned, top: Spot::default(), status, turns, tiles };
    let (row, is_players) = (index.insert(buildings, &info), def.owner == Owner::Player);
    buildings.init(row, info, work);
    if is_players && !network.heights.towers.contains_key(&tile.chunk()) {
        network.heights.unsurveyed.insert(tile.chunk());
    }
    buildings.set_settings(row, settings.clamped(rules.catalog, def));
    index.landmarks.extend((is_players && (def.dock || def.beacon.is_some())).then_some((id, row)));
    index.guards.extend((is_players && def.guard.is_some()).then_some((tile, row)));
    index.ruins.extend((level == 0 && work.ruined_until.0 > 0).then_some(id));
    index.player_count += u32::from(is_players);
    for (side, (x, z)) in SIDES.into_iter().enumerate() {
        let beside = index.by_tile.get(&Tile { x: tile.x + x, z: tile.z + z });
        if let Some(&other) = beside.filter(|other| buildings.info[**other].prefab == prefab) {
            buildings.neighbours[row][side] = Some(other);
            buildings.neighbours[other][(side + 2) % 4] = Some(row);
        }
    }
    factory.buildings.climate[row] = climate_at(factory, info.footprint(), Some(row));
    apply_specs(factory, rules, row);
    Some(row)
}

/// It must have no floors and no ports left.
fn remove_row(Factory { buildings, index, .. }: &mut Factory, row: BuildingRow) {
    for (side, other) in buildings.neighbours[row].into_iter().enumerate() {
        other.into_iter().for_each(|other| buildings.neighbours[other][(side + 2) % 4] = None);
    }
    index.remove(buildings, row);
}

/// Brings a building's rates and ports into line with its level and settings. Returns the goods that it has no more
/// use for, which the caller must put somewhere.
fn apply_specs(factory: &mut Factory, rules: Rules, row: BuildingRow) -> Goods {
    let Factory { buildings, index, network, pools, .. } = factory;
    let mut info = buildings.info[row];
    let prefab = &rules.catalog[info.prefab];
    let Some(def) = &prefab.building else { return Vec::new() };
    let floors = floor_height(rules.catalog, def) * f32::from(info.level.saturating_sub(1));
    let height = prefab.bounds.max.y + floors;
    info.top = info.footprint().spot(height);
    if def.relay.is_some() {
        network.lanes.set(info.tile, mast_of(def, &info, buildings.settings(row)));
    } else {
        let metres = if info.level > 0 { blocking_height(&rules.tuning.logistics, height) } else { 0 };
        info.footprint().tiles().for_each(|tile| network.heights.set_building(tile, metres));
    }
    info.status = match info.status {
        _ if info.level == 0 => Status::Ghost,
        Status::Ghost => Status::Standing,
        status => status,
    };
    let rates = rates_of(rules, def, &info, buildings.settings(row));
    for (nth, pool) in pools.iter_mut().enumerate() {
        pool.capacity = pool.capacity + rates.pool_capacity[nth] - buildings.rates[row].pool_capacity[nth];
    }
    buildings.info[row] = info;
    buildings.rates.set(row, rates);
    index.update_working(buildings, row);

    let (mut old, mut new) = (Vec::from_iter(buildings.ports(row)), Vec::new());
    old.iter().for_each(|port| network.unregister(*port, info.tile));
    for spec in ports_of(rules, def, &info, buildings.settings(row)) {
        let ports = &mut network.ports;
        let is_same = |other: &PortSpec| (other.resource, other.role) == (spec.resource, spec.role);
        let kept = old.iter().position(|port| is_same(&ports.spec[*port])).map(|at| old.remove(at));
        let port = kept.unwrap_or_else(|| ports.open(spec, info.top));
        ports.spec.set(port, spec);
        ports.top[port] = info.top;
        network.register(port, info.tile);
        new.push(port);
    }
    buildings.set_ports(row, &new);
    let unwanted = old.into_iter().map(|port| (network.ports.spec[port].resource, network.ports.close(port))).collect();
    update_emission(factory, row);
    unwanted
}

fn apply_specs_and_return_goods(factory: &mut Factory, rules: Rules, row: BuildingRow) {
    let from = factory.buildings.info[row].top;
    for (resource, amount) in apply_specs(factory, rules, row) {
        return_to_store(factory, rules, from, resource, amount);
    }
}

/// Adds a floor that has been paid for.
pub fn add_floor(factory: &mut Factory, rules: Rules, id: Id) {
    let Some(row) = factory.row(id) else { return };
    factory.buildings.info[row].level += 1;
    factory.buildings.work[row].ruined_until = Tick(0);
    factory.index.ruins.remove(&id);
    apply_specs_and_return_goods(factory, rules, row);
    factory.changes.raised.push(id);
}

/// Changes how many floors a building is to have, and its settings. Floors that come off are refunded.
pub fn revise(factory: &mut Factory, rules: Rules, id: Id, planned: u8, settings: BuildingSettings) {
    let Some(row) = factory.row(id) else { return };
    revise_row(factory, rules, row, planned, settings, &[]);
}

/// Removes a building, and gives back all that it held, and its cost less `withheld`.
pub fn demolish(factory: &mut Factory, rules: Rules, id: Id, withheld: &[(ResourceId, u32)]) {
    let Some(row) = factory.row(id) else { return };
    revise_row(factory, rules, row, 0, BuildingSettings::DEFAULT, withheld);
    remove_row(factory, row);
}

fn revise_row(
    factory: &mut Factory,
    rules: Rules,
    row: BuildingRow,
    planned: u8,
    settings: BuildingSettings,
    withheld: &[(ResourceId, u32)],
) {
    let (before, buildings) = (factory.buildings.info[row], &mut factory.buildings);
    let Some(def) = &rules.catalog[before.prefab].building else { return };
    let settings = settings.clamped(rules.catalog, def);
    if settings.recipe != buildings.settings(row).recipe {
        buildings.work[row] = WorkState { ruined_until: buildings.work[row].ruined_until, ..WorkState::default() };
    }
    let is_free = rules.scenario.free_building && def.palette.is_some();
    let level = if is_free { planned } else { before.level.min(planned) };
    buildings.info[row] = BuildingInfo { level, planned, ..before };
    buildings.set_settings(row, settings);
    factory.switched.push(before.tile);
    if level > 0 {
        factory.index.ruins.remove(&before.id);
    }
    apply_specs_and_return_goods(factory, rules, row);
    for (resource, amount) in cost_of_floors(&rules.tuning.factory, def, level, before.level) {
        let withheld = withheld.iter().find(|(other, _)| *other == resource).map_or(0, |(_, amount)| *amount);
        let amount = if is_free { 0 } else { amount.saturating_sub(withheld) };
        factory.ledger.of(resource).refunded += u64::from(amount);
        return_to_store(factory, rules, before.top, resource, amount);
    }
}

/// A building falls, and what it held is lost. The player's leaves a ghost, and then this is true.
pub fn destroy(factory: &mut Factory, rules: Rules, id: Id) -> bool {
    let Some(row) = factory.row(id) else { return false };
    let (before, is_players) = (factory.buildings.info[row], factory.buildings.rates[row].is_players);
    let ruined_until = factory.now + rules.tuning.factory.rebuilds_after.max(1);
    factory.buildings.info[row] = BuildingInfo { level: 0, planned: 0, ..before };
    factory.buildings.work[row] = WorkState { ruined_until, ..WorkState::default() };
    for (resource, amount) in apply_specs(factory, rules, row) {
        factory.ledger.of(resource).lost += u64::from(amount);
    }
    if is_players {
        factory.buildings.info[row].planned = before.planned;
        apply_specs(factory, rules, row);
        factory.index.ruins.insert(id);
    } else {
        remove_row(factory, row);
    }
    is_players
}

/// Keeps a destroyed building from rebuilding for a while longer.
pub fn delay_rebuilding(factory: &mut Factory, rules: Rules, id: Id) {
    let Some(row) = factory.row(id) else { return };
    factory.buildings.work[row].ruined_until = factory.now + rules.tuning.factory.rebuilds_after.max(UPDATE_TICKS * 2);
}
