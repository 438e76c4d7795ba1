//! The columns of the hecs world, as plain data. Every entity has an `Id`. All but the tug and the leviathan have a
//! `PrefabRef` and a `Pose`.

mod appearance;
mod common;
mod leviathan;
mod tower;
mod tug;
mod warden;

pub use appearance::*;
pub use common::*;
pub use leviathan::*;
pub use tower::*;
pub use tug::*;
pub use warden::*;
