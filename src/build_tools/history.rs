//! Turns wishes for tiles into commands, and remembers what came of them so that they can be undone.

use crate::sim::{Command, Plan, Sim, Tile};
use std::collections::VecDeque;

/// How many edits can be undone.
const DEPTH: usize = 200;

/// What is to be on some tiles.
pub type Wishes = Vec<(Tile, Option<Plan>)>;

struct Change {
    tile: Tile,
    before: Option<Plan>,
    after: Option<Plan>,
}

enum Edit {
    New(Wishes),
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    /// One is sent with each step, since each must see what the last has done.
    waiting: VecDeque<Edit>,
    /// The edit that the last step was given, with what its tiles held before.
    sent: Option<(Edit, Wishes)>,
    done: Vec<Vec<Change>>,
    undone: Vec<Vec<Change>>,
}

impl History {
    pub fn wish(&mut self, wishes: Wishes) {
        self.waiting.extend((!wishes.is_empty()).then_some(Edit::New(wishes)));
    }

    pub fn undo(&mut self) {
        self.waiting.push_back(Edit::Undo);
    }

    pub fn redo(&mut self) {
        self.waiting.push_back(Edit::Redo);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.sent.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The commands for the next step, which must be given them.
    pub fn commands(&mut self, sim: &Sim) -> Vec<Command> {
        self.note_outcome(sim);
        let Some(mut edit) = self.waiting.pop_front() else { return Vec::new() };
        let wishes = match &mut edit {
            Edit::New(wishes) => std::mem::take(wishes),
            Edit::Undo => reversal(sim, self.done.pop()),
            Edit::Redo => reversal(sim, self.undone.pop()),
        };
        let before: Wishes = wishes.iter().map(|(tile, _)| (*tile, sim.factory().plan_on(*tile))).collect();
        let mut commands = Vec::new();
        for ((tile, wanted), (_, there)) in wishes.into_iter().zip(&before) {
            let is_same_kind = wanted.as_ref().map(|plan| plan.prefab) == there.as_ref().map(|plan| plan.prefab);
            commands.extend((there.is_some() && !is_same_kind).then_some(Command::Demolish(tile)));
            let Some(wanted) = wanted else { continue };
            commands.extend((!is_same_kind).then_some(Command::Place(wanted.prefab, tile)));
            let has = there.clone().filter(|_| is_same_kind).unwrap_or_else(|| Plan::new(wanted.prefab));
            commands.extend((wanted != has).then_some(Command::Revise(tile, wanted)));
        }
        self.sent = Some((edit, before));
        commands
    }

    /// Only what really changed is remembered: a placing may have been refused.
    fn note_outcome(&mut self, sim: &Sim) {
        let Some((edit, before)) = self.sent.take() else { return };
        let change = |(tile, before)| Change { tile, before, after: sim.factory().plan_on(tile) };
        let changes: Vec<Change> = before.into_iter().map(change).filter(|it| it.before != it.after).collect();
        match edit {
            _ if changes.is_empty() => {}
            Edit::Undo => self.undone.push(changes),
            Edit::Redo => self.done.push(changes),
            Edit::New(_) => {
                self.undone.clear();
                self.done.drain(..(self.done.len() + 1).saturating_sub(DEPTH));
                self.done.push(changes);
            }
        }
    }
}

/// Leaves alone a tile that has come to hold something else since.
fn reversal(sim: &Sim, changes: Option<Vec<Change>>) -> Wishes {
    let is_as_left = |change: &Change| {
        sim.factory().building_on(change.tile).map(|it| it.prefab) == change.after.as_ref().map(|plan| plan.prefab)
    };
    changes.into_iter().flatten().filter(is_as_left).map(|change| (change.tile, change.before)).collect()
}
