//! The alarm: what raises it, and what lets it fall.

use crate::math::{Pose, TICK_SECONDS, TICKS_PER_SECOND, Tick, Ticks, flat, seconds};
use crate::sim::scene::{Kind, Scene, Watch};
use crate::sim::{ChunkIndex, Rules, Tug};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each lookout looks this often.
const LOOK_TICKS: Ticks = 6;

/// A fight lasts this long after the tug was last seen or hurt.
const FIGHT_TICKS: Ticks = 3 * TICKS_PER_SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Alarm {
    /// Each chunk's level, and when it was last raised.
    levels: BTreeMap<ChunkIndex, (f32, Tick)>,
    /// When the tug was last seen while the wardens were hunting it.
    hunted: Option<Tick>,
    /// The lowest level that the objective in hand allows.
    floor: f32,
}

impl Alarm {
    pub(in crate::sim) fn level(&self, rules: Rules, chunk: ChunkIndex) -> f32 {
        let lowest = rules.scenario.alarm_rises.map_or(0.0, |ticks| (rules.now.0 as f32 / ticks as f32).min(1.0));
        self.levels.get(&chunk).map_or(0.0, |(level, _)| *level).max(lowest).max(self.floor)
    }

    pub(in crate::sim) fn raise(&mut self, rules: Rules, chunk: ChunkIndex, by: f32) {
        if !rules.is_peaceful() {
            self.levels.insert(chunk, ((self.level(rules, chunk) + by).min(1.0), rules.now));
        }
    }

    pub(in crate::sim) fn is_fighting(&self, rules: Rules, tug: &Tug) -> bool {
        [self.hunted, tug.hurt].into_iter().flatten().any(|at| rules.now.since(at) < FIGHT_TICKS)
    }
}

/// Lookouts see the tug unless a tower hides it, and raise the alarm while they do.
pub(in crate::sim) fn watch(rules: Rules, scene: &mut Scene, tug: &Tug, alarm: &mut Alarm) {
    let (target, chunk) = (tug.position(rules.tuning), scene.origin.chunk_at(tug.at.x));
    for id in scene.ids::<&Watch>().into_iter().filter(|id| rules.now.is_every(LOOK_TICKS, id.0 as u32)) {
        let (Some(kind), Some(pose)) = (scene.get::<Kind>(id), scene.get::<Pose>(id)) else { continue };
        let Some(lookout) = &rules.catalog[kind.prefab].lookout else {
            // It is a reinforcement with no eyes of its own, and is told where the tug is.
            scene.set(id, Watch { sees: tug.is_exposed() && !rules.is_peaceful() });
            continue;
        };
        let hidden =
            || scene.sweep(rules.catalog, [pose.at + Vec3::Y, target], 0.0, |it| it.tower.is_some() && it.id != id);
        let in_range = flat(pose.at).distance(tug.at) <= lookout.range;
        let sees = tug.is_exposed() && !rules.is_peaceful() && in_range && hidden().is_none();
        scene.set(id, Watch { sees });
        if sees {
            alarm.raise(rules, chunk, lookout.alarm * seconds(LOOK_TICKS));
            if alarm.level(rules, chunk) >= rules.tuning.alarm.hunting {
                alarm.hunted = Some(rules.now);
            }
        }
    }
}

pub(in crate::sim) fn calm(rules: Rules, alarm: &mut Alarm, objective: usize) {
    let tuning = &rules.tuning.alarm;
    alarm.floor = rules.objectives.get(objective).map_or(0.0, |objective| objective.alarm);
    alarm.levels.retain(|_, (level, raised)| {
        if rules.now.since(*raised) > tuning.lingers {
            *level -= TICK_SECONDS / tuning.falls;
        }
        *level > 0.0
    });
}
