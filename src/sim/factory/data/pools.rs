//! Power and fuel. Each is one pool, which buildings feed and draw on, and which is settled once a second.

use super::units::FIXED_ONE;
use crate::content::FactoryTuning;
use serde::{Deserialize, Serialize};

/// Indices into any pair of values for the two pools.
pub const POWER: usize = 0;
pub const FUEL: usize = 1;

/// A save holds no more. The running totals start again at half of it.
const LARGEST_TOTAL: u64 = 1 << 62;

/// Joules of power; or of fuel, goods carried one tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SupplyPool {
    pub stored: u64,
    /// All that has ever been put in, and asked for.
    pub fed: u64,
    pub asked: u64,
    /// How much of `asked` has been dealt with.
    settled: u64,
    /// How much of what was asked for lately it has given, in fixed point.
    met: u32,
    #[serde(skip)]
    pub capacity: u64,
}

impl SupplyPool {
    /// From 0 to 1.
    pub fn satisfaction(&self) -> f32 {
        self.met as f32 / FIXED_ONE as f32
    }

    /// The share of its speed that a building which draws on this keeps, in fixed point.
    pub(in crate::sim::factory) fn speed_share(&self, tuning: &FactoryTuning) -> u32 {
        let least = (tuning.starved_speed * FIXED_ONE as f32) as u64;
        (least + (u64::from(FIXED_ONE) - least) * u64::from(self.met) / u64::from(FIXED_ONE)) as u32
    }

    /// A generator that burns goods fills only half, which leaves the rest for those that run on nothing.
    pub(in crate::sim::factory) fn room(&self, burns: bool) -> u64 {
        (if burns { self.capacity / 2 } else { self.capacity }).saturating_sub(self.stored)
    }

    pub(in crate::sim::factory) fn feed(&mut self, amount: u64) {
        self.stored += amount;
        self.fed += amount;
    }

    pub(in crate::sim::factory) fn settle(&mut self) {
        /// `met` goes one part in this many of the way each second, so that speeds do not swing.
        const EASING: u32 = 3;
        let due = self.asked - std::mem::replace(&mut self.settled, self.asked);
        let met = match self.stored {
            0 => 0,
            stored if stored >= due => FIXED_ONE,
            stored => (u128::from(stored) * u128::from(FIXED_ONE) / u128::from(due)) as u32,
        };
        self.stored = self.stored.saturating_sub(due).min(self.capacity);
        let step = self.met.abs_diff(met).div_ceil(EASING);
        self.met = if met > self.met { self.met + step } else { self.met - step };
        if self.fed.max(self.asked) >= LARGEST_TOTAL / 2 {
            (self.fed, self.asked, self.settled) = (0, 0, 0);
        }
    }

    /// For a base that a scenario starts with, as if it had been running.
    pub(in crate::sim::factory) fn fill(&mut self) {
        (self.stored, self.met) = (self.capacity, if self.capacity > 0 { FIXED_ONE } else { 0 });
    }

    pub(in crate::sim::factory) fn is_valid(&self) -> bool {
        self.met <= FIXED_ONE && self.settled <= self.asked && self.stored.max(self.fed).max(self.asked) < LARGEST_TOTAL
    }
}
