//! Takes groaning towers out of the scenery, since they shudder.

use super::cache::Scenery;
use crate::view::prelude::*;

pub fn detach_failing(scenery: &mut Scenery, sim: &Sim) {
    for id in sim.world().query::<&Id>().with::<&Failing>().iter() {
        sim.with_entity(*id, |entity| scenery.detach(entity));
    }
}
