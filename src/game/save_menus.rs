//! The lists of worlds and saves, and the questions asked before a save is replaced or deleted.

use super::prelude::*;
use super::saver::Saver;
use super::screens::{ConfirmedAction, Screens};
use super::world::ActiveWorld;

/// A world that was opened from the command line is only a trial until it has been played for this long.
const TRIAL_TICKS: Ticks = 30 * 60 * TICKS_PER_SECOND;

pub struct SaveMenus<'a> {
    pub saver: &'a mut Saver,
    pub world: &'a ActiveWorld,
    pub screens: &'a mut Screens,
}

fn name_of(entry: &SaveEntry) -> Option<&String> {
    if let Ok(Header { slot: Slot::Named(name), .. }) = &entry.header { Some(name) } else { None }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The first of `saves` that is not of a trial. Among trials, a campaign comes first, and then the longest played.
pub fn save_to_continue(saves: Vec<SaveEntry>) -> Option<SaveEntry> {
    let trial_rank = |entry: &SaveEntry| {
        let header = entry.header.as_ref().ok().filter(|it| it.from_command_line && it.played_ticks < TRIAL_TICKS)?;
        Some((header.scenario != CAMPAIGN, std::cmp::Reverse(header.played_ticks)))
    };
    saves.into_iter().min_by_key(trial_rank)
}

pub fn title_menu(catalog: &Catalog, folder: &SaveFolder) -> Menu {
    Menu::title(catalog, save_to_continue(folder.list()).map(|entry| save_line(catalog, &entry)))
}

pub fn save_line(catalog: &Catalog, entry: &SaveEntry) -> SaveLine {
    let header = match &entry.header {
        Ok(header) => header,
        Err(why) => {
            let about = catalog.tr_with("menu.save.unreadable", &[("why", why)]);
            return SaveLine { name: file_name(&entry.path), about, times: None, note: String::new() };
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

fn lines_with_branches(catalog: &Catalog, saves: &[SaveEntry]) -> Vec<SaveLine> {
    let has_branches = saves.iter().any(|entry| entry.branch() > 0);
    let line = |entry: &SaveEntry| {
        let note = || catalog.tr_with("menu.save.branch", &[("number", &(u64::from(entry.branch()) + 1))]);
        SaveLine { note: has_branches.then(note).unwrap_or_default(), ..save_line(catalog, entry) }
    };
    saves.iter().map(line).collect()
}

impl SaveMenus<'_> {
    /// A world is shown by its newest save that can be read, and by the longest that any was played.
    fn world_line(&self, saves: &[SaveEntry]) -> SaveLine {
        let catalog = self.world.catalog();
        let count = match saves.len() {
            1 => catalog.tr("menu.world.one-save").to_owned(),
            count => catalog.tr_with("menu.world.saves", &[("count", &count)]),
        };
        let is_current = !self.world.on_title && saves.iter().any(|entry| entry.world() == Some(self.saver.world_id));
        let note = if is_current { catalog.tr("menu.world.current").into() } else { String::new() };
        match saves.iter().find(|entry| entry.header.is_ok()).map(|entry| save_line(catalog, entry)) {
            Some(newest) => {
                let longest = saves.iter().filter_map(|entry| Some(entry.header.as_ref().ok()?.played_ticks)).max();
                let times = longest.zip(newest.times.map(|(_, age)| age));
                SaveLine { name: newest.about, about: count, times, note }
            }
            None => SaveLine { name: catalog.tr("menu.world.unreadable").into(), about: count, times: None, note },
        }
    }

    /// Every save, once those being written have been.
    pub fn entries(&mut self) -> Vec<SaveEntry> {
        self.saver.wait(self.world.catalog(), self.screens);
        self.saver.folder.list()
    }

    /// The title page or the pause menu, made afresh, since the saves may have changed.
    pub fn root_menu(&self) -> Menu {
        let sim = &self.world.session.sim;
        if self.world.on_title { title_menu(sim.catalog(), &self.saver.folder) } else { Menu::pause(sim) }
    }

    pub fn back(&mut self) {
        let Some(SaveListKind::World(world)) = self.screens.save_list_kind() else { return self.screens.pop() };
        // The rows stand for worlds again.
        self.open_list(SaveListKind::Worlds);
        let nth = self.screens.listed_saves.iter().position(|saves| saves[0].world() == world).unwrap_or(0);
        self.screens.menu = self.screens.menu.take().map(|menu| menu.selecting(Choice::OpenWorld(nth)));
    }

    /// A world that has no saves left gives way to the list of worlds.
    pub fn open_list(&mut self, kind: SaveListKind) {
        let (entries, catalog) = (self.entries(), self.world.catalog());
        let root = |choice| Some(self.root_menu().selecting(choice));
        let (listed, menu) = if kind == SaveListKind::Named {
            let named = Vec::from_iter(entries.into_iter().filter(|entry| name_of(entry).is_some()));
            let lines = named.iter().map(|entry| save_line(catalog, entry)).collect();
            (one_to_a_row(named), Menu::saves(lines, kind).over(root(Choice::OpenSave)))
        } else {
            let mut worlds = group_by_world(entries);
            let lines = worlds.iter().map(|saves| self.world_line(saves)).collect();
            let page = Menu::saves(lines, SaveListKind::Worlds).over(root(Choice::OpenLoad));
            match worlds.iter().position(|saves| kind == SaveListKind::World(saves[0].world())) {
                None => (worlds, page),
                Some(nth) => {
                    let menu = Menu::saves(lines_with_branches(catalog, &worlds[nth]), kind);
                    (one_to_a_row(worlds.swap_remove(nth)), menu.over(Some(page)))
                }
            }
        };
        (self.screens.listed_saves, self.screens.menu) = (listed, Some(menu));
    }

    fn listed(&self, row: usize) -> Option<&SaveEntry> {
        self.screens.listed_saves.get(row)?.first()
    }

    pub fn open_world(&mut self, row: usize) {
        self.listed(row).map(SaveEntry::world).into_iter().for_each(|world| self.open_list(SaveListKind::World(world)));
    }

    fn is_taken(&self, name: &str) -> bool {
        self.saver.folder.path_of(name).is_ok_and(|path| path.exists())
    }

    pub fn ask_name(&mut self) {
        let mut names = (1u32..).map(|nth| format!("{} {nth}", self.world.session.sim.scenario().name));
        let unused = names.find(|name| !self.is_taken(name)).unwrap_or_default();
        self.screens.push(Menu::name(unused));
    }

    /// Under the name of a listed save, or else the name that was typed. It asks before replacing one.
    pub fn save_as(&mut self, row: Option<usize>) {
        let typed = self.screens.menu.as_ref().and_then(Menu::typed_name);
        let Some(name) = row.map_or(typed, |row| name_of(self.listed(row)?).cloned()) else { return };
        if !self.is_taken(&name) {
            return self.save_named(name);
        }
        let words = self.world.catalog().tr_with("menu.overwrite.ask", &[("name", &name)]);
        let dialog = Menu::warning("menu.overwrite.heading", words, "menu.overwrite.yes");
        self.screens.ask(dialog, ConfirmedAction::Overwrite(name));
    }

    pub fn save_named(&mut self, name: String) {
        self.saver.save(Slot::Named(name), self.world, self.screens);
        self.screens.menu = Some(self.root_menu());
    }

    pub fn ask_to_delete(&mut self, row: usize) {
        let (Some(saves), catalog) = (self.screens.listed_saves.get(row), self.world.catalog()) else { return };
        let dialog = if self.screens.save_list_kind() == Some(SaveListKind::Worlds) {
            let line = self.world_line(saves);
            let world = format!("{}\n{}", line.in_full(catalog), line.note);
            let words = catalog.tr_with("menu.delete-world.ask", &[("world", &world.trim_end())]);
            Menu::warning("menu.delete-world.heading", words, "menu.delete-world.yes")
        } else {
            let save = save_line(catalog, &saves[0]).in_full(catalog);
            let words = catalog.tr_with("menu.delete.ask", &[("save", &save)]);
            Menu::warning("menu.delete.heading", words, "menu.delete.yes")
        };
        self.screens.ask(dialog, ConfirmedAction::Delete(saves.iter().map(|entry| entry.path.clone()).collect()));
    }

    pub fn delete(&mut self, paths: &[PathBuf]) {
        let deleted = paths.iter().try_for_each(|path| self.saver.folder.delete(path));
        deleted.unwrap_or_else(|error| self.screens.warn(format!("{error:#}")));
        self.screens.save_list_kind().into_iter().for_each(|kind| self.open_list(kind));
    }
}

fn one_to_a_row(saves: Vec<SaveEntry>) -> Vec<Vec<SaveEntry>> {
    saves.into_iter().map(|entry| vec![entry]).collect()
}

/// In the order of each world's first save. Files that do not tell their world make one group.
fn group_by_world(saves: Vec<SaveEntry>) -> Vec<Vec<SaveEntry>> {
    let (mut worlds, mut indices) = (Vec::new(), BTreeMap::new());
    for entry in saves {
        let index = *indices.entry(entry.world()).or_insert(worlds.len());
        worlds.resize_with(indices.len(), Vec::new);
        worlds[index].push(entry);
    }
    worlds
}
