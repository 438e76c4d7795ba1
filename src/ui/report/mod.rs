//! What the interface knows of the whole factory. Working that out reads every building, so it is kept for a while.

mod alerts;
mod chain_step;
mod order;
mod pool;
mod rates;
mod upkeep;

pub use alerts::{Alert, AlertCause};
pub use chain_step::{ChainStep, Machine};
pub use order::{OrderLinkReport, OrderReport};
pub use pool::PoolReport;
pub use rates::{Rates, rates};
pub use upkeep::{UpkeepLimit, UpkeepReport, light_rate};

use super::prelude::*;
use std::cell::LazyCell;
use std::sync::Arc;

/// A report is kept for this long, unless the factory's clock has run on by `STALE_TICKS`.
const KEEP_SECONDS: f64 = 0.5;
const STALE_TICKS: Ticks = 5 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct FactoryReport {
    /// Counts the reports, so that what else is slow to work out can keep in step.
    pub number: u64,
    pub order: Option<OrderReport>,
    pub upkeeps: Vec<UpkeepReport>,
    /// Only in build view.
    pub alerts: Vec<Alert>,
    /// The causes that the last report found, shown or not.
    causes: Option<Vec<AlertCause>>,
    basis: Option<Basis>,
}

/// When a report was made, and of what.
struct Basis {
    seconds: f64,
    tick: Tick,
    catalog: Arc<Catalog>,
    situation: (Option<(Tile, BeaconStage)>, bool),
}

impl FactoryReport {
    /// `seconds` is the interface's clock.
    pub fn refresh(&mut self, sim: &Sim, seconds: f64) {
        let (tick, is_building) = (sim.factory().now(), sim.tug().build_view);
        let situation = (sim.beacon().map(|beacon| (beacon.tile, beacon.stage)), is_building);
        let is_fresh = |it: &Basis| {
            let is_recent = seconds - it.seconds < KEEP_SECONDS && tick.0.abs_diff(it.tick.0) < STALE_TICKS;
            is_recent && it.situation == situation && Arc::ptr_eq(&it.catalog, sim.catalog())
        };
        if self.basis.as_ref().is_some_and(is_fresh) {
            return;
        }
        self.basis = Some(Basis { seconds, tick, catalog: sim.catalog().clone(), situation });
        self.number += 1;
        let makers = LazyCell::new(|| sim.makers());
        self.order = sim.beacon().and_then(|_| OrderReport::new(sim, &makers));
        self.upkeeps = sim.upkeeps().map(|upkeep| UpkeepReport::new(sim, &makers, &upkeep)).collect();
        self.alerts = if is_building { alerts::find(sim, &makers) } else { Vec::new() };
        // What lasts for only one report is not worth an alert.
        let causes = is_building.then(|| self.alerts.iter().map(|alert| alert.cause).collect());
        if let Some(before) = std::mem::replace(&mut self.causes, causes) {
            self.alerts.retain(|alert| before.contains(&alert.cause));
        }
    }

    pub fn upkeep_of(&self, beacon: Tile) -> Option<&UpkeepReport> {
        self.upkeeps.iter().find(|upkeep| upkeep.tile == beacon)
    }
}
