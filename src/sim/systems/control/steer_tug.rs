//! Turns the controls into velocity, heading and boost.

use crate::sim::prelude::*;

pub fn steer_tug(rules: Rules, world: &mut World, out: &mut StepOutput) {
    world.query_mut::<&mut Tug>().into_iter().for_each(|tug| steer(rules, tug, out));
}

fn steer(rules: Rules, tug: &mut Tug, out: &mut StepOutput) {
    let tuning = &rules.tuning.tug;
    let thrust = if tug.is_flown() { tug.controls.thrust } else { Vec2::ZERO };
    let needed = if tug.boosting { f32::MIN_POSITIVE } else { tuning.boost_minimum };
    // Its engines come back gradually after a ram.
    let recovered = tug.rammed.map_or(1.0, |at| (rules.now.since(at) as f32 / tuning.ram_reels as f32).min(1.0));
    let boosting = tug.is_flown() && tug.controls.boost && tug.charge >= needed && recovered == 1.0;
    if boosting && !tug.boosting {
        out.cue_towards(rules.tuning.cues.boost, tug.position(rules.tuning), -raised(direction(tug.heading), 0.0), 1.0);
    }
    (tug.boosting, tug.boosted) = (boosting, if boosting { tug.boosted.saturating_add(1) } else { 0 });
    let charging = if boosting { -1.0 / tuning.boost_lasts } else { 1.0 / tuning.boost_recharges };
    tug.charge = (tug.charge + charging * TICK_SECONDS).clamp(0.0, 1.0);
    if tug.carried {
        return;
    }

    let course = thrust.try_normalize();
    let (wanted, response) = match (boosting, course) {
        (true, course) => (course.unwrap_or(direction(tug.heading)) * tuning.boost_speed, tuning.response),
        (false, Some(_)) => (thrust * tuning.speed * recovered * recovered, tuning.response * (0.4 + 0.6 * recovered)),
        (false, None) => (Vec2::ZERO, tuning.coasting),
    };
    let swing = (rules.now.0 % tuning.tide_turns) as f32 / tuning.tide_turns as f32 * std::f32::consts::TAU;
    let wanted = wanted + Vec2::Y * tuning.tide * libm::sinf(swing) * f32::from(tug.is_flown());
    tug.velocity = tug.velocity.lerp(wanted, (response * TICK_SECONDS).min(1.0));
    // It points its tools when it is using them, and otherwise the way that it is going.
    let aiming = tug.is_flown() && !boosting && (tug.controls.torch || tug.load.is_some());
    let facing =
        if aiming { Some(tug.aim_direction()) } else { course.map(|course| course * tuning.speed + tug.velocity) };
    if let Some(facing) = facing.filter(|facing| *facing != Vec2::ZERO) {
        tug.heading = turn_towards(tug.heading, heading_of(facing), tuning.turn * TICK_SECONDS);
    }
}
