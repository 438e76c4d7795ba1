//! Where the factory meets the scene: placing buildings, their bodies, and what they do to the things round them.

mod bodies;
mod construction;
mod guards;
mod salvage;
mod survey;

pub(super) use bodies::{fit_body, follow_factory, hold_back_ruins, leave_ghost};
pub(super) use construction::{build, open_tier, top_level};
pub(super) use guards::guard;
pub(super) use salvage::{leave_salvage, regrow_drifts};
pub use survey::{Refusal, Survey};
