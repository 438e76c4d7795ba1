//! A pair of tracked controllers, as the gamepad that they stand in for.

use crate::platform::PadChange;
use gilrs::{Axis, Button};
use glam::Vec2;

/// A trigger or a grip goes down past the first of these, and comes up below the second.
const PRESS_THRESHOLDS: [f32; 2] = [0.6, 0.4];

/// The right stick presses the D-pad past the first of these, and lets go below the second.
const D_PAD_THRESHOLDS: [f32; 2] = [0.7, 0.3];

/// Something on a controller that is pressed or pulled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionKind {
    Button(Button),
    /// While it is held the right stick is the D-pad. Squeezed alone, it is the left bumper.
    Shift,
    /// Pushes the left stick, on a controller that has none.
    Forward,
}

/// The runtime shows `title` in its own screen for rebinding.
pub struct XrAction {
    pub name: &'static str,
    pub title: &'static str,
    pub control: ActionKind,
    /// Under `/user/hand/`, on each of `PROFILES`; empty where it has no place.
    pub paths: [&'static str; 3],
}

/// Under `/interaction_profiles/`.
pub const PROFILES: [&str; 3] = ["khr/simple_controller", "oculus/touch_controller", "valve/index_controller"];

const fn action(name: &'static str, title: &'static str, control: ActionKind, paths: [&'static str; 3]) -> XrAction {
    XrAction { name, title, control, paths }
}

#[rustfmt::skip]
pub const ACTIONS: [XrAction; 12] = [
    action("south", "Confirm, boost", ActionKind::Button(Button::South),
        ["right/input/select/click", "right/input/a/click", "right/input/a/click"]),
    action("east", "Back, stick a charge", ActionKind::Button(Button::East), ["", "right/input/b/click", "right/input/b/click"]),
    action("west", "Use, demolish", ActionKind::Button(Button::West), ["", "left/input/x/click", "left/input/a/click"]),
    action("north", "Build view", ActionKind::Button(Button::North), ["", "left/input/y/click", "left/input/b/click"]),
    action("start", "Menu", ActionKind::Button(Button::Start),
        ["left/input/menu/click", "left/input/menu/click", "left/input/trackpad/force"]),
    action("right_trigger", "Torch, zoom in", ActionKind::Button(Button::RightTrigger2),
        ["right/input/menu/click", "right/input/trigger/value", "right/input/trigger/value"]),
    action("left_trigger", "Tether, zoom out", ActionKind::Button(Button::LeftTrigger2),
        ["", "left/input/trigger/value", "left/input/trigger/value"]),
    // An Index is held all the time, so only force tells a squeeze.
    action("right_bumper", "Boost, redo", ActionKind::Button(Button::RightTrigger),
        ["", "right/input/squeeze/value", "right/input/squeeze/force"]),
    action("shift", "D-pad, undo", ActionKind::Shift, ["", "left/input/squeeze/value", "left/input/squeeze/force"]),
    action("left_thumb", "Pipette", ActionKind::Button(Button::LeftThumb),
        ["", "left/input/thumbstick/click", "left/input/thumbstick/click"]),
    action("right_thumb", "Rotate, fire the charges", ActionKind::Button(Button::RightThumb),
        ["", "right/input/thumbstick/click", "right/input/thumbstick/click"]),
    action("forward", "Forward", ActionKind::Forward, ["left/input/select/click", "", ""]),
];

/// The name, title and paths of the left stick, and of the right.
pub const STICKS: [(&str, &str, [&str; 3]); 2] = [
    ("left_stick", "Fly", ["", "left/input/thumbstick", "left/input/thumbstick"]),
    ("right_stick", "Turn, aim, point", ["", "right/input/thumbstick", "right/input/thumbstick"]),
];

/// The controllers at one moment. The default is at rest.
#[derive(Clone, Copy, Default)]
pub struct ControllerState {
    /// From 0 to 1, for each of `ACTIONS`.
    pub values: [f32; ACTIONS.len()],
    pub sticks: [Vec2; 2],
}

#[derive(Default)]
pub struct EmulatedGamepad {
    down: [bool; ACTIONS.len()],
    sticks: [Vec2; 2],
    /// The button of the D-pad that the right stick is holding.
    way: Option<Button>,
    /// The D-pad has been pressed during this squeeze.
    has_shifted: bool,
}

impl EmulatedGamepad {
    /// What a gamepad would have done since the last reading.
    pub fn update(&mut self, reading: ControllerState) -> Vec<PadChange> {
        let (mut changes, mut is_shifted) = (Vec::new(), false);
        let mut sticks = reading.sticks.map(|it| if it.is_finite() { it } else { Vec2::ZERO });
        for ((action, value), down) in ACTIONS.iter().zip(reading.values).zip(&mut self.down) {
            let was_down = std::mem::replace(down, value > PRESS_THRESHOLDS[usize::from(*down)]);
            match (action.control, was_down, *down) {
                (ActionKind::Button(button), ..) if was_down != *down => changes.push(PadChange::Button(button, *down)),
                (ActionKind::Forward, _, true) => sticks[0] = Vec2::Y,
                (ActionKind::Shift, _, true) => is_shifted = true,
                (ActionKind::Shift, true, false) if !std::mem::take(&mut self.has_shifted) => {
                    changes.extend([true, false].map(|down| PadChange::Button(Button::LeftTrigger, down)))
                }
                _ => {}
            }
        }
        self.press_d_pad(sticks[1], is_shifted, &mut changes);
        // A stick that is still over when the grip is let go must not swing the camera.
        if is_shifted || self.way.is_some() {
            sticks[1] = Vec2::ZERO;
        }
        let axes = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
        let before = std::mem::replace(&mut self.sticks, sticks);
        let [before, now] = [before, sticks].map(|[left, right]| [left.x, left.y, right.x, right.y]);
        changes.extend((0..4).filter(|nth| before[*nth] != now[*nth]).map(|nth| PadChange::Axis(axes[nth], now[nth])));
        changes
    }

    fn press_d_pad(&mut self, stick: Vec2, is_shifted: bool, changes: &mut Vec<PadChange>) {
        let released = self.way.take_if(|_| stick.length() < D_PAD_THRESHOLDS[1]);
        changes.extend(released.map(|way| PadChange::Button(way, false)));
        if is_shifted && self.way.is_none() && stick.length() > D_PAD_THRESHOLDS[0] {
            let way = match stick.x.abs() > stick.y.abs() {
                true if stick.x > 0.0 => Button::DPadRight,
                true => Button::DPadLeft,
                false if stick.y > 0.0 => Button::DPadUp,
                false => Button::DPadDown,
            };
            (self.way, self.has_shifted) = (Some(way), true);
            changes.push(PadChange::Button(way, true));
        }
    }

    /// Lets go of everything, and presses nothing in doing so.
    pub fn release(&mut self) -> Vec<PadChange> {
        self.has_shifted = true;
        let changes = self.update(ControllerState::default());
        self.has_shifted = false;
        changes
    }
}
