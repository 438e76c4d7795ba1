//! Wrecks a tug that has no hull left. Its cargo is lost.

use crate::sim::prelude::*;

pub fn wreck_tug(rules: Rules, world: &mut World, factory: &mut Factory, out: &mut StepOutput) {
    for tug in world.query_mut::<&mut Tug>().into_iter().filter(|tug| tug.hull <= 0.0 && !tug.is_wrecked()) {
        (tug.wrecked, tug.build_view) = (Some(rules.now), false);
        factory.lose_hold();
        out.cue(rules.catalog[rules.tuning.tug.prefab].death, tug.position(rules.tuning));
    }
}
