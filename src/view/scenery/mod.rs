//! What stands still: one long-lived buffer for each mesh, grouped into blocks that are rewritten only when they change.

mod block;
mod moods;
mod rooms;

use super::detail::Detail;
use super::emit::Source;
use super::sight::Sight;
use crate::draw::{DirtyBuffer, DrawList, Instance, Mesh, triangles_of};
use crate::math::Aabb;
use crate::sim::{EntityView, Id, Sim};
use block::{Block, BlockKey, Holdings, SOURCES, block_at};
use glam::Vec3;
use rooms::Rooms;
use std::collections::BTreeMap;
use std::ops::Range;

/// The blocks that lie across the ring at one place along it. Most are passed over without a look at their blocks.
struct Strip {
    blocks: Range<usize>,
    bounds: Aabb,
    holds: Holdings,
}

#[derive(Default)]
pub struct Scenery {
    /// By key.
    blocks: Vec<Block>,
    strips: Vec<Strip>,
    rooms: [Rooms; Mesh::COUNT],
    lamp_rooms: Rooms,
    stale: Vec<BlockKey>,
    moods: moods::Moods,
    /// What is drawn singly for now, each with whether that was asked for again in this frame.
    lent: BTreeMap<Id, (BlockKey, bool)>,
    /// `None` while every part is drawn in full.
    detail: Option<Detail>,
    is_filled: bool,
}

/// It moves, or has a draw distance of its own.
pub fn is_never_kept(thing: &EntityView) -> bool {
    thing.motion.is_some() || thing.prefab.seen_from.is_some()
}

impl Scenery {
    /// Leaves a thing out of these buffers for this frame.
    pub fn lend(&mut self, thing: &EntityView) {
        let block = block_at(thing.pose.at);
        if self.lent.insert(thing.id, (block, true)).is_none() {
            self.stale.push(block);
        }
    }

    pub fn touch(&mut self, at: Vec3) {
        self.stale.push(block_at(at));
    }

    /// Brings the buffers up to date, and draws what is in sight with no more triangles than `allowance`.
    pub fn show(&mut self, sim: &Sim, sight: &Sight, head: Vec3, allowance: Option<usize>, list: &mut DrawList) {
        self.update(sim, list);
        list.lamps.drawn = [0..list.lamps.records().len(), 0..0];
        let sheets = &mut list.still;
        self.pick(sheets, sight);
        let suits = |allowance| {
            triangles_of(sheets) <= allowance && self.detail.is_none_or(|it| it.suits(sight, head, allowance))
        };
        if allowance.map_or(self.detail.is_none(), suits) {
            return;
        }
        let parts = self.blocks.iter().flat_map(|block| &block.parts);
        self.detail = allowance.map(|allowance| Detail::choose(sight, head, allowance, parts));
        self.lay_out(sheets);
        self.pick(sheets, sight);
    }

    /// The emitters in sight that give more than a steady light.
    pub fn sources(&self, sight: &Sight) -> impl Iterator<Item = Source> {
        let strips = self.strips.iter().filter(|strip| strip.holds & SOURCES != 0);
        let sources = strips.flat_map(|strip| &self.blocks[strip.blocks.clone()]).flat_map(|block| &block.sources);
        sources.filter(|(_, shows_in)| sight.shows(shows_in)).map(|(source, _)| *source)
    }

    /// The things whose bounds pass a test, which must pass for any bounds round those too.
    pub fn things_where(&self, test: impl Fn(&Aabb) -> bool + Copy) -> impl Iterator<Item = Id> {
        let passes = move |bounds: &Aabb| !bounds.is_empty() && test(bounds);
        let strips = self.strips.iter().filter(move |strip| passes(&strip.bounds));
        let blocks = strips.flat_map(|strip| &self.blocks[strip.blocks.clone()]).filter(move |it| passes(&it.bounds));
        blocks.flat_map(|block| &block.things).filter(move |(_, bounds)| passes(bounds)).map(|(id, _)| *id)
    }

    fn update(&mut self, sim: &Sim, list: &mut DrawList) {
        self.moods.notice(sim, &mut self.stale);
        self.lent.retain(|_, (block, is_wanted)| {
            self.stale.extend((!*is_wanted).then_some(*block));
            std::mem::take(is_wanted)
        });
        let is_first = !std::mem::replace(&mut self.is_filled, true);
        if is_first {
            self.find_blocks(sim);
        }
        self.stale.sort_unstable();
        self.stale.dedup();
        let mut stale = std::mem::take(&mut self.stale);
        for key in stale.drain(..) {
            let nth = self.place_of(key);
            self.refill(sim, nth);
            if !is_first {
                self.rewrite(nth, list);
            }
        }
        self.stale = stale;
        if is_first {
            self.lay_out(&mut list.still);
            self.lamp_rooms.lay_out(|nth| &self.blocks[nth].lamps, 8, &mut list.lamps);
        }
    }

    /// Marks every block that has anything on it as stale.
    fn find_blocks(&mut self, sim: &Sim) {
        sim.for_each(|thing| self.stale.extend((!is_never_kept(thing)).then(|| block_at(thing.pose.at))));
        let (origin, half_window) =
            (sim.origin(), sim.resident().count() as u32 * crate::content::CHUNK_TILES as u32 / 2);
        let heaps = sim.factory().rubble_near(origin.tile_at(glam::Vec2::ZERO), half_window);
        self.stale.extend(heaps.map(|(tile, ..)| block_at(origin.tile_centre(tile))));
    }

    /// Makes the block, if there is none yet.
    fn place_of(&mut self, key: BlockKey) -> usize {
        self.blocks.binary_search_by_key(&key, |block| block.key).unwrap_or_else(|nth| {
            self.blocks.insert(nth, Block { key, ..Block::default() });
            self.rooms.iter_mut().chain([&mut self.lamp_rooms]).for_each(|rooms| rooms.insert(nth));
            self.strips.clear();
            nth
        })
    }

    fn refill(&mut self, sim: &Sim, nth: usize) {
        let block = &mut self.blocks[nth];
        block.empty();
        sim.for_each_still_within(block.ground(), |thing| {
            if !is_never_kept(thing) && !self.lent.contains_key(&thing.id) {
                block.add_thing(sim, thing);
            }
        });
        block.add_heaps(sim);
    }

    fn rewrite(&mut self, nth: usize, list: &mut DrawList) {
        let held = self.blocks[nth].holds;
        self.blocks[nth].sort(self.detail.as_ref());
        let (blocks, block) = (&self.blocks, &self.blocks[nth]);
        for mesh in meshes_in(held | block.holds) {
            self.rooms[mesh].write(nth, |nth| &blocks[nth].instances[mesh], &mut list.still[mesh]);
        }
        self.lamp_rooms.write(nth, |nth| &blocks[nth].lamps, &mut list.lamps);
        // A strip that says too much costs only a look at its blocks.
        let strip = self.strips.partition_point(|strip| strip.blocks.end <= nth);
        if let Some(strip) = self.strips.get_mut(strip) {
            (strip.bounds, strip.holds) = (strip.bounds.union(&block.bounds), strip.holds | block.holds);
        }
    }

    fn lay_out(&mut self, sheets: &mut [DirtyBuffer<Instance>; Mesh::COUNT]) {
        self.blocks.iter_mut().for_each(|block| block.sort(self.detail.as_ref()));
        // Blanks count against the budget too.
        let spare_part = if self.detail.is_some() { 32 } else { 8 };
        for (mesh, sheet) in sheets.iter_mut().enumerate() {
            self.rooms[mesh].lay_out(|nth| &self.blocks[nth].instances[mesh], spare_part, sheet);
        }
        self.strips.clear();
    }

    fn find_strips(&mut self) {
        let mut start = 0;
        for blocks in self.blocks.chunk_by(|a, b| a.key[0] == b.key[0]) {
            let bounds = blocks.iter().fold(Aabb::default(), |all, block| all.union(&block.bounds));
            let holds = blocks.iter().fold(0, |all, block| all | block.holds);
            self.strips.push(Strip { blocks: start..start + blocks.len(), bounds, holds });
            start += blocks.len();
        }
    }

    /// Draws, of each buffer, the run from the first block in sight to the last.
    fn pick(&mut self, sheets: &mut [DirtyBuffer<Instance>; Mesh::COUNT], sight: &Sight) {
        if self.strips.is_empty() {
            self.find_strips();
        }
        let [firsts, lasts] = [false, true].map(|from_the_end| self.outermost(sight, from_the_end));
        for (mesh, sheet) in sheets.iter_mut().enumerate() {
            let start = |block| self.rooms[mesh].start(block);
            let run = firsts[mesh]
                .zip(lasts[mesh])
                .map(|(first, last)| start(first)..start(last) + self.blocks[last].instances[mesh].len());
            sheet.drawn = [run.unwrap_or_default(), 0..0];
        }
    }

    /// For each mesh, the first block in sight that has any of it. Those between the first and the last are never tested.
    fn outermost(&self, sight: &Sight, from_the_end: bool) -> [Option<usize>; Mesh::COUNT] {
        let in_order = |range: Range<usize>| {
            range.clone().map(move |nth| if from_the_end { range.start + range.end - 1 - nth } else { nth })
        };
        let (mut found, mut sought) = ([None; Mesh::COUNT], SOURCES - 1);
        for strip in in_order(0..self.strips.len()).map(|nth| &self.strips[nth]) {
            if strip.holds & sought == 0 || !sight.shows_with_shadow(&strip.bounds) {
                continue;
            }
            for (nth, block) in in_order(strip.blocks.clone()).map(|nth| (nth, &self.blocks[nth])) {
                if block.holds & sought != 0 && sight.shows_with_shadow(&block.bounds) {
                    meshes_in(block.holds & sought).for_each(|mesh| found[mesh] = Some(nth));
                    sought &= !block.holds;
                }
            }
        }
        found
    }
}

fn meshes_in(holdings: Holdings) -> impl Iterator<Item = usize> {
    (0..Mesh::COUNT).filter(move |mesh| holdings & 1 << mesh != 0)
}
