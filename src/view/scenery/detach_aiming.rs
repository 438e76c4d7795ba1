//! Takes what is aiming out of the scenery, since it turns.

use super::{block::is_scenery, cache::Scenery};
use crate::view::{aims::Aims, prelude::*};

pub fn detach_aiming(scenery: &mut Scenery, aims: &Aims, sim: &Sim) {
    for id in aims.ids() {
        sim.with_entity(id, |entity| {
            if is_scenery(entity) {
                scenery.detach(entity);
            }
        });
    }
}
