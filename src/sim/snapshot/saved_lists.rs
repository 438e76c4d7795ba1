//! Keeps a world's place among its objectives and legs when a pack adds, removes or moves some.

use crate::content::{Objective, Scenario};
use crate::sim::prelude::*;
use serde::{Deserialize, Serialize};

/// The lists that the world's positions count in, as they were when it was saved.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedLists {
    /// The key of each objective in force.
    objectives: Vec<String>,
    /// The id of each leg of the route, and its length in chunks.
    legs: Vec<(String, u32)>,
}

fn key(objective: &Objective) -> &String {
    if objective.id.is_empty() { &objective.text } else { &objective.id }
}

fn legs(scenario: &Scenario) -> Vec<(String, u32)> {
    scenario.route.iter().map(|leg| (leg.id.clone(), leg.count)).collect()
}

impl SavedLists {
    pub fn of(rules: Rules) -> SavedLists {
        SavedLists { objectives: rules.objectives.iter().map(key).cloned().collect(), legs: legs(rules.scenario) }
    }

    /// The first place on the route whose leg is no longer the one that was saved.
    pub fn first_moved_chunk(&self, scenario: &Scenario) -> Option<usize> {
        let now = legs(scenario);
        let same = self.legs.iter().zip(&now).take_while(|(saved, leg)| saved == leg);
        (self.legs != now).then(|| same.map(|(_, (_, chunks))| *chunks as usize).sum())
    }

    /// Keeps the same objective current; or, if that has gone, the one after the last that was done.
    pub fn follow_objectives(&self, now: &[Objective], progress: &mut Progress) {
        // Several may share a key, and those are paired in order.
        let mut unpaired = Vec::from_iter(now.iter().map(key).map(Some));
        let mut pair = |saved| {
            let nth = unpaired.iter().position(|it| *it == Some(saved))?;
            unpaired[nth].take().map(|_| nth)
        };
        let moved = Vec::from_iter(self.objectives.iter().map(&mut pair));
        // Objectives without ids that were only reworded, as by a translation, are where they were.
        let is_in_place = |(from, to): (usize, &Option<usize>)| to.is_none_or(|to| to == from);
        if moved.iter().all(Option::is_none) || moved.len() == now.len() && moved.iter().enumerate().all(is_in_place) {
            return;
        }
        let after_done = || moved.iter().take(progress.objective).flatten().max().map_or(0, |last| last + 1);
        progress.objective = moved.get(progress.objective).copied().flatten().unwrap_or_else(after_done);
        let counts = std::mem::replace(&mut progress.destroyed, vec![0; now.len()]);
        for (count, to) in counts.into_iter().zip(moved) {
            to.into_iter().for_each(|to| progress.destroyed[to] = count);
        }
    }
}
