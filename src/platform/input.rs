//! Keyboard and mouse, as what they mean in the game. Keys are bound by position, whatever the layout.

use super::{Action, Bindings, Device, Keystroke, Switch};
use glam::Vec2;
use std::collections::HashSet;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// What is being held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InputState {
    /// x is right and y is forward.
    pub stick: Vec2,
    /// A gamepad's aim, likewise.
    pub aim: Vec2,
    /// Turns the camera left, from -1 to 1.
    pub turn: f32,
    pub boost: bool,
    pub primary: bool,
    pub secondary: bool,
    /// A gamepad's Confirm.
    pub confirm: bool,
}

impl InputState {
    /// Adds a gamepad to the keys and the mouse. Where both steer, the keys win.
    pub fn with(self, pad: Option<InputState>) -> InputState {
        let Some(pad) = pad else { return self };
        InputState {
            stick: if self.stick == Vec2::ZERO { pad.stick } else { self.stick },
            turn: if self.turn == 0.0 { pad.turn } else { self.turn },
            boost: self.boost || pad.boost,
            primary: self.primary || pad.primary,
            secondary: self.secondary || pad.secondary,
            ..pad
        }
    }
}

#[derive(Default)]
pub struct Input {
    held: HashSet<Switch>,
    /// Pressed since the last step. A tap shorter than a frame still counts for one.
    tapped: HashSet<Switch>,
    /// What has gone down, and has not been given a meaning yet.
    downs: Vec<Switch>,
    /// Keys that a shortcut has used. They repeat without Ctrl if that is let go first.
    consumed: HashSet<KeyCode>,
}

impl Input {
    /// A key that goes down with Ctrl, Alt or Cmd counts as held, so that flying goes on, but is not a press.
    pub fn keystroke(&mut self, stroke: &Keystroke, bindings: &Bindings) {
        use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight};
        let Some(key) = stroke.code else { return };
        // A modifier that the player has bound is a game key, and makes no chord.
        let is_game_key = |modifier| {
            let is_bound = |action: &Action| bindings.of(*action, Device::Keys).contains(&Switch::Key(modifier));
            modifier == key || self.holds(Switch::Key(modifier)) && Action::ALL.iter().any(is_bound)
        };
        let egui::Modifiers { ctrl, alt, mac_cmd, .. } = stroke.modifiers;
        let chords = |is_down, keys: [KeyCode; 2]| is_down && !keys.into_iter().any(is_game_key);
        let is_chord = mac_cmd || chords(ctrl, [ControlLeft, ControlRight]) || chords(alt, [AltLeft, AltRight]);
        let earlier_presses = self.downs.len();
        self.key(key, stroke.down);
        if is_chord {
            self.downs.truncate(earlier_presses);
        }
    }

    /// The key does nothing more until it is released.
    pub fn consume(&mut self, key: KeyCode) {
        self.consumed.insert(key);
    }

    pub fn key(&mut self, key: KeyCode, down: bool) {
        if !down {
            self.consumed.remove(&key);
        }
        if !self.consumed.contains(&key) {
            self.switch(Switch::Key(key), down);
        }
    }

    pub fn button(&mut self, button: MouseButton, down: bool) {
        self.switch(Switch::Mouse(button), down);
    }

    fn switch(&mut self, switch: Switch, down: bool) {
        if !down {
            self.held.remove(&switch);
            return;
        }
        self.tapped.insert(switch);
        // A key's repeats find it held.
        if self.held.insert(switch) {
            self.downs.push(switch);
        }
    }

    /// For when the window loses focus, and will not hear of releases.
    pub fn release_all(&mut self) {
        *self = Input::default();
    }

    pub fn take_downs(&mut self) -> Vec<Switch> {
        std::mem::take(&mut self.downs)
    }

    pub fn holds(&self, switch: Switch) -> bool {
        self.held.contains(&switch)
    }

    /// Call it once a step has seen `state`.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub fn state(&self, bindings: &Bindings) -> InputState {
        let is_on = |switch| self.held.contains(switch) || self.tapped.contains(switch);
        let held = |action| bindings.of(action, Device::Keys).iter().any(is_on);
        let axis = |less, more| f32::from(held(more)) - f32::from(held(less));
        let stick = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Backward, Action::Forward));
        let turn = axis(Action::TurnRight, Action::TurnLeft);
        let [boost, primary, secondary] = [Action::Boost, Action::Torch, Action::Tether].map(held);
        InputState { stick: stick.normalize_or_zero(), turn, boost, primary, secondary, ..InputState::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_acts_once_however_long_it_is_held() {
        let mut input = Input::default();
        (0..3).for_each(|_| input.key(KeyCode::Tab, true));
        assert_eq!(input.take_downs(), [Switch::Key(KeyCode::Tab)]);
        assert_eq!(input.take_downs(), []);
    }

    #[test]
    fn a_tap_between_two_steps_reaches_the_next_one_only() {
        let mut input = Input::default();
        input.button(MouseButton::Left, true);
        input.button(MouseButton::Left, false);
        assert!(input.state(&Bindings::default()).primary);
        input.forget_taps();
        assert!(!input.state(&Bindings::default()).primary);
    }

    #[test]
    fn losing_focus_lets_go_of_everything() {
        let mut input = Input::default();
        input.key(KeyCode::KeyW, true);
        input.key(KeyCode::ShiftLeft, true);
        assert_eq!((input.state(&Bindings::default()).stick, input.state(&Bindings::default()).boost), (Vec2::Y, true));
        input.release_all();
        assert_eq!(input.state(&Bindings::default()), InputState::default());
    }
}
