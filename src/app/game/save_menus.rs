//! Choosing saves: the lists, the questions, and what is done about a save that does not load.

use super::Game;
use super::saving::Departure;
use crate::app::saves;
use crate::content::ScenarioId;
use crate::platform::{Entry, Header, Slot};
use crate::ui::menus::{Asking, Choice, Menu, SaveLine};
use std::path::PathBuf;

/// What is done if the player agrees.
pub(super) enum Question {
    Overwrite(String),
    Delete(PathBuf),
    LoadInstead(Entry),
    Leave(Departure),
    /// The tab of settings that is showing.
    Reset,
}

fn name_of(entry: &Entry) -> Option<&String> {
    if let Ok(Header { slot: Slot::Named(name), .. }) = &entry.header { Some(name) } else { None }
}

fn file_name(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Game {
    fn line(&self, entry: &Entry) -> SaveLine {
        let catalog = self.session.sim.catalog();
        let header = match &entry.header {
            Ok(header) => header,
            Err(why) => {
                return SaveLine {
                    name: file_name(&entry.path),
                    about: catalog.say_with("menu.save.unreadable", &[("why", why)]),
                    times: None,
                };
            }
        };
        let name = match &header.slot {
            Slot::Named(name) => name,
            Slot::Quick => catalog.say("menu.save.quick"),
            Slot::Auto => catalog.say("menu.save.auto"),
            Slot::Leaving => catalog.say("menu.save.leaving"),
        };
        let scenario = ScenarioId::named(catalog, &header.scenario).map_or(&header.scenario, |id| &catalog[id].name);
        let times = Some((header.played_ticks, saves::age(header).as_secs()));
        SaveLine { name: name.into(), about: scenario.clone(), times }
    }

    fn entries(&mut self) -> Vec<Entry> {
        self.wait_for_saves();
        self.saving.folder.list()
    }

    pub(super) fn title_menu(&self) -> Menu {
        Menu::title(self.session.sim.catalog(), self.saving.folder.list().first().map(|entry| self.line(entry)))
    }

    /// The first page, made afresh, since the saves may have changed.
    fn first_page(&self) -> Menu {
        if self.on_title { self.title_menu() } else { Menu::pause(&self.session.sim) }
    }

    pub(super) fn ask(&mut self, menu: Menu, question: Question) {
        (self.menu, self.saving.question) = (Some(menu.over(self.menu.take())), Some(question));
    }

    pub(super) fn back(&mut self) {
        (self.menu, self.saving.question) = (self.menu.take().and_then(Menu::back), None);
    }

    pub(super) fn agree(&mut self) {
        let question = self.saving.question.take();
        self.back();
        match question {
            None => {}
            Some(Question::Overwrite(name)) => self.save_named(name),
            Some(Question::LoadInstead(entry)) => self.load(&entry),
            Some(Question::Leave(departure)) => self.depart(departure),
            Some(Question::Reset) => self.reset_tab(),
            Some(Question::Delete(path)) => {
                self.saving.folder.delete(&path).unwrap_or_else(|error| self.warn(format!("{error:#}")));
                self.open_list(matches!(self.menu.as_ref().and_then(Menu::chosen), Some(Choice::SaveOver(_))));
            }
        }
    }

    /// Only named saves can be saved over.
    pub(super) fn open_list(&mut self, saving: bool) {
        self.saving.listed = self.entries().into_iter().filter(|entry| !saving || name_of(entry).is_some()).collect();
        let lines = self.saving.listed.iter().map(|entry| self.line(entry)).collect();
        let parent = self.first_page().selecting(if saving { Choice::OpenSave } else { Choice::OpenLoad });
        self.menu = Some(Menu::saves(lines, saving).over(Some(parent)));
    }

    pub(super) fn listed_name(&self, nth: usize) -> Option<String> {
        name_of(self.saving.listed.get(nth)?).cloned()
    }

    fn is_taken(&self, name: &str) -> bool {
        self.saving.folder.path_of(name).is_ok_and(|path| path.exists())
    }

    pub(super) fn ask_name(&mut self) {
        let mut names = (1u32..).map(|nth| format!("{} {nth}", self.session.sim.scenario().name));
        let unused = names.find(|name| !self.is_taken(name)).unwrap_or_default();
        self.menu = Some(Menu::name(unused).over(self.menu.take()));
    }

    pub(super) fn save_as(&mut self, name: Option<String>) {
        match name {
            Some(name) if self.is_taken(&name) => {
                let words = self.say("menu.overwrite.ask", &[("name", &name)]);
                self.ask(
                    Menu::warning("menu.overwrite.heading", words, "menu.overwrite.yes"),
                    Question::Overwrite(name),
                );
            }
            Some(name) => self.save_named(name),
            None => {}
        }
    }

    fn save_named(&mut self, name: String) {
        self.save(Slot::Named(name));
        self.menu = Some(self.first_page());
    }

    pub(super) fn ask_to_delete(&mut self, nth: usize) {
        let Some(entry) = self.saving.listed.get(nth) else { return };
        let words = self.say("menu.delete.ask", &[("save", &self.line(entry).in_full(self.session.sim.catalog()))]);
        self.ask(Menu::warning("menu.delete.heading", words, "menu.delete.yes"), Question::Delete(entry.path.clone()));
    }

    pub(super) fn load_latest(&mut self) {
        match self.entries().first() {
            Some(entry) => self.load(entry),
            None => self.menu = Some(self.first_page()),
        }
    }

    pub(super) fn load_listed(&mut self, nth: usize) {
        let listed = std::mem::take(&mut self.saving.listed);
        listed.get(nth).into_iter().for_each(|entry| self.load(entry));
        self.saving.listed = listed;
    }

    /// This world's quick save, or else the newest of any world.
    pub(super) fn quick_load(&mut self) {
        let quick: Vec<Entry> = self.entries().into_iter().filter(Entry::is_quick).collect();
        match quick.iter().find(|entry| entry.is_of(self.saving.world)).or(quick.first()) {
            Some(entry) => {
                self.load(entry);
                if self.menu.is_none() {
                    self.tell("notice.quick-loaded");
                }
            }
            None => self.tell("notice.no-quick-save"),
        }
    }

    fn load(&mut self, entry: &Entry) {
        let error = match saves::load(self.session.sim.catalog(), &entry.path) {
            Ok(save) => return self.leave(Departure::Load(Box::new(save))),
            Err(error) => error,
        };
        let mut words =
            self.say("menu.not-loaded.why", &[("name", &self.line(entry).name), ("why", &format!("{error:#}"))]);
        tracing::warn!("{words}");
        words.push('\n');
        if !saves::is_damage(&error) {
            words += &self.say("menu.not-loaded.left", &[]);
            self.menu = Some(Menu::offer(Asking("menu.not-loaded.heading", None), words).over(self.menu.take()));
            return;
        }
        words += &match self.saving.folder.set_aside(entry) {
            Ok(kept) => self.say("menu.damaged.kept", &[("file", &file_name(&kept))]),
            Err(error) => self.say("menu.damaged.not-kept", &[("why", &format!("{error:#}"))]),
        };
        words += "\n\n";
        self.menu = self.menu.take().map(|_| self.first_page());
        match self.saving.folder.stand_in_for(entry) {
            Some(backup) => {
                words += &self
                    .say("menu.damaged.backup", &[("save", &self.line(&backup).in_full(self.session.sim.catalog()))]);
                self.ask(
                    Menu::offer(Asking("menu.damaged.heading", Some("menu.damaged.yes")), words),
                    Question::LoadInstead(backup),
                );
            }
            None => {
                words += &self.say("menu.damaged.no-backup", &[]);
                self.menu = Some(Menu::offer(Asking("menu.damaged.heading", None), words).over(self.menu.take()));
            }
        }
    }
}
