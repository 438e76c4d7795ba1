//! How a pool is doing.

use crate::ui::prelude::*;
use crate::view::FULL_PACE;

/// What is drawn is averaged over this many seconds, since dots burn carriage in bursts.
const MEAN_SECONDS: usize = 10;

pub struct PoolReport {
    /// A second's worth.
    pub used: f64,
    /// Shares: of what is asked for that it gives, and of its capacity that it holds.
    pub satisfaction: f32,
    pub fullness: f32,
}

impl PoolReport {
    /// Of power, or else of carriage.
    pub fn new(sim: &Sim, subject: Metric) -> PoolReport {
        let factory = sim.factory();
        let pool = if subject == Metric::Power { factory.power() } else { factory.fuel() };
        let all = Vec::from_iter(factory.history(subject, Period::Minute).map(|[_, used]| used));
        let lately = &all[all.len().saturating_sub(MEAN_SECONDS)..];
        let used = lately.iter().sum::<f64>() / lately.len().max(1) as f64;
        PoolReport {
            used,
            satisfaction: pool.satisfaction(),
            fullness: pool.stored as f32 / pool.capacity.max(1) as f32,
        }
    }

    pub fn is_short(&self) -> bool {
        self.used > 0.0 && self.satisfaction < FULL_PACE
    }
}
