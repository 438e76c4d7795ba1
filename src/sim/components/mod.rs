//! The columns of the hecs world, as plain data. Every entity has an `Id`. All but the tug and the leviathan have a
//! `PrefabRef` and a `Pose`.

mod appearance;
mod common;
mod leviathan;
mod tower;
mod tug;
mod warden;

pub use {appearance::*, common::*, leviathan::*, tower::*, tug::*, warden::*};
