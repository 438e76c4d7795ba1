//! Lines of light, as streaks.

use crate::draw::{DrawList, Streak};
use crate::math::{direction, raised};
use glam::Vec3;
use std::f32::consts::TAU;

pub fn line(from: Vec3, to: Vec3, width: f32, colour: Vec3) -> Streak {
    Streak { from, from_width: width, to, to_width: width, colour, tail: 1.0, far: 0.0 }
}

pub fn polygon(list: &mut DrawList, centre: Vec3, radius: f32, sides: u32, width: f32, colour: Vec3) {
    let corner = |nth: u32| centre + raised(direction((nth as f32 + 0.5) / sides as f32 * TAU) * radius, 0.0);
    (0..sides).for_each(|nth| list.streaks.push(line(corner(nth), corner(nth + 1), width, colour)));
}
