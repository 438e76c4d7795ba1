//! Heads, the panel that the interface is on, and comfort.

use super::*;
use crate::math::Pose;
use glam::Quat;

const SIDE_BY_SIDE: Stereo = Stereo { mode: StereoMode::SideBySide, ..Stereo::USUAL };

/// In each eye's picture, from 0 to 1 with y down.
fn in_eyes(view: &View, point: Vec3) -> [Vec2; 2] {
    [0, 1]
        .map(|eye| view.list.eyes[eye].clip_from_world().project_point3(point).truncate() * Vec2::new(0.5, -0.5) + 0.5)
}

fn tracked(centre: Pose) -> ViewSettings {
    let left = Tangents { left: -1.3, right: 0.8, down: -1.4, up: 1.0 };
    let head = Head::around(centre, 0.064, |nth, _| [left, left.mirrored()][nth]);
    ViewSettings { stereo: SIDE_BY_SIDE, head: Some(head), ..SETTINGS }
}

#[test]
fn by_default_the_tug_and_the_fog_are_at_least_eight_pixels_of_disparity_apart() {
    let sim = arena("", "");
    for mode in [StereoMode::SideBySide, StereoMode::Cross, StereoMode::TopBottom, StereoMode::Anaglyph] {
        for camera in [CameraMode::Chase, CameraMode::Build, CameraMode::Table] {
            let stereo = Stereo { mode, ..Stereo::USUAL };
            let view = first_frame(ViewSettings { stereo, camera: Some(camera), ..ViewSettings::USUAL }, &sim);
            let ahead = flat(view.camera.head().forward()).normalize() * sim.fog();
            let [tug, fog] = [Vec2::ZERO, ahead].map(|beyond| {
                let [left, right] = in_eyes(&view, view.tug_position() + crate::math::raised(beyond, 0.0));
                (left.x - right.x) * view.list.eye_size[0] as f32
            });
            assert!(tug - fog >= 8.0 && tug.abs() < 2.0, "{mode:?} {camera:?}: {tug} and {fog}");
        }
    }
}

#[test]
fn a_tracked_head_turns_and_leans_about_a_level_seat() {
    let sim = shipped("foundry", 1);
    let rest = first_frame(tracked(Pose::default()), &sim);
    let (seat, scale) = (rest.camera.head(), rest.play_space().scale);
    assert!(seat.forward().y.abs() < 1e-5 && rest.camera.right().y.abs() < 1e-5, "though build view looks down");
    let moved = Pose { at: Vec3::new(0.1, 0.2, -0.3), turn: Quat::from_rotation_y(std::f32::consts::FRAC_PI_2) };
    let view = first_frame(tracked(moved), &sim);
    assert!(view.camera.head().at.distance(seat.transform_point(Vec3::new(0.3, 0.2, 0.1) * scale)) < 0.01);
    assert!(view.camera.head().forward().distance(-rest.camera.right()) < 1e-4);
    assert!((view.list.eyes[0].at.distance(view.list.eyes[1].at) - 0.064 * scale).abs() < 0.01);
}

#[test]
fn both_eyes_see_the_interface_on_one_panel_and_the_pointer_picks_through_it() {
    let moved = Pose { at: Vec3::new(0.2, -0.1, 0.1), turn: Quat::from_scaled_axis(Vec3::new(-0.5, 0.3, 0.2)) };
    let view = first_frame(tracked(moved), &shipped("foundry", 1));
    for at in [Vec2::ZERO, Vec2::new(-0.6, 0.3), Vec2::new(0.2, -0.7)] {
        let point = view.play_space().transform_point(view.play_space().panel.point(at));
        for (eye, seen) in view.list.eyes.iter().zip(in_eyes(&view, point)) {
            let read = eye.interface_from_picture * seen.extend(1.0);
            assert!((read.truncate() / read.z).distance(at * Vec2::new(0.5, -0.5) + 0.5) < 1e-3);
        }
        let head = view.camera.head().at;
        assert!((view.pick(at, 0.0) - head).normalize().distance((point - head).normalize()) < 1e-3);
    }
}

#[test]
fn with_a_head_the_seat_neither_tilts_nor_shakes_through_a_rampage() {
    let (mut sim, mut pilot) = (shipped("rampage", 1), Autopilot::default());
    let simulated =
        ViewSettings { stereo: Stereo { simulated_head: Some(SimulatedHead::default()), ..SIDE_BY_SIDE }, ..SETTINGS };
    let mut views = [SETTINGS, simulated].map(|settings| first_frame(settings, &sim));
    let bearing =
        |view: &View| Vec3::new(view.camera.head().forward().y, view.camera.right().y, view.camera.head().at.y);
    let (first, mut strayed) = (views.each_ref().map(bearing), [0f32; 2]);
    for _ in 0..600 {
        sim.step(&pilot.decide(&sim));
        for (nth, view) in views.iter_mut().enumerate() {
            view.after_step(&sim);
            view.camera.shake(1.0, 0.0);
            frame(view, &sim);
            strayed[nth] = strayed[nth].max(bearing(view).distance(first[nth]));
        }
    }
    assert!(strayed[0] > 1.0 && strayed[1] < 1e-4, "{strayed:?}");
}

#[test]
fn a_tower_that_comes_between_a_level_camera_and_the_tug_turns_see_through() {
    let sim = arena(r#"(prefab: "tower.flats", at: (-12, 0))"#, "");
    let view = first_frame(tracked(Pose::default()), &sim);
    assert!(drawn(&view.list.moving[Mesh::Cube as usize]).iter().any(|it| it.style[1] & Instance::SEE_THROUGH != 0));
}

#[test]
fn snap_turning_shows_only_whole_steps_and_forward_follows_them() {
    let sim = arena("", "");
    let comfort = Comfort { snap_turning: true, level_horizon: true, ..SETTINGS.comfort };
    let (mut view, mut headings) = (first_frame(ViewSettings { comfort, ..SETTINGS }, &sim), Vec::new());
    view.camera.steering = 1.0;
    for _ in 0..90 {
        frame(&mut view, &sim);
        headings.push(view.camera.head().heading().to_degrees().round() as i32);
        assert!(view.camera.on_ground(Vec2::Y).distance(flat(view.camera.head().forward()).normalize()) < 1e-4);
    }
    headings.dedup();
    assert_eq!(headings, [0, 30, 60, 90]);
}

#[test]
fn the_pointer_reaches_every_corner_of_the_interface_from_either_eye() {
    let left_eye = Tangents { left: -1.0, right: 1.0, down: -1.0, up: 1.0 };
    let stereo = Stereo {
        headset: Some(Optics { id: Default::default(), pixels: [100, 100], left_eye, hertz: 90.0 }),
        ..SIDE_BY_SIDE
    };
    assert_eq!(stereo.eye_size([400, 100]), [100, 100]);
    let within =
        [(0.0, 0.0), (200.0, 0.0), (100.0, 50.0), (398.0, 99.0)].map(|at| stereo.within_eye([400, 100], at.into()));
    assert_eq!(within, [(0.0, 0.0), (0.0, 0.0), (50.0, 50.0), (99.0, 99.0)].map(Vec2::from));
}
