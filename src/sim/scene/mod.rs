//! The resident entities: the hecs world, with its spatial indexes and its rapier world.

mod entity_data;
mod grid;
mod obstacle;
mod spatial;
mod store;

pub use {entity_data::*, obstacle::*, store::*};
