//! What is under the pointer.

use crate::content::{Prefab, Shape};
use crate::math::{Pose, Solid, stretch};
use glam::{Mat4, Vec2, Vec3};

const RAY_METRES: f32 = 4000.0;

/// Parts are thickened by this share of their distance, a few pixels, so that a lamp post can be hit.
const LEEWAY: f32 = 0.003;

/// From the head, through a point of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub from: Vec3,
    pub way: Vec3,
}

impl Ray {
    pub fn through(from: Vec3, clip_from_world: Mat4, picture: Vec2) -> Ray {
        let through = clip_from_world.as_dmat4().inverse().project_point3(picture.extend(1.0).as_dvec3());
        Ray { from, way: (through.as_vec3() - from).normalize_or(Vec3::X) }
    }

    /// Where it meets a level plane.
    pub fn at_height(&self, height: f32) -> Option<Vec3> {
        let along = (height - self.from.y) / self.way.y;
        (0.0..RAY_METRES).contains(&along).then(|| self.from + self.way * along)
    }

    pub fn meet_parts(&self, prefab: &Prefab, pose: Pose, scale: Vec3) -> Option<f32> {
        let leeway = self.from.distance(pose.at) * LEEWAY;
        let meet = |solid: Solid| solid.sweep(self.from, self.from + self.way * RAY_METRES, 0.0);
        let centre = Pose { at: pose.transform_point(prefab.bounds.centre() * scale), ..pose };
        let whole = meet(Solid::Box { pose: centre, half: prefab.bounds.half() * scale + leeway })?;
        let parts = prefab.parts.iter().filter_map(|part| {
            let (pose, half) = (
                pose.then(&Pose { at: part.centre() * scale, turn: part.turn }),
                part.size * stretch(part.turn, scale) * 0.5,
            );
            meet(match part.shape {
                Shape::Sphere | Shape::Rock if half.max_element() < half.min_element() * 1.5 => {
                    Solid::Ball { centre: pose.at, radius: half.max_element().max(leeway) }
                }
                _ => Solid::Box { pose, half: half.max(Vec3::splat(leeway)) },
            })
        });
        // What has no parts is picked by its bounds.
        let bare = (prefab.parts.is_empty() && !prefab.is_tower()).then_some(whole);
        parts.chain(bare).filter(|share| *share > 0.0).min_by(f32::total_cmp).map(|share| share * RAY_METRES)
    }
}
