//! Objectives, score and the outcome.

use crate::sim::types::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub outcome: Outcome,
    /// When a contest ended. A campaign plays on.
    pub ended: Option<Tick>,
    /// The index of the current objective.
    pub objective: usize,
    /// In all, without those that were skipped or passed over.
    pub objectives_met: u32,
    pub score: u64,
    pub towers_felled: u32,
    pub towers_lit: u32,
    #[serde(default)]
    pub towers_blasted: u32,
    #[serde(default)]
    pub pieces_torn: u32,
    pub wardens: u32,
    pub gathered: u32,
    pub tokens: u32,
    pub hoops: u32,
    pub near_misses: u32,
    /// The furthest from the start along the ring, in metres.
    pub distance: u32,
    pub best_chain: u32,
    /// For each objective, how many of its prefab have been destroyed, before or after it became current.
    pub(in crate::sim) destroyed: Vec<u32>,
    /// The length of the latest chain, and when it last grew.
    chain: (u32, Tick),
    /// The tower that hides the cage; then the cage itself; then nothing.
    #[serde(rename = "hideout")]
    pub(in crate::sim) cage_tower: Option<Id>,
    pub(in crate::sim) cage: Option<Id>,
    pub(in crate::sim) rescued: bool,
}

impl Progress {
    /// The counts that grow by one at a time.
    pub(in crate::sim) fn event_counts(&self) -> impl Iterator<Item = u32> {
        let Progress { objectives_met, towers_felled, towers_lit, wardens, hoops, near_misses, chain, .. } = *self;
        let counts = [objectives_met, towers_felled, towers_lit, wardens, hoops, near_misses, chain.0];
        counts.into_iter().chain([self.towers_blasted, self.pieces_torn]).chain(self.destroyed.iter().copied())
    }

    /// Starts the next list of objectives.
    pub(in crate::sim) fn start_objectives(&mut self) {
        (self.objective, self.objectives_met) = (0, self.objectives_met + 1);
        self.destroyed.clear();
    }

    pub(in crate::sim) fn note_destroyed(&mut self, rules: Rules, prefab: PrefabId) {
        self.destroyed.resize(rules.objectives.len(), 0);
        for (count, objective) in self.destroyed.iter_mut().zip(rules.objectives) {
            *count += u32::from(objective.prefab == Some(prefab));
        }
    }

    pub(in crate::sim) fn fell_tower(&mut self, rules: Rules, worth: u32, at: Vec3, out: &mut StepOutput) {
        let tuning = &rules.tuning.scoring;
        let length = if rules.now.since(self.chain.1) <= tuning.chain { self.chain.0 + 1 } else { 1 };
        let points = worth * length.min(tuning.max_chain);
        self.chain = (length, rules.now);
        self.best_chain = self.best_chain.max(length);
        self.towers_felled += 1;
        self.add_score(ScoreReason::Tower(length), points, at, out);
    }

    pub(in crate::sim) fn add_score(&mut self, reason: ScoreReason, points: u32, at: Vec3, out: &mut StepOutput) {
        self.score += u64::from(points);
        out.event(Event::Scored { reason, points, at });
    }
}
