mod budget;
mod chase;
mod collapse;
mod debris;
mod dots;
mod heads;
mod lanes;
mod leviathan;
mod lighting;
mod loads;
mod materials;
mod overlays;
mod pixels;
mod shortcuts;
mod stereo;
mod studio;

use super::*;
use crate::autopilot::Autopilot;
use crate::draw::{DirtyBuffer, Dot, Instance, Mesh, Quality};
use crate::math::flat;
use crate::sim::tests::{AHEAD, IDLE, TORCH, arena, shipped};
use crate::sim::{Command, Controls, Event, Id, Sim};
use glam::{Vec2, Vec3};

const SETTINGS: ViewSettings = ViewSettings {
    size: [640, 360],
    quality: Quality::Low,
    camera: None,
    dots: DotMode::All,
    stereo: Stereo::USUAL,
    ..ViewSettings::USUAL
};

/// The only entities with this mesh are those that a test places.
const MARKER: &str = r##"Prefab(id: "marker", height: 6, parts: [(shape: Rock, size: (4, 4, 4), colour: "#000000", light: "#00ff00", glow: 2)]),"##;

/// All of a frame but the interface and the rendering.
pub fn frame(view: &mut View, sim: &Sim) {
    thread_local! {
        /// Reused, so that a frame need not allocate.
        static TIMINGS: std::cell::RefCell<crate::schedule::Timings> = Default::default();
    }
    TIMINGS.with_borrow_mut(|timings| {
        timings.0.clear();
        crate::schedule::frame(sim, view, FrameTime::AFTER_TICK, None, |_| None, timings);
    });
}

fn first_frame(settings: ViewSettings, sim: &Sim) -> View {
    let mut view = View::new(settings, sim);
    frame(&mut view, sim);
    view
}

fn play(view: &mut View, sim: &mut Sim, controls: Controls, ticks: u32) {
    for _ in 0..ticks {
        sim.step(&[Command::Pilot(Id::TUG, controls)]);
        view.after_step(sim);
        frame(view, sim);
    }
}

fn drawn<T: bytemuck::Pod>(buffer: &DirtyBuffer<T>) -> Vec<T> {
    buffer.drawn.iter().flat_map(|range| buffer.records()[range.clone()].to_vec()).collect()
}

#[test]
fn the_players_field_of_view_and_reduced_shake_reach_the_camera() {
    let sim = arena("", "");
    let across =
        |fov_scale| first_frame(ViewSettings { fov_scale, ..SETTINGS }, &sim).project(Vec3::new(40.0, 4.0, 20.0)).0.x;
    assert!(across(1.5) < across(1.0) * 0.6);
    let [usual, reduced] = [false, true].map(|reduced_shake| {
        let mut view = first_frame(ViewSettings { reduced_shake, ..SETTINGS }, &sim);
        let still = view.camera.head().forward();
        view.camera.shake(1.0, 0.0);
        frame(&mut view, &sim);
        view.camera.head().forward().distance(still)
    });
    assert!(reduced < usual * 0.2, "{reduced} {usual}");
}

fn markers(view: &View) -> usize {
    [&view.list.still, &view.list.moving]
        .iter()
        .flat_map(|buffers| drawn(&buffers[Mesh::Rock as usize]))
        .filter(|it| it.size[0] > 0.0)
        .count()
}

#[test]
fn the_scenery_kept_through_a_rampage_matches_one_built_afresh() {
    let (mut sim, mut pilot) = (shipped("campaign", 2), Autopilot::default());
    // What is left out at low quality, or is see-through to a chase camera, depends on where the camera has been.
    let settings = ViewSettings { quality: Quality::Medium, camera: Some(CameraMode::Build), ..SETTINGS };
    let mut view = first_frame(settings, &sim);
    let scenery = |view: &View| {
        let solid = view.list.still.iter().flat_map(|buffer| buffer.records()).filter(|it| it.size[0] > 0.0);
        let mut places: Vec<_> =
            solid.map(|it: &Instance| (it.at.map(f32::to_bits), it.size.map(f32::to_bits))).collect();
        places.sort_unstable();
        places
    };
    for tick in 1..=3000 {
        sim.step(&pilot.decide(&sim));
        view.after_step(&sim);
        frame(&mut view, &sim);
        assert!(
            tick % 100 != 0 || scenery(&view) == scenery(&first_frame(settings, &sim)),
            "they differ at tick {tick}"
        );
    }
    assert!(sim.progress().towers_felled > 5 && sim.factory().counts()[0] > 3);
}

#[test]
fn cull_keeps_bounds_that_reach_into_the_frustum_and_the_fog() {
    let shown = |how: &str| {
        markers(&first_frame(
            SETTINGS,
            &arena(&format!(r#"(prefab: "marker", sway: (by: (0, 0), seconds: 1), {how})"#), MARKER),
        ))
    };
    assert_eq!(
        [shown("at: (100, 0)"), shown("at: (-60, 0)"), shown("at: (20, 90)"), shown("at: (170, 0)")],
        [1, 0, 0, 0]
    );
    assert_eq!(
        [shown("at: (20, 60), scale: 15"), shown("at: (170, 0), scale: 8")],
        [1, 1],
        "only their centres are out of view"
    );
    let still = |at: &str| markers(&first_frame(SETTINGS, &arena(&format!(r#"(prefab: "marker", at: {at})"#), MARKER)));
    assert_eq!([still("(100, 30)"), still("(-100, 30)"), still("(230, 30)")], [1, 0, 0]);
}

#[test]
fn what_is_out_of_view_is_kept_if_its_shadow_is_not() {
    let sim = arena(r#"(prefab: "marker", at: (60, -105), height: 30, sway: (by: (0, 0), seconds: 1))"#, MARKER);
    assert_eq!(
        [Quality::Low, Quality::High].map(|quality| markers(&first_frame(ViewSettings { quality, ..SETTINGS }, &sim))),
        [0, 1]
    );
}

#[test]
fn the_far_plane_follows_the_fog() {
    let depth = |sim: &Sim, x: f32| {
        first_frame(SETTINGS, sim).list.eyes[0].clip_from_world().project_point3(Vec3::new(x, 4.0, 0.0)).z
    };
    let (dark, lit) = (arena("", ""), arena(r#"(prefab: "beacon", at: (60, 60), finished: true)"#, ""));
    assert!(depth(&dark, 160.0) < 1.0 && depth(&dark, 250.0) > 1.0 && depth(&lit, 250.0) < 1.0);
}

#[test]
fn a_fire_has_at_most_200_particles_none_while_unseen_and_all_of_them_when_first_seen() {
    let mut sim = arena(
        r#"(prefab: "tower.flats", at: (-25, 0))"#,
        r#"Prefab(id: "tug", patch: true, emitters: []), Effect(id: "ignite"), Tuning(id: "standard", patch: true, fire: (base_fails: 19)),"#,
    );
    sim.fly(Controls { aim: Vec2::NEG_X, ..TORCH }, 2);
    sim.put_tug(Vec2::new(70.0, 0.0));
    sim.fly(AHEAD, 30);
    let mut view = first_frame(ViewSettings { quality: Quality::Medium, ..SETTINGS }, &sim);
    view.camera.yaw = 0.0;
    play(&mut view, &mut sim, IDLE, 300);
    assert_eq!(view.counts()[0], 0);
    view.camera.yaw = std::f32::consts::PI;
    for _ in 0..200 {
        play(&mut view, &mut sim, IDLE, 1);
        assert!((80..=200).contains(&view.counts()[0]), "{} particles", view.counts()[0]);
    }
}

#[test]
fn a_respawn_comes_up_from_black() {
    let fatal = r#"Prefab(id: "mine", patch: true, charge: (damage: 999)),"#;
    let mut sim = arena(r#"(prefab: "mine", at: (3, 0))"#, fatal);
    let mut view = first_frame(SETTINGS, &sim);
    let fades: Vec<(bool, f32)> = (0..240)
        .map(|_| {
            play(&mut view, &mut sim, IDLE, 1);
            (sim.events().contains(&Event::Jumped), view.list.grade.fade)
        })
        .collect();
    assert!(fades.iter().any(|(jumped, fade)| *jumped && *fade > 0.95) && fades[239].1 == 0.0);
}

#[test]
fn picking_undoes_projection() {
    let view = first_frame(SETTINGS, &shipped("foundry", 1));
    let point = Vec3::new(30.0, 0.0, -45.0);
    assert!(view.pick(view.project(point).0, 0.0).distance(point) < 0.05);
}
