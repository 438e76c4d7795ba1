//! In build view the controls pan. The tug is lifted and comes along, unless it is in a fight.

use crate::sim::prelude::*;

/// How quickly build view reaches its panning speed, per second.
const PAN_RESPONSE: f32 = 14.0;

pub fn steer_build_view(rules: Rules, scene: &mut Scene, ring: &Ring, alarm: &Alarm, campaign: &Campaign) {
    for tug in scene.world.query::<&mut Tug>().iter() {
        let is_over_gap = || ring.is_dark_span(rules, scene.origin.chunk_at(tug.at.x));
        // Only a siege sets down a tug that is already lifted.
        let is_safe = || tug.carried || !(is_over_gap() || is_in_combat(rules, scene, ring, alarm, tug));
        let carried = tug.build_view && !tug.is_wrecked() && !campaign.is_besieged() && is_safe();
        if carried != tug.carried {
            (tug.carried, tug.velocity) = (carried, Vec2::ZERO);
        }
        if carried {
            let wanted = tug.controls.thrust * rules.tuning.tug.pan_speed;
            tug.velocity = tug.velocity.lerp(wanted, PAN_RESPONSE * TICK_SECONDS);
        }
    }
}
