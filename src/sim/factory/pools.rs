//! Power and fuel. Each is one pool, which buildings feed and draw on, and which is settled once a beat.

use super::site::WHOLE;
use serde::{Deserialize, Serialize};

/// A save holds no more. The running totals start again at half of it.
const LARGEST_TOTAL: u64 = 1 << 62;

/// Joules of power; or of fuel, goods carried one tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pool {
    pub stored: u64,
    /// All that has ever been put in, and asked for.
    pub fed: u64,
    pub asked: u64,
    /// How much of `asked` has been dealt with.
    settled: u64,
    /// How much of what was asked for lately it has given, out of `WHOLE`.
    met: u32,
    #[serde(skip)]
    pub capacity: u64,
}

impl Pool {
    /// From 0 to 1.
    pub fn satisfaction(&self) -> f32 {
        self.met as f32 / WHOLE as f32
    }

    pub(super) fn met(&self) -> u32 {
        self.met
    }

    /// What burns something fills only half, which leaves the rest for what is free.
    pub(super) fn room(&self, burns: bool) -> u64 {
        (if burns { self.capacity / 2 } else { self.capacity }).saturating_sub(self.stored)
    }

    pub(super) fn feed(&mut self, amount: u64) {
        self.stored += amount;
        self.fed += amount;
    }

    pub(super) fn settle(&mut self) {
        /// `met` goes one part in this many of the way on each beat, so that speeds do not swing.
        const EASING: u32 = 3;
        let due = self.asked - std::mem::replace(&mut self.settled, self.asked);
        let met = match self.stored {
            0 => 0,
            stored if stored >= due => WHOLE,
            stored => (u128::from(stored) * u128::from(WHOLE) / u128::from(due)) as u32,
        };
        self.stored = self.stored.saturating_sub(due).min(self.capacity);
        let step = self.met.abs_diff(met).div_ceil(EASING);
        self.met = if met > self.met { self.met + step } else { self.met - step };
        if self.fed.max(self.asked) >= LARGEST_TOTAL / 2 {
            (self.fed, self.asked, self.settled) = (0, 0, 0);
        }
    }

    /// A base that is there from the start has been running.
    pub(super) fn fill(&mut self) {
        (self.stored, self.met) = (self.capacity, if self.capacity > 0 { WHOLE } else { 0 });
    }

    pub(super) fn is_sound(&self) -> bool {
        self.met <= WHOLE && self.settled <= self.asked && self.stored.max(self.fed).max(self.asked) < LARGEST_TOTAL
    }
}
