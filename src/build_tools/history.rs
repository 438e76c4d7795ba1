//! Turns tile edits into commands, and records their results for undo and redo.

use crate::sim::{Command, Plan, Sim, Tile};
use std::collections::VecDeque;

/// How many edits can be undone.
const MAX_UNDO_STEPS: usize = 200;

/// The plan that each tile is to have. `None` demolishes.
pub type TileEdits = Vec<(Tile, Option<Plan>)>;

struct TileChange {
    tile: Tile,
    before: Option<Plan>,
    after: Option<Plan>,
}

enum Operation {
    New(TileEdits),
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    /// One is sent with each step, since each must see what the last has done.
    waiting: VecDeque<Operation>,
    /// The edit that the last step was given, with what its tiles held before.
    sent: Option<(Operation, TileEdits)>,
    done: Vec<Vec<TileChange>>,
    undone: Vec<Vec<TileChange>>,
}

impl History {
    pub fn push(&mut self, edits: TileEdits) {
        self.waiting.extend((!edits.is_empty()).then_some(Operation::New(edits)));
    }

    pub fn undo(&mut self) {
        self.waiting.push_back(Operation::Undo);
    }

    pub fn redo(&mut self) {
        self.waiting.push_back(Operation::Redo);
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
        self.record_outcome(sim);
        let Some(mut operation) = self.waiting.pop_front() else { return Vec::new() };
        let edits = match &mut operation {
            Operation::New(edits) => std::mem::take(edits),
            Operation::Undo => reversal(sim, self.done.pop()),
            Operation::Redo => reversal(sim, self.undone.pop()),
        };
        let before: TileEdits = edits.iter().map(|(tile, _)| (*tile, sim.factory().plan_on(*tile))).collect();
        let mut commands = Vec::new();
        for ((tile, wanted), (_, there)) in edits.into_iter().zip(&before) {
            let is_same_kind = wanted.as_ref().map(|plan| plan.prefab) == there.as_ref().map(|plan| plan.prefab);
            commands.extend((there.is_some() && !is_same_kind).then_some(Command::Demolish(tile)));
            let Some(wanted) = wanted else { continue };
            commands.extend((!is_same_kind).then_some(Command::Place(wanted.prefab, tile, 0)));
            let has = there.clone().filter(|_| is_same_kind).unwrap_or_else(|| Plan::new(wanted.prefab));
            commands.extend((wanted != has).then_some(Command::Revise(tile, wanted)));
        }
        self.sent = Some((operation, before));
        commands
    }

    /// Only what really changed is remembered: a placing may have been refused.
    fn record_outcome(&mut self, sim: &Sim) {
        let Some((operation, before)) = self.sent.take() else { return };
        let change = |(tile, before)| TileChange { tile, before, after: sim.factory().plan_on(tile) };
        let changes: Vec<TileChange> = before.into_iter().map(change).filter(|it| it.before != it.after).collect();
        match operation {
            _ if changes.is_empty() => {}
            Operation::Undo => self.undone.push(changes),
            Operation::Redo => self.done.push(changes),
            Operation::New(_) => {
                self.undone.clear();
                self.done.drain(..(self.done.len() + 1).saturating_sub(MAX_UNDO_STEPS));
                self.done.push(changes);
            }
        }
    }
}

/// Leaves alone a tile that has come to hold something else since.
fn reversal(sim: &Sim, changes: Option<Vec<TileChange>>) -> TileEdits {
    let is_as_left = |change: &TileChange| {
        sim.factory().building_on(change.tile).map(|it| it.prefab) == change.after.as_ref().map(|plan| plan.prefab)
    };
    changes.into_iter().flatten().filter(is_as_left).map(|change| (change.tile, change.before)).collect()
}
