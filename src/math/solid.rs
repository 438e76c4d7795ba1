//! The two shapes that things collide as.

use super::{Aabb, Pose};
use glam::Vec3;

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub enum Solid {
    Box { pose: Pose, half: Vec3 },
    Ball { centre: Vec3, radius: f32 },
}

/// The square of a point's distance from the line between two others.
pub fn from_line_squared([from, to]: [Vec3; 2], point: Vec3) -> f32 {
    let (way, offset) = (to - from, point - from);
    (offset - way * (offset.dot(way) / way.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)).length_squared()
}

impl Solid {
    pub fn centre(&self) -> Vec3 {
        match *self {
            Solid::Box { pose, .. } => pose.at,
            Solid::Ball { centre, .. } => centre,
        }
    }

    pub fn bounds(&self) -> Aabb {
        match *self {
            Solid::Box { pose, half } => Aabb::around(Vec3::ZERO, half).placed(&pose, Vec3::ONE),
            Solid::Ball { centre, radius } => Aabb::around(centre, Vec3::splat(radius)),
        }
    }

    /// The point of the solid that is nearest to `point`; `point` itself if it is inside.
    pub fn nearest(&self, point: Vec3) -> Vec3 {
        match *self {
            Solid::Box { pose, half } => pose.transform_point(pose.inverse_transform_point(point).clamp(-half, half)),
            Solid::Ball { centre, radius } => centre + (point - centre).clamp_length_max(radius),
        }
    }

    /// The share of the way from `from` to `to` at which a ball of `padding` radius first touches.
    /// A box grows square corners, which errs towards a hit.
    pub fn sweep(&self, from: Vec3, to: Vec3, padding: f32) -> Option<f32> {
        match *self {
            Solid::Box { pose, half } => {
                let (start, half) = (pose.inverse_transform_point(from), half + padding);
                let travel = pose.inverse_transform_point(to) - start;
                let (mut enter, mut leave) = (0.0f32, 1.0f32);
                for axis in 0..3 {
                    if travel[axis].abs() < 1e-6 {
                        if start[axis].abs() > half[axis] {
                            return None;
                        }
                    } else {
                        let [a, b] = [-half[axis], half[axis]].map(|face| (face - start[axis]) / travel[axis]);
                        (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
                    }
                }
                (enter <= leave).then_some(enter)
            }
            Solid::Ball { centre, radius } => {
                let (start, travel, reach) = (from - centre, to - from, radius + padding);
                let outside = start.length_squared() - reach * reach;
                if outside <= 0.0 {
                    return Some(0.0);
                }
                let (closing, length_squared) = (-start.dot(travel), travel.length_squared());
                let spare = closing * closing - length_squared * outside;
                (closing > 0.0 && spare >= 0.0).then(|| (closing - spare.sqrt()) / length_squared).filter(|t| *t <= 1.0)
            }
        }
    }
}
