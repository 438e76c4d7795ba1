//! The fixed order of a tick and of a frame, and the timers on both.

use crate::render::{Interface, RenderStats, Renderer};
use crate::sim::{self, Command, Sim, StepKind};
use crate::view::{FrameTime, View, camera, cull, emit, extract, scenery};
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
    time: FrameTime,
    screen: Option<Screen>,
    interface: impl FnOnce(&View) -> Option<Interface<'a>>,
    timings: &mut Timings,
) -> Option<RenderStats> {
    let View { settings, camera, cursor, pointer, eyes, scenery, visible, effects, particles, dots, list, .. } = view;
    let (volume, budget) = timings.time(Stage::Cull, |_| {
        let budget = scenery::triangle_budget(list, sim, settings.quality);
        list.begin_frame();
        camera::follow_tug(camera, sim, settings, time);
        *eyes = camera::place_eyes(camera, sim, settings, list);
        camera::update_uniforms(list, sim, camera, settings, cursor, time);
        let volume = camera.view_volume(list, settings.quality);

        scenery::detach_occluders(scenery, sim, camera);
        scenery::rebuild_blocks(scenery, sim, &camera.debug, list);

        cull::cull_static(visible, scenery, &volume);
        cull::cull_dynamic(visible, sim, scenery, &volume, camera, time);
        cull::cull_emitters(visible, sim, scenery, &volume);
        (volume, budget)
    });
    timings.time(Stage::Emit, |_| {
        emit::collect_emitters(effects, sim, visible, &volume, camera, time);
        emit::spawn_particles(particles, effects, sim, settings.quality, time, list);
        emit::spawn_dots(dots, sim, settings, cursor, list);

        extract::extract_scenery(list, scenery, visible, &volume, budget);
        extract::extract_models(list, visible, sim.catalog(), camera);
        extract::extract_debris(list, &visible.debris, sim.catalog());
        extract::extract_reticle(list, sim, *pointer, eyes, visible, scenery);
        extract::extract_warnings(list, sim, &volume, time);
        extract::extract_marks(list, sim, settings.palette);
        extract::extract_overlay(list, sim, cursor.overlay, settings.palette);
        extract::extract_cursor(list, sim, cursor, settings.palette);
        extract::extract_beacon(list, sim, camera, settings);
        extract::extract_gizmos(list, sim, &mut camera.debug, &volume);
        extract::extract_effects(list, effects, sim.catalog(), settings);
        extract::extract_routes(list, dots, sim);
    });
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
    /// With the camera and the scenery's upkeep, which come before it.
    Cull,
    /// With extraction, which follows it.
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
