//! The resident entities: the hecs world, with its spatial indexes and its rapier world.

mod entity_data;
mod grid;
mod obstacle;
mod scars;
mod spatial;
mod store;

pub use {entity_data::*, obstacle::*, scars::*, store::*};
