//! All the state of one world.

use super::alarm::Alarm;
use super::campaign::Campaign;
use super::progress::Progress;
use super::ring::Ring;
use super::triggers::{Scope, Triggers};
use crate::sim::factory::Factory;
use crate::sim::scene::Scene;
use crate::sim::types::*;

pub struct Sim {
    pub(in crate::sim) setup: RuleSet,
    /// The action's clock. The factory has its own.
    pub(in crate::sim) now: Tick,
    pub(in crate::sim) scene: Scene,
    pub(in crate::sim) ring: Ring,
    pub(in crate::sim) factory: Factory,
    pub(in crate::sim) alarm: Alarm,
    pub(in crate::sim) progress: Progress,
    pub(in crate::sim) campaign: Campaign,
    pub(in crate::sim) triggers: Triggers,
    pub(in crate::sim) out: StepOutput,
    /// The world plays on after a contest ends. What is scored then goes here, and is thrown away.
    pub(in crate::sim) uncounted: Progress,
}

/// The parts of a `Sim`, borrowed separately, so that each system can be given only those that it uses.
pub struct SimParts<'a> {
    pub rules: Rules<'a>,
    pub scene: &'a mut Scene,
    pub ring: &'a mut Ring,
    pub factory: &'a mut Factory,
    pub alarm: &'a mut Alarm,
    pub progress: &'a mut Progress,
    pub campaign: &'a mut Campaign,
    pub triggers: &'a mut Triggers,
    pub out: &'a mut StepOutput,
}

impl Sim {
    #[inline]
    pub fn parts(&mut self) -> SimParts<'_> {
        let Sim { setup, now, scene, ring, factory, alarm, progress, campaign, triggers, out, uncounted } = self;
        let progress = if progress.ended.is_none() {
            progress
        } else {
            uncounted.clone_from(progress);
            uncounted
        };
        SimParts { rules: setup.at(*now), scene, ring, factory, alarm, progress, campaign, triggers, out }
    }

    /// A scope's own chunk, or else the tug's.
    pub(in crate::sim) fn chunk_for(&self, scope: Scope) -> ChunkIndex {
        scope.own_chunk().unwrap_or(self.scene.origin.chunk_at(self.scene.tug().at.x))
    }

    /// Tells triggers of what has no place of its own, and so happens at the tug.
    pub(in crate::sim) fn note_in(&mut self, scope: Scope, what: Occurrence) {
        let at = self.scene.origin.spot(raised(self.scene.tug().at, 0.0));
        let chunk = if let Scope::Sector(id) = scope {
            self.rules().scenario.first_chunk_of(id)
        } else {
            self.chunk_for(scope)
        };
        self.out.event(Event::Occurred { what, at, chunk });
    }

    pub(in crate::sim) fn rules(&self) -> Rules<'_> {
        self.setup.at(self.now)
    }
}
