//! The stereo panel and the simulated head, through keys, the mouse and a gamepad.

use super::*;
use crate::platform::PadChange;
use crate::view::{CameraMode, Pointer, StereoMode};
use gilrs::{Axis, Button};
use winit::keyboard::KeyCode;

fn play(arguments: &str) -> (Game, tempfile::TempDir) {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), &format!("--scenario rampage {arguments}"));
    game.frames(2);
    (game, data)
}

fn hold(game: &mut Game, code: KeyCode, down: bool) {
    let stroke = Keystroke { code: Some(code), down, ..Default::default() };
    game.devices.queue_key(stroke);
    game.frames(1);
}

fn tap(game: &mut Game, codes: &[KeyCode]) {
    codes.iter().for_each(|code| [true, false].into_iter().for_each(|down| hold(game, *code, down)));
}

#[test]
fn keys_switch_stereo_on_and_change_it_while_playing() {
    use KeyCode::*;
    let (mut game, _data) = play("");
    assert_eq!(game.world.session.view.list().eyes.len(), 1);
    tap(&mut game, &[KeyV, ArrowRight, ArrowDown, ArrowLeft, ArrowDown, ArrowRight, ArrowDown, ArrowRight, KeyV]);
    let (view, eyes) = (&game.world.session.view, &game.world.session.view.list().eyes);
    assert!(game.screens.menu.is_none() && view.play_space().convergence == 0.5);
    assert!((eyes[0].at.distance(eyes[1].at) - 0.062).abs() < 1e-3, "62 mm, at a scale of 1");
    tap(&mut game, &[KeyV, ArrowUp, ArrowUp, Enter, Escape]);
    assert_eq!(game.world.session.view.list().eyes[0].corner, [640, 0], "swapped");
}

#[test]
fn the_mouse_picks_a_headset_a_view_comfort_and_the_overlays() {
    let (mut game, _data) = play("");
    game.press(Press::Menu);
    [
        "Stereo and comfort",
        "Comfort",
        "Snap turning",
        "Vignette",
        "Checks",
        "Mark what is too near",
        "Budget overlay",
        "Head",
    ]
    .into_iter()
    .for_each(|words| game.click_on(words));
    for value in ["Chase", "None"] {
        game.frames(2);
        game.click_at(game.screens.ui.find(value).unwrap() + Vec2::X * 30.0);
    }
    let settings = game.world.session.view.settings;
    assert!(
        settings.comfort.snap_turning && settings.comfort.vignette && game.world.session.view.list().too_near > 0.0
    );
    assert_eq!((settings.camera, settings.stereo.mode), (Some(CameraMode::Cockpit), StereoMode::SideBySide));
    assert!(game.screens.ui.find("PICO 4").is_some() && game.screens.ui.find("Budget at 90 Hz").is_some());
    assert!(matches!(game.world.session.view.pointer, Some(Pointer::OnInterface(_))) && game.hides_cursor());
    assert!(game.screens.ui.printed().iter().all(|it| !it.is_elided));
    game.click_on("Back");
    assert_eq!(game.chosen(), Some(Choice::OpenStereo));
}

#[test]
fn a_gamepad_reaches_the_panel_and_turns_the_head() {
    let (mut game, _data) = play("");
    game.press(Press::Menu);
    game.pick(Choice::OpenStereo);
    for button in [Button::DPadRight, Button::DPadRight, Button::East, Button::East] {
        [true, false].into_iter().for_each(|down| game.devices.gamepads.inject(PadChange::Button(button, down)));
        game.frames(1);
    }
    assert!(game.screens.menu.is_none() && game.world.session.view.settings.stereo.mode == StereoMode::Cross);
    assert_eq!(game.world.session.view.pointer, Some(Pointer::Aim));
    let yaw = game.world.session.view.camera.yaw;
    game.devices.gamepads.inject(PadChange::Button(Button::LeftTrigger, true));
    game.devices.gamepads.inject(PadChange::Axis(Axis::RightStickX, -1.0));
    game.frames(20);
    assert!(game.world.session.view.camera.head().heading() > yaw + 0.5 && game.world.session.view.camera.yaw == yaw);
}

#[test]
fn the_simulated_head_moves_apart_from_the_tug_and_centres_again() {
    let (mut game, _data) = play("--headset quest-3");
    let (rest, tug) = (game.world.session.view.camera.head(), game.world.session.sim.tug().at);
    game.screens.move_pointer(Some(Vec2::new(300.0, 300.0)));
    hold(&mut game, KeyCode::KeyZ, true);
    hold(&mut game, KeyCode::KeyD, true);
    game.screens.move_pointer(Some(Vec2::new(150.0, 300.0)));
    game.frames(20);
    [KeyCode::KeyD, KeyCode::KeyZ].into_iter().for_each(|code| hold(&mut game, code, false));
    let head = game.world.session.view.camera.head();
    assert!(
        head.heading() > rest.heading() + 0.4
            && rest.inverse_transform_point(head.at).z > 1.0
            && game.world.session.sim.tug().at == tug
    );
    tap(&mut game, &[KeyCode::Home]);
    assert!(game.world.session.view.camera.head().at.distance(rest.at) < 0.01);
}

#[test]
fn a_headset_follows_its_pack_as_it_is_edited() {
    let profile = |hertz| format!(r#"Headset(id: "a-mine", extends: "quest-2", refresh: {hertz})"#);
    let mut modded = harness::PackGame::open(&profile(80), "--scenario rampage --headset a-mine --budget");
    assert!(modded.game.screens.ui.find("Budget at 80 Hz").is_some());
    modded.save(&profile(144));
    modded.game.frames(2);
    assert!(modded.game.screens.ui.find("Budget at 144 Hz").is_some());
}
