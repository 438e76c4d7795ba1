//! Moves what rapier does not. Nothing is decided here.

mod integrate_motion;
mod move_leviathan;
mod move_tug;
mod swing;

pub use {integrate_motion::*, move_leviathan::*, move_tug::*, swing::*};
