//! The fixed order of a tick and of a frame, and the timers on both.

use crate::render::{Interface, RenderStats, Renderer};
use crate::sim::systems::{collide, control, economy, react, stream, transform};
use crate::sim::{Command, Contacts, Sim, SimParts, StepKind};
use crate::view::{FrameTime, View, camera, cull, emit, extract, scenery};
use std::time::Instant;

/// One deterministic step, sixty to a second.
pub fn tick(sim: &mut Sim, kind: StepKind, commands: &[Command], timings: &mut Timings) {
    timings.time(Phase::Tick, |timings| {
        timings.time(Phase::Control, |_| control(sim, kind, commands));
        if kind != StepKind::FactoryOnly {
            timings.time(Phase::Stream, |_| stream(sim));
        }
        timings.time(Phase::Economy, |_| economy(sim, kind));
        if kind != StepKind::FactoryOnly {
            timings.time(Phase::Transform, |_| transform(sim, kind));
        }
        if kind == StepKind::Full {
            let contacts = timings.time(Phase::Collide, |_| collide(sim));
            timings.time(Phase::React, |_| react(sim, &contacts));
        }
        react::queue_triggers(sim);
    });
}

/// What `tick` does for so many factory-only steps, without the timers, which would cost as much as the steps.
pub fn tick_factory(sim: &mut Sim, steps: u32, mut after_each: impl FnMut(&Sim)) {
    for _ in 0..steps {
        control(sim, StepKind::FactoryOnly, &[]);
        economy(sim, StepKind::FactoryOnly);
        react::queue_triggers(sim);
        after_each(sim);
    }
}

fn control(sim: &mut Sim, kind: StepKind, commands: &[Command]) {
    control::begin_step(sim, kind);
    if !commands.is_empty() {
        control::apply_controls(sim.parts().scene, commands);
        control::apply_cheats(sim, commands);
        control::apply_build_commands(sim, commands);
        control::apply_campaign_commands(sim, commands);
    }
    if kind == StepKind::Full {
        control::check_siege(sim);
        control::track_areas(sim.parts());
        control::poll_triggers(sim);
        control::run_triggers(sim);
        control::play_radio(sim);
    }
    let SimParts { rules, scene, ring, factory, alarm, progress, campaign, triggers, out } = sim.parts();
    if kind != StepKind::FactoryOnly {
        control::steer_build_view(rules, scene, ring, alarm, campaign);
    }
    if kind == StepKind::Full {
        control::withdraw_besiegers(rules, scene, ring, campaign, out);
        control::send_waves(rules, scene, ring, factory, campaign, out);
        control::choose_siege_targets(rules, scene, factory, campaign);
        control::steer_tug(rules, &mut scene.world, out);
        control::use_torch(rules, scene, out);
        control::use_tether(rules, scene, factory, out);
        control::pull_tower(rules, scene, out);
        control::use_charges(rules, scene, progress, commands, out);
        control::look_for_tug(rules, scene, alarm);
        control::run_behaviours(rules, scene, alarm, triggers, out);
        control::steer_wardens(rules, scene, ring, alarm, campaign);
        control::steer_leviathan(rules, scene, ring, factory, campaign, out);
        control::fire_weapons(rules, scene, factory, alarm, out);
        control::send_reinforcements(rules, scene, ring, alarm, out);
        control::fire_turrets(rules, scene, factory, campaign, out);
    }
}

fn stream(sim: &mut Sim) {
    stream::respawn_tug(sim);
    stream::follow_tug(sim);
    let SimParts { rules, scene, ring, factory, campaign, out, .. } = sim.parts();
    stream::ease_fog(rules, scene, ring, factory, campaign);
    stream::stream_out(rules, ring, scene, factory, out);
    stream::stream_in(rules, ring, scene, factory, out);
}

fn economy(sim: &mut Sim, kind: StepKind) {
    if sim.factory_runs_in(kind) {
        let SimParts { rules, scene, ring, factory, campaign, .. } = sim.parts();
        economy::step_factory(rules, scene, factory, campaign);
        economy::regrow_rubble(rules, ring, factory);
        economy::feed_beacon(sim);
        economy::take_upkeep(sim);
    }
    let SimParts { rules, scene, ring, factory, progress, out, .. } = sim.parts();
    economy::sync_buildings(rules, scene, ring, factory, progress, out);
    economy::survey_towers(rules, scene, ring, factory);
    economy::rewind_factory_clock(rules, factory, out);
}

fn transform(sim: &mut Sim, kind: StepKind) {
    let SimParts { rules, scene, ring, .. } = sim.parts();
    transform::move_tug(rules, scene, ring, kind);
    if kind == StepKind::Full {
        transform::swing(&mut scene.world, rules.now);
        transform::integrate_motion(&mut scene.world);
        transform::move_leviathan(rules, &mut scene.world);
    }
}

fn collide(sim: &mut Sim) -> Contacts {
    let SimParts { rules, scene, ring, factory, .. } = sim.parts();
    let mut contacts = Contacts::default();
    collide::step_physics(rules, scene, &mut contacts);
    collide::index_moving(scene);
    collide::find_crushed_vehicles(rules, scene, &mut contacts);
    collide::collide_tug(rules, scene, factory, &mut contacts);
    collide::find_hoop_crossing(rules, scene, ring, &mut contacts);
    collide::sweep_thrown(rules, scene, &mut contacts);
    collide::find_triggered_explosives(rules, scene, &mut contacts);
    collide::sweep_shots(rules, scene, &mut contacts);
    collide::find_leviathan_bite(rules, scene, &mut contacts);
    contacts
}

fn react(sim: &mut Sim, contacts: &Contacts) {
    let SimParts { rules, scene, ring, factory, alarm, progress, campaign, out, .. } = sim.parts();
    react::apply_impacts(rules, scene, contacts, out);
    react::apply_tug_contacts(rules, scene, contacts, progress, out);
    react::light_span(rules, scene, ring, factory, contacts, progress, out);
    react::catch_sparks(rules, contacts, campaign);
    react::throw_sparks(rules, scene, factory, campaign, out);
    react::break_thrown(rules, scene, contacts, out);
    react::run_fuses(rules, scene, contacts, out);
    react::explode_shots(rules, scene, contacts, out);
    react::apply_leviathan_bite(rules, scene, contacts, out);
    react::burn(rules, scene, out);
    react::spread_fire(rules, scene, factory, out);
    react::groan(rules, &mut scene.world, out);
    react::settle_sections(rules, &mut scene.world, out);
    react::start_tremors(rules, scene, ring, out);
    react::clear_lit_spans(rules, ring, scene, out);
    react::resolve_damage(rules, scene, factory, alarm, progress, campaign, out);
    react::enforce_bounds(scene, out);
    react::delay_rebuilding(rules, scene, factory);
    react::limit_awake_cubes(rules, scene, factory, out);
    react::gather_rubble(rules, scene, factory, progress, out);
    react::wreck_tug(rules, &mut scene.world, factory, out);
    react::repair_at_dock(rules, scene, factory, campaign);
    react::lower_alarm(rules, alarm, progress);
    // Again, for the buildings and rubble that this phase has changed.
    economy::sync_buildings(rules, scene, ring, factory, progress, out);
    economy::survey_towers(rules, scene, ring, factory);
    react::replace_lost_cage(rules, progress, scene, ring, out);
    react::call_for_help(rules, progress, scene, out);
    react::end_side_objectives(sim);
    react::update_progress(sim);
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
    let (markings, occluders, debris) = (&mut view.markings, &mut view.occluders, &mut view.debris);
    let (aims, wrecking) = (&mut view.aims, &mut view.wrecking);
    let (volume, budget) = timings.time(Phase::Cull, |_| {
        let budget = scenery::triangle_budget(list, sim, settings.quality);
        list.begin_frame();
        camera::follow_tug(camera, sim, settings, time);
        *eyes = camera::place_eyes(camera, sim, settings, list);
        camera::update_uniforms(list, sim, camera, settings, cursor, time);
        let volume = camera.view_volume(list, settings.quality);

        scenery::detach_occluders(scenery, occluders, sim, camera, time);
        scenery::detach_failing(scenery, sim);
        crate::view::turn_aims(aims, sim, time);
        scenery::detach_aiming(scenery, aims, sim);
        scenery::refine_blocks(scenery, list);
        scenery::rebuild_blocks(scenery, sim, &camera.debug, list);

        cull::cull_static(visible, scenery, &volume);
        cull::cull_dynamic(visible, sim, scenery, (occluders, aims), &volume, camera, time);
        cull::cull_emitters(visible, sim, scenery, &volume);
        (volume, budget)
    });
    timings.time(Phase::Emit, |_| {
        emit::collect_emitters(effects, sim, visible, &volume, camera, time);
        emit::collect_steam(effects, sim, &volume);
        emit::spawn_dust(particles, effects, sim, settings.quality, list);
        emit::spawn_particles(particles, effects, sim, settings.quality, time, list);
        emit::shed_panels(debris, sim, list.world.head);
        emit::spawn_debris(debris, sim, settings.quality, list);
        emit::spawn_dots(dots, sim, settings, cursor, list);

        extract::extract_scenery(list, scenery, visible, &volume, budget);
        extract::extract_models(list, occluders, visible, sim.catalog(), camera, settings.quality);
        extract::extract_plain_cubes(list, &visible.plain_cubes, sim.catalog());
        extract::extract_reticle(list, sim, *pointer, eyes, visible, scenery);
        extract::extract_warnings(list, sim, &volume, settings.shows_aids(), time);
        crate::view::update_wrecking_aids(wrecking, sim);
        extract::extract_wrecking(list, sim, wrecking, settings.shows_aids(), time);
        extract::extract_markings(list, markings, sim, cursor.overlay, settings.palette);
        if settings.shows_aids() {
            extract::extract_marks(list, sim, settings.palette);
            extract::extract_overlay(list, sim, cursor.overlay, settings.palette);
            extract::extract_cursor(list, sim, cursor, settings.palette);
            extract::extract_gizmos(list, sim, &mut camera.debug, &volume);
        }
        extract::extract_beacon(list, sim, camera, settings);
        extract::extract_effects(list, effects, sim.catalog(), settings);
        extract::extract_routes(list, dots, sim);
    });
    let Some(Screen { renderer, picture, panel }) = screen else {
        // It still takes its input.
        interface(view);
        return None;
    };
    let interface = timings.time(Phase::Interface, |_| match (interface(view), panel) {
        (Some(interface), Some(draw)) => {
            draw(interface);
            None
        }
        (interface, _) => interface,
    });
    Some(timings.time(Phase::Render, |_| renderer.render(view.list(), interface, picture)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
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
pub struct Timings(pub Vec<(Phase, f32)>);

impl Timings {
    fn time<T>(&mut self, phase: Phase, work: impl FnOnce(&mut Timings) -> T) -> T {
        let start = Instant::now();
        let result = work(self);
        self.0.push((phase, start.elapsed().as_secs_f32() * 1e6));
        result
    }
}
