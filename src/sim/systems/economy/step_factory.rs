//! Runs the factory for one tick of its own clock.

use crate::sim::prelude::*;

pub fn step_factory(rules: Rules, scene: &mut Scene, factory: &mut Factory, campaign: &Campaign) {
    let origin = scene.origin;
    let (tug, hold) = scene.tug_and_hold();
    factory::step(rules, factory, (hold, origin.spot(tug.position(rules.tuning))), campaign.is_besieged());
}
