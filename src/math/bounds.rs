//! Bounding boxes, and the frusta that they are culled against.

use super::{Pose, flat};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

/// The empty box, which any union replaces.
impl Default for Aabb {
    fn default() -> Aabb {
        Aabb { min: Vec3::MAX, max: Vec3::MIN }
    }
}

impl Aabb {
    pub fn around(centre: Vec3, half: Vec3) -> Aabb {
        Aabb { min: centre - half, max: centre + half }
    }

    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    pub fn half(&self) -> Vec3 {
        (self.max - self.min) * 0.5
    }

    pub fn union(&self, other: &Aabb) -> Aabb {
        Aabb { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The bounds of this box once it is scaled, then posed.
    pub fn placed(&self, pose: &Pose, scale: Vec3) -> Aabb {
        Aabb::around(pose.outward(self.centre() * scale), Mat3::from_quat(pose.turn).abs() * (self.half() * scale))
    }

    /// The distance over the ground from `point` to the nearest part of the box, which is how fog is measured.
    pub fn ground_distance(&self, point: Vec2) -> f32 {
        (flat(self.min) - point).max(point - flat(self.max)).max(Vec2::ZERO).length()
    }
}

/// Six planes that face inward.
#[derive(Clone, Copy, Debug)]
pub struct Frustum([Vec4; 6]);

impl Frustum {
    /// From a matrix whose clip depth runs from 0 to 1.
    pub fn new(clip_from_world: Mat4) -> Frustum {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        Frustum([w + x, w - x, w + y, w - y, z, w - z])
    }

    /// The ways that its left, right, bottom and top face.
    pub fn sides(&self) -> impl Iterator<Item = Vec3> {
        self.0[..4].iter().map(|plane| plane.truncate().normalize_or_zero())
    }

    pub fn touches(&self, bounds: &Aabb) -> bool {
        all_reach(&self.0, bounds)
    }

    /// For things with a draw distance of their own.
    pub fn touches_at_any_depth(&self, bounds: &Aabb) -> bool {
        all_reach(&self.0[..5], bounds)
    }
}

fn all_reach(planes: &[Vec4], bounds: &Aabb) -> bool {
    let (centre, half) = (bounds.centre(), bounds.half());
    planes.iter().all(|plane| plane.truncate().dot(centre) + plane.truncate().abs().dot(half) + plane.w >= 0.0)
}
