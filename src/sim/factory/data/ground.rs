//! What lies on the ground: rubble, as whole numbers on tiles, and the marks on towers that cranes are to take down.

use crate::content::{Goods, ResourceId};
use crate::sim::{Id, Tile};
use std::collections::{BTreeMap, BTreeSet};

/// A tower that is to be taken down, and the tile that it stands on.
pub type CraneMark = (Tile, Id);

#[derive(Default)]
pub struct Ground {
    /// No heap is empty.
    pub rubble: BTreeMap<Tile, Goods>,
    pub marks: BTreeSet<CraneMark>,
    /// Tiles whose heap looks different.
    pub changed: Vec<Tile>,
}

impl Ground {
    pub fn rubble_near(&self, centre: Tile, tiles: u32) -> impl Iterator<Item = (Tile, ResourceId, u32)> {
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

    pub fn nearest_mark(&self, centre: Tile, tiles: u32) -> Option<CraneMark> {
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
        if heap_size(*heap) != heap_size(before) {
            self.changed.push(tile);
        }
        heaps.retain(|(_, amount)| *amount > 0);
        if heaps.is_empty() {
            self.rubble.remove(&tile);
        }
        taken
    }

    /// Returns how much it added, which is less if the heap is full. `amount` must not be 0.
    pub fn add(&mut self, tile: Tile, resource: ResourceId, amount: u32) -> u32 {
        let heaps = self.rubble.entry(tile).or_default();
        let at = heaps.iter().position(|(other, _)| *other == resource).unwrap_or_else(|| {
            heaps.push((resource, 0));
            heaps.len() - 1
        });
        let (before, after) = (heaps[at].1, heaps[at].1.saturating_add(amount));
        heaps[at].1 = after;
        self.changed.extend((heap_size(after) != heap_size(before)).then_some(tile));
        after - before
    }
}

/// A heap is drawn at one of a few sizes, so that taking one piece seldom changes the picture.
pub fn heap_size(amount: u32) -> u32 {
    const LARGEST: u32 = 8;
    amount.isqrt().min(LARGEST)
}
