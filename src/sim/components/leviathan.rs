//! The leviathan, which swims under unlit spans and under the last siege, and breaches at a marked spot.

use crate::math::{Tick, flat};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Leviathan {
    /// The head, then each segment.
    pub spine: Vec<Vec3>,
    pub before: Vec<Vec3>,
    pub velocity: Vec3,
    pub(in crate::sim) phase: LeviathanState,
    /// From this tick it sprints, so that even a perfect run meets it now and then.
    #[serde(rename = "hungry")]
    pub(in crate::sim) sprints_from: Tick,
    /// When its next display is due.
    #[serde(default)]
    pub(in crate::sim) displays_from: Tick,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum LeviathanState {
    Stalking { rested: Tick },
    Rising { target: Vec2, breaches: Tick },
    Leaping,
    Displaying(Display),
}

/// A harmless pass, round a circle ahead of the tug.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Display {
    /// How far round it is, in radians from straight ahead.
    pub angle: f32,
    /// The tug is bound back down the ring.
    pub backwards: bool,
    pub from_left: bool,
    /// Its whole body is carried along at this velocity, so that it looks the same at any speed of the tug.
    pub drift: Vec2,
}

impl Leviathan {
    /// Where it is about to breach, and when.
    pub fn breach(&self) -> Option<(Vec2, Tick)> {
        if let LeviathanState::Rising { target, breaches } = self.phase { Some((target, breaches)) } else { None }
    }

    /// Its head, while that is above the floor.
    pub fn surfaced(&self) -> Option<Vec3> {
        self.spine.first().copied().filter(|head| head.y > 0.0)
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.phase, LeviathanState::Rising { .. } | LeviathanState::Leaping)
    }

    pub(in crate::sim) fn display(&self) -> Option<Display> {
        if let LeviathanState::Displaying(display) = self.phase { Some(display) } else { None }
    }

    pub(in crate::sim) fn shift(&mut self, by: Vec3) {
        self.spine.iter_mut().chain(&mut self.before).for_each(|point| *point += by);
        if let LeviathanState::Rising { target, .. } = &mut self.phase {
            *target += flat(by);
        }
    }
}
