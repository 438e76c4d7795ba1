//! The cull phase: tests bounds against the frusta and the fog, and outputs the `VisibleSet`.

mod cull_dynamic;
mod cull_emitters;
mod cull_static;

pub use {cull_dynamic::*, cull_emitters::*, cull_static::*};
