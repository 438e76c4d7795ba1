//! Allocates the slots of one buffer to the blocks, in order, so that a run of blocks is one range of it.

use crate::draw::DirtyBuffer;
use bytemuck::Pod;

/// Where each block's slots start, and then where the last ones end. What a block does not fill is blank.
pub struct Allocator(Vec<usize>);

impl Default for Allocator {
    fn default() -> Allocator {
        Allocator(vec![0])
    }
}

impl Allocator {
    pub fn start(&self, block: usize) -> usize {
        self.0[block]
    }

    /// A new block has no slots yet.
    pub fn insert(&mut self, block: usize) {
        self.0.insert(block, self.0[block]);
    }

    /// Rewrites the whole buffer, and leaves each block one slot in `spare_one_in` to grow into.
    pub fn write_all<'a, T: Pod>(
        &mut self,
        records: impl Fn(usize) -> &'a [T],
        spare_one_in: usize,
        buffer: &mut DirtyBuffer<T>,
    ) {
        let blocks = self.0.len() - 1;
        for block in 0..blocks {
            let count = records(block).len();
            self.0[block + 1] = self.0[block] + count + count / spare_one_in;
        }
        buffer.reset(self.0[blocks]);
        buffer.edit(0..self.0[blocks]);
        (0..blocks).for_each(|block| buffer.overwrite(self.0[block]..self.0[block + 1], records(block)));
    }

    /// Writes one block. If it has outgrown its slots, it pushes those after it along as far as their spare slots end.
    pub fn write<'a, T: Pod>(&mut self, first: usize, records: impl Fn(usize) -> &'a [T], buffer: &mut DirtyBuffer<T>) {
        let blocks = self.0.len() - 1;
        let count = records(first).len();
        // One that grows is likely to grow again.
        let mut end = self.0[first] + count + if count > self.0[first + 1] - self.0[first] { count / 4 + 4 } else { 0 };
        let mut last = first;
        while end > self.0[last + 1] && last + 1 < blocks {
            last += 1;
            // One with no slots has nothing in it, and looking at thousands of those would be slow.
            let count = if self.0[last + 1] > self.0[last] { records(last).len() } else { 0 };
            (self.0[last], end) = (end, end + count);
        }
        self.0[last + 1] = self.0[last + 1].max(end);
        buffer.extend_to(self.0[blocks]);
        for block in (first..=last).filter(|block| self.0[*block] < self.0[block + 1]) {
            buffer.overwrite(self.0[block]..self.0[block + 1], records(block));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{bool::weighted, collection::vec, prelude::*, sample::Index};

    proptest! {
        #![proptest_config(crate::tests::proptest_config(20))]

        #[test]
        fn however_blocks_grow_and_shrink_the_uploaded_buffer_holds_each_in_order(
            edits in vec((any::<Index>(), weighted(0.1), 0..40u32, weighted(0.05)), 1..200),
        ) {
            let (mut allocator, mut buffer) = (Allocator::default(), DirtyBuffer::default());
            let (mut blocks, mut uploaded) = (Vec::<Vec<u32>>::new(), Vec::new());
            for (step, (place, is_new, length, writes_all)) in (1..).zip(edits) {
                let nth = place.index(blocks.len() + 1);
                if nth == blocks.len() || is_new {
                    blocks.insert(nth, Vec::new());
                    allocator.insert(nth);
                }
                blocks[nth] = Vec::from_iter((0..length).map(|it| step * 100 + it));
                if writes_all {
                    allocator.write_all(|nth| &blocks[nth], 8, &mut buffer);
                } else {
                    allocator.write(nth, |nth| &blocks[nth], &mut buffer);
                }
                uploaded.resize(buffer.records().len(), u32::MAX);
                for range in buffer.dirty() {
                    uploaded[range.clone()].copy_from_slice(&buffer.records()[range.clone()]);
                }
                buffer.mark_clean();
                prop_assert_eq!(Vec::from_iter(uploaded.iter().copied().filter(|it| *it != 0)), blocks.concat());
                prop_assert!(blocks.iter().enumerate().all(|(nth, it)| uploaded[allocator.start(nth)..].starts_with(it)));
            }
        }
    }
}
