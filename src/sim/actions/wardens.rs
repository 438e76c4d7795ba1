//! What the systems that send and steer wardens share.

use crate::sim::prelude::*;

/// Wardens come and go this far beyond the fog.
pub const BEYOND_FOG_METRES: f32 = 12.0;

/// Streets run both ways at multiples of this, as the `Streets` finish draws them.
pub const STREET_METRES: f32 = 64.0;

/// Besiegers aim this far up a building, and the beacon.
pub const AIM_METRES: f32 = 3.0;

/// The reinforcements that an alarm of `level` calls for, each with its place in their list.
pub fn reinforcements_at(rules: Rules<'_>, level: f32) -> impl Iterator<Item = (usize, &Reinforcement)> {
    let calls = rules.sector.map_or(&rules.scenario.reinforcements, |sector| &sector.reinforcements);
    calls.iter().enumerate().filter(move |(_, call)| level >= call.alarm && !rules.is_peaceful())
}
