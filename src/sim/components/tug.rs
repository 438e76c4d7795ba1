//! The player's salvage tug.

use crate::content::Tuning;
use crate::math::{Tick, Ticks, direction, flat, raised};
use crate::sim::id::Id;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tug {
    pub at: Vec2,
    pub heading: f32,
    /// Metres above its hover height, to clear the player's buildings.
    pub lift: f32,
    /// `at`, `heading` and `lift` one step ago.
    pub before: (Vec2, f32, f32),
    pub velocity: Vec2,
    pub controls: Controls,
    pub hull: f32,
    /// From 0 to 1.
    pub charge: f32,
    pub boosting: bool,
    /// How long this boost has lasted.
    pub(in crate::sim) boosted: Ticks,
    /// From the tug to the tip of the flame.
    pub flame: Option<Vec3>,
    pub load: Option<Id>,
    #[serde(default)]
    pub(in crate::sim) anchor: Option<Anchor>,
    /// The tether was out on the last tick too.
    #[serde(default)]
    pub(in crate::sim) was_tether_out: bool,
    pub build_view: bool,
    /// Build view has lifted it above all collisions and attacks.
    pub carried: bool,
    /// When it last bounced off a tower that it felled.
    pub rammed: Option<Tick>,
    pub hurt: Option<Tick>,
    pub wrecked: Option<Tick>,
    /// The dock that it was last near.
    pub(in crate::sim) dock: Option<Id>,
    /// What is inside the proximity circle, by id, and whether the hull has touched it.
    pub(in crate::sim) passing: Vec<(Id, bool)>,
}

/// The tether's hold on a standing tower.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Anchor {
    pub tower: Id,
    /// In the tower's frame.
    pub at: Vec3,
    pub can_tear: bool,
    pub pulled: Ticks,
}

impl Tug {
    pub(in crate::sim) fn new(tuning: &Tuning, at: Vec2) -> Tug {
        Tug { at, before: (at, 0.0, 0.0), hull: tuning.tug.hull, charge: 1.0, ..Tug::default() }
    }

    pub fn position(&self, tuning: &Tuning) -> Vec3 {
        raised(self.at, tuning.tug.hover + self.lift)
    }

    pub fn aim_direction(&self) -> Vec2 {
        self.controls.aim.try_normalize().unwrap_or_else(|| direction(self.heading))
    }

    pub fn is_wrecked(&self) -> bool {
        self.wrecked.is_some()
    }

    /// It can be seen, and touched.
    pub fn is_exposed(&self) -> bool {
        !self.carried && !self.is_wrecked()
    }

    /// The player is at its controls.
    pub fn is_flown(&self) -> bool {
        !self.build_view && !self.is_wrecked()
    }

    pub(in crate::sim) fn shift(&mut self, by: Vec3) {
        self.at += flat(by);
        self.before.0 += flat(by);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// On the ground plane, at most 1 long.
    pub thrust: Vec2,
    /// From the tug to where the player points. Zero aims straight ahead.
    pub aim: Vec2,
    pub boost: bool,
    pub torch: bool,
    pub tether: bool,
}

impl Controls {
    /// The same controls, within what a stick and a pointer can give.
    pub fn limited(self) -> Controls {
        const MAX_AIM_METRES: f32 = 500.0;
        let limit = |vector: Vec2, max| {
            if vector.length_squared().is_finite() { vector.clamp_length_max(max) } else { Vec2::ZERO }
        };
        Controls { thrust: limit(self.thrust, 1.0), aim: limit(self.aim, MAX_AIM_METRES), ..self }
    }
}
