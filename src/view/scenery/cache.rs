//! The blocks of scenery, and their places in the long-lived buffers.

use super::block::{Block, BlockKey, MeshMask, block_at, meshes_in};
use super::{allocator::Allocator, change_detection::ChangeDetector, lod::Lod};
use crate::view::prelude::*;
use std::collections::BTreeMap;
use std::ops::Range;

/// The row of blocks across the ring at one place along it. Culling rejects most rows whole.
#[derive(Default)]
pub struct Strip {
    pub blocks: Range<usize>,
    pub bounds: Aabb,
    pub meshes: MeshMask,
    pub has_emitters: bool,
}

impl Strip {
    /// It never shrinks: a strip that claims too much costs only a test of its blocks.
    fn include(&mut self, block: &Block) {
        self.bounds = self.bounds.union(&block.bounds);
        self.meshes |= block.meshes;
        self.has_emitters |= !block.emitters.is_empty();
    }
}

#[derive(Default)]
pub struct Scenery {
    /// Sorted by key.
    pub blocks: Vec<Block>,
    pub strips: Vec<Strip>,
    /// `None` while every part is drawn in full.
    pub lod: Option<Lod>,
    /// What the levels of detail of models are chosen for, when there is no `lod`.
    pub(super) viewpoint: Viewpoint,
    allocators: [Allocator; Mesh::COUNT],
    pub(super) lamp_allocator: Allocator,
    pub(super) dirty: Vec<BlockKey>,
    /// Kept, because looking up each entity's columns would cost as much as building its instances.
    pub(super) query: hecs::PreparedQuery<hecs::Without<EntityColumns<'static>, &'static Moving>>,
    pub(super) changes: ChangeDetector,
    /// The entities that are drawn as if they moved, each with whether this frame has asked for that.
    pub(super) detached: BTreeMap<Id, (BlockKey, bool)>,
    /// The debug view's `as_active` and `as_hurt` that the blocks were built with. `None` until they have been.
    pub(super) built_with: Option<[bool; 2]>,
    /// What the blocks were last culled for, and the sight line that `occluders` hide. Writing a block clears both.
    pub culled_for: Option<ViewVolume>,
    pub(super) occluded_line: Option<[Vec3; 2]>,
    pub(super) occluders: Vec<Id>,
}

impl Scenery {
    /// Marks the block at a point to be rebuilt.
    pub fn invalidate(&mut self, at: Vec3) {
        self.dirty.push(block_at(at));
    }

    /// Marks the blocks of the buildings that would draw a joint to one at this point.
    pub fn invalidate_joints(&mut self, sim: &Sim, at: Vec3) {
        /// From the middle of one building to that of the next, if both are of the largest size.
        const REACH_TILES: u32 = 5;
        if sim.scenario().building {
            let tile = sim.origin().tile_at(flat(at));
            let near =
                sim.factory().buildings_near(tile, REACH_TILES).filter(|it| it.tile.is_within(REACH_TILES * 2, tile));
            let places = near.map(|it| sim.origin().point(it.top)).filter(|it| it.x < at.x || it.z < at.z);
            self.dirty.extend(places.map(block_at).filter(|block| *block != block_at(at)));
        }
    }

    /// Leaves an entity out of the buffers for this frame.
    pub(super) fn detach(&mut self, entity: &EntityView) {
        if self.detached.insert(entity.id, (block_at(entity.pose.at), true)).is_none() {
            self.invalidate(entity.pose.at);
        }
    }

    /// Leaves out for this frame, too, those of the last frame's that are `wanted`.
    pub(super) fn keep_detached(&mut self, wanted: impl Fn(Id) -> bool) {
        self.detached.iter_mut().for_each(|(id, (_, is_wanted))| *is_wanted = wanted(*id));
    }

    pub fn detached(&self) -> impl Iterator<Item = Id> {
        self.detached.keys().copied()
    }

    /// The entities whose bounds pass a test, which must also pass for any bounds that contain those.
    pub fn entities_where(&self, test: impl Fn(&Aabb) -> bool + Copy) -> impl Iterator<Item = Id> {
        let passes = move |bounds: &Aabb| !bounds.is_empty() && test(bounds);
        let strips = self.strips.iter().filter(move |strip| passes(&strip.bounds));
        let blocks = strips.flat_map(|strip| &self.blocks[strip.blocks.clone()]).filter(move |it| passes(&it.bounds));
        blocks.flat_map(|block| &block.entities).filter(move |(_, bounds)| passes(bounds)).map(|(id, _)| *id)
    }

    /// The range of a mesh's buffer from one block to another, both included.
    pub fn instance_range(&self, mesh: usize, [first, last]: [usize; 2]) -> Range<usize> {
        self.allocators[mesh].start(first)..self.allocators[mesh].start(last) + self.blocks[last].instances[mesh].len()
    }

    /// Returns the block's index. A new block clears the strips.
    pub(super) fn find_or_insert(&mut self, key: BlockKey) -> usize {
        self.blocks.binary_search_by_key(&key, |block| block.key).unwrap_or_else(|nth| {
            self.blocks.insert(nth, Block { key, ..Block::default() });
            self.allocators.iter_mut().chain([&mut self.lamp_allocator]).for_each(|allocator| allocator.insert(nth));
            self.strips.clear();
            nth
        })
    }

    /// Writes what differs in one block to the buffers.
    pub(super) fn write_block(&mut self, nth: usize, list: &mut DrawList) {
        (self.culled_for, self.occluded_line) = (None, None);
        let meshes_before = self.blocks[nth].meshes;
        self.blocks[nth].apply_lod(self.lod.as_ref(), self.viewpoint, &list.models);
        let blocks = &self.blocks;
        for mesh in meshes_in(meshes_before | blocks[nth].meshes) {
            self.allocators[mesh].write(nth, |nth| &blocks[nth].instances[mesh], &mut list.still[mesh]);
        }
        self.lamp_allocator.write(nth, |nth| &blocks[nth].lamps, &mut list.lamps);
        let strip = self.strips.partition_point(|strip| strip.blocks.end <= nth);
        self.strips.get_mut(strip).into_iter().for_each(|strip| strip.include(&blocks[nth]));
    }

    /// Rewrites the buffers of instances whole, at the current level of detail.
    pub fn write_all(&mut self, list: &mut DrawList) {
        (self.culled_for, self.occluded_line) = (None, None);
        self.blocks.iter_mut().for_each(|block| block.apply_lod(self.lod.as_ref(), self.viewpoint, &list.models));
        // Spare slots count against the triangle budget too.
        let spare_one_in = if self.lod.is_some() { 32 } else { 8 };
        for (mesh, buffer) in list.still.iter_mut().enumerate() {
            self.allocators[mesh].write_all(|nth| &self.blocks[nth].instances[mesh], spare_one_in, buffer);
        }
        self.rebuild_strips();
    }

    pub(super) fn rebuild_strips(&mut self) {
        self.strips.clear();
        for blocks in self.blocks.chunk_by(|a, b| a.key[0] == b.key[0]) {
            let start = self.strips.last().map_or(0, |strip| strip.blocks.end);
            let mut strip = Strip { blocks: start..start + blocks.len(), ..Strip::default() };
            blocks.iter().for_each(|block| strip.include(block));
            self.strips.push(strip);
        }
    }
}
