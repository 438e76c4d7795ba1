//! Culls emitters. Those of a sleeping entity are in the scenery, unless it is burning.

use crate::view::{prelude::*, scenery::Scenery, visible::VisibleSet};

type Emitters<'a> = (Entity, &'a Emitter, Satisfies<&'a Burning>, &'a Renderable, &'a Pose);

pub fn cull_emitters(visible: &mut VisibleSet, sim: &Sim, scenery: &Scenery, volume: &ViewVolume) {
    visible.emitters.clear();
    let mut query = sim.world().query::<Emitters>().with::<Or<&Dynamic, &Burning>>();
    for (entity, emitter, is_burning, renderable, pose) in query.iter() {
        if (is_burning || !emitter.needs_fire) && volume.in_range(pose.at, renderable.seen_from) {
            visible.emitters.push(entity);
        }
    }

    let strips = scenery.strips.iter().filter(|strip| strip.has_emitters);
    let emitters = strips.flat_map(|strip| &scenery.blocks[strip.blocks.clone()]).flat_map(|block| &block.emitters);
    visible.static_emitters.clear();
    visible.static_emitters.extend(emitters.filter(|(_, bounds)| volume.shows(bounds)).map(|(emitter, _)| *emitter));
}
