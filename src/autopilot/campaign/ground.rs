//! The free tiles of one site. Machines stand in blocks of three by three, with a street between each two.

use super::explored_map::ExploredMap;
use super::layout::Layout;
use crate::autopilot::prelude::*;

/// From one street to the next.
const BLOCK_TILES: i32 = 4;
/// Nothing is built this near a beacon, in tiles, so that there is room to fly round it.
pub const BEACON_CLEARANCE_TILES: u32 = 2;

/// For lone masts and coolers.
pub fn is_street(tile: Tile) -> bool {
    tile.x % BLOCK_TILES == 0 || tile.z % BLOCK_TILES == 0
}

/// For turrets and sprinklers.
pub fn is_crossing(tile: Tile) -> bool {
    tile.x % BLOCK_TILES == 0 && tile.z % BLOCK_TILES == 0
}

pub fn tiles(chunk: ChunkIndex) -> impl Iterator<Item = Tile> + Clone {
    (chunk * CHUNK_TILES..(chunk + 1) * CHUNK_TILES).flat_map(|x| (0..CHUNK_TILES).map(move |z| Tile { x, z }))
}

pub fn point(tile: Tile) -> Vec2 {
    Vec2::new(tile.x as f32, tile.z as f32)
}

/// A square of tiles, without its middle one, nearest first.
pub fn around(centre: Tile, tiles: i32) -> Vec<Tile> {
    let square =
        (-tiles..=tiles).flat_map(|x| (-tiles..=tiles).map(move |z| Tile { x: centre.x + x, z: centre.z + z }));
    let mut found = Vec::from_iter(square.filter(|tile| *tile != centre));
    found.sort_by_key(|tile| tile.distance_squared(centre));
    found
}

#[derive(Clone)]
pub struct Ground {
    /// Neither has a tile that is built on, planned or obstructed.
    pub free: BTreeSet<Tile>,
    pub deposits: BTreeMap<Tile, ResourceId>,
}

impl Ground {
    /// The site must have been seen.
    pub fn new(sim: &Sim, map: &ExploredMap, layout: &Layout, beacon: Tile) -> Ground {
        let (all, placement_map) = (tiles(beacon.chunk()), sim.placement_map(tiles(beacon.chunk())));
        let planned = BTreeSet::from_iter(layout.parts().map(|(tile, _)| *tile));
        // A machine that was put elsewhere than planned still takes up its planned tile, and no other.
        let moved = BTreeSet::from_iter(layout.modules.iter().flat_map(|module| &module.placed));
        let is_empty = |tile: &Tile| sim.factory().building_on(*tile).is_none() || moved.contains(tile);
        let is_clear = |tile: Tile| placement_map.is_clear(tile) && !tile.is_within(BEACON_CLEARANCE_TILES, beacon);
        let open = all.filter(|tile| is_empty(tile) && is_clear(*tile) && !planned.contains(tile));
        let (deposits, free): (BTreeSet<_>, _) = open.partition(|tile| map.deposits.contains_key(tile));
        Ground { free, deposits: deposits.into_iter().map(|tile| (tile, map.deposits[&tile])).collect() }
    }

    pub fn take(&mut self, tile: Tile) {
        self.free.remove(&tile);
        self.deposits.remove(&tile);
    }

    pub fn nearest(&self, to: Vec2, suits: impl Fn(Tile) -> bool) -> Option<Tile> {
        self.free.iter().copied().filter(|it| suits(*it)).min_by_key(|it| point(*it).distance_squared(to).to_bits())
    }

    pub fn deposits_of(&self, resource: ResourceId) -> impl Iterator<Item = Tile> {
        self.deposits.iter().filter(move |(_, it)| **it == resource).map(|(tile, _)| *tile)
    }
}
