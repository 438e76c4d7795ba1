//! What the game does when a headset is taken off, or is not to be had.

use super::Game;
use crate::ui::Menu;

impl Game {
    /// The player can no longer see or steer the tug.
    pub fn step_away(&mut self) {
        self.release_all();
        if self.menu.is_none() {
            self.menu = Some(Menu::pause(&self.session.sim));
        }
    }

    /// Call it before the headset's device is dropped, which may hang or crash once its runtime has gone.
    pub fn lose_headset(&mut self, why: &anyhow::Error) {
        self.save_before_recovery();
        self.tell_of_headset("headset.lost", &[("why", &format!("{why:#}"))]);
    }

    /// Says why the game is on the desktop.
    pub fn tell_of_headset(&mut self, key: &str, blanks: &[(&str, &dyn std::fmt::Display)]) {
        self.warn(self.tr(key, blanks));
    }
}
