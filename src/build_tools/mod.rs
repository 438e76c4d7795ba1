//! The player's build tools. They read the simulation, and return commands.

mod actions;
mod blueprint;
mod blueprint_json;
mod cursor;
mod drag;
mod encoding;
mod heat_preview;
mod history;
mod lane_edits;
mod lane_laying;
mod library;
mod masts;
mod plans;
mod price;
mod tools;

#[cfg(test)]
mod tests;

pub use actions::{Action, Overlay, SPEEDS, Setting, Tool};
pub use blueprint::{Axis, Blueprint};
pub use cursor::{Cursor, Ghost, Intent};
pub use lane_edits::LaneEdit;
pub use library::LibraryEntry;
pub use masts::{Mast, PlannedLink};
pub use plans::{is_mast, palette};
pub use tools::Tools;
