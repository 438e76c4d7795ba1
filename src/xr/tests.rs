//! What can be checked without a runtime. `scripts/xr` checks the rest.

use super::gamepad::{ACTIONS, ControllerState, EmulatedGamepad, PROFILES, STICKS};
use super::session::eye_of;
use super::state::{SessionStatus, Transition};
use super::*;
use crate::platform::{Action, Bindings, Device, Gamepads, InputState, Mode, Press, Switch, ToolKey};
use gilrs::Button;
use glam::Vec2;
use openxr::SessionState;

const SIMPLE: usize = 0;
const TOUCH: usize = 1;
const INDEX: usize = 2;

/// Controllers of one profile, wired to the game's gamepad.
struct Player {
    profile: usize,
    reading: ControllerState,
    pad: EmulatedGamepad,
    gamepads: Gamepads,
}

impl Player {
    fn new(profile: usize) -> Player {
        Player {
            profile,
            reading: ControllerState::default(),
            pad: EmulatedGamepad::default(),
            gamepads: Gamepads::open(),
        }
    }

    fn pull(&mut self, path: &str, to: f32) -> &mut Player {
        self.reading.values[ACTIONS.iter().position(|it| it.paths[self.profile] == path).unwrap()] = to;
        self.send()
    }

    fn push(&mut self, path: &str, to: Vec2) -> &mut Player {
        self.reading.sticks[STICKS.iter().position(|it| it.2[self.profile] == path).unwrap()] = to;
        self.send()
    }

    fn send(&mut self) -> &mut Player {
        self.pad.update(self.reading).into_iter().for_each(|change| self.gamepads.inject(change));
        self
    }

    fn switches(&mut self, mode: Mode) -> Vec<Switch> {
        self.gamepads.poll().0.into_iter().filter_map(|touch| touch.switch(mode)).collect()
    }

    fn presses(&mut self, mode: Mode) -> Vec<Press> {
        self.switches(mode).into_iter().filter_map(|switch| Bindings::default().press(switch, mode)).collect()
    }

    fn state(&self) -> InputState {
        self.gamepads.state(&Bindings::default(), Mode::Flight).unwrap()
    }
}

#[test]
fn sticks_triggers_and_the_grip_fly_the_tug() {
    for (profile, grip) in [(TOUCH, "right/input/squeeze/value"), (INDEX, "right/input/squeeze/force")] {
        let mut player = Player::new(profile);
        player.push("left/input/thumbstick", Vec2::Y).push("right/input/thumbstick", Vec2::X);
        assert_eq!(player.state(), InputState { stick: Vec2::Y, aim: Vec2::X, turn: -1.0, ..InputState::default() });
        player.pull("right/input/trigger/value", 0.9).pull(grip, 1.0);
        let wanted = InputState { stick: Vec2::Y, aim: Vec2::X, boost: true, primary: true, ..InputState::default() };
        assert_eq!(player.state(), wanted);
        assert!(player.pull("left/input/trigger/value", 0.9).state().secondary);
    }
}

#[test]
fn a_simple_controller_opens_the_menu_moves_in_it_and_chooses() {
    let mut player = Player::new(SIMPLE);
    assert_eq!(player.pull("left/input/menu/click", 1.0).presses(Mode::Flight), [Press::Menu]);
    assert_eq!(player.pull("left/input/select/click", 1.0).presses(Mode::Menu), [Press::Step(-1)]);
    assert_eq!(player.pull("right/input/select/click", 1.0).presses(Mode::Menu), [Press::Confirm]);
    assert_eq!(player.state().stick, Vec2::Y);
}

#[test]
fn a_trembling_finger_presses_once() {
    let mut player = Player::new(TOUCH);
    [0.5, 0.65, 0.55, 0.65, 0.45, 0.7].into_iter().for_each(|to| _ = player.pull("right/input/trigger/value", to));
    assert_eq!(player.switches(Mode::Flight), [Switch::Pad(Button::RightTrigger2)]);
    assert!(!player.pull("right/input/trigger/value", 0.3).state().primary);
}

#[test]
fn the_left_grip_makes_a_d_pad_of_the_right_stick_or_else_is_a_bumper() {
    let (mut player, grip, stick) = (Player::new(TOUCH), "left/input/squeeze/value", "right/input/thumbstick");
    assert_eq!(player.pull(grip, 1.0).push(stick, Vec2::X).send().presses(Mode::Build), [Press::Slide(1)]);
    assert_eq!(player.pull(grip, 0.0).presses(Mode::Build), []);
    assert_eq!(player.state().turn, 0.0);
    player.push(stick, Vec2::ZERO).pull(grip, 1.0).pull(grip, 0.0);
    assert_eq!(player.presses(Mode::Build), [Press::Tool(ToolKey::Undo)]);
}

#[test]
fn touch_and_index_reach_every_action_of_a_gamepad_but_pause() {
    for profile in [TOUCH, INDEX] {
        let mut player = Player::new(profile);
        let paths = || ACTIONS.iter().map(|it| it.paths[profile]).filter(|path| !path.is_empty());
        paths().for_each(|path| _ = player.pull(path, 1.0).pull(path, 0.0));
        player.pull(paths().find(|path| path.starts_with("left/input/squeeze")).unwrap(), 1.0);
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            player.push("right/input/thumbstick", way).push("right/input/thumbstick", Vec2::ZERO);
        }
        let (reached, bindings) = (player.switches(Mode::Flight), Bindings::default());
        let is_missed = |action: &&Action| bindings.of(**action, Device::Pad).iter().any(|it| !reached.contains(it));
        assert_eq!(Vec::from_iter(Action::ALL.iter().filter(is_missed)), [&Action::Pause], "{}", PROFILES[profile]);
        assert!([Button::Start, Button::East].iter().all(|it| reached.contains(&Switch::Pad(*it))));
    }
}

#[test]
fn losing_focus_lets_go_of_everything_and_undoes_nothing() {
    let mut player = Player::new(TOUCH);
    player.push("left/input/thumbstick", Vec2::Y).pull("right/input/trigger/value", 1.0);
    player.pull("left/input/squeeze/value", 1.0).presses(Mode::Build);
    player.pad.release().into_iter().for_each(|change| player.gamepads.inject(change));
    assert_eq!((player.presses(Mode::Build), player.state()), (Vec::new(), InputState::default()));
}

#[test]
fn a_session_is_begun_paused_ended_and_begun_again() {
    use SessionState as Is;
    let mut state = SessionStatus::default();
    let mut pass = |states: &[Is]| (Vec::from_iter(states.iter().flat_map(|it| state.enter(*it))), state.is_running);
    let (away, worn) =
        (Transition::Report(XrEvent::Away), [Is::IDLE, Is::READY, Is::SYNCHRONIZED, Is::VISIBLE, Is::FOCUSED]);
    assert_eq!(pass(&worn), (vec![Transition::Begin], true));
    assert_eq!(pass(&[Is::VISIBLE]), (vec![away], true));
    assert_eq!(pass(&[Is::SYNCHRONIZED, Is::STOPPING, Is::IDLE]), (vec![Transition::End], false));
    assert_eq!(pass(&worn), (vec![Transition::Begin], true));
    assert_eq!(pass(&[Is::LOSS_PENDING]), (vec![away, Transition::Lost], false));
    assert_eq!(pass(&[Is::EXITING]), (vec![Transition::Report(XrEvent::Quit)], false));
}

#[test]
fn an_eye_that_makes_no_sense_is_not_drawn_from() {
    let fov = openxr::Fovf { angle_left: -0.9, angle_right: 0.7, angle_down: -0.8, angle_up: 0.6 };
    let view = openxr::View { pose: openxr::Posef::IDENTITY, fov };
    let crate::view::Tangents { left, right, down, up } = eye_of(view).unwrap().tangents;
    assert_eq!([left, right, down, up], [-0.9, 0.7, -0.8, 0.6].map(f32::tan));
    assert!(eye_of(openxr::View { fov: Default::default(), ..view }).is_none());
    assert!(eye_of(openxr::View { pose: Default::default(), ..view }).is_none());
}

#[test]
fn the_mouse_points_at_the_panel_in_a_window_of_any_shape() {
    let on_panel = |x, y| Mirror::pixel_on_panel(Vec2::new(x, y), [640, 640], [1280, 720]).round();
    assert_eq!([on_panel(320.0, 320.0), on_panel(10.0, 150.0)], [Vec2::new(640.0, 360.0), Vec2::new(20.0, 20.0)]);
    assert_eq!(on_panel(0.0, 0.0), Vec2::ZERO);
}
