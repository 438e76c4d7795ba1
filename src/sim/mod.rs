//! The game's state and rules. Commands go into a step, and events come out; nothing here reads a clock or a file.
#![deny(clippy::disallowed_methods)]

mod blows;
mod campaign;
mod captive;
mod command;
mod confine;
mod event;
mod factory;
mod phases;
mod place;
mod progress;
mod query;
mod ring;
mod scene;
mod seen;
mod snapshot;
mod start;
mod tamper;
mod towers;
mod tug;
mod wardens;
mod works;

#[cfg(test)]
pub mod tests;

pub use campaign::{BeaconNews, BeaconView, Defeat, Forecast, SectorView, Stage};
pub use command::{Command, Controls, StepKind};
pub use event::{Event, Feat};
pub use factory::{
    BuildingInfo, Factory, Flight, Flow, Inspection, JOULES_PER_KILOJOULE, PATCH_TILES, Period, Plan, Pool, Priority,
    Role, Settings, Shortage, Status, Subject, cost_of_floors,
};
pub use phases::{collide, control, economy, react, stream, transform};
pub use place::{ChunkIndex, Origin, Spot, Tile};
pub use progress::{Outcome, Progress};
pub use scene::{Burning, Id};
pub use scene::{Cube, Emitter, Fuse, Gunner, Moving, Renderable, Restless, Watch};
pub use seen::{EntityColumns, EntityView};
pub use snapshot::{Frozen, Loaded, Loss, LossKind, Reloaded, Snapshot, Unfit};
pub use tamper::Tamper;
pub use tug::Tug;
pub use works::{Refusal, Survey};

use crate::content::{Catalog, Difficulty, DifficultyId, Objective, Scenario, ScenarioId, Sector, SectorId, Tuning};
use crate::math::{Rng, Tick};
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
    campaign: campaign::Campaign,
    out: event::Outbox,
}

/// The content that a world is played with.
struct Setup {
    catalog: Arc<Catalog>,
    scenario: ScenarioId,
    seed: u64,

    // These follow from the state, by `campaign::retune`.
    tuning: Tuning,
    difficulty: Option<DifficultyId>,
    /// The sector that the tug is in, and that of the first dark beacon.
    sector: Option<SectorId>,
    goal: Option<SectorId>,
}

/// What every system may read.
#[derive(Clone, Copy)]
struct Rules<'a> {
    catalog: &'a Catalog,
    scenario: &'a Scenario,
    tuning: &'a Tuning,
    difficulty: Option<&'a Difficulty>,
    sector: Option<&'a Sector>,
    /// The list that `Progress::objective` counts along.
    objectives: &'a [Objective],
    seed: u64,
    now: Tick,
}

impl Setup {
    fn new(catalog: Arc<Catalog>, scenario: ScenarioId, seed: u64) -> Setup {
        let tuning = catalog[catalog[scenario].tuning].clone();
        Setup { catalog, scenario, seed, tuning, difficulty: None, sector: None, goal: None }
    }

    fn at(&self, now: Tick) -> Rules<'_> {
        let (catalog, scenario) = (&*self.catalog, &self.catalog[self.scenario]);
        Rules {
            catalog,
            scenario,
            tuning: &self.tuning,
            difficulty: self.difficulty.map(|id| &catalog[id]),
            sector: self.sector.map(|id| &catalog[id]),
            objectives: self.goal.map_or(&scenario.objectives, |id| &catalog[id].objectives),
            seed: self.seed,
            now,
        }
    }
}

impl Rules<'_> {
    fn is_peaceful(&self) -> bool {
        self.difficulty.is_some_and(|difficulty| difficulty.peaceful)
    }

    /// What some damage to the player comes to, at this difficulty.
    fn harm(&self, damage: f32) -> f32 {
        damage * self.difficulty.map_or(1.0, |difficulty| difficulty.damage)
    }

    /// This tick's random numbers for one thing.
    fn rng(&self, id: Id) -> Rng {
        Rng::new(self.seed, id.0, u64::from(self.now.0))
    }
}
