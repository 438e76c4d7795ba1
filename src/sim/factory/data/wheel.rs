//! A timing wheel: a bucket for each coming tick, so that what is not due costs nothing.

use crate::math::{Tick, Ticks};
use std::sync::Arc;

const BUCKETS: usize = 4096;

/// The furthest ahead that anything can be due.
pub const HORIZON: Ticks = BUCKETS as Ticks - 1;

/// Items are kept in pages of this many. A full page never changes, so a save shares it instead of copying it.
const PAGE_ITEMS: usize = 128;

#[derive(Clone)]
pub struct Bucket<T> {
    full: Vec<Arc<Vec<T>>>,
    open: Vec<T>,
}

impl<T> Default for Bucket<T> {
    fn default() -> Self {
        Bucket { full: Vec::new(), open: Vec::new() }
    }
}

impl<T> Bucket<T> {
    /// In the order that they were pushed.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.full.iter().flat_map(|page| page.iter()).chain(&self.open)
    }
}

pub struct Wheel<T> {
    buckets: Vec<Bucket<T>>,
    /// Emptied pages. Reusing them keeps only the busy stretch of the wheel allocated.
    spare: Vec<Vec<T>>,
}

impl<T> Default for Wheel<T> {
    fn default() -> Self {
        Wheel { buckets: std::iter::repeat_with(Bucket::default).take(BUCKETS).collect(), spare: Vec::new() }
    }
}

impl<T: Clone> Wheel<T> {
    pub fn push(&mut self, due: Tick, item: T) {
        let bucket = due.0 as usize % BUCKETS;
        if self.buckets[bucket].open.len() == self.buckets[bucket].open.capacity() {
            self.start_page(bucket);
        }
        self.buckets[bucket].open.push(item);
    }

    fn start_page(&mut self, bucket: usize) {
        /// Pages are made this many at a time, so that a steady factory soon has all that it needs.
        const BATCH: usize = 64;
        if self.spare.is_empty() {
            self.spare.extend(std::iter::repeat_with(|| Vec::with_capacity(PAGE_ITEMS)).take(BATCH));
        }
        let bucket = &mut self.buckets[bucket];
        let filled = std::mem::replace(&mut bucket.open, self.spare.pop().unwrap_or_default());
        bucket.full.extend((!filled.is_empty()).then(|| Arc::new(filled)));
    }

    pub fn take(&mut self, now: Tick) -> Bucket<T> {
        std::mem::take(&mut self.buckets[now.0 as usize % BUCKETS])
    }

    pub fn recycle(&mut self, Bucket { full, open }: Bucket<T>) {
        for mut page in full.into_iter().filter_map(Arc::into_inner).chain([open]).filter(|it| it.capacity() > 0) {
            page.clear();
            self.spare.push(page);
        }
    }

    /// Each item with the tick that it is due on, soonest first.
    pub fn iter(&self, now: Tick) -> impl Iterator<Item = (Tick, &T)> {
        let (later, sooner) = self.buckets.split_at(now.0 as usize % BUCKETS);
        sooner.iter().chain(later).zip(now.0..).flat_map(|(bucket, due)| bucket.iter().map(move |it| (Tick(due), it)))
    }

    /// A copy that shares the full pages.
    pub fn share(&self) -> Self {
        Wheel { buckets: self.buckets.clone(), spare: Vec::new() }
    }
}
