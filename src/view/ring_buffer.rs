//! A ring buffer of records that are written once and expire by themselves.

use super::live_count::LiveCount;
use crate::draw::{DirtyBuffer, Quality};
use bytemuck::Pod;
use std::collections::VecDeque;

const FIRST_CAPACITY: usize = 2048;

/// It doubles when it is full, up to `LIMIT` records; past that, the oldest is evicted.
#[derive(Default)]
pub struct RingBuffer<const LIMIT: usize> {
    /// The slot of the oldest record that is kept.
    tail: usize,
    /// The tick on which each kept record ends, oldest first. Some have ended, behind one that has not.
    ends: VecDeque<u32>,
    live: LiveCount,
}

impl<const LIMIT: usize> RingBuffer<LIMIT> {
    pub fn live(&self) -> usize {
        self.live.get()
    }

    /// Frees what has ended by `now`.
    pub fn expire(&mut self, now: u32, capacity: usize) {
        self.live.expire(now);
        while self.ends.pop_front_if(|ends| *ends <= now).is_some() {
            self.tail = (self.tail + 1) % capacity;
        }
    }

    pub fn push<T: Pod>(&mut self, buffer: &mut DirtyBuffer<T>, record: T, ends: u32) {
        if !self.live.add(1, ends) {
            return;
        }
        if self.ends.len() == buffer.records().len() {
            self.make_room(buffer);
        }
        let slot = (self.tail + self.ends.len()) % buffer.records().len();
        buffer.edit(slot..slot + 1)[0] = record;
        self.ends.push_back(ends);
    }

    fn make_room<T: Pod>(&mut self, buffer: &mut DirtyBuffer<T>) {
        let capacity = buffer.records().len();
        if capacity < LIMIT {
            let (newer, older) = buffer.records().split_at(self.tail);
            let kept = [older, newer].concat();
            buffer.reset((capacity * 2).clamp(FIRST_CAPACITY, LIMIT));
            buffer.edit(0..kept.len()).copy_from_slice(&kept);
            self.tail = 0;
        } else {
            self.keep_newest(LIMIT - 1, capacity);
        }
    }

    /// Evicts the oldest records, until no more than `count` are kept.
    pub fn keep_newest(&mut self, count: usize, capacity: usize) {
        for ends in self.ends.drain(..self.ends.len().saturating_sub(count)) {
            self.tail = (self.tail + 1) % capacity;
            self.live.remove(ends);
        }
    }

    /// Draws all that is kept. The shader skips what has ended.
    pub fn set_drawn<T: Pod>(&self, buffer: &mut DirtyBuffer<T>, quality: Quality) {
        let (end, capacity) = (self.tail + self.ends.len(), buffer.records().len());
        // Low quality saves triangles by drawing two ranges. The others save a draw, and include the gap between.
        buffer.drawn = match end.checked_sub(capacity + 1) {
            None => [self.tail..end, 0..0],
            Some(last) if quality == Quality::Low => [self.tail..capacity, 0..last + 1],
            Some(_) => [0..capacity, 0..0],
        };
    }
}
