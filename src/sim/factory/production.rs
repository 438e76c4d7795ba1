//! Construction and recipes.

use super::{BuildingInfo, FINE_PER_TICK, Factory, FineTime, POLL_TICKS, Slot, Status};
use crate::content::{Building, Goods, Owner, Recipe, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};

/// The length of one turn of a recipe.
pub(super) fn turn_length(recipe: &Recipe, level: u8) -> FineTime {
    let fine_per_second = f64::from(TICKS_PER_SECOND) * FINE_PER_TICK as f64;
    ((recipe.seconds * fine_per_second / f64::from(level)).round() as FineTime).max(1)
}

impl Factory {
    /// Finishes and starts what it can, and returns how long the building may now sleep.
    pub(super) fn produce(&mut self, slot: Slot, building: BuildingInfo, design: &Building) -> Ticks {
        let mut status = building.status;
        if status == Status::Ghost && self.lacks(slot, &design.cost).is_none() {
            self.use_up(slot, &design.cost);
            self.news.finished.push(building.id);
            self.layout += 1;
            status = Status::Standing;
        }
        if let Some(recipe) = design.recipe.as_ref().filter(|_| status != Status::Ghost) {
            let now = self.fine_now();
            while self.timers[slot].done <= now {
                // Back to back, each turn starts exactly where the last ended, so the remainders of ticks carry.
                let starts = if status == Status::Working { self.timers[slot].done } else { now };
                if status == Status::Working {
                    self.finish_turn(slot, recipe);
                }
                status = self.start_turn(slot, &building, design, recipe);
                if status != Status::Working {
                    break;
                }
                self.timers[slot].done = starts + turn_length(recipe, building.level);
            }
        }
        if design.owner == Owner::Player {
            self.counts[1] += u32::from(status == Status::Working);
            self.counts[1] -= u32::from(building.status == Status::Working);
        }
        self.buildings[slot] = Some(BuildingInfo { status, ..building });
        match status {
            Status::Working => {
                self.timers[slot].done.saturating_sub(self.fine_now()).div_ceil(FINE_PER_TICK).max(1) as Ticks
            }
            _ => POLL_TICKS,
        }
    }

    fn start_turn(&mut self, slot: Slot, building: &BuildingInfo, design: &Building, recipe: &Recipe) -> Status {
        if recipe.makes.iter().any(|(resource, _)| self.held[self.bin(slot, *resource)] >= design.buffer) {
            return Status::Full;
        }
        if let Some(resource) = self.lacks(slot, &recipe.takes) {
            return Status::Lacks(resource);
        }
        if let Some(tiles) = design.reclaims {
            let has_room = |resource| self.held[self.bin(slot, resource)] < design.buffer;
            let Some((tile, resource)) = self.nearest_rubble(building.tile, tiles, has_room) else {
                return if self.nearest_rubble(building.tile, tiles, |_| true).is_some() {
                    Status::Full
                } else {
                    Status::NoRubble
                };
            };
            let bin = self.bin(slot, resource);
            self.held[bin] += self.take_rubble(tile, resource, 1);
        }
        self.use_up(slot, &recipe.takes);
        Status::Working
    }

    fn finish_turn(&mut self, slot: Slot, recipe: &Recipe) {
        for (resource, amount) in recipe.makes.iter().copied() {
            let bin = self.bin(slot, resource);
            self.held[bin] += amount;
            self.ledger.of(resource).made += u64::from(amount);
        }
    }

    fn lacks(&self, slot: Slot, goods: &Goods) -> Option<ResourceId> {
        goods
            .iter()
            .find(|(resource, amount)| self.held[self.bin(slot, *resource)] < *amount)
            .map(|(resource, _)| *resource)
    }

    fn use_up(&mut self, slot: Slot, goods: &Goods) {
        for (resource, amount) in goods.iter().copied() {
            let bin = self.bin(slot, resource);
            self.held[bin] -= amount;
            self.ledger.of(resource).used += u64::from(amount);
        }
    }
}
