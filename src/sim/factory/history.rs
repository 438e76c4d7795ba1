//! What was made and used over the last minute, ten minutes and hour.

use super::Factory;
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

    fn place_of(self, reading: u32) -> usize {
        self as usize * READINGS + reading as usize % READINGS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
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
    pub fn is_sound(&self) -> bool {
        self.0.len() == READINGS * Period::ALL.len()
    }

    pub(super) fn merge(&mut self, other: &Series) {
        let totals = self.0.iter_mut().flatten().zip(other.0.iter().flatten());
        totals.for_each(|(total, more)| *total = total.saturating_add(*more));
    }
}

#[derive(Default)]
pub struct History {
    pub goods: Vec<Series>,
    pub pools: [Series; 2],
}

impl Factory {
    pub(super) fn take_readings(&mut self) {
        for period in Period::ALL.into_iter().filter(|period| self.now.is_every(period.step(), 0)) {
            let place = period.place_of(self.now.0 / period.step());
            let goods = self.ledger.0.iter().map(|account| [account.made + account.gathered, account.used]);
            let totals = goods.chain(self.pools.iter().map(|pool| [pool.fed, pool.asked]));
            let series = self.history.goods.iter_mut().chain(&mut self.history.pools);
            series.zip(totals).for_each(|(series, totals)| series.0[place] = totals);
        }
    }

    /// How much was made and used a second in each step of a period, oldest first; fewer in a young world.
    pub fn history(&self, subject: Subject, period: Period) -> impl Iterator<Item = [f64; 2]> {
        let series = match subject {
            Subject::Goods(resource) => &self.history.goods[resource.index()],
            Subject::Power => &self.history.pools[0],
            Subject::Fuel => &self.history.pools[1],
        };
        let Tick(now) = self.now;
        let last = now / period.step();
        (last.saturating_sub(STEPS)..last).map(move |reading| {
            let [before, after] = [reading, reading + 1].map(|reading| series.0[period.place_of(reading)]);
            [0, 1].map(|side| after[side].saturating_sub(before[side]) as f64 / f64::from(period.step_seconds()))
        })
    }

    /// The means of `history`.
    pub fn mean_rates(&self, subject: Subject, period: Period) -> [f64; 2] {
        let steps = self.history(subject, period).count().max(1) as f64;
        [0, 1].map(|side| self.history(subject, period).map(|rates| rates[side]).sum::<f64>() / steps + 0.0)
    }
}
