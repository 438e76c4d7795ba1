//! Culls sleeping towers, buildings and all else that stands still. They are tested by the block, never one by one.

use crate::view::scenery::{Scenery, meshes_in};
use crate::view::{prelude::*, visible::VisibleSet};
use std::ops::Range;

/// For each mesh, finds the first and the last block in view. The blocks between them are drawn without a test.
pub fn cull_static(visible: &mut VisibleSet, scenery: &mut Scenery, volume: &ViewVolume) {
    if scenery.culled_for.replace(*volume).is_some_and(|before| before == *volume) {
        return;
    }
    let [firsts, lasts] = [false, true].map(|reversed| first_visible_blocks(scenery, volume, reversed));
    visible.blocks = std::array::from_fn(|mesh| Some([firsts[mesh]?, lasts[mesh]?]));
}

fn first_visible_blocks(scenery: &Scenery, volume: &ViewVolume, reversed: bool) -> [Option<usize>; Mesh::COUNT] {
    let in_order = |range: Range<usize>| {
        range.clone().map(move |nth| if reversed { range.start + range.end - 1 - nth } else { nth })
    };
    let (mut found, mut sought) = ([None; Mesh::COUNT], u32::MAX);
    for strip in in_order(0..scenery.strips.len()).map(|nth| &scenery.strips[nth]) {
        if strip.meshes & sought == 0 || !volume.shows_with_shadow(&strip.bounds) {
            continue;
        }
        for (nth, block) in in_order(strip.blocks.clone()).map(|nth| (nth, &scenery.blocks[nth])) {
            if block.meshes & sought != 0 && volume.shows_with_shadow(&block.bounds) {
                meshes_in(block.meshes & sought).for_each(|mesh| found[mesh] = Some(nth));
                sought &= !block.meshes;
            }
        }
    }
    found
}
