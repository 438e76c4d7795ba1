//! A timing wheel: a bucket for each coming tick, so that what is not due costs nothing.

use crate::math::{Tick, Ticks};

const BUCKETS: usize = 4096;

/// The furthest ahead that anything can be due.
pub const HORIZON: Ticks = BUCKETS as Ticks - 1;

pub struct Wheel<T> {
    buckets: Vec<Vec<T>>,
    /// Emptied buckets. Reusing them keeps only the busy stretch of the wheel allocated.
    spare: Vec<Vec<T>>,
}

impl<T> Default for Wheel<T> {
    fn default() -> Self {
        Wheel { buckets: std::iter::repeat_with(Vec::new).take(BUCKETS).collect(), spare: Vec::new() }
    }
}

impl<T> Wheel<T> {
    pub fn push(&mut self, due: Tick, item: T) {
        let bucket = &mut self.buckets[due.0 as usize % BUCKETS];
        if bucket.capacity() == 0 {
            *bucket = self.spare.pop().unwrap_or_default();
        }
        bucket.push(item);
    }

    pub fn take(&mut self, now: Tick) -> Vec<T> {
        std::mem::take(&mut self.buckets[now.0 as usize % BUCKETS])
    }

    pub fn give_back(&mut self, emptied: Vec<T>) {
        if emptied.capacity() > 0 {
            self.spare.push(emptied);
        }
    }

    /// Soonest first.
    pub fn iter_from(&self, now: Tick) -> impl Iterator<Item = &T> {
        let (later, sooner) = self.buckets.split_at(now.0 as usize % BUCKETS);
        sooner.iter().chain(later).flatten()
    }
}
