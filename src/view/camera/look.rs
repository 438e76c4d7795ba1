//! A trigger's turn of the camera towards a place.

use crate::math::heading_of;
use crate::view::prelude::*;

/// How long the camera takes to turn there, and back.
const TURN_SECONDS: f32 = 0.8;

/// It stands this many times as far from the tug as usual, so that both are in the picture.
const PULL_BACK: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Look {
    at: Spot,
    until: Tick,
    /// From 0, where the camera would be without it, to 1.
    blend: f32,
}

impl Look {
    /// It takes over from an `earlier` one without a jump back.
    pub fn new(sim: &Sim, at: Vec3, ticks: Ticks, earlier: Option<Look>) -> Look {
        Look { at: sim.origin().spot(at), until: sim.now() + ticks, blend: earlier.map_or(0.0, |it| it.blend) }
    }

    pub fn end(&mut self) {
        self.until = Tick(0);
    }

    /// False once it is over.
    pub(super) fn advance(&mut self, sim: &Sim, seconds: f32) -> bool {
        let is_on = sim.now() < self.until;
        self.blend = approach(self.blend, f32::from(is_on), seconds / TURN_SECONDS);
        is_on || self.blend > 0.0
    }

    /// Swings the chase camera round the tug.
    pub(super) fn applied_to(&self, chase: Pose, sim: &Sim, tug: Vec3) -> Pose {
        let (target, boom, share) = (sim.origin().point(self.at), chase.at - tug, smoothstep(0.0, 1.0, self.blend));
        let Some(way) = flat(target - tug).try_normalize() else { return chase };
        let swing = Quat::from_rotation_y(turn_between(heading_of(-flat(boom)), heading_of(way)) * share);
        let at = tug + swing * boom * (1.0 + (PULL_BACK - 1.0) * share);
        let between = (target - at).normalize_or_zero().lerp((tug - at).normalize_or_zero(), 0.3);
        Pose::facing(at, (swing * chase.forward()).lerp(between, share))
    }
}
