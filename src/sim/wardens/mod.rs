//! Everything that fights back. Each behaviour is a system over one component, and prefabs combine them.

mod alarm;
mod charges;
mod hunter;
mod movers;
mod reinforcements;
mod weapons;

pub use alarm::Alarm;
pub(super) use alarm::{calm, watch};
pub(super) use charges::{detonate, trip_charges};
pub use hunter::Hunter;
pub(super) use hunter::{Raid, bite, hunt};
pub(super) use movers::steer;
pub(super) use reinforcements::reinforce;
pub(super) use weapons::fire;

/// Wardens come and go this far beyond the fog.
pub(super) const BEYOND_FOG_METRES: f32 = 12.0;
