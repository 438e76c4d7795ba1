//! A pair of tracked controllers, as the gamepad that they stand in for.

use crate::platform::Change;
use gilrs::{Axis, Button};
use glam::Vec2;

/// A trigger or a grip goes down past the first of these, and comes up below the second.
const PULLED: [f32; 2] = [0.6, 0.4];

/// The right stick presses the D-pad past the first of these, and lets go below the second.
const PUSHED: [f32; 2] = [0.7, 0.3];

/// Something on a controller that is pressed or pulled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Button(Button),
    /// While it is held the right stick is the D-pad. Squeezed alone, it is the left bumper.
    Shift,
    /// Pushes the left stick, on a controller that has none.
    Forward,
}

/// The runtime shows `title` in its own screen for rebinding.
pub struct Action {
    pub name: &'static str,
    pub title: &'static str,
    pub control: Control,
    /// Under `/user/hand/`, on each of `PROFILES`; empty where it has no place.
    pub paths: [&'static str; 3],
}

/// Under `/interaction_profiles/`.
pub const PROFILES: [&str; 3] = ["khr/simple_controller", "oculus/touch_controller", "valve/index_controller"];

const fn action(name: &'static str, title: &'static str, control: Control, paths: [&'static str; 3]) -> Action {
    Action { name, title, control, paths }
}

#[rustfmt::skip]
pub const ACTIONS: [Action; 12] = [
    action("south", "Confirm, boost", Control::Button(Button::South),
        ["right/input/select/click", "right/input/a/click", "right/input/a/click"]),
    action("east", "Back", Control::Button(Button::East), ["", "right/input/b/click", "right/input/b/click"]),
    action("west", "Use, demolish", Control::Button(Button::West), ["", "left/input/x/click", "left/input/a/click"]),
    action("north", "Build view", Control::Button(Button::North), ["", "left/input/y/click", "left/input/b/click"]),
    action("start", "Menu", Control::Button(Button::Start),
        ["left/input/menu/click", "left/input/menu/click", "left/input/trackpad/force"]),
    action("right_trigger", "Torch, zoom in", Control::Button(Button::RightTrigger2),
        ["right/input/menu/click", "right/input/trigger/value", "right/input/trigger/value"]),
    action("left_trigger", "Tether, zoom out", Control::Button(Button::LeftTrigger2),
        ["", "left/input/trigger/value", "left/input/trigger/value"]),
    // An Index is held all the time, so only force tells a squeeze.
    action("right_bumper", "Boost, redo", Control::Button(Button::RightTrigger),
        ["", "right/input/squeeze/value", "right/input/squeeze/force"]),
    action("shift", "D-pad, undo", Control::Shift, ["", "left/input/squeeze/value", "left/input/squeeze/force"]),
    action("left_thumb", "Pipette", Control::Button(Button::LeftThumb),
        ["", "left/input/thumbstick/click", "left/input/thumbstick/click"]),
    action("right_thumb", "Rotate", Control::Button(Button::RightThumb),
        ["", "right/input/thumbstick/click", "right/input/thumbstick/click"]),
    action("forward", "Forward", Control::Forward, ["left/input/select/click", "", ""]),
];

/// The name, title and paths of the left stick, and of the right.
pub const STICKS: [(&str, &str, [&str; 3]); 2] = [
    ("left_stick", "Fly", ["", "left/input/thumbstick", "left/input/thumbstick"]),
    ("right_stick", "Turn, aim, point", ["", "right/input/thumbstick", "right/input/thumbstick"]),
];

/// The controllers at one moment. The default is at rest.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// From 0 to 1, for each of `ACTIONS`.
    pub pulls: [f32; ACTIONS.len()],
    pub sticks: [Vec2; 2],
}

#[derive(Default)]
pub struct Pad {
    down: [bool; ACTIONS.len()],
    sticks: [Vec2; 2],
    /// The button of the D-pad that the right stick is holding.
    way: Option<Button>,
    /// The D-pad has been pressed during this squeeze.
    has_shifted: bool,
}

impl Pad {
    /// What a gamepad would have done since the last reading.
    pub fn follow(&mut self, reading: Reading) -> Vec<Change> {
        let (mut changes, mut is_shifted) = (Vec::new(), false);
        let mut sticks = reading.sticks.map(|it| if it.is_finite() { it } else { Vec2::ZERO });
        for ((action, pull), down) in ACTIONS.iter().zip(reading.pulls).zip(&mut self.down) {
            let was_down = std::mem::replace(down, pull > PULLED[usize::from(*down)]);
            match (action.control, was_down, *down) {
                (Control::Button(button), ..) if was_down != *down => changes.push(Change::Button(button, *down)),
                (Control::Forward, _, true) => sticks[0] = Vec2::Y,
                (Control::Shift, _, true) => is_shifted = true,
                (Control::Shift, true, false) if !std::mem::take(&mut self.has_shifted) => {
                    changes.extend([true, false].map(|down| Change::Button(Button::LeftTrigger, down)))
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
        changes.extend((0..4).filter(|nth| before[*nth] != now[*nth]).map(|nth| Change::Axis(axes[nth], now[nth])));
        changes
    }

    fn press_d_pad(&mut self, stick: Vec2, is_shifted: bool, changes: &mut Vec<Change>) {
        changes.extend(self.way.take_if(|_| stick.length() < PUSHED[1]).map(|way| Change::Button(way, false)));
        if is_shifted && self.way.is_none() && stick.length() > PUSHED[0] {
            let way = match stick.x.abs() > stick.y.abs() {
                true if stick.x > 0.0 => Button::DPadRight,
                true => Button::DPadLeft,
                false if stick.y > 0.0 => Button::DPadUp,
                false => Button::DPadDown,
            };
            (self.way, self.has_shifted) = (Some(way), true);
            changes.push(Change::Button(way, true));
        }
    }

    /// Lets go of everything, and presses nothing in doing so.
    pub fn release(&mut self) -> Vec<Change> {
        self.has_shifted = true;
        let changes = self.follow(Reading::default());
        self.has_shifted = false;
        changes
    }
}
