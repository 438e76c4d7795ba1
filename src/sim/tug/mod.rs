//! The salvage tug and its tools.

mod flight;
mod hull;
mod magnet;
mod tether;
mod torch;
mod wreck;

pub(super) use flight::{Danger, carry, fly, steer};
pub(super) use hull::{thread_hoops, touch};
pub(super) use magnet::gather;
pub(super) use tether::{land_throws, tether};
pub(super) use torch::torch;
pub(super) use wreck::{berth, mend_or_wreck, respawn};

use super::event::{Event, Outbox};
use super::{Controls, Id, Rules};
use crate::content::Tuning;
use crate::math::{Tick, Ticks, direction, flat, raised};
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
    boosted: Ticks,
    /// From the tug to the tip of the flame.
    pub flame: Option<Vec3>,
    pub load: Option<Id>,
    pub build_view: bool,
    /// Build view has lifted it out of harm's way.
    pub carried: bool,
    /// When it last bounced off a tower that it felled.
    pub rammed: Option<Tick>,
    pub hurt: Option<Tick>,
    pub wrecked: Option<Tick>,
    /// The dock that it was last near.
    dock: Option<Id>,
    /// What is inside the proximity circle, by id, and whether the hull has touched it.
    passing: Vec<(Id, bool)>,
}

impl Tug {
    pub(super) fn new(tuning: &Tuning, at: Vec2) -> Tug {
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
    fn is_flown(&self) -> bool {
        !self.build_view && !self.is_wrecked()
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.at += flat(by);
        self.before.0 += flat(by);
    }

    pub(super) fn damage(&mut self, rules: Rules, damage: f32, from: Vec3, out: &mut Outbox) {
        let damage = rules.harm(damage);
        if self.is_exposed() && damage > 0.0 {
            self.hull = (self.hull - damage).max(0.0);
            self.hurt = Some(rules.now);
            out.tell(Event::Hurt { damage, from });
            let at = self.position(rules.tuning);
            out.cue_towards(rules.tuning.cues.hurt, at, (from - at).normalize_or(Vec3::Y), 1.0);
        }
    }

    /// Damage from a collision, which does not come again while the tug is still reeling from the last.
    pub(super) fn crash(&mut self, rules: Rules, damage: f32, from: Vec3, out: &mut Outbox) {
        if self.hurt.is_none_or(|at| rules.now.since(at) >= rules.tuning.tug.grace) {
            self.damage(rules, damage, from, out);
        }
    }
}
