//! Bounds on saved state. Play stays far inside them, and arithmetic cannot overflow within them.

use crate::content::Building;
use crate::sim::{ChunkIndex, Plan, Sim, Tile};

pub const MAX_COUNT: u32 = 1 << 31;

pub fn is_valid_chunk(chunk: ChunkIndex) -> bool {
    chunk.unsigned_abs() <= 1 << 21
}

pub fn is_valid_tile(tile: Tile) -> bool {
    is_valid_chunk(tile.chunk()) && tile.z.unsigned_abs() <= 1 << 21
}

pub fn is_valid_plan(sim: &Sim, plan: &Plan) -> bool {
    sim.catalog().prefabs.get(plan.prefab.index()).is_some_and(|it| it.is_buildable()) && plan.level <= Plan::MAX_LEVEL
}

/// Of a plan that is valid.
pub fn design_of<'a>(sim: &'a Sim, plan: &Plan) -> &'a Building {
    sim.catalog()[plan.prefab].building.as_ref().expect("what is buildable is a building")
}
