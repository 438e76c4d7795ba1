//! Bounding boxes, and the frusta that they are culled against.

use super::{Pose, flat};
use glam::{Mat3, Mat4, Vec2, Vec3};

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

    /// The furthest that it reaches from the origin, along each axis.
    pub fn extent(&self) -> Vec3 {
        self.min.abs().max(self.max.abs())
    }

    pub fn union(&self, other: &Aabb) -> Aabb {
        Aabb { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The gap between the two is no more than `metres`, along each axis.
    pub fn is_within(&self, metres: f32, other: &Aabb) -> bool {
        (self.min - other.max).max(other.min - self.max).max_element() <= metres
    }

    /// The bounds of this box once it is scaled, then posed.
    pub fn placed(&self, pose: &Pose, scale: Vec3) -> Aabb {
        Aabb::around(
            pose.transform_point(self.centre() * scale),
            Mat3::from_quat(pose.turn).abs() * (self.half() * scale),
        )
    }

    /// Whether a ray comes into it within `metres`. `per_metre` is one over each of the ray's steps for a metre.
    pub fn is_hit_by_ray(&self, from: Vec3, per_metre: Vec3, metres: f32) -> bool {
        let [low, high] = [self.min, self.max].map(|face| (face - from) * per_metre);
        low.min(high).max_element().max(0.0) <= low.max(high).min_element().min(metres)
    }

    /// The distance over the ground from `point` to the nearest part of the box, which is how fog is measured.
    pub fn ground_distance(&self, point: Vec2) -> f32 {
        (flat(self.min) - point).max(point - flat(self.max)).max(Vec2::ZERO).length()
    }
}

/// Left, right, bottom, top, near and far; and near twice more, to fill the vector lanes.
const PLANES: usize = 8;
const FAR: usize = 5;

/// Planes that face inward, kept as columns so that all of them are tested at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frustum {
    normals: [[f32; PLANES]; 3],
    offsets: [f32; PLANES],
}

impl Frustum {
    /// From a matrix whose clip depth runs from 0 to 1.
    pub fn new(clip_from_world: Mat4) -> Frustum {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        let planes = [w + x, w - x, w + y, w - y, z, w - z, z, z];
        let planes = planes.map(|plane| plane / plane.truncate().length().max(1e-20));
        Frustum { normals: [0, 1, 2].map(|axis| planes.map(|plane| plane[axis])), offsets: planes.map(|plane| plane.w) }
    }

    /// The ways that its left, right, bottom and top face.
    pub fn sides(&self) -> impl Iterator<Item = Vec3> {
        (0..4).map(|plane| Vec3::from(self.normals.map(|axis| axis[plane])))
    }

    pub fn intersects(&self, bounds: &Aabb) -> bool {
        are_inside(self.depths_of(bounds))
    }

    /// For things with a draw distance of their own.
    pub fn intersects_at_any_depth(&self, bounds: &Aabb) -> bool {
        let mut depths = self.depths_of(bounds);
        depths[FAR] = 0.0;
        are_inside(depths)
    }

    #[inline]
    pub fn intersects_sphere(&self, centre: Vec3, radius: f32) -> bool {
        are_inside(std::array::from_fn(|plane| self.depth(plane, centre) + radius))
    }

    /// How far the box reaches inside each plane.
    fn depths_of(&self, bounds: &Aabb) -> [f32; PLANES] {
        let (centre, half, [x, y, z]) = (bounds.centre(), bounds.half(), &self.normals);
        std::array::from_fn(|nth| {
            self.depth(nth, centre) + x[nth].abs() * half.x + y[nth].abs() * half.y + z[nth].abs() * half.z
        })
    }

    fn depth(&self, plane: usize, point: Vec3) -> f32 {
        let [x, y, z] = &self.normals;
        x[plane] * point.x + y[plane] * point.y + z[plane] * point.z + self.offsets[plane]
    }
}

/// It does not stop at the first that fails, since a branch costs more than the rest of them.
fn are_inside(depths: [f32; PLANES]) -> bool {
    depths.iter().fold(true, |all, depth| all & (*depth >= 0.0))
}
