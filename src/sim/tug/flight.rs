//! How the tug flies, and how build view carries it.

use super::Tug;
use crate::content::CHUNK_METRES;
use crate::math::{TICK_SECONDS, direction, heading_of, raised, turn_towards};
use crate::sim::event::Outbox;
use crate::sim::ring::Ring;
use crate::sim::{Origin, Rules};
use glam::Vec2;

/// How quickly build view takes up its panning speed, per second.
const PAN_RESPONSE: f32 = 14.0;

/// Turns the controls into velocity, heading and boost.
pub(in crate::sim) fn steer(rules: Rules, tug: &mut Tug, out: &mut Outbox) {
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

pub(in crate::sim) fn fly(tug: &mut Tug, ring: &Ring, origin: Origin) {
    if !tug.carried {
        glide(tug, ring.limits(origin));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::sim) enum Danger {
    None,
    /// Build view cannot lift the tug out of it.
    Fight,
    /// It sets down even a tug that is being carried.
    Siege,
}

/// In build view the controls pan, and the tug comes along unless it is in a fight. It stops short of unlit spans.
pub(in crate::sim) fn carry(rules: Rules, tug: &mut Tug, ring: &Ring, origin: Origin, danger: Danger) {
    const BRINK_METRES: f32 = CHUNK_METRES / 2.0 - 1.0;
    let here = origin.chunk_at(tug.at.x);
    let safe =
        if tug.carried { danger != Danger::Siege } else { danger == Danger::None && !ring.is_dark_span(rules, here) };
    let carried = tug.build_view && !tug.is_wrecked() && safe;
    if carried != tug.carried {
        (tug.carried, tug.velocity) = (carried, Vec2::ZERO);
    }
    if !carried {
        return;
    }
    let [mut low, mut high] = ring.limits(origin);
    if ring.is_dark_span(rules, here - 1) {
        low.x = low.x.max(origin.centre_of(here).x - BRINK_METRES);
    }
    if ring.is_dark_span(rules, here + 1) {
        high.x = high.x.min(origin.centre_of(here).x + BRINK_METRES);
    }
    tug.velocity = tug.velocity.lerp(tug.controls.thrust * rules.tuning.tug.pan_speed, PAN_RESPONSE * TICK_SECONDS);
    glide(tug, [low, high]);
}

fn glide(tug: &mut Tug, [low, high]: [Vec2; 2]) {
    let free = tug.at + tug.velocity * TICK_SECONDS;
    tug.at = free.clamp(low, high);
    tug.velocity = Vec2::select(free.cmpeq(tug.at), tug.velocity, Vec2::ZERO);
}
