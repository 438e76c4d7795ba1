//! Works out, from a design, a level and settings, the whole numbers that a building runs on.

use super::site::{Quota, Role, WHOLE};
use super::{BEAT_TICKS, BuildingInfo, Settings};
use crate::content::{Building, Catalog, FactoryTuning, Goods, Owner, Recipe, ResourceId};
use crate::math::{Rng, TICKS_PER_SECOND, Ticks};
use crate::sim::{Rules, Tile};

const MICROS_PER_BEAT: u64 = 1_000_000 * BEAT_TICKS as u64 / TICKS_PER_SECOND as u64;
pub const JOULES_PER_KILOJOULE: u64 = 1000;

/// A building keeps this much of its work in hand, for each step of its `buffer` setting.
const IN_HAND_TICKS: Ticks = 2 * TICKS_PER_SECOND;

/// It has room for at least this much of its output: a beat's, and the three reserves that claims may hold back.
const OUTPUT_TICKS: Ticks = 4 * BEAT_TICKS;

/// A generator or a fuel depot gives its pool room for this much of its own output.
const POOL_TICKS: Ticks = 4 * TICKS_PER_SECOND;

/// The most room that one generator or fuel depot gives, so that the sum for a million of them fits a save.
const MOST_POOL_ROOM: u64 = 1 << 40;

/// The side of a patch of tiles that share a yield.
pub const PATCH_TILES: i32 = 4;

/// However slow its recipe, a building may call for this many goods of one turn at once.
const LEAST_PULLS: u32 = 8;

#[derive(Clone, Copy, Default)]
pub struct Rates {
    /// Microseconds of work: in one turn (none without a recipe), on one beat, and more for each neighbour.
    pub turn: u64,
    pub gain: u64,
    pub help: u64,
    /// Joules drawn on a beat of work.
    pub draws: u64,
    /// What a turn adds to the power pool and to the fuel pool, and the room that it gives each.
    pub feeds: [u64; 2],
    pub holds: [u64; 2],
    pub score: u32,
    /// Its deliveries burn fuel; and it slows down without that.
    pub burns_fuel: bool,
    pub needs_fuel: bool,
    pub sunlit: bool,
    pub reclaims: Option<u32>,
    pub lifts: Option<u32>,
    pub is_players: bool,
    /// It is a dark beacon that only a siege can light.
    pub is_ordered: bool,
}

pub fn tile_yield(seed: u64, tuning: &FactoryTuning, tile: Tile) -> f32 {
    let [x, z] = [tile.x, tile.z].map(|at| at.div_euclid(PATCH_TILES) as u64);
    Rng::new(seed, x, z).pick(&tuning.yields).copied().unwrap_or(1.0)
}

/// What it takes to add the floors above `from`, up to and including `to`.
pub fn cost_of_floors(tuning: &FactoryTuning, design: &Building, from: u8, to: u8) -> Goods {
    let floors = |amount: u32| -> u32 {
        (from..to).map(|below| (amount as f32 * (1.0 + tuning.floor_cost * f32::from(below))).ceil() as u32).sum()
    };
    design.cost.iter().map(|(resource, amount)| (*resource, floors(*amount))).filter(|(_, sum)| *sum > 0).collect()
}

impl BuildingInfo {
    /// The height of one added floor.
    pub fn floor_height(catalog: &Catalog, design: &Building) -> f32 {
        design.floor.and_then(|floor| catalog[floor].collider.as_ref()).map_or(0.0, |collider| collider.size.y)
    }
}

impl Rates {
    pub fn of(rules: Rules, design: &Building, info: &BuildingInfo, settings: &Settings) -> Rates {
        let (tuning, level) = (&rules.tuning.factory, u64::from(info.level));
        let recipe = settings.recipe_of(design).filter(|_| level > 0);
        let share = |share: f32| (f64::from(share) * 1000.0).round() as u64;
        let gain = MICROS_PER_BEAT * level * share(tile_yield(rules.seed, tuning, info.tile)) / 1000;
        let feeds = recipe.map_or([0; 2], |it| [u64::from(it.energy) * JOULES_PER_KILOJOULE, it.carriage.into()]);
        let (is_players, is_utility) = (design.owner == Owner::Player, feeds != [0; 2]);
        let advanced = is_players && design.tier > 1;
        let draws = u64::from(design.power) * level * JOULES_PER_KILOJOULE * MICROS_PER_BEAT / 1_000_000;
        let mut rates = Rates {
            turn: recipe.map_or(0, |recipe| (recipe.seconds * 1e6).round() as u64),
            gain,
            help: gain * share(tuning.neighbour_bonus) / 1000,
            draws: if advanced && feeds[0] == 0 { draws } else { 0 },
            feeds,
            holds: [0; 2],
            score: recipe.map_or(0, |recipe| recipe.score),
            burns_fuel: advanced,
            // What ends a shortage is not slowed by it.
            needs_fuel: advanced && !is_utility && !takes(design, recipe).is_empty(),
            sunlit: design.sunlit,
            reclaims: design.reclaims,
            lifts: design.lifts,
            is_players,
            is_ordered: order_of(rules, design, info).is_some(),
        };
        rates.holds = feeds.map(|each| (each * 2).max(over(rates.usage(1), POOL_TICKS) * each).min(MOST_POOL_ROOM));
        rates.holds[0] += u64::from(design.battery) * level * JOULES_PER_KILOJOULE;
        rates
    }

    /// Goods a tick at its very fastest, out of `WHOLE`.
    fn usage(&self, each: u32) -> u64 {
        let turns = (self.gain + self.help * 4) * u64::from(WHOLE) / u64::from(BEAT_TICKS);
        turns.div_ceil(self.turn.max(1)) * u64::from(each) * u64::from(self.turn > 0)
    }
}

/// The goods a minute that a dark beacon in a sector takes.
fn order_of<'a>(rules: Rules<'a>, design: &Building, info: &BuildingInfo) -> Option<&'a Goods> {
    design.beacon.filter(|_| info.level == 0)?;
    Some(&rules.catalog[rules.scenario.sector_at(info.tile.chunk())?].order)
}

fn takes<'a>(design: &'a Building, recipe: Option<&'a Recipe>) -> &'a [(ResourceId, u32)] {
    recipe.map(|recipe| &recipe.takes).or(design.guard.as_ref().map(|guard| &guard.uses)).map_or(&[], Vec::as_slice)
}

/// What a `usage` comes to in a time.
pub fn over(usage: u64, ticks: Ticks) -> u64 {
    (usage * u64::from(ticks)).div_ceil(WHOLE.into())
}

/// No bin is asked to hold more than this, so that sums of goods stay far from overflowing.
pub fn goods(amount: u64) -> u32 {
    amount.min(1 << 24) as u32
}

/// The ports that a building should have.
pub fn ports(
    rules: Rules,
    design: &Building,
    info: &BuildingInfo,
    settings: &Settings,
    rates: &Rates,
) -> Vec<(ResourceId, Role, Quota)> {
    if let Some(order) = order_of(rules, design, info) {
        let in_hand = rules.catalog[rules.scenario.tuning].beacon.in_hand;
        let port = |(resource, rate): &(ResourceId, u32)| {
            let usage = (u64::from(*rate) * u64::from(WHOLE)).div_ceil(u64::from(TICKS_PER_SECOND) * 60);
            let each = goods(over(usage, BEAT_TICKS));
            (*resource, Role::Input, Quota { each, keeps: goods(over(usage, in_hand)) + each, usage, pulls: each * 2 })
        };
        return order.iter().map(port).collect();
    }
    let mut ports = Vec::new();
    let cost = cost_of_floors(&rules.tuning.factory, design, info.level, info.planned.min(info.level + 1));
    let is_free = rules.scenario.free_building && design.palette.is_some();
    for (resource, each) in cost.into_iter().filter(|_| !is_free) {
        ports.push((resource, Role::Cost, Quota { each, keeps: each, usage: 0, pulls: each }));
    }
    if info.level == 0 {
        return ports;
    }
    let (level, buffer, recipe) = (u64::from(info.level), u64::from(settings.buffer), settings.recipe_of(design));
    let shelf = u64::from(design.buffer) * level * buffer;
    for (resource, each) in takes(design, recipe).iter().copied() {
        let guard = design.guard.as_ref().filter(|_| recipe.is_none());
        let usage = guard
            .map_or(rates.usage(each), |it| u64::from(each) * level * u64::from(WHOLE) / u64::from(it.every.max(1)));
        let in_hand = if guard.is_some() { shelf } else { over(usage, IN_HAND_TICKS).max(each.into()) * buffer };
        let pulls = goods(over(usage, BEAT_TICKS * 3 / 2)).max(each.min(LEAST_PULLS));
        ports.push((resource, Role::Input, Quota { each, keeps: goods(in_hand) + each, usage, pulls }));
    }
    let makes = recipe.map_or(&[][..], |recipe| &recipe.makes);
    let is_reclaimed = |resource: &ResourceId| {
        let in_recipe = makes.iter().chain(takes(design, recipe)).any(|(other, _)| other == resource);
        design.reclaims.is_some() && rules.catalog[*resource].heap.is_some() && !in_recipe
    };
    let reclaimed = ResourceId::all(rules.catalog).filter(is_reclaimed).map(|resource| (resource, 0));
    for (resource, each) in makes.iter().copied().chain(reclaimed) {
        let keeps = goods(shelf.max(over(rates.usage(each.max(1)), OUTPUT_TICKS)));
        ports.push((resource, Role::Output, Quota { each, keeps, ..Quota::default() }));
    }
    if let Some(room) = design.stores {
        for resource in ResourceId::all(rules.catalog) {
            let keeps = if settings.only.is_none_or(|only| only == resource) { room * level as u32 } else { 0 };
            ports.push((resource, Role::Store, Quota { each: 0, keeps, usage: 0, pulls: keeps }));
        }
    }
    ports
}
