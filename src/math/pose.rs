//! A position and an orientation.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

/// Everything faces its own +x, with +y up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec3,
    pub turn: Quat,
}

/// What a scale along the outer axes comes to along those of something that is turned. It is exact for right angles,
/// and for an even scale.
#[inline]
pub fn stretch(turn: Quat, scale: Vec3) -> Vec3 {
    Vec3::AXES.map(|axis| (turn * axis * scale).length()).into()
}

impl Pose {
    pub fn upright(at: Vec3, heading: f32) -> Pose {
        Pose { at, turn: Quat::from_rotation_y(heading) }
    }

    /// Faces along `forward`, without rolling.
    pub fn facing(at: Vec3, forward: Vec3) -> Pose {
        let level = super::flat(forward);
        let pitch = libm::atan2f(forward.y, level.length());
        Pose { at, turn: Quat::from_rotation_y(super::heading_of(level)) * Quat::from_rotation_z(pitch) }
    }

    pub fn forward(&self) -> Vec3 {
        self.turn * Vec3::X
    }

    pub fn heading(&self) -> f32 {
        super::heading_of(super::flat(self.forward()))
    }

    /// A point of this frame, in the frame around it.
    pub fn transform_point(&self, point: Vec3) -> Vec3 {
        self.at + self.turn * point
    }

    /// A point of the frame around, in this one.
    pub fn inverse_transform_point(&self, point: Vec3) -> Vec3 {
        self.turn.conjugate() * (point - self.at)
    }

    pub fn then(&self, child: &Pose) -> Pose {
        Pose { at: self.transform_point(child.at), turn: self.turn * child.turn }
    }

    /// Its twin on the other side, across z.
    pub fn mirrored(&self) -> Pose {
        let Pose { at, turn } = *self;
        Pose { at: at.with_z(-at.z), turn: Quat::from_xyzw(-turn.x, -turn.y, turn.z, turn.w) }
    }

    pub fn blend(&self, next: &Pose, share: f32) -> Pose {
        Pose { at: self.at.lerp(next.at, share), turn: self.turn.lerp(next.turn, share) }
    }
}
