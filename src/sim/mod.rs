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

// Data and its upkeep.
mod factory;
mod physics;
mod scene;
mod state;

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

pub use command::{Command, StepKind, Tamper};
#[allow(unused_imports, reason = "the view is about to query them")]
pub use components::{
    Burning, Controls, Cube, Emitter, Fuse, Gunner, Hunter, Moving, Renderable, Restless, Tug, Watch,
};
pub use contacts::Contacts;
pub use coords::{ChunkIndex, Origin, Spot, Tile};
pub use event::{BeaconNews, Defeat, Event, Feat, Refusal};
pub use factory::{
    BuildingInfo, Factory, Flight, Flow, Inspection, JOULES_PER_KILOJOULE, PATCH_TILES, Period, Plan, Pool, Priority,
    Role, Settings, Shortage, Status, Subject, cost_of_floors,
};
pub use id::Id;
pub use query::EntityColumns;
pub use query::{BeaconView, EntityView, Forecast, SectorView};
pub use restore_error::Unfit;
use rules::Rules;
pub use snapshot::{Frozen, Loaded, Loss, LossKind, Reloaded, Snapshot};
pub use state::{Outcome, Sim, SimParts, Stage};
