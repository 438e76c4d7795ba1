//! When the world is saved: on request, from the timer, and on leaving it.

use super::Game;
use super::save_menus::Question;
use crate::content::{DifficultyId, ScenarioId};
use crate::math::TICKS_PER_SECOND;
use crate::platform::{Entry, Header, Lineage, SaveFolder, Slot, Writer};
use crate::runner::saves::{self, Save};
use crate::ui::Menu;
use anyhow::Result;
use std::sync::{Arc, Mutex, PoisonError};

/// A retry that is shorter than this, and only flown, is not worth a branch when the player loads again.
const BRIEF_RETRY_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;

pub(super) struct Saving {
    pub folder: SaveFolder,
    /// What the saves of the world being played have in common.
    pub world: u64,
    /// Each write updates it, on its own thread.
    lineage: Arc<Mutex<Lineage>>,
    pub from_command_line: bool,
    pub was_loaded: bool,
    /// It was loaded while the same world was being played.
    pub is_retry: bool,
    /// The last write failed.
    pub is_failing: bool,
    /// The saves of each row that the menu is showing, newest first: one, or all of a world's.
    pub listed: Vec<Vec<Entry>>,
    /// What the menu is asking.
    pub question: Option<Question>,
    writer: Writer<Slot>,
    /// Since the last autosave, paused or not.
    unsaved_seconds: f32,
    /// The session's count of changes at the last autosave.
    autosaved_changes: u64,
}

/// Where a world came from.
pub(super) enum Source {
    New,
    ScenarioFlag,
    Save { header: Header, by_flag: bool, has_losses: bool },
}

/// Where the player goes on leaving a world.
pub(super) enum Departure {
    Start(ScenarioId, u64, Option<DifficultyId>),
    Title(ScenarioId, u64),
    Load(Box<Save>),
    Quit,
}

impl Saving {
    pub fn new(folder: SaveFolder) -> Saving {
        let world = saves::new_world();
        Saving {
            folder,
            world,
            lineage: Arc::new(Lineage::new(world).into()),
            from_command_line: false,
            was_loaded: false,
            is_retry: false,
            is_failing: false,
            listed: Vec::new(),
            question: None,
            writer: Writer::default(),
            unsaved_seconds: 0.0,
            autosaved_changes: 0,
        }
    }

    /// Takes up a new world, or the one that a save held.
    pub fn follow(&mut self, source: &Source) {
        let (lineage, from_command_line) = match source {
            Source::New | Source::ScenarioFlag => (Lineage::new(saves::new_world()), !matches!(source, Source::New)),
            Source::Save { header, by_flag, .. } => {
                let saves = self.folder.list();
                let (lineage, is_known) =
                    (Lineage::of(header, &saves), saves.iter().any(|it| it.world() == Some(header.world)));
                (lineage, *by_flag && (header.from_command_line || !is_known))
            }
        };
        self.was_loaded = matches!(source, Source::Save { .. });
        self.is_retry = self.was_loaded && lineage.world == self.world;
        (self.world, self.lineage, self.from_command_line) =
            (lineage.world, Arc::new(lineage.into()), from_command_line);
        (self.question, self.unsaved_seconds, self.autosaved_changes) = (None, 0.0, 0);
    }

    pub fn branch(&self) -> u32 {
        self.lineage.lock().unwrap_or_else(PoisonError::into_inner).branch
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
        let header = Header {
            from_command_line: self.saving.from_command_line,
            owed_ticks: self.owed_ticks(),
            ..saves::header(&self.session.sim, self.saving.world, slot.clone())
        };
        let (frozen, folder, lineage) =
            (self.session.sim.freeze(), self.saving.folder.clone(), self.saving.lineage.clone());
        self.saving.writer.start(slot, move || {
            folder.write(header, &saves::pack(frozen)?, &mut lineage.lock().unwrap_or_else(PoisonError::into_inner))
        });
    }

    /// Autosaves if `seconds` more make that due, and tells the player what has become of their files.
    pub(super) fn tend_files(&mut self, seconds: f32) {
        while let Some((slot, outcome)) = self.saving.writer.take_finished() {
            self.report_save(slot, outcome);
        }
        self.saving.unsaved_seconds += seconds;
        let every = self.settings.autosave_seconds;
        let is_due = every > 0.0 && self.saving.unsaved_seconds >= every;
        // A long pause must not rotate the earlier autosaves away for copies of one moment.
        let has_changed = self.session.changes() != self.saving.autosaved_changes || self.saving.is_failing;
        // A save that a list or a question names must stay what it is.
        let is_choosing = self.saving.question.is_some() || self.listing().is_some();
        if is_due && has_changed && !is_choosing && self.can_be_saved() && self.saving.writer.is_idle() {
            (self.saving.unsaved_seconds, self.saving.autosaved_changes) = (0.0, self.session.changes());
            self.save(Slot::Auto);
        }
        self.settings.take_notice().into_iter().for_each(|notice| self.warn(notice));
    }

    fn report_save(&mut self, slot: Slot, outcome: Result<()>) {
        self.saving.is_failing = outcome.is_err();
        match (outcome, slot) {
            (Err(error), _) => self.warn(self.tr("notice.not-saved", &[("why", &format!("{error:#}"))])),
            (Ok(()), Slot::Named(name)) => self.ui.notify(self.tr("notice.saved", &[("name", &name)])),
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

    /// Before opening a display after a failure, since a driver that has failed once may end the process.
    pub fn save_before_recovery(&mut self) {
        if !crate::runner::crash::is_mid_step() {
            let outcome = self.save_and_wait();
            self.report_save(Slot::Leaving, outcome);
        }
    }

    /// Saves the world and leaves it. If it cannot be saved, the player decides.
    pub(super) fn leave(&mut self, departure: Departure) {
        let is_brief = self.saving.is_retry && self.session.changes() < BRIEF_RETRY_TICKS && !self.session.has_orders();
        if is_brief && matches!(&departure, Departure::Load(save) if save.header.world == self.saving.world) {
            return self.depart(departure);
        }
        let Err(error) = self.save_and_wait() else { return self.depart(departure) };
        let words = self.tr("menu.not-saved.ask", &[("why", &format!("{error:#}"))]);
        self.leave_background();
        self.ask(Menu::warning("menu.not-saved.heading", words, "menu.not-saved.yes"), Question::Leave(departure));
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::Start(scenario, seed, difficulty) => self.start(scenario, seed, difficulty, false),
            Departure::Title(scenario, seed) => self.start(scenario, seed, None, true),
            Departure::Load(save) => self.enter_save(*save),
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
