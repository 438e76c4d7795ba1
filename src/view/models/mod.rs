//! What entities are drawn as. `cull`, `emit` and the scenery all start from these models.

mod broken_parts;
mod cubes;
mod entity;
mod facade;
mod instances;
mod joints;
mod leviathan;
mod model;
mod ruin;
mod shedding;
mod storey;
mod tug;

pub use entity::{for_each_floor, for_each_model};
pub use facade::Facade;
pub use joints::for_each_joint;
pub use leviathan::{LeviathanColumns, leviathan_models};
pub use model::{Appearance, Form, GHOST_LIGHT, Model, mesh_of};
pub use ruin::for_each_fragment;
pub use shedding::{is_shedding, panels_shed};
pub use storey::{CROWD, PIECES_RANGE_METRES, cut_to_floors};
pub use tug::{TugColumns, torch_emitter, tug_model, upgrade_models};
