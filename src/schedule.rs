//! The fixed order of a tick and of a frame, and the timers on both.

use crate::render::{Interface, RenderStats, Renderer};
use crate::sim::{self, Command, Sim, StepKind};
use crate::view::{self, FrameTime, View};
use std::time::Instant;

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

/// What `tick` does for so many factory-only steps, without the timers, which would cost as much as the steps.
pub fn tick_factory(sim: &mut Sim, steps: u32, mut after_each: impl FnMut(&Sim)) {
    for _ in 0..steps {
        sim::control(sim, StepKind::FactoryOnly, &[]);
        sim::economy(sim, StepKind::FactoryOnly);
        after_each(sim);
    }
}

/// Where a frame is drawn.
pub struct Screen<'a> {
    pub renderer: &'a mut Renderer,
    pub picture: &'a wgpu::TextureView,
    /// Takes the interface, which is then left out of the picture.
    pub panel: Option<&'a mut dyn FnMut(Interface)>,
}

/// One frame, at the display's rate. Without a screen, it stops short of rendering.
/// `interface` is laid out last, so that its markers sit on this frame's picture.
pub fn frame<'a>(
    sim: &Sim,
    view: &mut View,
    moment: FrameTime,
    screen: Option<Screen>,
    interface: impl FnOnce(&View) -> Option<Interface<'a>>,
    timings: &mut Timings,
) -> Option<RenderStats> {
    timings.time(Stage::Cull, |_| view::cull(view, sim, moment));
    timings.time(Stage::Emit, |_| view::emit(view, sim, moment));
    let Some(Screen { renderer, picture, panel }) = screen else {
        // It still takes its input.
        interface(view);
        return None;
    };
    let interface = timings.time(Stage::Interface, |_| match (interface(view), panel) {
        (Some(interface), Some(draw)) => {
            draw(interface);
            None
        }
        (interface, _) => interface,
    });
    Some(timings.time(Stage::Render, |_| renderer.render(view.list(), interface, picture)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    Interface,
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
