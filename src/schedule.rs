//! The fixed order of a tick, and the timers on it.

use crate::sim::{self, Command, Sim, StepKind};
use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Control,
    Stream,
    Economy,
    Transform,
    Collide,
    React,
    /// All six of the above.
    Tick,
    Cull,
    Emit,
    Render,
    /// From timestamp queries, where the adapter has them.
    Gpu,
}

/// What ran since the last time that this was drained, in microseconds.
#[derive(Default)]
pub struct Timings(pub Vec<(Stage, f32)>);

impl Timings {
    fn time<T>(&mut self, stage: Stage, work: impl FnOnce(&mut Timings) -> T) -> T {
        let start = Instant::now();
        let result = work(self);
        self.0.push((stage, start.elapsed().as_secs_f32() * 1e6));
        result
    }
}

/// One deterministic step, sixty to a second.
pub fn tick(sim: &mut Sim, kind: StepKind, commands: &[Command], timings: &mut Timings) {
    timings.time(Stage::Tick, |timings| {
        timings.time(Stage::Control, |_| sim::control(sim, kind, commands));
        if kind != StepKind::FactoryOnly {
            timings.time(Stage::Stream, |_| sim::stream(sim));
        }
        timings.time(Stage::Economy, |_| sim::economy(sim, kind));
        if kind == StepKind::Full {
            timings.time(Stage::Transform, |_| sim::transform(sim));
            timings.time(Stage::Collide, |_| sim::collide(sim));
            timings.time(Stage::React, |_| sim::react(sim));
        }
    });
}
