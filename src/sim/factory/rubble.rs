//! What lies on the ground: rubble, as whole numbers on tiles, and the marks that cranes work to.

use super::Factory;
use crate::content::{CHUNK_TILES, Goods, ResourceId};
use crate::sim::{Id, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// A tower that is to be taken down, and the tile that it stands on.
pub type Mark = (Tile, Id);

#[derive(Default)]
pub struct Ground {
    /// No heap is empty.
    pub rubble: BTreeMap<Tile, Goods>,
    pub marks: BTreeSet<Mark>,
    /// Tiles whose heap looks different.
    pub changed: Vec<Tile>,
}

impl Ground {
    fn rubble_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = (Tile, ResourceId, u32)> {
        let tiles = self.rubble.range(centre.band(tiles));
        tiles.flat_map(|(tile, heaps)| heaps.iter().map(|(resource, amount)| (*tile, *resource, *amount)))
    }

    pub fn nearest_rubble(
        &self,
        centre: Tile,
        tiles: u32,
        wanted: impl Fn(ResourceId) -> bool,
    ) -> Option<(Tile, ResourceId)> {
        let heaps = self
            .rubble_near(centre, tiles)
            .filter(|(tile, resource, _)| tile.is_within(tiles, centre) && wanted(*resource));
        heaps.min_by_key(|(tile, ..)| tile.distance_squared(centre)).map(|(tile, resource, _)| (tile, resource))
    }

    pub fn nearest_mark(&self, centre: Tile, tiles: u32) -> Option<Mark> {
        let (first, last) = centre.band(tiles).into_inner();
        let marks = self.marks.range((first, Id(0))..=(last, Id(u64::MAX))).copied();
        marks.filter(|(tile, _)| tile.is_within(tiles, centre)).min_by_key(|(tile, _)| tile.distance_squared(centre))
    }

    /// Takes up to `most` from a heap, and returns how much it took. The caller must put that somewhere.
    pub fn take(&mut self, tile: Tile, resource: ResourceId, most: u32) -> u32 {
        let Some(heaps) = self.rubble.get_mut(&tile) else { return 0 };
        let Some((_, heap)) = heaps.iter_mut().find(|(other, _)| *other == resource) else { return 0 };
        let (before, taken) = (*heap, most.min(*heap));
        *heap -= taken;
        if Factory::heap_size(*heap) != Factory::heap_size(before) {
            self.changed.push(tile);
        }
        heaps.retain(|(_, amount)| *amount > 0);
        if heaps.is_empty() {
            self.rubble.remove(&tile);
        }
        taken
    }
}

impl Factory {
    /// A heap is drawn at one of a few sizes, so that taking one piece seldom changes the picture.
    pub fn heap_size(amount: u32) -> u32 {
        const LARGEST: u32 = 8;
        amount.isqrt().min(LARGEST)
    }

    /// Rubble comes into the world. It slides off a building onto the nearest free tile.
    pub(in crate::sim) fn make_rubble(&mut self, tile: Tile, resource: ResourceId, amount: u32) {
        self.ledger.of(resource).fallen += u64::from(amount);
        self.heap_up(tile, resource, amount);
    }

    /// What a full heap cannot take is lost.
    pub(super) fn heap_up(&mut self, tile: Tile, resource: ResourceId, amount: u32) {
        if amount == 0 {
            return;
        }
        let tile = self.free_tile_near(Tile { z: tile.z.clamp(0, CHUNK_TILES - 1), ..tile });
        let heaps = self.ground.rubble.entry(tile).or_default();
        let at = heaps.iter().position(|(other, _)| *other == resource).unwrap_or_else(|| {
            heaps.push((resource, 0));
            heaps.len() - 1
        });
        let (before, after) = (heaps[at].1, heaps[at].1.saturating_add(amount));
        heaps[at].1 = after;
        self.ledger.of(resource).lost += u64::from(amount - (after - before));
        if Factory::heap_size(after) != Factory::heap_size(before) {
            self.ground.changed.push(tile);
        }
    }

    fn free_tile_near(&self, tile: Tile) -> Tile {
        let square = |side: i32| (-side..=side).flat_map(move |x| (-side..=side).map(move |z| (x, z)));
        let rings = (0..CHUNK_TILES).flat_map(|side| square(side).filter(move |(x, z)| x.abs().max(z.abs()) == side));
        let mut near = rings.map(|(x, z)| Tile { x: tile.x + x, z: tile.z + z });
        near.find(|it| it.is_on_ring() && it.chunk() == tile.chunk() && !self.by_tile.contains_key(it)).unwrap_or(tile)
    }

    pub(super) fn move_rubble_aside(&mut self, tile: Tile) {
        for (resource, amount) in self.ground.rubble.remove(&tile).unwrap_or_default() {
            self.ground.changed.push(tile);
            self.heap_up(tile, resource, amount);
        }
    }

    /// Heaps whose x is within `tiles` of `centre`.
    pub fn rubble_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = (Tile, ResourceId, u32)> {
        self.ground.rubble_near(centre, tiles)
    }

    pub(in crate::sim) fn rubble_on(&self, tile: Tile) -> u32 {
        self.ground.rubble.get(&tile).map_or(0, |heaps| heaps.iter().fold(0, |sum, (_, it)| sum.saturating_add(*it)))
    }

    /// Moves up to `most` from a heap into the hold, and returns how much it moved.
    pub(in crate::sim) fn load_hold(&mut self, tile: Tile, resource: ResourceId, most: u32) -> u32 {
        let taken = self.ground.take(tile, resource, most);
        self.hold[resource.index()] += taken;
        self.ledger.of(resource).gathered += u64::from(taken);
        taken
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.ground.marks.iter().copied()
    }

    pub(in crate::sim) fn set_mark(&mut self, mark: Mark, marked: bool) {
        if marked {
            self.ground.marks.insert(mark);
        } else {
            self.ground.marks.remove(&mark);
        }
    }
}
