//! Counts things that each end on a known tick.

use std::collections::VecDeque;

#[derive(Default)]
pub struct LiveCount {
    /// How many end on each tick after `now`.
    ending: VecDeque<u32>,
    now: u32,
    live: usize,
}

impl LiveCount {
    pub fn get(&self) -> usize {
        self.live
    }

    /// Forgets what has ended by `now`.
    pub fn expire(&mut self, now: u32) {
        let passed = (now.saturating_sub(self.now) as usize).min(self.ending.len());
        self.live -= self.ending.drain(..passed).sum::<u32>() as usize;
        self.now = now;
    }

    fn index_of(&self, ends: u32) -> Option<usize> {
        ends.checked_sub(self.now.saturating_add(1)).map(|ticks| ticks as usize)
    }

    /// Returns false, and counts nothing, if they have already ended.
    pub fn add(&mut self, count: u32, ends: u32) -> bool {
        let Some(index) = self.index_of(ends) else { return false };
        if self.ending.len() <= index {
            self.ending.resize(index + 1, 0);
        }
        self.ending[index] += count;
        self.live += count as usize;
        true
    }

    /// Takes back one that was added.
    pub fn remove(&mut self, ends: u32) {
        if let Some(index) = self.index_of(ends) {
            self.ending[index] -= 1;
            self.live -= 1;
        }
    }
}
