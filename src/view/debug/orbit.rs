//! A camera that circles a point.

use crate::math::{Aabb, Pose, direction, flat, raised};
use glam::{Vec2, Vec3};

const DISTANCE_METRES: [f32; 2] = [3.0, 1200.0];

/// Just short of straight down, in radians.
const STEEPEST: f32 = 1.565;

/// The target stays this near the origin, so that it cannot be lost.
const RANGE_METRES: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub target: Vec3,
    /// The heading that it looks along, and how far down, in radians.
    pub yaw: f32,
    pub pitch: f32,
    pub distance: f32,
}

impl Orbit {
    /// From the top of the picture to the bottom, in radians.
    pub const FIELD_OF_VIEW: f32 = 0.7;

    /// Takes over from a camera without moving it, and circles the point this far ahead.
    pub fn from_head(head: Pose, distance: f32) -> Orbit {
        let forward = head.forward();
        let pitch = (-forward.y).atan2(flat(forward).length());
        Orbit { target: head.at + forward * distance, yaw: head.heading(), pitch, distance }
    }

    pub fn head(&self) -> Pose {
        let forward = raised(direction(self.yaw) * self.pitch.cos(), -self.pitch.sin());
        Pose::facing(self.target - forward * self.distance, forward)
    }

    /// Stands back far enough to show all of a box.
    pub fn frame(&mut self, bounds: &Aabb) {
        let distance = bounds.half().length() / (Orbit::FIELD_OF_VIEW / 2.0).sin() * 1.1;
        (self.target, self.distance) = (bounds.centre(), distance.clamp(DISTANCE_METRES[0], DISTANCE_METRES[1]));
    }

    /// `drag` is in heights of the picture, with y down. The world turns with the pointer.
    pub fn turn(&mut self, drag: Vec2) {
        const RADIANS_PER_HEIGHT: f32 = 4.0;
        self.yaw -= drag.x * RADIANS_PER_HEIGHT;
        self.pitch = (self.pitch + drag.y * RADIANS_PER_HEIGHT).clamp(-STEEPEST, STEEPEST);
    }

    /// Slides over the ground, so that the world follows a drag, which is measured as for `turn`.
    pub fn pan(&mut self, drag: Vec2) {
        let metres = drag * self.distance * 2.0 * (Orbit::FIELD_OF_VIEW / 2.0).tan();
        let (ahead, foreshortening) = (direction(self.yaw), self.pitch.sin().abs().max(0.4));
        self.move_to(self.target + raised(ahead * metres.y / foreshortening - ahead.perp() * metres.x, 0.0));
    }

    /// Positive `notches` move closer. `towards` keeps its place in the picture.
    pub fn zoom(&mut self, notches: f32, towards: Vec3) {
        let wanted = self.distance * 0.85f32.powf(notches.clamp(-10.0, 10.0));
        let distance = wanted.clamp(DISTANCE_METRES[0], DISTANCE_METRES[1]);
        self.move_to(towards.lerp(self.target, distance / self.distance));
        self.distance = distance;
    }

    fn move_to(&mut self, target: Vec3) {
        self.target = target.clamp(Vec3::splat(-RANGE_METRES), Vec3::splat(RANGE_METRES));
    }
}
