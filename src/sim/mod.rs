//! The game's state and rules. Commands go into a step, and events come out; nothing here reads a clock or a file.
#![deny(clippy::disallowed_methods)]

mod blows;
mod command;
mod event;
mod factory;
mod phases;
mod place;
mod progress;
mod query;
mod ring;
mod scene;
mod snapshot;
mod start;
mod tamper;
mod towers;
mod tug;
mod wardens;
mod works;

#[cfg(test)]
pub mod tests;

pub use command::{Command, Controls, StepKind};
pub use event::{Event, Feat};
pub use factory::{
    BuildingInfo, Factory, Flight, Flow, Inspection, JOULES_PER_KILOJOULE, PATCH_TILES, Period, Plan, Pool, Priority,
    Role, Settings, Shortage, Status, Subject, cost_of_floors,
};
pub use phases::{collide, control, economy, react, stream, transform};
pub use place::{ChunkIndex, Origin, Spot, Tile};
pub use progress::{Outcome, Progress};
pub use query::Seen;
pub use scene::{Burning, Id};
pub use snapshot::{Reloaded, Snapshot, Unfit};
pub use tamper::Tamper;
pub use tug::Tug;
pub use works::{Refusal, Survey};

use crate::content::{Catalog, Scenario, ScenarioId, Tuning};
use crate::math::{Dice, Tick};
use std::sync::Arc;

pub struct Sim {
    setup: Setup,
    /// The action's clock. The factory has its own.
    now: Tick,
    tug: Tug,
    scene: scene::Scene,
    ring: ring::Ring,
    factory: Factory,
    alarm: wardens::Alarm,
    hunter: Option<wardens::Hunter>,
    progress: Progress,
    out: event::Outbox,
}

/// What does not change while a world is played.
struct Setup {
    catalog: Arc<Catalog>,
    scenario: ScenarioId,
    seed: u64,
}

/// What every system may read.
#[derive(Clone, Copy)]
struct Rules<'a> {
    catalog: &'a Catalog,
    scenario: &'a Scenario,
    tuning: &'a Tuning,
    seed: u64,
    now: Tick,
}

impl Setup {
    fn at(&self, now: Tick) -> Rules<'_> {
        let scenario = &self.catalog[self.scenario];
        Rules { catalog: &self.catalog, scenario, tuning: &self.catalog[scenario.tuning], seed: self.seed, now }
    }
}

impl Rules<'_> {
    /// This tick's random numbers for one thing.
    fn dice(&self, id: Id) -> Dice {
        Dice::new(self.seed, id.0, u64::from(self.now.0))
    }
}
