//! Starts a step.

use crate::sim::prelude::*;

/// Clears the last step's output, moves the clock, and keeps the tug's pose for frames to interpolate from.
pub fn begin_step(sim: &mut Sim, kind: StepKind) {
    sim.out.events.clear();
    sim.factory.clear_events();
    if kind == StepKind::Full {
        sim.now = sim.now + 1;
    }
    let tug = sim.scene.tug_mut();
    tug.before = (tug.at, tug.heading, tug.lift);
}
