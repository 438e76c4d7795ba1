//! What the game does about a crash, and about a graphics device that has failed.

use super::Game;
use crate::platform::{data_folder, take_unseen_crash};
use anyhow::Result;

impl Game {
    pub(super) fn tell_of_last_crash(&mut self) {
        if let Some(report) = data_folder(self.args.world.data_dir.as_deref()).and_then(|it| take_unseen_crash(&it)) {
            let path = std::path::absolute(&report).unwrap_or(report);
            self.ui.notify(self.tr("notice.crashed", &[("path", &path.display())]));
        }
    }

    pub fn tell_of_new_display(&mut self) {
        self.tell("notice.new-display");
    }

    /// Whether `finish` leaves a save to continue from.
    pub fn saves_on_exit(&self) -> bool {
        self.can_be_saved() && self.session.has_stepped() && !self.settings.is_unwritable()
    }

    /// In place of `finish`, for a world that may be half changed. The recording holds the step that failed.
    pub fn abandon(&mut self) -> Result<()> {
        self.wait_for_saves();
        self.left.as_mut().unwrap_or(&mut self.session).finish(&self.args.output)
    }
}
