//! Runs the factory for one tick of its own clock.

use crate::sim::prelude::*;

pub fn step_factory(rules: Rules, scene: &Scene, factory: &mut Factory) {
    factory.step(rules, (factory.hold_total() > 0).then(|| scene.origin.spot(scene.tug().position(rules.tuning))));
}
