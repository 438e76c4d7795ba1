//! Bounds on saved state. Play stays far inside them, and arithmetic cannot overflow within them.

use crate::sim::{ChunkIndex, Tile};

pub const MAX_COUNT: u32 = 1 << 31;

pub fn is_valid_chunk(chunk: ChunkIndex) -> bool {
    chunk.unsigned_abs() <= 1 << 21
}

pub fn is_valid_tile(tile: Tile) -> bool {
    is_valid_chunk(tile.chunk()) && tile.z.unsigned_abs() <= 1 << 21
}
