//! The rigid bodies, which rapier simulates.

mod body_desc;
mod world;

pub use body_desc::*;
pub use world::*;
