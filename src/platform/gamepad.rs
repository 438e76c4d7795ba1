//! Gamepads. The game follows whichever was last used on purpose.

use super::{Action, Bindings, Device, Hands, Mode, Switch};
use gilrs::{Axis, Button, EventType};
use glam::Vec2;
use std::collections::HashSet;

/// The share of a stick's travel that is ignored.
const DEAD_ZONE: f32 = 0.2;

/// A stick pushed this far makes its pad the active one. Drift never gets there.
const DELIBERATE: f32 = 0.6;

#[derive(Clone, Copy)]
pub enum Change {
    Button(Button, bool),
    Axis(Axis, f32),
    Unplugged,
}

/// Something that a pad did once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down(Switch),
    /// The left stick was pushed the way of this button of the D-pad, which it stands in for in menus.
    Flick(Switch),
}

impl Touch {
    pub fn switch(self, mode: Mode) -> Option<Switch> {
        match self {
            Touch::Down(switch) => Some(switch),
            Touch::Flick(switch) => (mode == Mode::Menu).then_some(switch),
        }
    }
}

#[derive(Default)]
struct Follower {
    active: Option<usize>,
    held: HashSet<Button>,
    sticks: [Vec2; 2],
    touches: Vec<Touch>,
    touched: bool,
    unplugged: bool,
}

pub struct Gamepads {
    /// `None` on a system where pads cannot be read.
    source: Option<gilrs::Gilrs>,
    follower: Follower,
}

impl Gamepads {
    pub fn open() -> Gamepads {
        // Force feedback would keep a thread awake, even in background mode.
        let source = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
            .inspect_err(|error| tracing::warn!("no gamepads: {error}"))
            .ok();
        Gamepads { source, follower: Follower::default() }
    }

    /// Reads what has happened. Returns the touches, and whether the active pad was unplugged.
    pub fn poll(&mut self) -> (Vec<Touch>, bool) {
        while let Some(event) = self.source.as_mut().and_then(gilrs::Gilrs::next_event) {
            let change = match event.event {
                EventType::ButtonPressed(button, _) => Change::Button(button, true),
                EventType::ButtonReleased(button, _) => Change::Button(button, false),
                EventType::AxisChanged(axis, value, _) => Change::Axis(axis, value),
                EventType::Disconnected => Change::Unplugged,
                _ => continue,
            };
            self.follower.follow(event.id.into(), change);
        }
        (std::mem::take(&mut self.follower.touches), std::mem::take(&mut self.follower.unplugged))
    }

    /// Whether any button has been pressed since the last call, whatever it means in the game.
    pub fn take_touched(&mut self) -> bool {
        std::mem::take(&mut self.follower.touched)
    }

    /// `None` while the keyboard and mouse are in use.
    pub fn hands(&self, bindings: &Bindings, mode: Mode) -> Option<Hands> {
        self.follower.hands(bindings, mode)
    }

    /// The left stick counts as the D-pad.
    pub fn holds(&self, switch: Switch) -> bool {
        let (Switch::Pad(button), stick) = (switch, self.follower.sticks[0]) else { return false };
        let pushed = match button {
            Button::DPadUp => stick.y,
            Button::DPadDown => -stick.y,
            Button::DPadLeft => -stick.x,
            Button::DPadRight => stick.x,
            _ => 0.0,
        };
        pushed > DELIBERATE || self.follower.held.contains(&button)
    }

    pub fn is_in_use(&self) -> bool {
        self.follower.active.is_some()
    }

    /// As if a pad of its own had done this.
    pub fn inject(&mut self, change: Change) {
        self.follower.follow(usize::MAX, change);
    }

    /// The keyboard or mouse was used.
    pub fn stand_down(&mut self) {
        self.follower = Follower::default();
    }
}

impl Follower {
    fn follow(&mut self, pad: usize, change: Change) {
        let deliberate =
            matches!(change, Change::Button(_, true)) || matches!(change, Change::Axis(_, to) if to.abs() > DELIBERATE);
        if deliberate && self.active != Some(pad) {
            *self = Follower { active: Some(pad), ..Follower::default() };
        }
        match change {
            _ if self.active != Some(pad) => {}
            Change::Unplugged => *self = Follower { unplugged: true, ..Follower::default() },
            Change::Button(button, false) => drop(self.held.remove(&button)),
            Change::Button(button, true) => {
                self.held.insert(button);
                self.touched = true;
                self.touches.push(Touch::Down(Switch::Pad(button)));
            }
            Change::Axis(Axis::LeftStickX, to) => self.push_left_stick(0, to, [Button::DPadLeft, Button::DPadRight]),
            Change::Axis(Axis::LeftStickY, to) => self.push_left_stick(1, to, [Button::DPadDown, Button::DPadUp]),
            Change::Axis(Axis::RightStickX, to) => self.sticks[1].x = to,
            Change::Axis(Axis::RightStickY, to) => self.sticks[1].y = to,
            Change::Axis(..) => {}
        }
    }

    /// `ways` are the buttons that the two ends of the axis stand in for.
    fn push_left_stick(&mut self, axis: usize, to: f32, ways: [Button; 2]) {
        let was_pushed = self.sticks[0].abs().max_element() > DELIBERATE;
        let turned_about = self.sticks[0][axis] * to.signum() < -DELIBERATE;
        if to.abs() > DELIBERATE && (!was_pushed || turned_about) {
            self.touches.push(Touch::Flick(Switch::Pad(ways[usize::from(to > 0.0)])));
        }
        self.sticks[0][axis] = to;
    }

    fn hands(&self, bindings: &Bindings, mode: Mode) -> Option<Hands> {
        self.active?;
        let [stick, aim] = self
            .sticks
            .map(|it| it.normalize_or_zero() * ((it.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0));
        let held = |button| self.held.contains(&button);
        let does = |action| self.held.iter().any(|it| bindings.of(action, Device::Pad).contains(&Switch::Pad(*it)));
        // In build view the triggers zoom, whatever is bound.
        let (primary, secondary) = match mode {
            Mode::Build => (held(Button::RightTrigger2), held(Button::LeftTrigger2)),
            _ => (does(Action::Torch), does(Action::Tether)),
        };
        // With no tool in use, the right stick looks round.
        let turn = if primary || secondary { 0.0 } else { -aim.x };
        Some(Hands { stick, aim, turn, boost: does(Action::Boost), primary, secondary, confirm: held(Button::South) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sticks_and_triggers_fly_the_tug() {
        let mut pads = Follower::default();
        pads.follow(0, Change::Axis(Axis::LeftStickX, 1.0));
        pads.follow(0, Change::Axis(Axis::RightStickY, -1.0));
        pads.follow(0, Change::Button(Button::RightTrigger2, true));
        pads.follow(0, Change::Button(Button::RightTrigger, true));
        let wanted = Hands { stick: Vec2::X, aim: Vec2::NEG_Y, boost: true, primary: true, ..Hands::default() };
        assert_eq!(pads.hands(&Bindings::default(), Mode::Flight), Some(wanted));
    }

    #[test]
    fn drift_neither_moves_the_tug_nor_takes_over() {
        let mut pads = Follower::default();
        pads.follow(1, Change::Axis(Axis::LeftStickX, 0.35));
        assert_eq!(pads.hands(&Bindings::default(), Mode::Flight), None);
        pads.follow(0, Change::Button(Button::Start, true));
        pads.follow(0, Change::Axis(Axis::LeftStickY, 0.15));
        pads.follow(1, Change::Axis(Axis::LeftStickX, 0.4));
        assert_eq!(pads.hands(&Bindings::default(), Mode::Flight).unwrap().stick, Vec2::ZERO);
    }

    #[test]
    fn even_a_button_with_no_meaning_counts_as_a_touch_and_a_stick_does_not() {
        let mut pads = Follower::default();
        pads.follow(0, Change::Axis(Axis::LeftStickX, 1.0));
        assert!(!pads.touched);
        pads.follow(0, Change::Button(Button::C, true));
        assert!(pads.touched);
    }

    #[test]
    fn only_losing_the_active_pad_is_reported() {
        let mut pads = Follower::default();
        pads.follow(0, Change::Button(Button::South, true));
        pads.follow(1, Change::Unplugged);
        assert!(!pads.unplugged && pads.hands(&Bindings::default(), Mode::Flight).unwrap().boost);
        pads.follow(0, Change::Unplugged);
        assert!(pads.unplugged && pads.hands(&Bindings::default(), Mode::Flight).is_none());
    }
}
