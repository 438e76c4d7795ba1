//! A head in the room: tracked by a headset, or simulated.
//!
//! The room is measured as OpenXR measures it: in metres from the seat, with x to the right, y up and z behind. The
//! seat is where the eyes of a player at rest are, and it is always level.

use crate::math::Pose;
use glam::camera::rh::proj::directx::frustum;
use glam::{Mat3, Mat4, Quat, Vec2, Vec3};

/// The edges of a field of view, as tangents of their angles from straight ahead. Left and down are negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tangents {
    pub left: f32,
    pub right: f32,
    pub down: f32,
    pub up: f32,
}

impl Tangents {
    pub fn mirrored(self) -> Tangents {
        Tangents { left: -self.right, right: -self.left, ..self }
    }

    pub fn span(self) -> Vec2 {
        Vec2::new(self.right - self.left, self.up - self.down)
    }

    pub(super) fn clip_from_view(self, near: f32, far: f32) -> Mat4 {
        frustum(self.left * near, self.right * near, self.down * near, self.up * near, near, far)
    }
}

/// One eye in the room. It looks along its own -z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeadEye {
    pub pose: Pose,
    pub tangents: Tangents,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    /// Left, then right.
    pub eyes: [HeadEye; 2],
}

impl Head {
    /// Two parallel eyes, `ipd` apart. `tangents` is given each one's pose.
    pub(super) fn around(centre: Pose, ipd: f32, tangents: impl Fn(usize, Pose) -> Tangents) -> Head {
        let eye = |nth: usize| {
            let pose = Pose { at: centre.transform_point(Vec3::X * ipd * (nth as f32 - 0.5)), ..centre };
            HeadEye { pose, tangents: tangents(nth, pose) }
        };
        Head { eyes: [eye(0), eye(1)] }
    }

    pub fn centre(&self) -> Pose {
        self.eyes[0].pose.blend(&self.eyes[1].pose, 0.5)
    }

    pub fn ipd(&self) -> f32 {
        self.eyes[0].pose.at.distance(self.eyes[1].pose.at)
    }
}

/// How far a simulated head has turned and leant from rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SimulatedHead {
    /// Radians to the left, and up.
    turn: Vec2,
    lean: Vec3,
}

impl SimulatedHead {
    /// As far as someone seated can.
    const MAX_TURN_RADIANS: Vec2 = Vec2::new(2.6, 1.4);
    const MAX_LEAN_METRES: f32 = 0.6;

    /// Radians to the left, and up.
    pub fn turn(&mut self, by: Vec2) {
        self.turn = (self.turn + by).clamp(-SimulatedHead::MAX_TURN_RADIANS, SimulatedHead::MAX_TURN_RADIANS);
    }

    pub fn lean(&mut self, metres: Vec3) {
        self.lean = (self.lean + metres).clamp_length_max(SimulatedHead::MAX_LEAN_METRES);
    }

    /// At rest it looks along `gaze`.
    pub(super) fn pose(&self, gaze: Quat) -> Pose {
        Pose { at: self.lean, turn: Quat::from_rotation_y(self.turn.x) * gaze * Quat::from_rotation_x(self.turn.y) }
    }
}

/// The rectangle in the room that the interface is on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panel {
    /// Its centre. It faces its own +z.
    pub pose: Pose,
    /// Half its width and height, in metres.
    pub half: Vec2,
}

impl Panel {
    /// A head that comes closer is treated as if it had not.
    const NEAREST_METRES: f32 = 0.05;

    /// Square on to `viewer`. `half` is in tangents.
    pub(super) fn in_front_of(viewer: Pose, metres: f32, half: Vec2) -> Panel {
        Panel { pose: Pose { at: viewer.transform_point(Vec3::NEG_Z * metres), ..viewer }, half: half * metres }
    }

    fn viewpoint(&self, at: Vec3) -> Vec3 {
        self.pose.inverse_transform_point(at).max(Vec3::new(f32::MIN, f32::MIN, Panel::NEAREST_METRES))
    }

    /// The off-axis field of view that it exactly fills, for an eye at `at` that is square on to it.
    pub(super) fn framed_from(&self, at: Vec3) -> Tangents {
        let from = self.viewpoint(at);
        let [low, high] = [-self.half, self.half].map(|corner| (corner - from.truncate()) / from.z);
        Tangents { left: low.x, right: high.x, down: low.y, up: high.y }
    }

    /// Takes a point of the eye's picture to the point of the panel behind it. Both run from 0 to 1, with y down.
    pub(super) fn seen_by(&self, eye: &HeadEye) -> Mat3 {
        let (from, edges, span) = (self.viewpoint(eye.pose.at), eye.tangents, eye.tangents.span());
        let rays = [Vec3::X * span.x, Vec3::NEG_Y * span.y, Vec3::new(edges.left, edges.up, -1.0)];
        let [across, down, corner] = rays.map(|ray| {
            let ray = self.pose.turn.conjugate() * eye.pose.turn * ray;
            let met = (ray.truncate() * from.z - from.truncate() * ray.z) / self.half;
            Vec3::new((met.x - ray.z) / 2.0, (-met.y - ray.z) / 2.0, -ray.z)
        });
        Mat3::from_cols(across, down, corner)
    }

    /// A point of it, from -1 to 1 with y up, in the room.
    pub fn point(&self, at: Vec2) -> Vec3 {
        self.pose.transform_point((at * self.half).extend(0.0))
    }
}

/// How the player's room lies in the world, and what is in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlaySpace {
    /// In the world, with the room's axes.
    pub(super) seat: Pose,
    /// Metres of world to a metre of room.
    pub scale: f32,
    pub panel: Panel,
    /// From the head to the panel, in metres of room.
    pub convergence: f32,
    /// What is nearer than this, in metres of room, is too near to fuse.
    pub nearest: f32,
}

impl PlaySpace {
    /// A point of the room, in the world.
    pub fn transform_point(&self, point: Vec3) -> Vec3 {
        self.seat.transform_point(point * self.scale)
    }
}
