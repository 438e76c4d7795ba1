//! The player's build tools. They read the simulation, and return commands.

mod actions;
mod blueprint;
mod blueprint_json;
mod cursor;
mod drag;
mod encoding;
mod history;
mod library;
mod plans;
mod tools;

#[cfg(test)]
mod tests;

pub use actions::{Action, Overlay, SPEEDS, Setting, Tool};
pub use blueprint::Blueprint;
pub use cursor::{Cursor, Intent};
pub use library::LibraryEntry;
pub use plans::palette;
pub use tools::Tools;
