//! What triggers have done, and what they have still to do. Content is named by id, so that all of it survives an edit.

use crate::sim::types::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Whose list a trigger is in, and so the part of the ring that it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    Scenario,
    /// The sector that starts at this chunk.
    Sector(ChunkIndex),
    Chunk(ChunkIndex),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriggerRef {
    pub scope: Scope,
    pub id: String,
}

/// One of a trigger's actions, by its place in `then`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionRef {
    pub trigger: TriggerRef,
    pub nth: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct TriggerState {
    pub fired: u32,
    /// Events towards its `count`.
    pub seen: u32,
    /// Its event is a state, such as being in an area, and must end before it counts again.
    pub is_latched: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ScopeState {
    /// How long the tug has flown in it.
    pub clock: Ticks,
    pub triggers: BTreeMap<String, TriggerState>,
}

/// A trigger whose event has happened, and whose actions are not all done.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub next: ActionRef,
    /// Its conditions have been tested.
    pub has_fired: bool,
    pub due: Tick,
    /// Where the event happened, and the id of the prefab that it happened to.
    pub at: Spot,
    pub prefab: Option<String>,
}

/// An objective that a trigger has started.
#[derive(Clone, Serialize, Deserialize)]
pub struct SideObjective {
    pub trigger: TriggerRef,
    pub id: String,
    /// What its task had counted before it started.
    pub counted_before: u32,
    /// How many of its prefab have been destroyed since.
    pub destroyed: u32,
}

/// For the developer tools.
#[derive(Clone)]
pub struct TriggerLogEntry {
    pub at: Tick,
    pub trigger: TriggerRef,
    pub has_fired: bool,
    pub why: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Triggers {
    pub scopes: BTreeMap<Scope, ScopeState>,
    pub counters: BTreeMap<String, i32>,
    /// How many things of a name are gone, by their chunk. Each chunk where that name was spawned has an entry.
    pub gone: BTreeMap<(NameKey, ChunkIndex), u32>,
    /// The areas that the tug is in.
    pub inside: Vec<(NameKey, ChunkIndex)>,
    /// Oldest first.
    pub runs: Vec<Run>,
    /// Actions that wait for a chunk to be resident, oldest first.
    pub deferred: Vec<(ActionRef, ChunkIndex)>,
    /// Words that movers hear on the tick after the one given, by when those that were just spawned have a state.
    pub signals: Vec<(String, Scope, Tick)>,
    /// The lines still to be shown, and when the first of them came up.
    pub radio: VecDeque<ActionRef>,
    pub radio_since: Option<Tick>,
    pub objectives: Vec<SideObjective>,
    /// All the light that they have given.
    pub light: u64,
    /// Newest first.
    #[serde(skip)]
    pub log: VecDeque<TriggerLogEntry>,
}

impl Triggers {
    /// Of `runs`, and of `deferred`. Any more are dropped.
    pub const MAX_QUEUED: usize = 1024;
    /// Of `radio`, and of `objectives`. The oldest makes room.
    pub const MAX_LINES: usize = 16;
    pub const MAX_OBJECTIVES: usize = 16;
    const MAX_LOG: usize = 40;

    pub fn state(&self, scope: Scope, id: &str) -> TriggerState {
        self.scopes.get(&scope).and_then(|it| it.triggers.get(id)).copied().unwrap_or_default()
    }

    pub(in crate::sim) fn state_mut(&mut self, trigger: &TriggerRef) -> &mut TriggerState {
        self.scopes.entry(trigger.scope).or_default().triggers.entry(trigger.id.clone()).or_default()
    }

    /// It has fired, and cannot again.
    pub fn is_spent(&self, scope: Scope, trigger: &Trigger) -> bool {
        !trigger.repeats && self.state(scope, &trigger.id).fired > 0
    }

    pub fn counter(&self, name: &str) -> i32 {
        self.counters.get(name).copied().unwrap_or(0)
    }

    /// Queues a trigger whose event has happened. False if the queue is full.
    pub(in crate::sim) fn queue(&mut self, trigger: TriggerRef, now: Tick, at: Spot, prefab: Option<&Prefab>) -> bool {
        let has_room = self.runs.len() < Triggers::MAX_QUEUED;
        if has_room {
            let (next, prefab) = (ActionRef { trigger, nth: 0 }, prefab.map(|it| it.id.clone()));
            self.runs.push(Run { next, has_fired: false, due: now, at, prefab });
        } else {
            let why = format!("{} triggers were waiting already", Triggers::MAX_QUEUED);
            self.note(TriggerLogEntry { at: now, trigger, has_fired: false, why });
        }
        has_room
    }

    /// It takes the place of an earlier entry of the same kind for that trigger, so that one cannot fill the log.
    pub(in crate::sim) fn note(&mut self, entry: TriggerLogEntry) {
        self.log.retain(|it| (&it.trigger, it.has_fired) != (&entry.trigger, entry.has_fired));
        self.log.push_front(entry);
        self.log.truncate(Triggers::MAX_LOG);
    }

    /// Makes the triggers of some chunks new again.
    pub(in crate::sim) fn forget_chunks(&mut self, is_forgotten: impl Fn(ChunkIndex) -> bool) {
        let stays = |scope: Scope| !matches!(scope, Scope::Chunk(chunk) if is_forgotten(chunk));
        self.scopes.retain(|scope, _| stays(*scope));
        self.gone.retain(|(_, chunk), _| !is_forgotten(*chunk));
        self.runs.retain(|run| stays(run.next.trigger.scope));
        self.deferred.retain(|(_, chunk)| !is_forgotten(*chunk));
        self.objectives.retain(|it| stays(it.trigger.scope));
    }
}
