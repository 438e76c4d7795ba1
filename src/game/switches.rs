//! Keys and buttons going down and up, and the presses that they come to.

use super::Game;
use crate::platform::{Keystroke, Mode, Press, Switch};
use crate::ui::Menu;
use winit::event::MouseButton;

/// A direction that is held in a menu acts again after the first of these, and then after each of the second.
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.09];

pub(super) struct Repeat {
    switch: Switch,
    seconds_left: f32,
}

impl Game {
    pub fn key(&mut self, stroke: Keystroke) {
        if stroke.down {
            self.gamepads.stand_down();
        }
        self.keys.push_back(stroke);
    }

    /// For when the window will not hear of releases.
    pub fn release_all(&mut self) {
        self.keys.clear();
        self.controller.tools.drop_drag();
        self.input.release_all();
    }

    pub(super) fn take_input(&mut self, seconds: f32) {
        self.wait_for_switch(seconds);
        self.take_keys();
        let (touches, unplugged) = self.gamepads.poll();
        for touch in touches {
            // The stick cannot be bound.
            touch
                .switch(if self.is_capturing() { Mode::Flight } else { self.mode() })
                .into_iter()
                .for_each(|switch| _ = self.throw(switch));
        }
        self.repeat_held(seconds);
        if unplugged && self.menu.is_none() {
            self.menu = Some(Menu::pause(&self.session.sim));
            self.tell("notice.unplugged");
        }
    }

    /// The focus moves, and text is copied, only when a frame is laid out. Keys that follow such a key wait for that.
    fn take_keys(&mut self) {
        use egui::{Event, Key};
        while let Some(stroke) = self.keys.pop_front() {
            let typing = self.ui.is_typing();
            if !typing && self.shortcut(&stroke) {
                stroke.code.into_iter().for_each(|code| self.input.consume(code));
                continue;
            }
            if !typing || !stroke.down {
                self.input.keystroke(&stroke, &self.bindings);
            }
            let mut needs_frame = stroke.down && matches!(stroke.key, Some(Key::Enter | Key::Escape | Key::Tab));
            if typing || !stroke.down {
                let events = stroke.events(|| self.clipboard.text());
                needs_frame |= events.iter().any(|event| matches!(event, Event::Copy | Event::Cut));
                self.ui.type_in(events);
            }
            let presses: Vec<_> = self.input.take_downs().into_iter().filter_map(|it| self.throw(it)).collect();
            if needs_frame || presses.iter().any(|press| !matches!(press, Press::Step(_) | Press::Side(_))) {
                break;
            }
        }
    }

    pub(super) fn mode(&self) -> Mode {
        match self.is_building() {
            _ if self.is_behind_page() => Mode::Menu,
            true => Mode::Build,
            false => Mode::Flight,
        }
    }

    /// A menu is up, or a page such as the map.
    pub(super) fn is_behind_page(&self) -> bool {
        self.menu.is_some() || self.ui.is_modal()
    }

    /// Does what a key or button now means, and returns that.
    fn throw(&mut self, switch: Switch) -> Option<Press> {
        self.repeat = None;
        if self.capture(switch) {
            return None;
        }
        let press = self.bindings.press(switch, self.mode())?;
        if matches!(press, Press::Step(_) | Press::Side(_)) {
            self.repeat = Some(Repeat { switch, seconds_left: REPEAT_SECONDS[0] });
        }
        self.press(press);
        Some(press)
    }

    fn repeat_held(&mut self, seconds: f32) {
        let is_held = |it: &Repeat| self.input.holds(it.switch) || self.gamepads.holds(it.switch);
        let Some(Repeat { switch, seconds_left }) = self.repeat.take().filter(is_held) else { return };
        // One slow frame must not make a tap count twice.
        let mut seconds_left = seconds_left - seconds.min(REPEAT_SECONDS[1]);
        if seconds_left <= 0.0 && self.mode() == Mode::Menu && !self.is_capturing() {
            seconds_left = REPEAT_SECONDS[1];
            self.throw(switch);
        }
        self.repeat = Some(Repeat { switch, seconds_left });
    }

    pub fn button(&mut self, button: MouseButton, down: bool) {
        if down {
            self.gamepads.stand_down();
        }
        if self.click_tools(button, down) {
            return;
        }
        self.input.button(button, down);
        if button == MouseButton::Left && !(down && self.is_capturing()) {
            self.click(down);
        }
        self.input.take_downs().into_iter().for_each(|switch| _ = self.throw(switch));
    }
}
