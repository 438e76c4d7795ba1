//! What was made and used over the last minute, ten minutes and hour.

use super::{FUEL, Ledger, POWER, SupplyPool};
use crate::content::ResourceId;
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use serde::{Deserialize, Serialize};

/// Each period is shown as this many steps, which takes one reading more.
const STEPS: u32 = 60;
const READINGS: usize = STEPS as usize + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    Minute,
    TenMinutes,
    Hour,
}

impl Period {
    pub const ALL: [Period; 3] = [Period::Minute, Period::TenMinutes, Period::Hour];

    pub fn step_seconds(self) -> u32 {
        [1, 10, 60][self as usize]
    }

    fn step(self) -> Ticks {
        self.step_seconds() * TICKS_PER_SECOND
    }

    fn index_of(self, reading: u32) -> usize {
        self as usize * READINGS + reading as usize % READINGS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Goods(ResourceId),
    /// In joules.
    Power,
    /// In goods carried one tile.
    Fuel,
}

/// Running totals of what was made and used, in a ring of readings for each period.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Series(Vec<[u64; 2]>);

impl Default for Series {
    fn default() -> Series {
        Series(vec![[0; 2]; READINGS * Period::ALL.len()])
    }
}

impl Series {
    pub fn is_valid(&self) -> bool {
        self.0.len() == READINGS * Period::ALL.len()
    }

    pub fn merge(&mut self, other: &Series) {
        let totals = self.0.iter_mut().flatten().zip(other.0.iter().flatten());
        totals.for_each(|(total, more)| *total = total.saturating_add(*more));
    }
}

#[derive(Default)]
pub struct ProductionHistory {
    pub goods: Vec<Series>,
    pub pools: [Series; 2],
}

impl ProductionHistory {
    pub fn record(&mut self, now: Tick, ledger: &Ledger, pools: &[SupplyPool; 2]) {
        for period in Period::ALL.into_iter().filter(|period| now.is_every(period.step(), 0)) {
            let index = period.index_of(now.0 / period.step());
            let goods = ledger.0.iter().map(|account| [account.made + account.gathered, account.used]);
            let totals = goods.chain(pools.iter().map(|pool| [pool.fed, pool.asked]));
            self.goods.iter_mut().chain(&mut self.pools).zip(totals).for_each(|(series, it)| series.0[index] = it);
        }
    }

    /// How much of a resource was made, and used, in the last so many whole seconds, up to a minute.
    pub fn totals(&self, now: Tick, resource: ResourceId, seconds: u32) -> [u64; 2] {
        let last = now.0 / TICKS_PER_SECOND;
        let reading = |second| self.goods[resource.index()].0[Period::Minute.index_of(second)];
        let [before, after] = [last.saturating_sub(seconds.min(STEPS)), last].map(reading);
        [0, 1].map(|side| after[side].saturating_sub(before[side]))
    }

    pub fn rates(&self, now: Tick, metric: Metric, period: Period) -> impl Iterator<Item = [f64; 2]> {
        let series = match metric {
            Metric::Goods(resource) => &self.goods[resource.index()],
            Metric::Power => &self.pools[POWER],
            Metric::Fuel => &self.pools[FUEL],
        };
        let last = now.0 / period.step();
        (last.saturating_sub(STEPS)..last).map(move |reading| {
            let [before, after] = [reading, reading + 1].map(|reading| series.0[period.index_of(reading)]);
            [0, 1].map(|side| after[side].saturating_sub(before[side]) as f64 / f64::from(period.step_seconds()))
        })
    }
}
