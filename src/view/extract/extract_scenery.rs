//! Picks the range of each long-lived buffer to draw.

use crate::view::scenery::{Lod, Scenery};
use crate::view::{cull::cull_static, prelude::*, visible::VisibleSet};

/// If the visible blocks do not fit the triangle `budget`, it chooses a new level of detail.
pub fn extract_scenery(
    list: &mut DrawList,
    scenery: &mut Scenery,
    visible: &mut VisibleSet,
    volume: &ViewVolume,
    budget: Option<usize>,
) {
    list.lamps.drawn = [0..list.lamps.records().len(), 0..0];
    set_ranges(list, scenery, visible);
    let head = list.world.head;
    let fits = |budget| {
        triangles_of(&list.still) <= budget && scenery.lod.is_none_or(|lod| lod.is_valid_for(volume, head, budget))
    };
    if !budget.map_or(scenery.lod.is_none(), fits) {
        let parts = scenery.blocks.iter().flat_map(|block| &block.parts);
        scenery.lod = budget.map(|budget| Lod::choose(volume, head, budget, &list.models, parts));
        scenery.write_all(list);
        // The blocks now have other meshes.
        cull_static(visible, scenery, volume);
        set_ranges(list, scenery, visible);
    }
}

fn set_ranges(list: &mut DrawList, scenery: &Scenery, visible: &VisibleSet) {
    for (mesh, buffer) in list.still.iter_mut().enumerate() {
        buffer.drawn = [visible.blocks[mesh].map_or(0..0, |blocks| scenery.instance_range(mesh, blocks)), 0..0];
    }
}
