//! Turns edits into commands, and records their results for undo and redo.

use super::plans::{TileEdits, plan_at};
use crate::content::ResourceId;
use crate::sim::{Command, Plan, Sim, StockLimits, Tile};
use std::collections::VecDeque;

/// How many edits can be undone.
const MAX_UNDO_STEPS: usize = 200;

struct TileChange {
    tile: Tile,
    before: Option<Plan>,
    after: Option<Plan>,
}

enum Edit {
    Tiles(TileEdits),
    Limits(ResourceId, StockLimits),
}

enum Change {
    Tiles(Vec<TileChange>),
    /// With the limits that it had before.
    Limits(ResourceId, StockLimits),
}

enum Operation {
    New(Edit),
    Undo,
    Redo,
}

enum Direction {
    New,
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    /// One is sent with each step, since each must see what the last has done.
    waiting: VecDeque<Operation>,
    /// How things stood before the edit that the last step was given.
    sent: Option<(Direction, Edit)>,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl History {
    pub fn push(&mut self, edits: TileEdits) {
        self.waiting.extend((!edits.is_empty()).then_some(Operation::New(Edit::Tiles(edits))));
    }

    pub fn push_limits(&mut self, resource: ResourceId, limits: StockLimits) {
        self.waiting.push_back(Operation::New(Edit::Limits(resource, limits)));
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

    /// What will have this anchor once the new edits that are waiting have been made.
    pub fn plan_to_come(&self, sim: &Sim, anchor: Tile) -> Option<Plan> {
        let waiting = self.waiting.iter().rev().find_map(|operation| match operation {
            Operation::New(Edit::Tiles(edits)) => edits.iter().find(|(tile, _)| *tile == anchor),
            _ => None,
        });
        waiting.map_or_else(|| plan_at(sim, anchor), |(_, plan)| plan.clone())
    }

    /// The commands for the next step, which must be given them.
    pub fn commands(&mut self, sim: &Sim) -> Vec<Command> {
        self.record_outcome(sim);
        let Some((direction, edit)) = self.next_edit(sim) else { return Vec::new() };
        let (before, commands) = match edit {
            Edit::Tiles(edits) => {
                let before = edits.iter().map(|(tile, _)| (*tile, plan_at(sim, *tile))).collect();
                (Edit::Tiles(before), tile_commands(sim, edits))
            }
            Edit::Limits(resource, limits) => {
                (Edit::Limits(resource, sim.factory().limits(resource)), vec![Command::SetLimits(resource, limits)])
            }
        };
        self.sent = Some((direction, before));
        commands
    }

    fn next_edit(&mut self, sim: &Sim) -> Option<(Direction, Edit)> {
        Some(match self.waiting.pop_front()? {
            Operation::New(edit) => (Direction::New, edit),
            Operation::Undo => (Direction::Undo, reversal(sim, self.done.pop()?)),
            Operation::Redo => (Direction::Redo, reversal(sim, self.undone.pop()?)),
        })
    }

    fn record_outcome(&mut self, sim: &Sim) {
        let Some((direction, before)) = self.sent.take() else { return };
        let Some(change) = change_since(sim, before) else { return };
        match direction {
            Direction::Undo => self.undone.push(change),
            Direction::Redo => self.done.push(change),
            Direction::New => {
                self.undone.clear();
                self.done.drain(..(self.done.len() + 1).saturating_sub(MAX_UNDO_STEPS));
                self.done.push(change);
            }
        }
    }
}

fn tile_commands(sim: &Sim, edits: TileEdits) -> Vec<Command> {
    let mut commands = Vec::new();
    for (tile, wanted) in edits {
        let there = plan_at(sim, tile);
        // A command for this tile would reach the other building that now covers it.
        if there.is_none() && sim.factory().building_on(tile).is_some() {
            continue;
        }
        let is_same_kind = wanted.as_ref().map(|plan| plan.prefab) == there.as_ref().map(|plan| plan.prefab);
        commands.extend((there.is_some() && !is_same_kind).then_some(Command::Demolish(tile)));
        let Some(wanted) = wanted else { continue };
        commands.extend((!is_same_kind).then_some(Command::Place(wanted.prefab, tile, wanted.turns)));
        let has = there.filter(|_| is_same_kind).unwrap_or_else(|| Plan::new(wanted.prefab));
        let differs = (wanted.level, &wanted.settings) != (has.level, &has.settings);
        commands.extend(differs.then_some(Command::Revise(tile, wanted)));
    }
    commands
}

/// Only what really changed is remembered: a placing may have been refused.
fn change_since(sim: &Sim, before: Edit) -> Option<Change> {
    match before {
        Edit::Tiles(before) => {
            let change = |(tile, before)| TileChange { tile, before, after: plan_at(sim, tile) };
            let changes = Vec::from_iter(before.into_iter().map(change).filter(|it| it.before != it.after));
            (!changes.is_empty()).then_some(Change::Tiles(changes))
        }
        Edit::Limits(resource, before) => {
            (sim.factory().limits(resource) != before).then_some(Change::Limits(resource, before))
        }
    }
}

/// Leaves alone a tile that has come to hold something else since.
fn reversal(sim: &Sim, change: Change) -> Edit {
    let is_as_left = |change: &TileChange| {
        plan_at(sim, change.tile).map(|it| it.prefab) == change.after.as_ref().map(|plan| plan.prefab)
    };
    match change {
        Change::Tiles(all) => Edit::Tiles(all.into_iter().filter(is_as_left).map(|it| (it.tile, it.before)).collect()),
        Change::Limits(resource, before) => Edit::Limits(resource, before),
    }
}
