//! How alert the wardens are in each chunk.

use crate::sim::types::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A fight lasts this long after the tug was last seen or hurt.
const FIGHT_TICKS: Ticks = 3 * TICKS_PER_SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Alarm {
    /// Each chunk's level, and when it was last raised.
    pub levels: BTreeMap<ChunkIndex, (f32, Tick)>,
    /// When the tug was last seen while the wardens were hunting it.
    pub hunted: Option<Tick>,
    /// The lowest level that the current objective allows.
    pub floor: f32,
}

impl Alarm {
    pub(in crate::sim) fn level(&self, rules: Rules, chunk: ChunkIndex) -> f32 {
        let lowest = rules.scenario.alarm_rises.map_or(0.0, |ticks| (rules.now.0 as f32 / ticks as f32).min(1.0));
        self.levels.get(&chunk).map_or(0.0, |(level, _)| *level).max(lowest).max(self.floor)
    }

    pub(in crate::sim) fn raise(&mut self, rules: Rules, chunk: ChunkIndex, by: f32) {
        if !rules.is_peaceful() {
            let by = by * rules.factor(|it| it.alarm);
            self.levels.insert(chunk, ((self.level(rules, chunk) + by).min(1.0), rules.now));
        }
    }

    pub(in crate::sim) fn set(&mut self, rules: Rules, chunk: ChunkIndex, level: f32) {
        if !rules.is_peaceful() {
            self.levels.insert(chunk, (level, rules.now));
        }
    }

    pub(in crate::sim) fn is_fighting(&self, rules: Rules, tug: &Tug) -> bool {
        [self.hunted, tug.hurt].into_iter().flatten().any(|at| rules.now.since(at) < FIGHT_TICKS)
    }
}
