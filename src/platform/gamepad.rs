//! Gamepads. The game follows whichever was last used on purpose.

use super::{Action, Bindings, Device, InputState, Mode, Switch};
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::{Axis, Button, EventType, Filter};
use glam::Vec2;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// The share of a stick's travel that is ignored.
const DEAD_ZONE: f32 = 0.2;

/// A stick pushed this far makes its pad the active one. Drift never gets there.
const ACTIVATION_THRESHOLD: f32 = 0.6;

/// A pad that has been left alone for this long no longer keeps the screen on.
const IDLE_AFTER: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy)]
pub enum PadChange {
    Button(Button, bool),
    Axis(Axis, f32),
    Unplugged,
}

/// A one-off input from a pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadPress {
    Down(Switch),
    /// The left stick was pushed the way of this button of the D-pad, which it stands in for in menus.
    Flick(Switch),
}

impl PadPress {
    pub fn switch(self, mode: Mode) -> Option<Switch> {
        match self {
            PadPress::Down(switch) => Some(switch),
            PadPress::Flick(switch) => (mode == Mode::Menu).then_some(switch),
        }
    }
}

#[derive(Default)]
struct ActivePad {
    active: Option<usize>,
    held: HashSet<Button>,
    sticks: [Vec2; 2],
    presses: Vec<PadPress>,
    touched: bool,
    unplugged: bool,
    /// The active pad's last deliberate input.
    used_at: Option<Instant>,
    /// The keys or the mouse are steering, and all that the pad does could be drift.
    is_overridden: bool,
}

pub struct Gamepads {
    /// `None` on a system where pads cannot be read.
    source: Option<gilrs::Gilrs>,
    active_pad: ActivePad,
    /// On Linux and macOS, gilrs reports a pad whichever program has the focus.
    has_focus: bool,
}

impl Gamepads {
    pub fn open() -> Gamepads {
        // Force feedback would keep a thread awake, even in background mode.
        let source = gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            // The default filters add a dead zone to ours. `read_devices` applies the one filter that we need.
            .with_default_filters(false)
            .set_update_state(false)
            .build()
            .inspect_err(|error| tracing::warn!("no gamepads: {error}"))
            .ok();
        Gamepads { source, active_pad: ActivePad::default(), has_focus: true }
    }

    /// Losing the focus releases everything, and pads are ignored until it returns.
    pub fn set_focus(&mut self, has_focus: bool) {
        if has_focus != self.has_focus {
            // What is queued happened before the change.
            self.read_devices();
            let ActivePad { active, unplugged, .. } = self.active_pad;
            (self.active_pad, self.has_focus) = (ActivePad { active, unplugged, ..ActivePad::default() }, has_focus);
        }
    }

    /// Reads what has happened. Returns the presses, and whether the active pad was unplugged.
    pub fn poll(&mut self) -> (Vec<PadPress>, bool) {
        self.read_devices();
        (std::mem::take(&mut self.active_pad.presses), std::mem::take(&mut self.active_pad.unplugged))
    }

    fn read_devices(&mut self) {
        while let Some(source) = &mut self.source
            && let Some(event) = source.next_event().filter_ev(&axis_dpad_to_button, source)
        {
            source.update(&event);
            let change = match event.event {
                EventType::ButtonPressed(button, _) => PadChange::Button(button, true),
                EventType::ButtonReleased(button, _) => PadChange::Button(button, false),
                EventType::AxisChanged(axis, value, _) => PadChange::Axis(axis, value),
                EventType::Disconnected => PadChange::Unplugged,
                _ => continue,
            };
            self.accept(event.id.into(), change);
        }
    }

    fn accept(&mut self, pad: usize, change: PadChange) {
        if self.has_focus || matches!(change, PadChange::Unplugged) {
            self.active_pad.apply(pad, change);
        }
    }

    /// Whether any button has been pressed since the last call, whatever it means in the game.
    pub fn take_touched(&mut self) -> bool {
        std::mem::take(&mut self.active_pad.touched)
    }

    /// `None` while the keyboard and mouse are in use.
    pub fn state(&self, bindings: &Bindings, mode: Mode) -> Option<InputState> {
        self.active_pad.state(bindings, mode)
    }

    /// The left stick counts as the D-pad.
    pub fn holds(&self, switch: Switch) -> bool {
        let (Switch::Pad(button), stick) = (switch, self.active_pad.sticks[0]) else { return false };
        let pushed = match button {
            Button::DPadUp => stick.y,
            Button::DPadDown => -stick.y,
            Button::DPadLeft => -stick.x,
            Button::DPadRight => stick.x,
            _ => 0.0,
        };
        pushed > ACTIVATION_THRESHOLD || self.active_pad.held.contains(&button)
    }

    /// While it is not, the mouse aims.
    pub fn is_in_use(&self) -> bool {
        self.active_pad.active.is_some() && !self.active_pad.is_overridden
    }

    /// Whether someone is playing with a pad, which the desktop does not count as activity.
    pub fn is_playing(&self, now: Instant) -> bool {
        self.active_pad.used_at.is_some_and(|at| now.duration_since(at) < IDLE_AFTER)
    }

    /// As if a pad of its own had done this.
    pub fn inject(&mut self, change: PadChange) {
        self.accept(usize::MAX, change);
    }

    /// A key or a mouse button went down. It takes over unless the pad is being held.
    pub fn yield_to_keys(&mut self) {
        if self.active_pad.is_within(DEAD_ZONE) {
            (self.active_pad.active, self.active_pad.sticks, self.active_pad.used_at) = Default::default();
        }
    }

    /// A gentle push cannot be told from drift, so it neither aims nor turns the camera while the keys or the mouse steer.
    pub fn ignore_drift_under(&mut self, keys: InputState) {
        let keys_steer = keys.stick != Vec2::ZERO || keys.primary || keys.secondary;
        if keys_steer {
            self.yield_to_keys();
        }
        self.active_pad.is_overridden = keys_steer && self.active_pad.is_within(ACTIVATION_THRESHOLD);
    }
}

impl ActivePad {
    /// No button is held, and no stick is pushed further than `travel`.
    fn is_within(&self, travel: f32) -> bool {
        self.held.is_empty() && self.sticks.iter().all(|stick| stick.length() <= travel)
    }

    fn apply(&mut self, pad: usize, change: PadChange) {
        let deliberate = matches!(change, PadChange::Button(_, true))
            || matches!(change, PadChange::Axis(_, to) if to.abs() > ACTIVATION_THRESHOLD);
        if deliberate {
            if self.active != Some(pad) {
                *self = ActivePad { active: Some(pad), ..ActivePad::default() };
            }
            self.used_at = Some(Instant::now());
        }
        match change {
            _ if self.active != Some(pad) => {}
            PadChange::Unplugged => *self = ActivePad { unplugged: true, ..ActivePad::default() },
            PadChange::Button(button, false) => drop(self.held.remove(&button)),
            PadChange::Button(button, true) => {
                self.held.insert(button);
                self.touched = true;
                self.presses.push(PadPress::Down(Switch::Pad(button)));
            }
            PadChange::Axis(Axis::LeftStickX, to) => self.push_left_stick(0, to, [Button::DPadLeft, Button::DPadRight]),
            PadChange::Axis(Axis::LeftStickY, to) => self.push_left_stick(1, to, [Button::DPadDown, Button::DPadUp]),
            PadChange::Axis(Axis::RightStickX, to) => self.sticks[1].x = to,
            PadChange::Axis(Axis::RightStickY, to) => self.sticks[1].y = to,
            PadChange::Axis(..) => {}
        }
    }

    /// `ways` are the buttons that the two ends of the axis stand in for.
    fn push_left_stick(&mut self, axis: usize, to: f32, ways: [Button; 2]) {
        let was_pushed = self.sticks[0].abs().max_element() > ACTIVATION_THRESHOLD;
        let reversed = self.sticks[0][axis] * to.signum() < -ACTIVATION_THRESHOLD;
        if to.abs() > ACTIVATION_THRESHOLD && (!was_pushed || reversed) {
            self.presses.push(PadPress::Flick(Switch::Pad(ways[usize::from(to > 0.0)])));
        }
        self.sticks[0][axis] = to;
    }

    fn state(&self, bindings: &Bindings, mode: Mode) -> Option<InputState> {
        self.active?;
        let travel = |stick: Vec2| ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        let [stick, aim] = self.sticks.map(|stick| stick.normalize_or_zero() * travel(stick));
        let aim = if self.is_overridden { Vec2::ZERO } else { aim };
        let held = |button| self.held.contains(&button);
        let does = |action| self.held.iter().any(|it| bindings.of(action, Device::Pad).contains(&Switch::Pad(*it)));
        // In build view the triggers zoom, whatever is bound.
        let (primary, secondary) = match mode {
            Mode::Build => (held(Button::RightTrigger2), held(Button::LeftTrigger2)),
            _ => (does(Action::Torch), does(Action::Tether)),
        };
        // With no tool in use, the right stick looks round.
        let turn = if primary || secondary { 0.0 } else { -aim.x };
        let (boost, confirm) = (does(Action::Boost), held(Button::South));
        Some(InputState { stick, aim, turn, boost, primary, secondary, confirm })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sticks_and_triggers_fly_the_tug() {
        let mut pads = ActivePad::default();
        pads.apply(0, PadChange::Axis(Axis::LeftStickX, 1.0));
        pads.apply(0, PadChange::Axis(Axis::RightStickY, -1.0));
        pads.apply(0, PadChange::Button(Button::RightTrigger2, true));
        pads.apply(0, PadChange::Button(Button::RightTrigger, true));
        let wanted =
            InputState { stick: Vec2::X, aim: Vec2::NEG_Y, boost: true, primary: true, ..InputState::default() };
        assert_eq!(pads.state(&Bindings::default(), Mode::Flight), Some(wanted));
    }

    #[test]
    fn drift_neither_moves_the_tug_nor_takes_over() {
        let mut pads = ActivePad::default();
        pads.apply(1, PadChange::Axis(Axis::LeftStickX, 0.35));
        assert_eq!(pads.state(&Bindings::default(), Mode::Flight), None);
        pads.apply(0, PadChange::Button(Button::Start, true));
        pads.apply(0, PadChange::Axis(Axis::LeftStickY, 0.15));
        pads.apply(1, PadChange::Axis(Axis::LeftStickX, 0.4));
        assert_eq!(pads.state(&Bindings::default(), Mode::Flight).unwrap().stick, Vec2::ZERO);
    }

    #[test]
    fn even_a_button_with_no_meaning_counts_as_a_touch_and_a_stick_does_not() {
        let mut pads = ActivePad::default();
        pads.apply(0, PadChange::Axis(Axis::LeftStickX, 1.0));
        assert!(!pads.touched);
        pads.apply(0, PadChange::Button(Button::C, true));
        assert!(pads.touched);
    }

    #[test]
    fn only_losing_the_active_pad_is_reported() {
        let mut pads = ActivePad::default();
        pads.apply(0, PadChange::Button(Button::South, true));
        pads.apply(1, PadChange::Unplugged);
        assert!(!pads.unplugged && pads.state(&Bindings::default(), Mode::Flight).unwrap().boost);
        pads.apply(0, PadChange::Unplugged);
        assert!(pads.unplugged && pads.state(&Bindings::default(), Mode::Flight).is_none());
    }

    #[test]
    fn a_pad_counts_as_playing_until_it_is_idle_unfocused_unplugged_or_put_down() {
        let ends: [fn(&mut Gamepads); 3] =
            [|pads| pads.set_focus(false), |pads| pads.inject(PadChange::Unplugged), Gamepads::yield_to_keys];
        for end in ends {
            let mut pads = Gamepads { source: None, active_pad: ActivePad::default(), has_focus: true };
            pads.inject(PadChange::Axis(Axis::LeftStickX, 0.35));
            assert!(!pads.is_playing(Instant::now()), "drift is not play");
            [true, false].into_iter().for_each(|down| pads.inject(PadChange::Button(Button::South, down)));
            let pressed = pads.active_pad.used_at.unwrap();
            assert!(pads.is_playing(pressed + IDLE_AFTER / 2) && !pads.is_playing(pressed + IDLE_AFTER));
            end(&mut pads);
            assert!(!pads.is_playing(pressed));
        }
    }
}
