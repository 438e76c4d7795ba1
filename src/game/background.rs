//! The factory running alone, in background mode or behind a hidden window.

use super::Game;
use crate::ui::Menu;

/// Background mode by hand. A hidden window behaves the same way without it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Background {
    Off,
    /// One last frame is to say so.
    Announcing,
    On,
}

impl Game {
    pub fn is_in_background(&self) -> bool {
        self.background == Background::On
    }

    pub(super) fn is_factory_paused(&self) -> bool {
        self.paused || self.ui.is_modal() || self.menu.as_ref().is_some_and(Menu::pauses_factory)
    }

    /// For the window.
    pub fn title(&self) -> &str {
        self.session.sim.catalog().tr(match (self.is_in_background(), self.saving.is_failing) {
            (false, _) => "window.title",
            (true, false) => "window.background",
            (true, true) => "window.failing",
        })
    }

    pub(super) fn enter_background(&mut self) {
        if !self.session.sim.scenario().building {
            return self.tell("notice.no-factory");
        }
        (self.background, self.menu, self.paused) = (Background::Announcing, Some(Menu::background()), false);
        self.saving.question = None;
        self.gamepads.take_touched();
    }

    pub fn leave_background(&mut self) {
        self.background = Background::Off;
        // Only its own page has nothing to choose.
        self.menu.take_if(|menu| menu.chosen().is_none());
    }

    /// While nothing is drawn: only the factory runs, and no time is lost however late this is called.
    pub fn advance_unseen(&mut self, seconds: f32) {
        // What a pad does meanwhile is meant for another program, and must not pile up.
        self.gamepads.poll();
        if self.gamepads.take_touched() && self.is_in_background() {
            self.leave_background();
        }
        let steps = self.pacing.all_steps_due(seconds);
        let sim = &self.session.sim;
        if !self.is_factory_paused() && sim.scenario().building && !sim.is_besieged() {
            self.owe_factory(steps);
        }
        self.catch_up_unseen();
        self.follow_content();
        self.sound.rest(&self.session, seconds);
        self.tend_files(seconds);
    }
}
