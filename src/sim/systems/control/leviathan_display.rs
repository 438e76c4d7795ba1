//! The leviathan's display: it overtakes the tug, and arches across the way ahead, where it is seen from nose to tail.

use crate::sim::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

/// Where on its circle it begins, in radians from straight ahead: beside the tug, and still deep.
const START_RADIANS: f32 = -0.75 * PI;

/// Its head chases a point that keeps this far in front, round the circle.
const LEAD_METRES: f32 = 14.0;

/// It takes its time over this part of the circle, and swims so many times faster over the rest, which is hardly seen.
const SLOW_RADIANS: Range<f32> = -0.4 * PI..0.65 * PI;
const HURRY: f32 = 2.8;

/// It crosses no further into the fog than this share.
const MAX_FOG_SHARE: f32 = 0.6;

/// It dives when there is ground this far beyond its head.
const SHORE_METRES: f32 = 40.0;

/// How quickly it turns, and how quickly it matches the tug's velocity, per second.
const TURN_RESPONSE: f32 = 8.0;
const DRIFT_RESPONSE: f32 = 3.0;

/// 1 for a tug that is bound up the ring, and -1 for one that is bound back. A bounce does not turn it round.
pub fn way_of(tug: &Tug) -> f32 {
    if tug.velocity.x < 0.0 && direction(tug.heading).x < 0.0 { -1.0 } else { 1.0 }
}

pub fn begin_display(rules: Rules, tug: &Tug) -> LeviathanState {
    let (backwards, from_left) = (way_of(tug) < 0.0, rules.rng(Id::LEVIATHAN).chance(0.5));
    LeviathanState::Displaying(Display { angle: START_RADIANS, backwards, from_left, drift: tug.velocity })
}

/// Swims one tick further round a circle that moves with the tug. `is_span` tests a place along the ring.
pub fn steer_display(
    rules: Rules,
    serpent: &Serpent,
    tug: &Tug,
    leviathan: &mut Leviathan,
    mut display: Display,
    is_span: impl Fn(f32) -> bool,
) {
    let sign = |is_negative: bool| if is_negative { -1.0 } else { 1.0 };
    let (way, side) = (sign(display.backwards), sign(!display.from_left));
    // Its body covers a third of the circle, which fits the picture.
    let radius = (serpent.length() / 2.0).max(LEAD_METRES);
    let (sin, cos) = libm::sincosf(display.angle);
    let ahead = serpent.display_ahead.min(rules.tuning.streaming.fog * MAX_FOG_SHARE) + radius * (cos - 1.0);
    let at = tug.at + Vec2::new(ahead, radius * sin * side) * way;
    let may_rise = display.angle < PI && is_span(at.x + SHORE_METRES * way);
    let risen = if may_rise { smoothstep(-0.5, 0.6, cos) } else { 0.0 };
    let offset = raised(at, -serpent.depth + (serpent.depth + serpent.display_height) * risen) - leviathan.spine[0];
    let hurry = if SLOW_RADIANS.contains(&display.angle) { 1.0 } else { HURRY };
    let speed = serpent.display_speed.max(1.0) * hurry;
    if offset.length() < LEAD_METRES * hurry.sqrt() {
        display.angle += speed * 2.0 / radius * TICK_SECONDS;
    }
    let swimming = leviathan.velocity - raised(display.drift, 0.0);
    let swimming = swimming.lerp(offset.normalize_or_zero() * speed, TURN_RESPONSE * TICK_SECONDS);
    display.drift = display.drift.lerp(tug.velocity, DRIFT_RESPONSE * TICK_SECONDS);
    leviathan.velocity = swimming + raised(display.drift, 0.0);
    leviathan.phase = LeviathanState::Displaying(display);

    // It bites again only once all of it is back below the tug.
    if display.angle > FRAC_PI_2 && leviathan.spine.iter().all(|point| point.y < -serpent.depth * 0.4) {
        leviathan.phase = LeviathanState::Stalking { rested: rules.now };
        leviathan.displays_from = rules.now + serpent.display_every.unwrap_or(0);
    }
}
