//! What stands still, cached: one long-lived buffer for each mesh, in blocks that are rebuilt only when they change.

mod allocator;
mod block;
mod cache;
mod change_detection;
mod detach_aiming;
mod detach_failing;
mod detach_occluders;
mod lod;
mod rebuild_blocks;
mod refine_blocks;

pub use block::{is_scenery, meshes_in};
pub use cache::Scenery;
pub use detach_aiming::detach_aiming;
pub use detach_failing::detach_failing;
pub use detach_occluders::detach_occluders;
pub use lod::{Lod, is_vast, triangle_budget};
pub use rebuild_blocks::rebuild_blocks;
pub use refine_blocks::refine_blocks;
