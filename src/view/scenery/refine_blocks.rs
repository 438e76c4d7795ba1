//! Rewrites the blocks whose models need another level of detail, now that the head has moved.

use super::block::NEAREST_SNAP_METRES;
use super::cache::Scenery;
use crate::view::prelude::*;

pub fn refine_blocks(scenery: &mut Scenery, list: &mut DrawList) {
    let viewpoint = Viewpoint::new(list.world.head, list.quality).snapped(NEAREST_SNAP_METRES);
    // Under a triangle budget, `extract_scenery` chooses for all blocks at once.
    if std::mem::replace(&mut scenery.viewpoint, viewpoint) == viewpoint || scenery.lod.is_some() {
        return;
    }
    for nth in 0..scenery.blocks.len() {
        if scenery.blocks[nth].needs_refining(viewpoint) {
            scenery.write_block(nth, list);
        }
    }
}
