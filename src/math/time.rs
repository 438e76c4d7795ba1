//! Simulation time, in whole ticks.

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: Ticks = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A length of time.
pub type Ticks = u32;

/// A moment on one of the two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    /// The time since `earlier`; zero if that is still to come.
    pub fn since(self, earlier: Tick) -> Ticks {
        self.0.saturating_sub(earlier.0)
    }

    /// True once every `period`. Different `offset`s spread periodic work over the ticks.
    pub fn is_every(self, period: Ticks, offset: u32) -> bool {
        self.0.wrapping_add(offset).is_multiple_of(period.max(1))
    }
}

impl std::ops::Add<Ticks> for Tick {
    type Output = Tick;
    fn add(self, later: Ticks) -> Tick {
        Tick(self.0.saturating_add(later))
    }
}

pub fn seconds(ticks: Ticks) -> f32 {
    ticks as f32 * TICK_SECONDS
}
