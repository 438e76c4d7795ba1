//! When the world is saved: on request, from the timer, and on leaving it.

use super::Game;
use super::save_menus::Question;
use crate::app::saves;
use crate::content::{DifficultyId, ScenarioId};
use crate::math::TICKS_PER_SECOND;
use crate::platform::{Entry, Header, SaveFolder, Slot, Writer};
use crate::sim::Sim;
use crate::ui::Menu;
use anyhow::Result;

pub(super) struct Saving {
    pub folder: SaveFolder,
    /// What the saves of the world being played have in common.
    pub world: u64,
    pub was_loaded: bool,
    /// The last write failed.
    pub is_failing: bool,
    /// The saves that the menu is showing.
    pub listed: Vec<Entry>,
    /// What the menu is asking.
    pub question: Option<Question>,
    writer: Writer<Slot>,
    /// Played since the last autosave.
    unsaved_seconds: f32,
}

/// Where the player goes on leaving a world.
pub(super) enum Departure {
    Start(ScenarioId, u64, Option<DifficultyId>),
    Title(ScenarioId, u64),
    Load(Box<(Sim, Header)>),
    Quit,
}

impl Saving {
    pub fn new(folder: SaveFolder) -> Saving {
        Saving {
            folder,
            world: saves::new_world(),
            was_loaded: false,
            is_failing: false,
            listed: Vec::new(),
            question: None,
            writer: Writer::default(),
            unsaved_seconds: 0.0,
        }
    }

    /// Takes up a new world, or the one that a save held.
    pub fn follow(&mut self, header: Option<&Header>) {
        self.world = header.map_or_else(saves::new_world, |header| header.world);
        (self.was_loaded, self.question, self.unsaved_seconds) = (header.is_some(), None, 0.0);
    }
}

impl Game {
    pub(super) fn can_be_saved(&self) -> bool {
        !self.on_title && self.session.sim.scenario().contest.is_none()
    }

    /// This thread only freezes the world.
    pub(super) fn save(&mut self, slot: Slot) {
        if !self.can_be_saved() {
            return self.tell(if self.on_title { "notice.nothing-to-save" } else { "notice.contest-not-saved" });
        }
        let mut header = saves::header(&self.session.sim, self.saving.world, slot.clone());
        // What has not been caught up yet is still owed when this is loaded.
        let owed = self.catch_up.as_ref().map_or(0, |catch_up| catch_up.left());
        header.saved_at = header.saved_at.saturating_sub(u64::from(owed) * 1000 / u64::from(TICKS_PER_SECOND));
        let (frozen, folder) = (self.session.sim.freeze(), self.saving.folder.clone());
        self.saving.writer.start(slot, move || folder.write(header, &saves::pack(&frozen.into_snapshot())?));
    }

    /// Autosaves if `seconds` more of play make that due, and tells the player what has become of their files.
    pub(super) fn tend_files(&mut self, seconds: f32) {
        while let Some((slot, outcome)) = self.saving.writer.take_finished() {
            self.report_save(slot, outcome);
        }
        self.saving.unsaved_seconds += seconds;
        let every = self.settings.autosave_seconds;
        if every > 0.0 && self.saving.unsaved_seconds >= every && self.can_be_saved() && self.saving.writer.is_idle() {
            self.saving.unsaved_seconds = 0.0;
            self.save(Slot::Auto);
        }
        self.settings.take_notice().into_iter().for_each(|notice| self.warn(notice));
    }

    fn report_save(&mut self, slot: Slot, outcome: Result<()>) {
        self.saving.is_failing = outcome.is_err();
        match (outcome, slot) {
            (Err(error), _) => self.warn(self.say("notice.not-saved", &[("why", &format!("{error:#}"))])),
            (Ok(()), Slot::Named(name)) => self.ui.notify(self.say("notice.saved", &[("name", &name)])),
            (Ok(()), Slot::Quick) => self.tell("notice.quick-saved"),
            (Ok(()), Slot::Auto | Slot::Leaving) => {}
        }
    }

    pub(super) fn wait_for_saves(&mut self) {
        while let Some((slot, outcome)) = self.saving.writer.wait() {
            self.report_save(slot, outcome);
        }
    }

    fn save_and_wait(&mut self) -> Result<()> {
        self.wait_for_saves();
        if self.can_be_saved() && self.session.has_stepped() {
            self.save(Slot::Leaving);
        }
        self.saving.writer.wait().map_or(Ok(()), |(_, outcome)| outcome)
    }

    /// Saves the world and leaves it. If it cannot be saved, the player decides.
    pub(super) fn leave(&mut self, departure: Departure) {
        let Err(error) = self.save_and_wait() else { return self.depart(departure) };
        let words = self.say("menu.not-saved.ask", &[("why", &format!("{error:#}"))]);
        self.leave_background();
        self.ask(Menu::warning("menu.not-saved.heading", words, "menu.not-saved.yes"), Question::Leave(departure));
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::Start(scenario, seed, difficulty) => self.start(scenario, seed, difficulty, false),
            Departure::Title(scenario, seed) => self.start(scenario, seed, None, true),
            Departure::Load(save) => self.enter(save.0, Some(save.1), false),
            Departure::Quit => self.wants_quit = true,
        }
    }

    /// The window's close button. Closing it again, when asked about a failed save, leaves without one.
    pub fn close(&mut self) {
        match self.saving.question {
            Some(Question::Leave(Departure::Quit)) => self.depart(Departure::Quit),
            _ => self.leave(Departure::Quit),
        }
    }

    /// For an end that the player did not choose: `--seconds`, or a failure.
    pub(super) fn save_on_exit(&mut self) -> Result<()> {
        if self.wants_quit {
            return Ok(());
        }
        match self.save_and_wait() {
            Err(error) if !self.settings.is_unwritable() => return Err(error.context("the game was not saved")),
            // It has been known from the start that nothing can be kept.
            outcome => self.report_save(Slot::Leaving, outcome),
        }
        Ok(())
    }
}
