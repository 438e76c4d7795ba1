//! Facts about buildings that several systems need.

use crate::content::CHUNK_TILES;
use crate::sim::{BuildingInfo, Footprint, Sim, Tile};
use glam::Vec2;

/// The tiles that a building covers along the ring, and across it.
pub fn footprint_tiles(building: &BuildingInfo) -> Vec2 {
    let Footprint { low, high } = building.footprint();
    Vec2::new((high.x - low.x + 1) as f32, (high.z - low.z + 1) as f32)
}

/// The middle of the resident chunks, and how many tiles they reach to each side.
pub fn resident_band(sim: &Sim) -> (Tile, u32) {
    (sim.origin().tile_at(Vec2::ZERO), sim.resident().count() as u32 * CHUNK_TILES as u32 / 2)
}
