//! How high things stand on each tile, in the chunks where the player has built. What is high blocks dots.

use crate::content::{CHUNK_TILES, LogisticsTuning};
use crate::sim::{ChunkIndex, ChunkSet, Spot, Tile};
use std::collections::BTreeMap;

/// A direct flight that is longer than this is high enough to clear everything.
pub const LONGEST_BLOCKED_TILES: u32 = 48;

/// The tiles of one chunk that have a tower on them, each with its height in metres.
pub type TowerHeights = BTreeMap<Tile, u8>;

/// In metres, for each tile of a chunk: the tower on it, and the building.
type Grid = [[[u8; 2]; CHUNK_TILES as usize]; CHUNK_TILES as usize];
const TOWER: usize = 0;
const BUILDING: usize = 1;

#[derive(Default)]
pub struct Heights {
    grids: BTreeMap<ChunkIndex, Box<Grid>>,
    /// The towers of each chunk that has been surveyed. This is saved, since a stored chunk is slow to read.
    pub towers: BTreeMap<ChunkIndex, TowerHeights>,
    /// Chunks that the player has built in, and whose towers are not known yet.
    pub unsurveyed: ChunkSet,
    /// The x of each tile whose height has changed, until `invalidate_routes` has run.
    pub changed: Vec<i32>,
}

impl Heights {
    pub fn set_building(&mut self, tile: Tile, metres: u8) {
        self.set(tile, BUILDING, metres);
    }

    pub fn set_towers(&mut self, chunk: ChunkIndex, towers: TowerHeights) {
        let before = self.towers.remove(&chunk).unwrap_or_default();
        before.into_keys().filter(|tile| !towers.contains_key(tile)).for_each(|tile| self.set(tile, TOWER, 0));
        towers.iter().for_each(|(tile, metres)| self.set(*tile, TOWER, *metres));
        self.towers.insert(chunk, towers);
        self.unsurveyed.remove(&chunk);
    }

    fn set(&mut self, tile: Tile, layer: usize, metres: u8) {
        if tile.is_on_ring() && (metres > 0 || self.grids.contains_key(&tile.chunk())) {
            let grid = self.grids.entry(tile.chunk()).or_default();
            let cell = &mut grid[tile.x.rem_euclid(CHUNK_TILES) as usize][tile.z as usize][layer];
            self.changed.extend((std::mem::replace(cell, metres) != metres).then_some(tile.x));
        }
    }

    /// The height of the tallest thing that blocks the straight line between two points, if anything does.
    pub fn obstacle(&self, tuning: &LogisticsTuning, ends: [Spot; 2]) -> Option<u8> {
        // Sorted, so that both directions cross the same tiles.
        let (from, to) = (ends[0].min(ends[1]).tile(), ends[0].max(ends[1]).tile());
        let steps = from.x.abs_diff(to.x).max(from.z.abs_diff(to.z)) as i32;
        let between = |from: i32, to: i32, step: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
        let (mut chunk, mut grid, mut tallest) = (from.chunk(), self.grids.get(&from.chunk()), 0);
        for step in 1..steps {
            let tile = Tile { x: between(from.x, to.x, step), z: between(from.z, to.z, step) };
            if tile.chunk() != chunk {
                (chunk, grid) = (tile.chunk(), self.grids.get(&tile.chunk()));
            }
            if let Some(grid) = grid.filter(|_| tile.is_on_ring()) {
                let [tower, building] = grid[tile.x.rem_euclid(CHUNK_TILES) as usize][tile.z as usize];
                tallest = tallest.max(tower).max(building);
            }
        }
        let ceiling = f32::from(ends[0].y.max(ends[1].y)) / Spot::PER_METRE + tuning.clearance;
        (f32::from(tallest) > ceiling).then_some(tallest)
    }
}

/// A height as `Heights` keeps it: 0 for what is too low to block anything.
pub fn blocking_height(tuning: &LogisticsTuning, metres: f32) -> u8 {
    if metres > tuning.flies_over { metres as u8 } else { 0 }
}
