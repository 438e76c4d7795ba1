//! The CPU side of one GPU buffer.

use std::ops::Range;

/// Records, with the ranges that changed this frame and the ranges to draw.
pub struct Sheet<T> {
    records: Vec<T>,
    dirty: Vec<Range<usize>>,
    /// Two, because a ring buffer wraps.
    pub drawn: [Range<usize>; 2],
}

impl<T> Default for Sheet<T> {
    fn default() -> Self {
        Sheet { records: Vec::new(), dirty: Vec::new(), drawn: [0..0, 0..0] }
    }
}

impl<T: Copy> Sheet<T> {
    pub fn records(&self) -> &[T] {
        &self.records
    }

    pub fn dirty(&self) -> &[Range<usize>] {
        &self.dirty
    }

    pub fn drawn_count(&self) -> usize {
        self.drawn.iter().map(Range::len).sum()
    }

    pub fn dirty_bytes(&self) -> usize {
        self.dirty.iter().map(Range::len).sum::<usize>() * size_of::<T>()
    }

    /// The range, to be written and uploaded.
    pub fn edit(&mut self, range: Range<usize>) -> &mut [T] {
        match self.dirty.last_mut() {
            Some(last) if (last.start..=last.end).contains(&range.start) => last.end = last.end.max(range.end),
            _ if range.is_empty() => {}
            _ => self.dirty.push(range.clone()),
        }
        &mut self.records[range]
    }

    /// Appends a record, and draws all of them.
    pub fn push(&mut self, record: T) {
        self.records.push(record);
        self.edit(self.records.len() - 1..self.records.len());
        self.drawn = [0..self.records.len(), 0..0];
    }

    pub fn clear(&mut self) {
        self.records.clear();
        self.dirty.clear();
        self.drawn = [0..0, 0..0];
    }

    /// Empties it, and makes room for `length` records. Only those that are then edited may be drawn.
    pub fn reset(&mut self, length: usize, blank: T) {
        self.clear();
        self.records.resize(length, blank);
    }

    pub fn mark_clean(&mut self) {
        self.dirty.clear();
    }
}
