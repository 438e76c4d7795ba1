//! What most subcommands use from the rest of the game and from other crates.

pub use crate::content::{Catalog, Listed, Pack, list_definitions, nearest_name};
pub use crate::math::Ticks;
pub use crate::platform::{create_folder, write_whole};
pub use crate::runner::args::ViewArgs;
pub use crate::runner::session::Session;
pub use crate::sim::{Command, Sim, StepKind};
pub use anyhow::{Context, Result, bail, ensure};
pub use serde_json::{Map, Value, json};
pub use std::fs;
pub use std::path::{Path, PathBuf};
