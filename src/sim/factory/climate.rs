//! Heat and boost. Each building's is a running sum, which changes only when a building near it starts or stops.

use super::data::*;
use crate::content::{Building, FactoryTuning};
use crate::sim::{Footprint, Tile};

/// `Climate` counts heat in this many parts of a degree, and speeds in this many parts of 1.
pub const HEAT_PER_DEGREE: i32 = 10;
pub const PERMILLE: u64 = 1000;

/// The share of an emission that reaches so many tiles out: all of it at 1, and less with each tile up to `affects`.
pub fn falloff(emitted: Climate, affects: u32, distance: u32) -> Climate {
    let share = |whole: i32| whole * (affects + 1).saturating_sub(distance.max(1)) as i32 / affects.max(1) as i32;
    Climate { heat: share(emitted.heat), boost: share(emitted.boost) }
}

/// The buildings that may be within so many tiles of a footprint.
fn around(index: &BuildingIndex, Footprint { low, high }: Footprint, tiles: u32) -> impl Iterator<Item = BuildingRow> {
    let by = (tiles + Building::MAX_TILES / 2) as i32;
    let (low, high) = (Tile { x: low.x - by, z: low.z - by }, Tile { x: high.x + by, z: high.z + by });
    index.anchored_in(Footprint { low, high })
}

/// What the active buildings round a footprint do to it, leaving one out.
pub fn climate_at(factory: &Factory, footprint: Footprint, except: Option<BuildingRow>) -> Climate {
    let Factory { buildings, index, .. } = factory;
    let others = around(index, footprint, Building::MAX_AFFECTS).filter(|row| Some(*row) != except);
    others.filter(|row| buildings.emitted[*row] != Climate::default()).fold(Climate::default(), |sum, row| {
        let distance = buildings.info[row].footprint().distance(footprint);
        let more = falloff(buildings.emitted[row], buildings.rates[row].affects_tiles, distance);
        Climate { heat: sum.heat + more.heat, boost: sum.boost + more.boost }
    })
}

/// Must follow any change of a building's rates, or of whether it is active.
pub fn update_emission(Factory { buildings, index, .. }: &mut Factory, row: BuildingRow) {
    let (rates, footprint) = (buildings.rates[row], buildings.info[row].footprint());
    let after = if buildings.is_active(row) { rates.emits } else { Climate::default() };
    let before = std::mem::replace(&mut buildings.emitted[row], after);
    if before == after {
        return;
    }
    for other in around(index, footprint, rates.affects_tiles).filter(|other| *other != row) {
        let distance = buildings.info[other].footprint().distance(footprint);
        let [before, after] = [before, after].map(|emitted| falloff(emitted, rates.affects_tiles, distance));
        buildings.climate[other].heat += after.heat - before.heat;
        buildings.climate[other].boost += after.boost - before.boost;
    }
}

/// What a building's speed is multiplied by, in thousandths: for heat, and for boosters.
pub fn climate_factors(tuning: &FactoryTuning, rates: &Rates, climate: Climate) -> [u64; 2] {
    let (heat, limit) = (climate.heat.max(0) as u64, u64::from(rates.heat_limit.max(1)));
    let warmed = PERMILLE + u64::from(rates.heat_gain) * heat.min(limit) / limit;
    let slowest = (tuning.starved_speed.max(0.05) * PERMILLE as f32) as u64;
    let boost = (climate.boost.max(0) as u64).min((tuning.max_boost * PERMILLE as f32) as u64);
    [if heat > limit { (warmed * limit / heat).max(slowest) } else { warmed }, PERMILLE + boost]
}

/// The work that a building does in one update, in microseconds, before power and fuel are counted.
pub fn micros_per_update(buildings: &Buildings, tuning: &FactoryTuning, row: BuildingRow) -> u64 {
    let rates = &buildings.rates[row];
    let micros = rates.update_micros + rates.neighbour_micros * buildings.working_neighbours(row);
    let [heat, boost] = climate_factors(tuning, rates, buildings.climate[row]);
    micros * heat * boost / (PERMILLE * PERMILLE)
}
