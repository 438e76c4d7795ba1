//! Which save Continue and quick load mean, and what is done about one that does not load whole.

use super::Game;
use super::save_menus::{Question, file_name};
use super::saving::Departure;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::platform::Entry;
use crate::runner::saves::{self, Save};
use crate::ui::menus::{CAMPAIGN, DialogKeys, Menu};

/// A world that was opened from the command line is only a trial until it has been played for this long.
const TRIAL_TICKS: Ticks = 30 * 60 * TICKS_PER_SECOND;

/// The question lists no more losses than this.
const MAX_LOSSES_SHOWN: usize = 7;

/// The first of `saves` that is not of a trial. Among trials, a campaign comes first, and then the longest played.
pub(super) fn to_continue(saves: Vec<Entry>) -> Option<Entry> {
    let trial_rank = |entry: &Entry| {
        let header = entry.header.as_ref().ok().filter(|it| it.from_command_line && it.played_ticks < TRIAL_TICKS)?;
        Some((header.scenario != CAMPAIGN, std::cmp::Reverse(header.played_ticks)))
    };
    saves.into_iter().min_by_key(trial_rank)
}

impl Game {
    pub(super) fn load_latest(&mut self) {
        match to_continue(self.entries()) {
            Some(entry) => self.load(&entry),
            None => self.menu = Some(self.first_page()),
        }
    }

    pub(super) fn load_listed(&mut self, nth: usize) {
        let listed = std::mem::take(&mut self.saving.listed);
        listed.get(nth).into_iter().flatten().for_each(|entry| self.load(entry));
        self.saving.listed = listed;
    }

    /// This branch's quick save, or else this world's newest. It asks before loading another world's.
    pub(super) fn quick_load(&mut self) {
        // A second press must not replace an open question.
        if self.saving.question.is_some() {
            return;
        }
        let quick = self.entries().into_iter().filter(Entry::is_quick);
        let (world, branch) = (Some(self.saving.world), self.saving.branch());
        match quick.min_by_key(|entry| (entry.world() != world, entry.world() == world && entry.branch() != branch)) {
            None => self.tell("notice.no-quick-save"),
            Some(entry) if entry.world() == world => {
                self.load(&entry);
                if self.menu.is_none() {
                    self.tell("notice.quick-loaded");
                }
            }
            Some(entry) => {
                let save = self.line(&entry).in_full(self.session.sim.catalog());
                let words = self.tr("menu.other-world.ask", &[("save", &save)]);
                self.ask(
                    Menu::warning("menu.other-world.heading", words, "menu.other-world.yes"),
                    Question::Load(entry),
                );
            }
        }
    }

    pub(super) fn load(&mut self, entry: &Entry) {
        match saves::load(self.session.sim.catalog(), &entry.path) {
            Ok(save) if save.losses.is_empty() => self.leave(Departure::Load(Box::new(save))),
            Ok(save) => self.offer_without_missing(save),
            Err(error) => self.explain_failure(entry, &error),
        }
    }

    fn offer_without_missing(&mut self, save: Save) {
        let mut lines = saves::describe_losses(self.session.sim.catalog(), &save.losses);
        tracing::warn!("{}", lines.join("\n  "));
        if save.losses.len() > MAX_LOSSES_SHOWN {
            lines.truncate(MAX_LOSSES_SHOWN);
            lines.push(self.tr("menu.away.more", &[("count", &(save.losses.len() + 1 - MAX_LOSSES_SHOWN))]));
        }
        let words = self.tr("menu.missing.ask", &[("losses", &lines.join("\n      "))]);
        self.ask(Menu::warning("menu.missing.heading", words, "menu.missing.yes"), Question::LoadWithout(save.into()));
    }

    fn explain_failure(&mut self, entry: &Entry, error: &anyhow::Error) {
        let mut words =
            self.tr("menu.not-loaded.why", &[("name", &self.line(entry).name), ("why", &format!("{error:#}"))]);
        tracing::warn!("{words}");
        words.push('\n');
        if !saves::is_damage(error) {
            words += &self.tr("menu.not-loaded.left", &[]);
            self.menu = Some(Menu::dialog(DialogKeys("menu.not-loaded.heading", None), words).over(self.menu.take()));
            return;
        }
        words += &match self.saving.folder.set_aside(entry) {
            Ok(kept) => self.tr("menu.damaged.kept", &[("file", &file_name(&kept))]),
            Err(error) => self.tr("menu.damaged.not-kept", &[("why", &format!("{error:#}"))]),
        };
        words += "\n\n";
        self.menu = self.menu.take().map(|_| self.first_page());
        match self.saving.folder.stand_in_for(entry) {
            Some(backup) => {
                words += &self
                    .tr("menu.damaged.backup", &[("save", &self.line(&backup).in_full(self.session.sim.catalog()))]);
                self.ask(
                    Menu::dialog(DialogKeys("menu.damaged.heading", Some("menu.damaged.yes")), words),
                    Question::Load(backup),
                );
            }
            None => {
                words += &self.tr("menu.damaged.no-backup", &[]);
                self.menu = Some(Menu::dialog(DialogKeys("menu.damaged.heading", None), words).over(self.menu.take()));
            }
        }
    }
}
