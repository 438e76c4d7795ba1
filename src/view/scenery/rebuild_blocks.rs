//! Rebuilds the blocks in which something has changed, so that culling has their bounds.

use super::block::{block_at, is_scenery};
use super::cache::Scenery;
use crate::view::prelude::*;

pub fn rebuild_blocks(scenery: &mut Scenery, sim: &Sim, debug: &DebugView, list: &mut DrawList) {
    scenery.changes.detect(sim, &mut scenery.dirty);
    scenery.detached.retain(|_, (block, is_wanted)| {
        scenery.dirty.extend((!*is_wanted).then_some(*block));
        std::mem::take(is_wanted)
    });
    let forced = [debug.as_active, debug.as_hurt];
    let is_whole = scenery.built_with.replace(forced) != Some(forced);
    if is_whole {
        invalidate_all(scenery, sim);
    }
    let mut dirty = std::mem::take(&mut scenery.dirty);
    dirty.sort_unstable();
    dirty.dedup();
    for key in dirty.drain(..) {
        let nth = scenery.find_or_insert(key);
        let block = &mut scenery.blocks[nth];
        block.clear();
        let mut query = scenery.query.query(sim.world());
        let mut columns = query.view();
        for handle in sim.still_within(block.ground()) {
            if let Some(entity) = columns.get_mut(handle).map(|row| sim.entity_view(row)).filter(is_scenery) {
                block.add_entity(sim, &entity, scenery.detached.contains_key(&entity.id), debug);
            }
        }
        drop(query);
        block.add_heaps(sim);
        if !is_whole {
            scenery.write_block(nth, list);
        }
    }
    scenery.dirty = dirty;
    if is_whole {
        scenery.write_all(list);
        scenery.lamp_allocator.write_all(|nth| &scenery.blocks[nth].lamps, 8, &mut list.lamps);
    } else if scenery.strips.is_empty() {
        scenery.rebuild_strips();
    }
}

/// Marks every block that has anything on it.
fn invalidate_all(scenery: &mut Scenery, sim: &Sim) {
    sim.for_each(|entity| scenery.dirty.extend(is_scenery(entity).then(|| block_at(entity.pose.at))));
    let (centre, tiles) = resident_band(sim);
    sim.factory().rubble_near(centre, tiles).for_each(|(tile, ..)| scenery.invalidate(sim.origin().tile_centre(tile)));
}
