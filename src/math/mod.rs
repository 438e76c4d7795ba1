//! Geometry, time and seeded random numbers, shared by every other module.
#![deny(clippy::disallowed_methods)]

mod bounds;
mod plane;
mod pose;
mod rng;
mod solid;
mod time;

pub use bounds::{Aabb, Frustum};
pub use plane::{approach, direction, flat, heading_of, raised, smoothstep, turn_between, turn_towards};
pub use pose::{Pose, stretch};
pub use rng::Rng;
pub use solid::{Solid, from_line_squared};
pub use time::{TICK_SECONDS, TICKS_PER_SECOND, Tick, Ticks, seconds};
