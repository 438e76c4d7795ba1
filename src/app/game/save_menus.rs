//! Choosing saves: the lists, the questions, and what is done about a save that does not load.

use super::Game;
use super::saving::Departure;
use crate::app::saves;
use crate::content::ScenarioId;
use crate::platform::{Entry, Header, Slot};
use crate::ui::menus::{Choice, Menu, SaveLine};
use std::path::PathBuf;

/// What is done if the player agrees.
pub(super) enum Question {
    Overwrite(String),
    Delete(PathBuf),
    LoadInstead(Entry),
    Leave(Departure),
}

fn name_of(entry: &Entry) -> Option<&String> {
    if let Ok(Header { slot: Slot::Named(name), .. }) = &entry.header { Some(name) } else { None }
}

fn file_name(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Game {
    fn line(&self, entry: &Entry) -> SaveLine {
        let header = match &entry.header {
            Ok(header) => header,
            Err(why) => {
                return SaveLine { name: file_name(&entry.path), about: format!("Unreadable: {why}"), times: None };
            }
        };
        let name = match &header.slot {
            Slot::Named(name) => name,
            Slot::Quick => "Quick save",
            Slot::Auto => "Autosave",
            Slot::Leaving => "Where you left off",
        };
        let catalog = self.session.sim.catalog();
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
        self.menu = Some(Menu::saves(lines, saving).over(Some(self.first_page())));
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
                let words = format!("There is already a save named “{name}”.");
                self.ask(Menu::warning("OVERWRITE?", words, "Overwrite it"), Question::Overwrite(name));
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
        let words = format!("{}\n\nThis cannot be undone.", self.line(entry).in_full());
        self.ask(Menu::warning("DELETE?", words, "Delete it"), Question::Delete(entry.path.clone()));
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
                    self.ui.notify("Quick save loaded".into());
                }
            }
            None => self.ui.notify("There is no quick save yet".into()),
        }
    }

    fn load(&mut self, entry: &Entry) {
        let error = match saves::load(self.session.sim.catalog(), &entry.path) {
            Ok(save) => return self.leave(Departure::Load(Box::new(save))),
            Err(error) => error,
        };
        let mut words = format!("“{}” cannot be loaded: {error:#}.", self.line(entry).name);
        tracing::warn!("{words}");
        if !saves::is_damage(&error) {
            words += "\nThe file is left as it is.";
            self.menu = Some(Menu::offer("NOT LOADED", words, None).over(self.menu.take()));
            return;
        }
        words += &match self.saving.folder.set_aside(entry) {
            Ok(kept) => format!("\nThe file is kept as {}.", file_name(&kept)),
            Err(error) => format!("\nThe file could not be set aside: {error:#}."),
        };
        self.menu = self.menu.take().map(|_| self.first_page());
        match self.saving.folder.stand_in_for(entry) {
            Some(backup) => {
                words += &format!("\n\nThe newest good backup is:\n{}", self.line(&backup).in_full());
                self.ask(Menu::offer("DAMAGED", words, Some("Load the backup")), Question::LoadInstead(backup));
            }
            None => {
                words += "\n\nIt has no good backup.";
                self.menu = Some(Menu::offer("DAMAGED", words, None).over(self.menu.take()));
            }
        }
    }
}
