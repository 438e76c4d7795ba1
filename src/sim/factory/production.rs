//! A building's work in one update.

use super::climate::micros_per_update;
use super::data::*;
use crate::content::{FactoryTuning, ResourceId};
use crate::sim::Tile;

/// `WorkState::utilisation` moves one part in this many of the way in each update.
const UTILISATION_EASING: u32 = 8;

/// Cubes that a crane takes in one update. No tower has more.
const MAX_LIFTS: u64 = 16;

/// What is the same for all the buildings that work on one tick.
pub struct ProductionContext<'a> {
    tuning: &'a FactoryTuning,
    pub is_besieged: bool,
    pub is_day: bool,
    /// The share of its speed that each pool allows a building, in fixed point.
    pub speed_shares: [u32; 2],
}

impl ProductionContext<'_> {
    pub fn new<'a>(factory: &Factory, tuning: &'a FactoryTuning, is_besieged: bool) -> ProductionContext<'a> {
        let is_day = factory.now.0 % (tuning.day + tuning.night) < tuning.day;
        let speed_shares = factory.pools.each_ref().map(|pool| pool.speed_share(tuning));
        ProductionContext { tuning, is_besieged, is_day, speed_shares }
    }

    pub fn reading(&self, factory: &Factory, sensor: Sensor) -> u64 {
        let power = &factory.pools[POWER];
        match sensor {
            Sensor::Stock(resource) => factory.network.ports.in_stores[resource.index()],
            Sensor::Power => (u128::from(power.stored) * 100 / u128::from(power.capacity.max(1))) as u64,
            Sensor::Night => u64::from(!self.is_day),
            Sensor::Siege => u64::from(self.is_besieged),
        }
    }

    pub fn holds(&self, factory: &Factory, condition: &Condition) -> bool {
        (self.reading(factory, condition.sensor) < condition.threshold.into()) == condition.is_under
    }
}

/// Runs a building's recipe for one update, and sets its status.
pub fn produce(factory: &mut Factory, context: &ProductionContext, row: BuildingRow) {
    let (mut utilisation, mut bottleneck) = (0, None);
    let settings = factory.buildings.settings(row);
    let status = if settings.stopped {
        Status::Stopped
    } else if settings.condition.as_ref().is_some_and(|it| it.recipes.is_none() && !context.holds(factory, it)) {
        Status::Held
    } else if let Some(craft_micros) = std::num::NonZero::new(factory.buildings.rates[row].craft_micros) {
        let (possible, limit) = crafts_possible(factory, context, row);
        if possible > 0 {
            let rates = &factory.buildings.rates[row];
            let micros = micros_per_update(&factory.buildings, context.tuning, row);
            // What is left over carries, so that a rate which does not divide the update is still the real one.
            let progress = &mut factory.buildings.work[row].progress;
            *progress += share_of(micros, rates.speed_share(context.speed_shares));
            let due = *progress / craft_micros;
            *progress %= craft_micros;
            let done = if due > 0 { craft(factory, row, due.min(possible)) } else { 0 };
            utilisation = if done < due { (done * u64::from(FIXED_ONE) / due) as u32 } else { FIXED_ONE };
            bottleneck = (done < due).then_some(limit);
            Status::Working
        } else {
            bottleneck = Some(limit);
            limit
        }
    } else {
        status_without_recipe(factory, row)
    };
    let (work, is_on) = (&mut factory.buildings.work[row], matches!(status, Status::Working | Status::Standing));
    factory.buildings.info[row].status = status;
    factory.pools[POWER].asked += if is_on { factory.buildings.rates[row].power_draw } else { 0 };
    if is_on && !work.has_worked {
        // The wait for its first goods says nothing of how it will run.
        (work.utilisation, work.bottleneck) = (utilisation, None);
    }
    work.utilisation = work.utilisation - work.utilisation / UTILISATION_EASING + utilisation / UTILISATION_EASING;
    work.bottleneck = bottleneck.or(work.bottleneck);
    work.idle = if is_on { 0 } else { work.idle.saturating_add(UPDATE_TICKS) };
    work.has_worked |= is_on;
}

/// A turret or a sprinkler is ready while it has one shot. A lit beacon stays lit without its upkeep.
fn status_without_recipe(factory: &Factory, row: BuildingRow) -> Status {
    if factory.buildings.rates[row].takes_upkeep {
        return Status::Standing;
    }
    let ports = &factory.network.ports;
    let all = factory.buildings.ports(row).map(|port| (&ports.spec[port], ports.stock[port].held));
    let mut before_stores = all.take_while(|(spec, _)| !spec.is_store());
    let empty = before_stores.find(|(spec, held)| spec.role == PortRole::Input && *held < spec.batch);
    empty.map_or(Status::Standing, |(spec, _)| Status::Lacks(spec.resource))
}

/// How many crafts its goods and its room allow, and what sets that limit.
fn crafts_possible(factory: &Factory, context: &ProductionContext, row: BuildingRow) -> (u64, Status) {
    let Factory { buildings, network, ground, pools, .. } = factory;
    let (mut least, mut has_inputs) = ((u64::MAX, Status::Working), false);
    for port in buildings.ports(row) {
        let (spec, held) = (&network.ports.spec[port], network.ports.stock[port].held);
        let (crafts, reason) = match spec.role {
            PortRole::Input => (held / spec.batch, Status::Lacks(spec.resource)),
            PortRole::Output if spec.batch > 0 => {
                (spec.capacity.saturating_sub(held).div_ceil(spec.batch), Status::Full(spec.resource))
            }
            _ => continue,
        };
        has_inputs |= spec.role == PortRole::Input;
        // Outputs come last and win ties, since a building that is blocked has no use for more inputs.
        least = if u64::from(crafts) <= least.0 { (crafts.into(), reason) } else { least };
    }
    let mut limit = |crafts: u64, reason| least = if crafts < least.0 { (crafts, reason) } else { least };
    let (rates, tile) = (&buildings.rates[row], buildings.info[row].tile);
    for (pool, output) in pools.iter().zip(rates.pool_output).filter(|(_, output)| *output > 0) {
        limit(pool.room(has_inputs).div_ceil(output), Status::Standby);
    }
    if rates.needs_sun && !context.is_day {
        limit(0, Status::Dark);
    }
    if let Some(tiles) = rates.lift_tiles {
        limit(ground.nearest_mark(tile, tiles).map_or(0, |_| MAX_LIFTS), Status::NoMarks);
    }
    if let Some(tiles) = rates.reclaim_tiles.filter(|tiles| next_heap(factory, row, *tiles).is_none()) {
        let is_output = |resource| factory.port(row, resource, PortRole::Output).is_some();
        limit(0, ground.nearest_rubble(tile, tiles, is_output).map_or(Status::NoRubble, |(_, it)| Status::Full(it)));
    }
    least
}

/// The nearest rubble that a reclaimer has room for.
fn next_heap(factory: &Factory, row: BuildingRow, tiles: u32) -> Option<(Tile, ResourceId)> {
    let ports = &factory.network.ports;
    factory.ground.nearest_rubble(factory.buildings.info[row].tile, tiles, |resource| {
        factory.port(row, resource, PortRole::Output).is_some_and(|it| ports.stock[it].held < ports.spec[it].capacity)
    })
}

/// Turns inputs into outputs so many times. Returns how many it did, which is fewer if the rubble ran out.
fn craft(factory: &mut Factory, row: BuildingRow, wanted: u64) -> u64 {
    let crafts =
        factory.buildings.rates[row].reclaim_tiles.map_or(wanted, |tiles| reclaim(factory, row, tiles, wanted));
    let Factory { buildings, network, ground, pools, ledger, changes, points, .. } = factory;
    let (rates, info) = (&buildings.rates[row], &buildings.info[row]);
    if let Some(mark) = rates.lift_tiles.and_then(|tiles| ground.nearest_mark(info.tile, tiles)) {
        changes.lifted.extend((0..crafts).map(|_| (info.top, mark)));
    }
    for port in buildings.ports(row) {
        let (spec, held) = (&network.ports.spec[port], &mut network.ports.stock[port].held);
        let amount = crafts * u64::from(spec.batch);
        if spec.role == PortRole::Input {
            *held -= amount as u32;
            ledger.of(spec.resource).used += amount;
        } else if spec.role == PortRole::Output {
            *held += amount as u32;
            ledger.of(spec.resource).made += amount;
        }
    }
    pools.iter_mut().zip(rates.pool_output).for_each(|(pool, output)| pool.feed(output * crafts));
    *points = points.saturating_add(u64::from(rates.score) * crafts);
    crafts
}

/// Picks up so many pieces of rubble, nearest first. Returns how many it found.
fn reclaim(factory: &mut Factory, row: BuildingRow, tiles: u32, pieces: u64) -> u64 {
    let mut left = pieces;
    while let Some((tile, resource)) = next_heap(factory, row, tiles).filter(|_| left > 0) {
        let Some(port) = factory.port(row, resource, PortRole::Output) else { break };
        let (capacity, held) = (factory.network.ports.spec[port].capacity, &mut factory.network.ports.stock[port].held);
        let taken = factory.ground.take(tile, resource, left.min((capacity - *held).into()) as u32);
        *held += taken;
        factory.ledger.of(resource).gathered += u64::from(taken);
        left -= u64::from(taken);
    }
    pieces - left
}
