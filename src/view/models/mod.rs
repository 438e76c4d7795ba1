//! What entities are drawn as. `cull`, `emit` and the scenery all start from these models.

mod entity;
mod leviathan;
mod model;
mod tug;

pub use entity::{for_each_floor, for_each_model};
pub use leviathan::{LeviathanColumns, leviathan_models};
pub use model::{Appearance, GHOST_LIGHT, Model, mesh_of};
pub use tug::{TugColumns, torch_emitter, tug_model};
