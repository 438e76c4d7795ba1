//! Photo mode.

use super::*;
use crate::game::frame::save_photo;
use crate::math::flat;
use crate::platform::{Mode, PadChange, is_screenshot};
use crate::render::{Gpu, Offscreen, Renderer};
use crate::runner::control_names::usual_names;
use crate::runner::offscreen::photograph;
use crate::schedule::Screen;
use gilrs::{Axis, Button};
use glam::{DVec3, Vec3};
use winit::event::MouseButton;
use winit::keyboard::KeyCode::{self, *};

fn hold(game: &mut Game, codes: &[KeyCode], seconds: f32) {
    for down in [true, false] {
        codes
            .iter()
            .for_each(|code| game.devices.queue_key(Keystroke { code: Some(*code), down, ..Default::default() }));
        for _ in 0..if down { (seconds * 4.0) as u32 + 1 } else { 1 } {
            game.advance(0.25);
        }
    }
    game.frames(1);
}

fn eye(game: &Game) -> Vec3 {
    game.world.session.view.camera.head().at
}

fn metres_from_tug(game: &Game) -> f32 {
    flat(eye(game)).distance(game.world.session.sim.tug().at)
}

#[test]
fn the_camera_flies_within_its_bounds_and_the_world_does_not_change() {
    let data = tempfile::tempdir().unwrap();
    for (arguments, is_contest) in [("sandbox", false), ("campaign --stereo sbs", false), ("rampage", true)] {
        let mut game = open(data.path(), &format!("--scenario {arguments}"));
        game.frames(5);
        let before = (game.fly(0), eye(&game), game.world.session.view.camera.yaw);
        let mode = game.mode();
        hold(&mut game, &[KeyP], 0.0);
        assert!(game.mode() == Mode::Photo && eye(&game).distance(before.1) < 0.01 && !game.has_reticle());
        let reach = if is_contest { 30.0 } else { game.world.session.sim.fog() };
        hold(&mut game, &[KeyW, Space, ShiftLeft], 20.0);
        assert!((metres_from_tug(&game) - reach).abs() < 0.1 && (eye(&game).y - reach).abs() < 0.1, "{}", eye(&game));
        hold(&mut game, &[KeyC, KeyQ, ShiftLeft], 20.0);
        assert!((eye(&game).y - 1.0).abs() < 0.01);
        [KeyX, KeyF, KeyN, KeyM, KeyR, Tab, F7].into_iter().for_each(|code| hold(&mut game, &[code], 0.0));
        game.advance_unseen(5.0);
        assert_eq!((game.mode(), game.fly(0)), (Mode::Photo, before.0));
        game.press(Press::Menu);
        game.draw(None, 0.0);
        assert_eq!(game.mode(), mode);
        assert!(eye(&game).distance(before.1) < 0.5, "{} is not {}", eye(&game), before.1);
        assert!(game.world.session.view.camera.yaw == before.2 && game.world.session.is_unassisted());
    }
}

#[test]
fn a_gamepad_enters_from_the_pause_menu_and_goes_back_to_it() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario sandbox");
    game.press(Press::Menu);
    game.pick(Choice::Photo);
    let camera = |game: &Game| game.screens.photo.as_ref().unwrap().camera;
    let (first, pose) = (camera(&game), camera(&game).pose(&game.world.session.sim));
    let pushes = [Axis::LeftStickY, Axis::RightStickY].map(|axis| PadChange::Axis(axis, 1.0));
    let buttons = [Button::RightTrigger, Button::RightTrigger2].map(|button| PadChange::Button(button, true));
    pushes.into_iter().chain(buttons).for_each(|change| game.devices.gamepads.inject(change));
    game.frames(20);
    let head = game.world.session.view.camera.head();
    assert!(flat(head.at - pose.at).dot(flat(pose.forward())) > 5.0 && head.at.y > pose.at.y + 3.0);
    assert!(head.forward().y > pose.forward().y + 0.2 && camera(&game).field_of_view < first.field_of_view);
    game.devices.gamepads.inject(PadChange::Button(Button::East, true));
    game.frames(1);
    assert_eq!(game.chosen(), Some(Choice::Photo));
}

#[test]
fn a_drag_looks_round_and_nothing_is_shown_once_the_hint_has_faded() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario sandbox");
    game.world.controller.queue(Command::BuildView(true));
    game.screens.move_pointer(Some(Vec2::new(600.0, 300.0)));
    game.frames(40);
    let (streaks, right) =
        (game.world.session.view.list().streaks.drawn_count(), game.world.session.view.camera.right());
    assert!(game.screens.ui.find("Downgrade").is_some());
    let hint = usual_names(game.world.catalog(), false).fill(game.world.catalog().tr("hud.photo.keys"));
    game.press(Press::Photo);
    game.frames(2);
    let list = game.world.session.view.list();
    assert!(list.streaks.drawn_count() < streaks, "{streaks} streaks before");
    assert_eq!(list.world.grid, 0.0);
    assert!(game.screens.ui.find(&hint).is_some() && game.screens.ui.find("Downgrade").is_none());
    game.mouse_button(MouseButton::Left, true);
    game.frames(1);
    game.screens.move_pointer(Some(Vec2::new(800.0, 300.0)));
    hold(&mut game, &[], 7.0);
    assert!(game.world.session.view.camera.head().forward().dot(right) > 0.05);
    assert!(game.screens.ui.find(&hint).is_none());
}

#[test]
fn each_photo_is_a_new_file_in_the_same_colours_whatever_the_displays_format() {
    let data = tempfile::tempdir().unwrap();
    let (gpu, mut pictures) = (Gpu::without_window(None).unwrap(), Vec::new());
    for (nth, format) in [(1, Offscreen::FORMAT), (2, wgpu::TextureFormat::Bgra8Unorm)] {
        let mut game = open(data.path(), "--scenario sandbox --size 64x48 --quality low");
        let mut renderer = Renderer::new(&gpu, format, Quality::Low);
        let window = Offscreen::new(&gpu, [64, 48], format).unwrap();
        [Press::Photo, Press::Shutter].into_iter().for_each(|press| game.press(press));
        game.draw(Some(Screen { renderer: &mut renderer, picture: &window.view, panel: None }), 0.0);
        (0..2).for_each(|_| save_photo(&mut game, |view| photograph(&gpu, &mut renderer, format, view)));
        let path = data.path().join(format!("photos/photo-000{nth}.png"));
        assert!(game.has_notice("Saved") && is_screenshot(&path));
        pictures.push(image::open(path).unwrap().into_rgb8().into_raw());
    }
    assert_eq!(fs::read_dir(data.path().join("photos")).unwrap().count(), 2);
    assert!(pictures[0].iter().zip(&pictures[1]).all(|(one, other)| one.abs_diff(*other) <= 2));
    assert!(pictures[0].iter().any(|level| *level > 40));
}

#[test]
fn a_scripted_eye_is_measured_along_the_whole_ring() {
    let sim = crate::sim::tests::shipped("campaign", 1);
    let tug = DVec3::new(f64::from(sim.origin().0) * 256.0 + f64::from(sim.tug().at.x), 0.0, sim.tug().at.y.into());
    let near = crate::view::FreeCamera::looking(tug + DVec3::new(-30.0, 40.0, 0.0), tug);
    assert!(!near.is_held_back(&sim) && near.pose(&sim).forward().abs_diff_eq(Vec3::new(0.6, -0.8, 0.0), 1e-3));
    assert!(crate::view::FreeCamera::looking(tug + DVec3::new(1e8, -5.0, 0.0), tug).is_held_back(&sim));
}
