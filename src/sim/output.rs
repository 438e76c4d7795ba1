//! What systems hand on during a step.

use super::damage::Damage;
use super::event::Event;
use super::id::Id;
use crate::content::EffectId;
use glam::Vec3;

#[derive(Default)]
pub struct StepOutput {
    pub events: Vec<Event>,
    /// Resolved in the same step, so never part of a snapshot.
    pub damage_queue: Vec<(Id, Damage)>,
}

impl StepOutput {
    pub fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn damage(&mut self, id: Id, damage: Damage) {
        self.damage_queue.push((id, damage));
    }

    pub fn cue(&mut self, effect: impl Into<Option<EffectId>>, at: Vec3) {
        self.cue_towards(effect, at, Vec3::Y, 1.0);
    }

    pub fn cue_towards(&mut self, effect: impl Into<Option<EffectId>>, at: Vec3, towards: Vec3, scale: f32) {
        self.events.extend(effect.into().map(|effect| Event::Cue { effect, at, towards, scale }));
    }

    /// Keeps this step's earlier events true when the origin moves.
    pub fn shift(&mut self, by: Vec3) {
        for event in &mut self.events {
            match event {
                Event::Cue { at, .. }
                | Event::Changed(at)
                | Event::Look { at, .. }
                | Event::Scored { at, .. }
                | Event::Hurt { from: at, .. } => *at += by,
                Event::Shattered { cube, .. } => cube.pose.at += by,
                Event::Beam { from, to, .. } => (*from, *to) = (*from + by, *to + by),
                _ => {}
            }
        }
    }
}
