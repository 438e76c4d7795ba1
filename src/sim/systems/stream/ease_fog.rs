//! Draws the fog back near a lit beacon, and closes it in elsewhere.

use crate::sim::actions::streaming::target_fog;
use crate::sim::prelude::*;

/// Metres a second at which the fog draws back or closes in.
const FOG_SPEED: f32 = 24.0;

pub fn ease_fog(rules: Rules, scene: &Scene, ring: &mut Ring, factory: &Factory, campaign: &Campaign) {
    ring.fog = approach(ring.fog, target_fog(rules, scene, factory, campaign), FOG_SPEED * TICK_SECONDS);
}
