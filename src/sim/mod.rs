//! The game's state and rules. Commands go into a step, and events come out; nothing here reads a clock or a file.
//!
//! Each group of modules uses only the groups before it.
#![deny(clippy::disallowed_methods)]

// Plain data.
mod command;
mod components;
mod contacts;
mod coords;
mod damage;
mod event;
mod id;
mod output;
mod restore_error;
mod rules;
mod types;

// Data and its upkeep.
mod factory;
mod physics;
mod scene;
mod state;
mod structure;

// What reads it, and what changes it.
mod actions;
mod prelude;
mod query;
pub mod systems;

// Making and keeping a world.
mod snapshot;
mod start;

#[cfg(test)]
pub mod tests;

pub use command::{Cheat, Command, StepKind};
pub use components::{Burning, Controls, Cube, Dynamic, Emitter, Failing, Fuse, Gun, Layout, Leviathan, Moving};
pub use components::{Renderable, Section, Sight, StackedCube, Steering, Tug};
pub use contacts::Contacts;
pub use coords::{ChunkIndex, Footprint, Origin, Spot, Tile};
pub use event::{BeaconEvent, Defeat, Event, Refusal, ScoreReason};
pub use factory::Problem;
pub use factory::{
    BuildingInfo, BuildingSettings, ChainLink, Condition, Flight, FlightLeg, Inspection, JOULES_PER_KILOJOULE,
    LinkFault, LinkView, Makers, MastView, Metric, PATCH_TILES, Period, Plan, PortInfo, PortRole, Priority, Sensor,
    Shortage, Status, StockLimits, SupplyPool, Way, cost_of_floors, floor_height, heap_size,
};
pub use id::Id;
pub use query::EntityColumns;
pub use query::{BeaconView, EntityView, Forecast, OrderLink, OrderSupply, SectorView, UpkeepView};
pub use query::{FallForecast, Grip, ObjectiveView, PieceLoad, TetherTarget, per_minute};
pub use restore_error::RestoreError;
pub use scene::Scar;
pub use snapshot::{LoadedWorld, Loss, LossKind, Reloaded, Snapshot, WorldCopy};
pub use state::{BeaconStage, Outcome, Scope, Sim, SimParts};
pub use structure::Piece;
use {coords::ChunkSet, rules::Rules};
