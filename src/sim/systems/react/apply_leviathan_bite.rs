//! Damages the tug that the leviathan touched, and throws it clear.

use crate::sim::actions::tug::crash_tug;
use crate::sim::prelude::*;

/// In metres a second.
const THROWN_SPEED: f32 = 30.0;

pub fn apply_leviathan_bite(rules: Rules, scene: &mut Scene, contacts: &Contacts, out: &mut StepOutput) {
    let Some((bite, serpent)) = contacts.bite.as_ref().zip(rules.scenario.serpent(rules.catalog)) else { return };
    let tug = scene.tug_mut();
    crash_tug(rules, tug, serpent.bite * bite.share, bite.at, out);
    tug.velocity = tug.velocity * 0.3 + (tug.at - flat(bite.at)).normalize_or(Vec2::Y) * THROWN_SPEED * 0.7;
}
