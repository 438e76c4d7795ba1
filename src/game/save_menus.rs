//! The lists of worlds and saves, and the questions asked before a save is replaced or deleted.

use super::Game;
use super::saving::Departure;
use crate::content::ScenarioId;
use crate::platform::{Entry, Header, Slot};
use crate::runner::saves::{self, Save};
use crate::ui::menus::{Choice, Menu, SaveLine, SaveListKind};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What is done if the player agrees.
pub(super) enum Question {
    Overwrite(String),
    Delete(Vec<PathBuf>),
    Load(Entry),
    /// Without the content that no pack has.
    LoadWithout(Box<Save>),
    Leave(Departure),
    /// The tab of settings that is showing.
    Reset,
}

fn name_of(entry: &Entry) -> Option<&String> {
    if let Ok(Header { slot: Slot::Named(name), .. }) = &entry.header { Some(name) } else { None }
}

pub(super) fn file_name(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Game {
    pub(super) fn line(&self, entry: &Entry) -> SaveLine {
        let catalog = self.session.sim.catalog();
        let header = match &entry.header {
            Ok(header) => header,
            Err(why) => {
                return SaveLine {
                    name: file_name(&entry.path),
                    about: catalog.tr_with("menu.save.unreadable", &[("why", why)]),
                    times: None,
                    note: String::new(),
                };
            }
        };
        let name = match &header.slot {
            Slot::Named(name) => name,
            Slot::Quick => catalog.tr("menu.save.quick"),
            Slot::Auto => catalog.tr("menu.save.auto"),
            Slot::Leaving => catalog.tr("menu.save.leaving"),
        };
        let scenario = ScenarioId::named(catalog, &header.scenario).map_or(&header.scenario, |id| &catalog[id].name);
        let times = Some((header.played_ticks, saves::age(header).as_secs()));
        SaveLine { name: name.into(), about: scenario.clone(), times, note: String::new() }
    }

    /// A world is shown by its newest save that can be read, and by the longest that any was played.
    fn world_line(&self, saves: &[Entry]) -> SaveLine {
        let catalog = self.session.sim.catalog();
        let count = match saves.len() {
            1 => catalog.tr("menu.world.one-save").to_owned(),
            count => catalog.tr_with("menu.world.saves", &[("count", &count)]),
        };
        let is_current = !self.on_title && saves.iter().any(|entry| entry.world() == Some(self.saving.world));
        let note = if is_current { catalog.tr("menu.world.current").into() } else { String::new() };
        match saves.iter().find(|entry| entry.header.is_ok()).map(|entry| self.line(entry)) {
            Some(newest) => {
                let longest = saves.iter().filter_map(|entry| Some(entry.header.as_ref().ok()?.played_ticks)).max();
                let times = longest.zip(newest.times.map(|(_, age)| age));
                SaveLine { name: newest.about, about: count, times, note }
            }
            None => SaveLine { name: catalog.tr("menu.world.unreadable").into(), about: count, times: None, note },
        }
    }

    pub(super) fn entries(&mut self) -> Vec<Entry> {
        self.wait_for_saves();
        self.saving.folder.list()
    }

    pub(super) fn title_menu(&self) -> Menu {
        Menu::title(
            self.session.sim.catalog(),
            super::loading::to_continue(self.saving.folder.list()).map(|entry| self.line(&entry)),
        )
    }

    /// The first page, made afresh, since the saves may have changed.
    pub(super) fn first_page(&self) -> Menu {
        if self.on_title { self.title_menu() } else { Menu::pause(&self.session.sim) }
    }

    pub(super) fn ask(&mut self, menu: Menu, question: Question) {
        (self.menu, self.saving.question) = (Some(menu.over(self.menu.take())), Some(question));
    }

    /// Which list of worlds or saves is showing, if one is.
    pub(super) fn listing(&self) -> Option<SaveListKind> {
        self.menu.as_ref()?.listing()
    }

    pub(super) fn back(&mut self) {
        if let Some(SaveListKind::World(world)) = self.listing() {
            // The rows stand for worlds again.
            self.open_list(SaveListKind::Worlds);
            let nth = self.saving.listed.iter().position(|saves| saves[0].world() == world).unwrap_or(0);
            self.menu = self.menu.take().map(|menu| menu.selecting(Choice::OpenWorld(nth)));
            return;
        }
        (self.menu, self.saving.question) = (self.menu.take().and_then(Menu::back), None);
    }

    pub(super) fn agree(&mut self) {
        let question = self.saving.question.take();
        self.back();
        match question {
            None => {}
            Some(Question::Overwrite(name)) => self.save_named(name),
            Some(Question::Load(entry)) => self.load(&entry),
            Some(Question::LoadWithout(save)) => self.leave(Departure::Load(save)),
            Some(Question::Leave(departure)) => self.depart(departure),
            Some(Question::Reset) => self.reset_tab(),
            Some(Question::Delete(paths)) => {
                let deleted = paths.iter().try_for_each(|path| self.saving.folder.delete(path));
                deleted.unwrap_or_else(|error| self.warn(format!("{error:#}")));
                self.listing().into_iter().for_each(|listing| self.open_list(listing));
            }
        }
    }

    /// A world that has no saves left gives way to the list of worlds.
    pub(super) fn open_list(&mut self, listing: SaveListKind) {
        let entries = self.entries();
        let first_page = |choice| Some(self.first_page().selecting(choice));
        let (listed, menu) = match listing {
            SaveListKind::Named => {
                let named = Vec::from_iter(entries.into_iter().filter(|entry| name_of(entry).is_some()));
                let lines = named.iter().map(|entry| self.line(entry)).collect();
                (one_to_a_row(named), Menu::saves(lines, listing).over(first_page(Choice::OpenSave)))
            }
            SaveListKind::Worlds | SaveListKind::World(_) => {
                let mut worlds = by_world(entries);
                let lines = worlds.iter().map(|saves| self.world_line(saves)).collect();
                let page = Menu::saves(lines, SaveListKind::Worlds).over(first_page(Choice::OpenLoad));
                match worlds.iter().position(|saves| listing == SaveListKind::World(saves[0].world())) {
                    None => (worlds, page),
                    Some(nth) => {
                        let saves = worlds.swap_remove(nth);
                        let menu = Menu::saves(self.lines_with_branches(&saves), listing);
                        (one_to_a_row(saves), menu.over(Some(page)))
                    }
                }
            }
        };
        (self.saving.listed, self.menu) = (listed, Some(menu));
    }

    fn lines_with_branches(&self, saves: &[Entry]) -> Vec<SaveLine> {
        let has_branches = saves.iter().any(|entry| entry.branch() > 0);
        let line = |entry: &Entry| {
            let note =
                has_branches.then(|| self.tr("menu.save.branch", &[("number", &(u64::from(entry.branch()) + 1))]));
            SaveLine { note: note.unwrap_or_default(), ..self.line(entry) }
        };
        saves.iter().map(line).collect()
    }

    pub(super) fn open_world(&mut self, nth: usize) {
        let world = self.saving.listed.get(nth).and_then(|saves| saves.first()).map(Entry::world);
        world.into_iter().for_each(|world| self.open_list(SaveListKind::World(world)));
    }

    pub(super) fn listed_name(&self, nth: usize) -> Option<String> {
        name_of(self.saving.listed.get(nth)?.first()?).cloned()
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
                let words = self.tr("menu.overwrite.ask", &[("name", &name)]);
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
        let (Some(saves), catalog) = (self.saving.listed.get(nth), self.session.sim.catalog()) else { return };
        let menu = if self.listing() == Some(SaveListKind::Worlds) {
            let line = self.world_line(saves);
            let world = format!("{}\n{}", line.in_full(catalog), line.note);
            let words = self.tr("menu.delete-world.ask", &[("world", &world.trim_end())]);
            Menu::warning("menu.delete-world.heading", words, "menu.delete-world.yes")
        } else {
            let words = self.tr("menu.delete.ask", &[("save", &self.line(&saves[0]).in_full(catalog))]);
            Menu::warning("menu.delete.heading", words, "menu.delete.yes")
        };
        self.ask(menu, Question::Delete(saves.iter().map(|entry| entry.path.clone()).collect()));
    }
}

fn one_to_a_row(saves: Vec<Entry>) -> Vec<Vec<Entry>> {
    saves.into_iter().map(|entry| vec![entry]).collect()
}

/// In the order of each world's first save. Files that do not tell their world make one group.
fn by_world(saves: Vec<Entry>) -> Vec<Vec<Entry>> {
    let (mut worlds, mut places) = (Vec::new(), BTreeMap::new());
    for entry in saves {
        let place = *places.entry(entry.world()).or_insert_with(|| {
            worlds.push(Vec::new());
            worlds.len() - 1
        });
        worlds[place].push(entry);
    }
    worlds
}
