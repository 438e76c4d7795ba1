//! The free camera of photo mode and of `run --eye`. It keeps its place on the ring when the origin moves.

use crate::content::CHUNK_METRES;
use crate::math::{Pose, direction, flat, heading_of, raised};
use crate::sim::{ChunkIndex, Sim};
use glam::{DVec3, Vec2, Vec3};
use std::f32::consts::{PI, TAU};

const LOWEST_METRES: f32 = 1.0;

/// Just short of straight up or down.
const STEEPEST_RADIANS: f32 = 1.565;

/// From the top of the picture to the bottom.
const USUAL_FOV_RADIANS: f32 = PI / 3.0;
const FOV_RADIANS: [f32; 2] = [PI / 18.0, PI * 2.0 / 3.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeCamera {
    /// `at` is measured from the middle of this chunk.
    chunk: ChunkIndex,
    at: Vec3,
    /// Its heading, and how far up it looks, in radians.
    pub(super) yaw: f32,
    pitch: f32,
    pub field_of_view: f32,
}

impl FreeCamera {
    pub(super) fn new(chunk: ChunkIndex, at: Vec3, forward: Vec3, field_of_view: f32) -> FreeCamera {
        let pitch = forward.y.atan2(flat(forward).length()).clamp(-STEEPEST_RADIANS, STEEPEST_RADIANS);
        FreeCamera { chunk, at, yaw: heading_of(flat(forward)), pitch, field_of_view }
    }

    /// In metres from the middle of the ring's first chunk.
    pub fn looking(eye: DVec3, target: DVec3) -> FreeCamera {
        let chunk = (eye.x / f64::from(CHUNK_METRES)).round();
        let at = eye - DVec3::X * chunk * f64::from(CHUNK_METRES);
        FreeCamera::new(chunk as ChunkIndex, at.as_vec3(), (target - eye).as_vec3(), USUAL_FOV_RADIANS)
    }

    /// Beyond the fog there is nothing to see, since nothing there need be resident.
    pub fn pose(&self, sim: &Sim) -> Pose {
        Pose::facing(
            within(sim, self.place(sim), sim.fog()),
            raised(direction(self.yaw) * self.pitch.cos(), self.pitch.sin()),
        )
    }

    /// It is shown from somewhere other than where it was put.
    pub fn is_held_back(&self, sim: &Sim) -> bool {
        self.pose(sim).at.distance(self.place(sim)) > 0.01
    }

    /// `metres` are to the right, up and ahead, on the level. It stays within `reach` metres of the tug.
    pub fn fly(&mut self, sim: &Sim, metres: Vec3, reach: f32) {
        let ahead = direction(self.yaw);
        let to = self.place(sim) + raised(ahead * metres.z + ahead.perp() * metres.x, metres.y);
        (self.chunk, self.at) = (sim.origin().0, within(sim, to, reach.min(sim.fog())));
    }

    /// To the right and up, in heights of the picture, so that it turns more finely when it is zoomed in.
    pub fn turn(&mut self, heights: Vec2) {
        self.yaw = (self.yaw - heights.x * self.field_of_view).rem_euclid(TAU);
        self.pitch = (self.pitch + heights.y * self.field_of_view).clamp(-STEEPEST_RADIANS, STEEPEST_RADIANS);
    }

    /// Positive `notches` narrow the view.
    pub fn zoom(&mut self, notches: f32) {
        self.field_of_view = (self.field_of_view * 0.92f32.powf(notches)).clamp(FOV_RADIANS[0], FOV_RADIANS[1]);
    }

    fn place(&self, sim: &Sim) -> Vec3 {
        self.at + sim.origin().centre_of(self.chunk)
    }
}

/// The nearest point that is above the floor, and within `reach` metres of the tug both over the ground and in height.
fn within(sim: &Sim, point: Vec3, reach: f32) -> Vec3 {
    let tug = sim.tug().at;
    raised(tug + (flat(point) - tug).clamp_length_max(reach), point.y.min(reach).max(LOWEST_METRES))
}
