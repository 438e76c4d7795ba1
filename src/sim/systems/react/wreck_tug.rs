//! Wrecks a tug that has no hull left. Its cargo is lost.

use crate::sim::prelude::*;

pub fn wreck_tug(rules: Rules, world: &mut World, factory: &mut Factory, out: &mut StepOutput) {
    let tugs = world.query_mut::<(&mut Tug, &mut Hold)>().into_iter();
    for (tug, hold) in tugs.filter(|(tug, _)| tug.hull <= 0.0 && !tug.is_wrecked()) {
        (tug.wrecked, tug.build_view) = (Some(rules.now), false);
        factory::lose_hold(factory, hold);
        out.cue(rules.catalog[rules.tuning.tug.prefab].death, tug.position(rules.tuning));
    }
}
