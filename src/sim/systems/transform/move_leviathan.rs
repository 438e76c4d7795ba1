//! Moves the leviathan's head, and drags each segment after the one before it.

use crate::sim::prelude::*;

pub fn move_leviathan(rules: Rules, world: &mut World) {
    let Some(serpent) = rules.scenario.serpent(rules.catalog) else { return };
    for leviathan in world.query_mut::<&mut Leviathan>() {
        let drift = leviathan.display().map_or(Vec3::ZERO, |display| raised(display.drift, 0.0) * TICK_SECONDS);
        let Leviathan { spine, before, velocity, .. } = leviathan;
        before.clone_from(spine);
        spine[0] += *velocity * TICK_SECONDS;
        for nth in 1..spine.len() {
            spine[nth] = spine[nth - 1] + (spine[nth] + drift - spine[nth - 1]).clamp_length_max(serpent.spacing);
        }
    }
}
