//! One folder for each phase of a tick, and one file for each system. `schedule.rs` calls them in order.

pub mod collide;
pub mod control;
pub mod economy;
pub mod react;
pub mod stream;
pub mod transform;
