//! Works out a building's rates and ports from its prefab, level and settings.

use super::climate::{HEAT_PER_DEGREE, PERMILLE};
use super::data::*;
use crate::content::{Building, Catalog, FactoryTuning, Goods, Owner, Recipe, ResourceId};
use crate::math::{Rng, TICKS_PER_SECOND, Ticks};
use crate::sim::{Rules, Tile};

const MICROS_PER_UPDATE: u64 = 1_000_000 * UPDATE_TICKS as u64 / TICKS_PER_SECOND as u64;

/// A building keeps inputs for this much work, for each step of its `buffer` setting.
const INPUT_TICKS: Ticks = 2 * TICKS_PER_SECOND;

/// It has room for at least this much of its output: one update's, and the three reserves that backorders may hold.
const OUTPUT_TICKS: Ticks = 4 * UPDATE_TICKS;

/// A generator or a fuel depot gives its pool room for this much of its own output.
const POOL_TICKS: Ticks = 4 * TICKS_PER_SECOND;

/// The most room that one generator or fuel depot gives, so that the sum for a million of them fits a save.
const MAX_POOL_CAPACITY: u64 = 1 << 40;

/// The side of a patch of tiles that share a yield.
pub const PATCH_TILES: i32 = 4;

/// However slow its recipe, a building may request this many goods of one batch at once.
const MIN_REQUEST: u32 = 8;

pub fn tile_yield(seed: u64, tuning: &FactoryTuning, tile: Tile) -> f32 {
    let [x, z] = [tile.x, tile.z].map(|at| at.div_euclid(PATCH_TILES) as u64);
    Rng::new(seed, x, z).pick(&tuning.yields).copied().unwrap_or(1.0)
}

/// What it takes to add the floors above `from`, up to and including `to`.
pub fn cost_of_floors(tuning: &FactoryTuning, def: &Building, from: u8, to: u8) -> Goods {
    let floors = |amount: u32| -> u32 {
        (from..to).map(|below| (amount as f32 * (1.0 + tuning.floor_cost * f32::from(below))).ceil() as u32).sum()
    };
    def.cost.iter().map(|(resource, amount)| (*resource, floors(*amount))).filter(|(_, sum)| *sum > 0).collect()
}

/// The height of one added floor, in metres.
pub fn floor_height(catalog: &Catalog, def: &Building) -> f32 {
    def.floor.and_then(|floor| catalog[floor].collider.as_ref()).map_or(0.0, |collider| collider.size.y)
}

fn permille(share: f32) -> u64 {
    (f64::from(share) * 1000.0).round() as u64
}

/// What a building of so many floors gives those beside it, while it works.
pub fn emission(def: &Building, level: u8) -> Climate {
    Climate {
        heat: (def.warms as i32 - def.cools as i32) * HEAT_PER_DEGREE * i32::from(level),
        boost: (permille(def.boosts) * u64::from(level)) as i32,
    }
}

pub fn rates_of(rules: Rules, def: &Building, info: &BuildingInfo, settings: &BuildingSettings) -> Rates {
    let (tuning, level) = (&rules.tuning.factory, u64::from(info.level));
    let recipe = settings.recipe_of(def).filter(|_| level > 0);
    let update_micros = MICROS_PER_UPDATE * level * permille(tile_yield(rules.seed, tuning, info.tile)) / 1000;
    let pool_output = recipe.map_or([0; 2], |it| [u64::from(it.energy) * JOULES_PER_KILOJOULE, it.carriage.into()]);
    let is_players = def.owner == Owner::Player;
    let advanced = is_players && def.tier > 1;
    let power_draw = u64::from(def.power) * level * JOULES_PER_KILOJOULE * MICROS_PER_UPDATE / 1_000_000;
    let mut rates = Rates {
        craft_micros: recipe.map_or(0, |recipe| (recipe.seconds * 1e6).round() as u64),
        update_micros,
        neighbour_micros: update_micros * permille(tuning.neighbour_bonus) / 1000,
        power_draw: if advanced && pool_output[POWER] == 0 { power_draw } else { 0 },
        pool_output,
        pool_capacity: [0; 2],
        score: recipe.map_or(0, |recipe| recipe.score),
        burns_fuel: advanced,
        // Generators and fuel depots end a fuel shortage, so it does not slow them.
        needs_fuel: advanced && pool_output == [0; 2] && !inputs(def, recipe).is_empty(),
        needs_sun: def.sunlit,
        reclaim_tiles: def.reclaims,
        lift_tiles: def.lifts,
        is_players,
        awaits_siege: beacon_order(rules, def, info).is_some(),
        takes_upkeep: beacon_upkeep(rules, def, info).is_some(),
        takes_kept: beacon_order(rules, def, info).is_some() || (def.guard.is_some() && recipe.is_none()),
        is_served_last: def.served_last,
        is_mast: def.relay.is_some(),
        emits: emission(def, info.level),
        affects_tiles: def.affects,
        heat_limit: recipe.and_then(|it| it.heat_limit).unwrap_or(tuning.heat_limit) * HEAT_PER_DEGREE as u32,
        heat_gain: recipe.map_or(0, |recipe| permille(recipe.heat_gain) as u32),
    };
    let crafts = goods_in(max_usage(&rates, 1), POOL_TICKS).max(2);
    rates.pool_capacity = pool_output.map(|each| (crafts * each).min(MAX_POOL_CAPACITY));
    rates.pool_capacity[POWER] += u64::from(def.battery) * level * JOULES_PER_KILOJOULE;
    rates
}

/// Goods per tick with four working neighbours and all that heat can add, in fixed point.
fn max_usage(rates: &Rates, batch: u32) -> u64 {
    let micros =
        (rates.update_micros + rates.neighbour_micros * 4) * (PERMILLE + u64::from(rates.heat_gain)) / PERMILLE;
    let micros = micros * u64::from(FIXED_ONE) / u64::from(UPDATE_TICKS);
    micros.div_ceil(rates.craft_micros.max(1)) * u64::from(batch) * u64::from(rates.craft_micros > 0)
}

/// The goods a minute that a dark beacon in a sector takes.
fn beacon_order<'a>(rules: Rules<'a>, def: &Building, info: &BuildingInfo) -> Option<&'a Goods> {
    def.beacon.filter(|_| info.level == 0 && info.planned > 0)?;
    Some(&rules.catalog[rules.scenario.sector_at(info.tile.chunk())?].order)
}

/// The goods a minute that a lit beacon in a sector takes at level 1.
pub fn beacon_upkeep<'a>(rules: Rules<'a>, def: &Building, info: &BuildingInfo) -> Option<&'a Goods> {
    def.beacon.filter(|_| info.level > 0)?;
    Some(&rules.catalog[rules.scenario.sector_at(info.tile.chunk())?].upkeep).filter(|upkeep| !upkeep.is_empty())
}

/// `None` until it stands.
pub fn mast_of(def: &Building, info: &BuildingInfo, settings: &BuildingSettings) -> Option<MastSpec> {
    let relay = def.relay.as_ref().filter(|_| info.level > 0 && def.owner == Owner::Player)?;
    Some(MastSpec {
        top: info.top,
        serves_tiles: relay.serves,
        link_tiles: relay.link,
        carries: relay.carries * u32::from(info.level),
        speed: relay.speed,
        fuel_share: relay.fuel,
        target: settings.link,
        filter: settings.filter.clone(),
    })
}

fn inputs<'a>(def: &'a Building, recipe: Option<&'a Recipe>) -> &'a [(ResourceId, u32)] {
    recipe.map(|recipe| &recipe.takes).or(def.guard.as_ref().map(|guard| &guard.uses)).map_or(&[], Vec::as_slice)
}

/// The ports that a building should have, in the order of their roles.
pub fn ports_of(rules: Rules, def: &Building, info: &BuildingInfo, settings: &BuildingSettings) -> Vec<PortSpec> {
    let (rates, mut ports) = (&rates_of(rules, def, info, settings), Vec::new());
    let mut add = |resource, role: PortRole, batch, capacity: u32, usage, max_request| {
        let launches = if role.is_source() { def.launches * u32::from(info.level) } else { 0 };
        let reserve = if role == PortRole::Store { launches } else { capacity / 4 };
        let airtime = if rates.is_players { launches.saturating_mul(rules.tuning.logistics.in_air) } else { u32::MAX };
        let spec = PortSpec { resource, role, batch, capacity, usage, max_request, airtime, ..PortSpec::default() };
        ports.push(PortSpec { is_players: rates.is_players, reach_tiles: def.reach, reserve, launches, ..spec });
    };
    let beacon = &rules.catalog[rules.scenario.tuning].beacon;
    let mut add_by_the_minute = |goods: &Goods, times: u32| {
        for (resource, rate) in goods.iter().copied() {
            let usage = (u64::from(rate * times) * u64::from(FIXED_ONE)).div_ceil(u64::from(TICKS_PER_SECOND) * 60);
            let (batch, in_hand) = (goods_in(usage, UPDATE_TICKS), goods_in(usage, beacon.in_hand) / u64::from(times));
            let batch = clamp_goods(batch);
            add(resource, PortRole::Input, batch, clamp_goods(in_hand) + batch, usage, batch * 2);
        }
    };
    if let Some(order) = beacon_order(rules, def, info) {
        add_by_the_minute(order, 1);
        return ports;
    }
    beacon_upkeep(rules, def, info).into_iter().for_each(|upkeep| add_by_the_minute(upkeep, beacon.top_level));
    let cost = cost_of_floors(&rules.tuning.factory, def, info.level, info.planned.min(info.level + 1));
    let is_free = rules.scenario.free_building && def.palette.is_some();
    for (resource, amount) in cost.into_iter().filter(|_| !is_free) {
        add(resource, PortRole::Cost, amount, amount, 0, amount);
    }
    if info.level == 0 {
        return ports;
    }
    let (level, buffer, recipe) = (u64::from(info.level), u64::from(settings.buffer), settings.recipe_of(def));
    let room = u64::from(def.buffer) * level * buffer;
    for (resource, batch) in inputs(def, recipe).iter().copied() {
        let guard = def.guard.as_ref().filter(|_| recipe.is_none());
        let shots = |every: Ticks| u64::from(batch) * level * u64::from(FIXED_ONE) / u64::from(every.max(1));
        let usage = guard.map_or(max_usage(rates, batch), |guard| shots(guard.every));
        let in_hand = if guard.is_some() { room } else { goods_in(usage, INPUT_TICKS).max(batch.into()) * buffer };
        let max_request = clamp_goods(goods_in(usage, UPDATE_TICKS * 3 / 2)).max(batch.min(MIN_REQUEST));
        add(resource, PortRole::Input, batch, clamp_goods(in_hand) + batch, usage, max_request);
    }
    let outputs = recipe.map_or(&[][..], |recipe| &recipe.makes);
    let is_reclaimed = |resource: &ResourceId| {
        let in_recipe = outputs.iter().chain(inputs(def, recipe)).any(|(other, _)| other == resource);
        def.reclaims.is_some() && rules.catalog[*resource].heap.is_some() && !in_recipe
    };
    let reclaimed = ResourceId::all(rules.catalog).filter(is_reclaimed).map(|resource| (resource, 0));
    for (resource, batch) in outputs.iter().copied().chain(reclaimed) {
        let capacity = clamp_goods(room.max(goods_in(max_usage(rates, batch.max(1)), OUTPUT_TICKS)));
        add(resource, PortRole::Output, batch, capacity, max_usage(rates, batch), 0);
    }
    if let Some(room) = def.stores {
        for resource in ResourceId::all(rules.catalog) {
            let capacity = if settings.only.is_none_or(|only| only == resource) { room * level as u32 } else { 0 };
            add(resource, PortRole::Store, 0, capacity, 0, capacity);
        }
    }
    ports
}
