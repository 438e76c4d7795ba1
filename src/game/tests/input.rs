//! Keys with modifiers, and a gamepad beside the keyboard or without the focus.

use super::*;
use crate::platform::PadChange;
use egui::Modifiers;
use gilrs::{Axis, Button};
use winit::keyboard::KeyCode::{self, *};

const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

fn hold(game: &mut Game, code: KeyCode, down: bool, modifiers: Modifiers) {
    game.devices.queue_key(Keystroke { code: Some(code), down, modifiers, ..Default::default() });
    game.frames(1);
}

fn tap(game: &mut Game, code: KeyCode, modifiers: Modifiers) {
    [true, false].into_iter().for_each(|down| hold(game, code, down, modifiers));
}

fn stick(game: &Game) -> Option<Vec2> {
    game.devices.gamepads.state(&game.settings.bindings, game.mode()).map(|hands| hands.stick)
}

#[test]
fn no_plain_key_acts_with_ctrl_alt_or_cmd_but_held_keys_still_fly() {
    let data = tempfile::tempdir().unwrap();
    for modifiers in [CTRL, CTRL | Modifiers::SHIFT, Modifiers::ALT, Modifiers::MAC_CMD | Modifiers::COMMAND] {
        let mut game = open(data.path(), "--scenario campaign");
        for code in [KeyV, KeyM, Tab, Space, F8] {
            tap(&mut game, code, modifiers);
            let has_acted = game.screens.covers_world()
                || game.screens.paused
                || game.settings.file.muted
                || game.mode() == crate::platform::Mode::Build;
            assert!(!has_acted, "{code:?} with {modifiers:?}");
        }
        hold(&mut game, KeyW, true, modifiers);
        game.frames(30);
        assert!(game.world.session.sim.tug().velocity.length() > 5.0);
    }
}

#[test]
fn a_ctrl_key_that_is_bound_is_not_a_modifier() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    let (boost, ctrl) = (crate::platform::Action::Boost, crate::platform::Switch::Key(ControlLeft));
    game.settings.change(|it| _ = it.changes_mut(Device::Keys).insert(boost, vec![ctrl]));
    hold(&mut game, ControlLeft, true, CTRL);
    tap(&mut game, Space, CTRL);
    assert!(game.screens.paused && game.devices.keyboard.state(&game.settings.bindings).boost);
}

#[test]
fn a_key_leaves_a_held_stick_alone_and_takes_over_from_one_that_rests() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    for (push, code, is_kept) in
        [(1.0, F4, true), (0.5, F4, true), (1.0, KeyW, true), (0.1, F4, false), (0.35, KeyW, true), (0.1, KeyW, false)]
    {
        [1.0, push].into_iter().for_each(|to| game.devices.gamepads.inject(PadChange::Axis(Axis::LeftStickY, to)));
        let before = stick(&game);
        tap(&mut game, code, Modifiers::NONE);
        assert_eq!(stick(&game), before.filter(|_| is_kept), "{code:?} with the stick at {push}");
    }
}

#[test]
fn keys_steer_past_a_gently_pushed_gamepad_which_acts_again_once_they_are_released() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    for (axis, to) in [(Axis::LeftStickX, 1.0), (Axis::LeftStickX, 0.5), (Axis::RightStickX, 0.5)] {
        game.devices.gamepads.inject(PadChange::Axis(axis, to));
    }
    let hands = |game: &Game| {
        game.devices
            .keyboard
            .state(&game.settings.bindings)
            .with(game.devices.gamepads.state(&game.settings.bindings, game.mode()))
    };
    let pad = hands(&game);
    assert!(pad.stick.x > 0.0 && pad.turn < 0.0);

    hold(&mut game, KeyW, true, Modifiers::NONE);
    assert_eq!((hands(&game).stick, hands(&game).turn, game.devices.gamepads.is_in_use()), (Vec2::Y, 0.0, false));
    hold(&mut game, KeyW, false, Modifiers::NONE);
    assert_eq!((hands(&game), game.devices.gamepads.is_in_use()), (pad, true));

    game.devices.gamepads.ignore_drift_under(crate::platform::InputState { primary: true, ..Default::default() });
    assert_eq!((hands(&game).stick, game.devices.gamepads.is_in_use()), (pad.stick, false), "the mouse aims the torch");
}

#[test]
fn a_gamepad_is_released_and_ignored_while_another_window_has_the_focus() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.devices.gamepads.inject(PadChange::Axis(Axis::LeftStickY, 1.0));
    game.devices.gamepads.set_focus(false);
    game.devices.gamepads.inject(PadChange::Axis(Axis::LeftStickX, 1.0));
    game.tap_pad(&[Button::Start]);
    assert!(game.screens.menu.is_none() && stick(&game) == Some(Vec2::ZERO));
    game.devices.gamepads.set_focus(true);
    game.frames(1);
    assert!(game.screens.menu.is_none());
    game.tap_pad(&[Button::Start]);
    assert!(game.screens.menu.is_some());
}
