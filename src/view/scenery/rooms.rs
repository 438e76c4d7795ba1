//! Shares one buffer out among the blocks, in their order, so that a run of blocks is one range of it.

use crate::draw::DirtyBuffer;
use bytemuck::Pod;

/// Where each block's room starts, and then where the last one ends. What a block does not fill is blank.
pub struct Rooms(Vec<usize>);

impl Default for Rooms {
    fn default() -> Rooms {
        Rooms(vec![0])
    }
}

impl Rooms {
    pub fn start(&self, block: usize) -> usize {
        self.0[block]
    }

    /// A new block has no room yet.
    pub fn insert(&mut self, block: usize) {
        self.0.insert(block, self.0[block]);
    }

    /// Rewrites the whole buffer, and leaves each block one part in `spare_part` to grow into.
    pub fn lay_out<'a, T: Pod>(
        &mut self,
        records: impl Fn(usize) -> &'a [T],
        spare_part: usize,
        sheet: &mut DirtyBuffer<T>,
    ) {
        let blocks = self.0.len() - 1;
        for block in 0..blocks {
            let count = records(block).len();
            self.0[block + 1] = self.0[block] + count + count / spare_part;
        }
        sheet.reset(self.0[blocks], T::zeroed());
        sheet.edit(0..self.0[blocks]);
        (0..blocks).for_each(|block| sheet.overwrite(self.0[block]..self.0[block + 1], records(block)));
    }

    /// Writes one block. If it has outgrown its room, it pushes those after it along as far as their spare room ends.
    pub fn write<'a, T: Pod>(&mut self, first: usize, records: impl Fn(usize) -> &'a [T], sheet: &mut DirtyBuffer<T>) {
        let blocks = self.0.len() - 1;
        let count = records(first).len();
        // One that grows is likely to grow again.
        let mut end = self.0[first] + count + if count > self.0[first + 1] - self.0[first] { count / 4 + 4 } else { 0 };
        let mut last = first;
        while end > self.0[last + 1] && last + 1 < blocks {
            last += 1;
            // One with no room has nothing in it, and looking at thousands of those would be slow.
            let count = if self.0[last + 1] > self.0[last] { records(last).len() } else { 0 };
            (self.0[last], end) = (end, end + count);
        }
        self.0[last + 1] = self.0[last + 1].max(end);
        sheet.extend_to(self.0[blocks], T::zeroed());
        for block in (first..=last).filter(|block| self.0[*block] < self.0[block + 1]) {
            sheet.overwrite(self.0[block]..self.0[block + 1], records(block));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn however_blocks_grow_and_shrink_the_uploaded_buffer_holds_each_in_order() {
        for seed in 0..20 {
            let (mut rng, mut blocks) = (Rng::new(seed, 0, 0), Vec::<Vec<u32>>::new());
            let (mut rooms, mut sheet, mut uploaded) = (Rooms::default(), DirtyBuffer::default(), Vec::new());
            for step in 1..200 {
                let nth = rng.bits() as usize % (blocks.len() + 1);
                if nth == blocks.len() || rng.chance(0.1) {
                    blocks.insert(nth, Vec::new());
                    rooms.insert(nth);
                }
                blocks[nth] = Vec::from_iter((0..rng.bits() as u32 % 40).map(|it| step * 100 + it));
                if rng.chance(0.05) {
                    rooms.lay_out(|nth| &blocks[nth], 8, &mut sheet);
                } else {
                    rooms.write(nth, |nth| &blocks[nth], &mut sheet);
                }
                uploaded.resize(sheet.records().len(), u32::MAX);
                sheet.dirty().iter().for_each(|it| uploaded[it.clone()].copy_from_slice(&sheet.records()[it.clone()]));
                sheet.mark_clean();
                assert_eq!(Vec::from_iter(uploaded.iter().copied().filter(|it| *it != 0)), blocks.concat());
                assert!(blocks.iter().enumerate().all(|(nth, it)| uploaded[rooms.start(nth)..].starts_with(it)));
            }
        }
    }
}
