//! The ground plane, and easing on it. A `Vec2` is (x, z): along the ring, and across it.

use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};

pub fn flat(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

pub fn raised(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// Where +x points after a turn of `heading` radians about +y.
pub fn direction(heading: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(heading);
    Vec2::new(cos, -sin)
}

pub fn heading_of(direction: Vec2) -> f32 {
    libm::atan2f(-direction.y, direction.x)
}

/// The shorter turn from one heading to another, from -π to π.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

pub fn turn_towards(from: f32, to: f32, max_turn: f32) -> f32 {
    turn_between(0.0, from + turn_between(from, to).clamp(-max_turn, max_turn))
}

pub fn approach(from: f32, to: f32, max_step: f32) -> f32 {
    from + (to - from).clamp(-max_step, max_step)
}

pub fn smoothstep(low: f32, high: f32, value: f32) -> f32 {
    let along = ((value - low) / (high - low)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}
