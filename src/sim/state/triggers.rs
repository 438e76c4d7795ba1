//! What triggers have done, and what they have still to do. Content is named by id, so that all of it survives an edit.

use crate::content::SectorId;
use crate::sim::types::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Whose list a trigger is in, and so the part of the ring that it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    Scenario,
    Sector(SectorId),
    Chunk(ChunkIndex),
}

impl Scope {
    pub fn own_chunk(self) -> Option<ChunkIndex> {
        if let Scope::Chunk(own) = self { Some(own) } else { None }
    }

    /// Whether it knows of an objective that this chunk, or else no chunk, started. Chunks know only their own.
    pub fn sees_objective_of(self, chunk: Option<ChunkIndex>) -> bool {
        self.own_chunk().zip(chunk).is_none_or(|(own, other)| own == other)
    }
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
    /// How many of `Triggers::runs` are its own.
    pub runs: u32,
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
    pub cause: Cause,
}

/// What is kept of a trigger's event.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cause {
    pub at: Spot,
    /// The id of what it happened to.
    pub prefab: Option<String>,
    /// What a counter changed to.
    pub value: Option<i32>,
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
    pub const MAX_QUEUED: usize = 4096;
    /// Triggers that repeat get less of the queue, and each one less again, so that none can crowd out the rest.
    const MAX_REPEATING: usize = 1024;
    const MAX_RUNS_EACH: u32 = 256;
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

    /// Queues a trigger whose event has happened. False if there is no room.
    pub(in crate::sim) fn queue(&mut self, scope: Scope, it: &Trigger, now: Tick, cause: Cause) -> bool {
        let trigger = TriggerRef { scope, id: it.id.clone() };
        let has_room = self.runs.len() < if it.repeats { Triggers::MAX_REPEATING } else { Triggers::MAX_QUEUED }
            && self.state(scope, &it.id).runs < Triggers::MAX_RUNS_EACH;
        if has_room {
            self.state_mut(&trigger).runs += 1;
            self.runs.push(Run { next: ActionRef { trigger, nth: 0 }, has_fired: false, due: now, cause });
        } else {
            self.note(TriggerLogEntry { at: now, trigger, has_fired: false, why: "too many were waiting".into() });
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
        self.gone.retain(|(_, chunk), _| !is_forgotten(*chunk));
        self.map_scopes(|scope| Some(scope).filter(|it| !it.own_chunk().is_some_and(&is_forgotten)));
    }

    /// Changes every scope. What belongs to one that becomes `None` is dropped.
    pub(in crate::sim) fn map_scopes(&mut self, mut map: impl FnMut(Scope) -> Option<Scope>) {
        let scopes = std::mem::take(&mut self.scopes).into_iter();
        self.scopes = scopes.filter_map(|(scope, state)| Some((map(scope)?, state))).collect();
        let mut stays = |scope: &mut Scope| map(*scope).map(|new| *scope = new).is_some();
        self.runs.retain_mut(|run| stays(&mut run.next.trigger.scope));
        self.deferred.retain_mut(|(action, _)| stays(&mut action.trigger.scope));
        self.signals.retain_mut(|(_, scope, _)| stays(scope));
        self.radio.retain_mut(|line| stays(&mut line.trigger.scope));
        self.objectives.retain_mut(|it| stays(&mut it.trigger.scope));
        // The log is not saved, so it must have no say in how a snapshot numbers its sectors.
        self.log.retain_mut(|it| !matches!(it.trigger.scope, Scope::Sector(_)) && stays(&mut it.trigger.scope));
    }
}
