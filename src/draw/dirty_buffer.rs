//! The CPU side of one GPU buffer.

use bytemuck::Pod;
use std::ops::Range;

/// Changes that are up to this many records apart are uploaded as one, since each upload has a cost of its own.
const MERGE_GAP: usize = 32;

/// Records, with the ranges that changed this frame and the ranges to draw.
pub struct DirtyBuffer<T> {
    records: Vec<T>,
    dirty: Vec<Range<usize>>,
    /// Two, because a ring buffer wraps.
    pub drawn: [Range<usize>; 2],
}

impl<T> Default for DirtyBuffer<T> {
    fn default() -> Self {
        DirtyBuffer { records: Vec::new(), dirty: Vec::new(), drawn: [0..0, 0..0] }
    }
}

impl<T: Pod> DirtyBuffer<T> {
    pub fn records(&self) -> &[T] {
        &self.records
    }

    pub fn dirty(&self) -> &[Range<usize>] {
        &self.dirty
    }

    pub fn drawn_count(&self) -> usize {
        self.drawn.iter().map(Range::len).sum()
    }

    /// The bytes of each range that changed.
    pub fn uploads(&self) -> impl Iterator<Item = &[u8]> {
        self.dirty.iter().map(|range| bytemuck::cast_slice(&self.records[range.clone()]))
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

    /// Fills a range with these, and then with blanks. Only the stretches that this changes are uploaded.
    pub fn overwrite(&mut self, range: Range<usize>, records: &[T]) {
        let blank = T::zeroed();
        let wanted = |at: usize| records.get(at - range.start).unwrap_or(&blank);
        let mut last_changed = None;
        for at in range.clone() {
            if bytemuck::bytes_of(&self.records[at]) != bytemuck::bytes_of(wanted(at)) {
                let from = last_changed.replace(at).filter(|last| at - last <= MERGE_GAP).unwrap_or(at);
                self.edit(from..at + 1)[at - from] = *wanted(at);
            }
        }
    }

    /// Lengthens it with blanks, if it is shorter.
    pub fn extend_to(&mut self, length: usize) {
        let added = self.records.len()..length.max(self.records.len());
        self.records.resize(added.end, T::zeroed());
        self.edit(added);
    }

    /// Appends a record, and draws all of them.
    #[inline]
    pub fn push(&mut self, record: T) {
        self.records.push(record);
        let end = self.records.len();
        match self.dirty.last_mut() {
            Some(last) if last.end + 1 == end => last.end = end,
            _ => self.dirty.push(end - 1..end),
        }
        self.drawn = [0..end, 0..0];
    }

    pub fn clear(&mut self) {
        self.records.clear();
        self.dirty.clear();
        self.drawn = [0..0, 0..0];
    }

    /// Empties it, and makes room for `length` records. Only those that are then edited may be drawn.
    pub fn reset(&mut self, length: usize) {
        self.clear();
        self.records.resize(length, T::zeroed());
    }

    pub fn mark_clean(&mut self) {
        self.dirty.clear();
    }
}
