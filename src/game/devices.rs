//! The keyboard, the mouse and the gamepads, and input that has not been handled yet.

use super::prelude::*;
use std::collections::VecDeque;

pub struct Devices {
    pub keyboard: Input,
    pub gamepads: Gamepads,
    pub keystrokes: VecDeque<Keystroke>,
    /// A direction that is held in a menu, and the seconds until it acts again.
    pub repeat: Option<(Switch, f32)>,
    /// A press of Confirm is holding the pointer's button down.
    pub is_confirming: bool,
}

impl Devices {
    pub fn open() -> Devices {
        let (keyboard, keystrokes, repeat, is_confirming) = Default::default();
        Devices { keyboard, gamepads: Gamepads::open(), keystrokes, repeat, is_confirming }
    }

    pub fn holds(&self, switch: Switch) -> bool {
        self.keyboard.holds(switch) || self.gamepads.holds(switch)
    }

    pub fn queue_key(&mut self, stroke: Keystroke) {
        if stroke.down {
            self.gamepads.yield_to_keys();
        }
        self.keystrokes.push_back(stroke);
    }
}
