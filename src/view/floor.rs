//! Where there is a floor for dust, marks and shards to lie on.

use crate::content::{CHUNK_METRES, ChunkKind};
use crate::sim::Sim;
use glam::Vec3;

pub fn has_floor(sim: &Sim, at: Vec3) -> bool {
    sim.chunk_at(at.x).kind != ChunkKind::Span && at.z.abs() <= CHUNK_METRES / 2.0
}
