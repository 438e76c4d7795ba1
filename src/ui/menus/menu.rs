//! A menu's state: its page, its choices and its selection.

use super::labels::{difficulties, in_menu_order};
use super::options::OptionsPage;
use super::packs::PackList;
use super::prelude::*;
use super::saves::{NameField, SaveList};
use super::{CatchUpProgress, Options, PackLine, SaveLine, SaveListKind, ScoreLine};

/// New game starts this scenario.
pub const CAMPAIGN: &str = "campaign";

/// The text keys of a dialog's heading, and of its yes button if it has one.
#[derive(Clone, Copy)]
pub struct DialogKeys(pub &'static str, pub Option<&'static str>);

pub(super) enum Page {
    /// With the save that Continue would load.
    Title(Option<SaveLine>),
    Scenarios,
    Difficulty,
    Pause,
    Options(OptionsPage),
    Score(Vec<ScoreLine>),
    Saves(SaveList),
    Packs(PackList),
    Name(NameField),
    Dialog(DialogKeys, String),
    CatchUp(CatchUpProgress),
    Background,
}

pub struct Menu {
    pub(super) page: Page,
    pub(super) choices: Vec<Choice>,
    pub(super) selected: usize,
    pub(super) scroll: Scroll,
    /// What Back returns to.
    parent: Option<Box<Menu>>,
}

impl Menu {
    fn new(choices: impl IntoIterator<Item = Choice>, page: Page) -> Menu {
        Menu { page, choices: choices.into_iter().collect(), selected: 0, scroll: Scroll::default(), parent: None }
    }

    pub fn title(catalog: &Catalog, latest: Option<SaveLine>) -> Menu {
        let first = [latest.as_ref().map(|_| Choice::Continue), ScenarioId::named(catalog, CAMPAIGN).map(Choice::New)];
        let rest = [Choice::OpenLoad, Choice::OpenScenarios, Choice::OpenSettings, Choice::OpenPacks, Choice::Quit];
        Menu::new(first.into_iter().flatten().chain(rest), Page::Title(latest))
    }

    pub fn scenarios(catalog: &Catalog) -> Menu {
        let others = ScenarioId::all(catalog).filter(|id| catalog[*id].id != CAMPAIGN);
        let rows = in_menu_order(others.map(|id| (catalog[id].menu, id))).into_iter().map(Choice::Play);
        Menu::new(rows.chain([Choice::Back]), Page::Scenarios)
    }

    /// It starts on `usual`. `None` if there is nothing to choose from.
    pub fn difficulty(catalog: &Catalog, usual: DifficultyId, choice: impl Fn(DifficultyId) -> Choice) -> Option<Menu> {
        let rows = Some(difficulties(catalog)).filter(|rows| !rows.is_empty())?;
        Some(Menu::new(rows.into_iter().map(&choice).chain([Choice::Back]), Page::Difficulty).selecting(choice(usual)))
    }

    pub fn pause(sim: &Sim) -> Menu {
        let is_saved = sim.can_be_saved();
        let rows = [
            (Choice::Resume, true),
            (Choice::OpenSave, is_saved),
            (Choice::OpenLoad, is_saved),
            (Choice::QuickSave, is_saved),
            (Choice::QuickLoad, is_saved),
            (Choice::OpenMap, !sim.sectors().is_empty()),
            (Choice::OpenDifficulty, sim.difficulty().is_some() && !difficulties(sim.catalog()).is_empty()),
            (Choice::Photo, true),
            (Choice::OpenSettings, true),
            (Choice::OpenStereo, true),
            (Choice::Background, sim.scenario().building),
            (Choice::Retry, true),
            (Choice::Title, true),
            (Choice::Quit, true),
        ];
        Menu::new(rows.into_iter().filter_map(|(choice, is_offered)| is_offered.then_some(choice)), Page::Pause)
    }

    /// A side panel is small, and leaves the world in view.
    pub fn options(options: Options, is_side_panel: bool) -> Menu {
        let page = OptionsPage { options, cell: 0, is_side_panel };
        Menu::new(page.choices(), Page::Options(page))
    }

    pub fn is_side_panel(&self) -> bool {
        matches!(&self.page, Page::Options(page) if page.is_side_panel)
    }

    /// Replaces the rows, if it is the settings page.
    pub fn refresh_options(&mut self, options: impl FnOnce() -> Options) {
        let Page::Options(page) = &mut self.page else { return };
        let before = std::mem::replace(&mut page.options, options());
        if before.tab != page.options.tab {
            (self.selected, self.scroll, page.cell) = Default::default();
        }
        self.choices = page.choices();
    }

    pub fn is_options(&self) -> bool {
        matches!(self.page, Page::Options(_))
    }

    /// A game that is no contest can go back to a save.
    pub fn score(sim: &Sim, best: Vec<ScoreLine>) -> Menu {
        let load = sim.scenario().contest.is_none().then_some(Choice::OpenLoad);
        Menu::new([Choice::Retry].into_iter().chain(load).chain([Choice::Reroll, Choice::Title]), Page::Score(best))
    }

    pub fn saves(lines: Vec<SaveLine>, listing: SaveListKind) -> Menu {
        let (first, row): (_, fn(usize) -> Choice) = match listing {
            SaveListKind::Named => (Some(Choice::NewSave), Choice::SaveOver),
            SaveListKind::Worlds => (None, Choice::OpenWorld),
            SaveListKind::World(_) => (None, Choice::Load),
        };
        let choices = first.into_iter().chain((0..lines.len()).map(row)).chain([Choice::Back]);
        Menu::new(choices, Page::Saves(SaveList { lines, listing }))
    }

    pub fn listing(&self) -> Option<SaveListKind> {
        if let Page::Saves(list) = &self.page { Some(list.listing) } else { None }
    }

    /// `folder` is where packs go.
    pub fn packs(lines: Vec<PackLine>, folder: Option<String>) -> Menu {
        let list = PackList::new(lines, folder);
        Menu::new(list.choices(), Page::Packs(list))
    }

    pub fn is_packs(&self) -> bool {
        matches!(self.page, Page::Packs(_))
    }

    /// Replaces the rows, if it is the list of packs. The selection follows its pack.
    pub fn refresh_packs(&mut self, lines: &[PackLine]) {
        let name = self.pack_name(self.selected);
        let Page::Packs(list) = &mut self.page else { return };
        list.lines = lines.to_vec();
        self.selected = lines.iter().position(|line| Some(&line.name) == name.as_ref()).unwrap_or(lines.len());
        self.choices = list.choices();
    }

    pub fn pack_name(&self, nth: usize) -> Option<String> {
        if let Page::Packs(list) = &self.page { Some(list.lines.get(nth)?.name.clone()) } else { None }
    }

    /// After a reload, which may renumber what pages list: the title page offers what `title` does, and the lists of
    /// scenarios and difficulties close.
    pub fn reloaded(mut self, title: &impl Fn() -> Menu) -> Option<Menu> {
        self.parent = self.parent.take().and_then(|parent| parent.reloaded(title)).map(Box::new);
        match self.page {
            Page::Scenarios | Page::Difficulty => return self.back(),
            Page::Title(_) => {
                let title = title();
                let chosen = title.choices.iter().position(|choice| Some(*choice) == self.chosen());
                (self.selected, self.choices) = (chosen.unwrap_or(0), title.choices);
            }
            _ => {}
        }
        Some(self)
    }

    /// It holds resource ids, which a reload may renumber.
    pub fn lists_goods(&self) -> bool {
        matches!(&self.page, Page::CatchUp(catch_up) if catch_up.is_over())
            || self.parent.as_ref().is_some_and(|it| it.lists_goods())
    }

    /// `suggested` is used if nothing is typed, as with a gamepad.
    pub fn name(suggested: String) -> Menu {
        let field = NameField { typed: String::new(), suggested, is_new: true };
        Menu::new([Choice::SaveNamed, Choice::Back], Page::Name(field))
    }

    pub fn dialog(keys: DialogKeys, text: String) -> Menu {
        Menu::new(keys.1.map(|_| Choice::Agree).into_iter().chain([Choice::Back]), Page::Dialog(keys, text))
    }

    /// Starts on Back, so that a second press of the same key loses nothing.
    pub fn warning(heading: &'static str, text: String, yes: &'static str) -> Menu {
        Menu { selected: 1, ..Menu::dialog(DialogKeys(heading, Some(yes)), text) }
    }

    /// Adds a choice before the last, which is Back.
    pub fn also_offering(mut self, choice: Choice) -> Menu {
        self.choices.insert(self.choices.len().saturating_sub(1), choice);
        self
    }

    pub fn catch_up(catch_up: CatchUpProgress) -> Menu {
        let choice = if catch_up.is_over() { Choice::Resume } else { Choice::PlayNow };
        Menu::new([choice], Page::CatchUp(catch_up))
    }

    pub fn background() -> Menu {
        Menu::new([], Page::Background)
    }

    /// Selects a choice, or else the first row.
    pub fn selecting(self, choice: Choice) -> Menu {
        Menu { selected: self.choices.iter().position(|it| *it == choice).unwrap_or(0), ..self }
    }

    pub fn over(self, parent: Option<Menu>) -> Menu {
        Menu { parent: parent.map(Box::new), ..self }
    }

    pub fn back(self) -> Option<Menu> {
        self.parent.map(|parent| *parent)
    }

    pub(super) fn root(&self) -> &Page {
        self.parent.as_ref().map_or(&self.page, |parent| parent.root())
    }

    /// The world stands still behind it.
    pub fn pauses_action(&self) -> bool {
        !matches!(self.root(), Page::Title(_) | Page::Score(_))
    }

    /// The factory stands still too, even if the window is then hidden.
    pub fn pauses_factory(&self) -> bool {
        self.pauses_action() && !matches!(self.page, Page::CatchUp(_) | Page::Background)
    }

    /// What Escape does.
    pub fn cancel_choice(&self) -> Option<Choice> {
        self.choices.iter().copied().find(|choice| matches!(choice, Choice::Back | Choice::Resume | Choice::PlayNow))
    }

    pub fn step(&mut self, rows: i32) {
        self.selected = (self.selected as i32 + rows).rem_euclid(self.choices.len().max(1) as i32) as usize;
    }

    /// What left and right do.
    pub fn adjust(&mut self, by: i32) -> Option<Choice> {
        match (self.chosen(), &mut self.page) {
            (Some(Choice::SwitchPack(nth)), _) => Some(Choice::MovePack(nth, by)),
            (_, Page::Options(page)) => {
                let change = page.adjust(self.selected, by);
                self.choices = page.choices();
                change.map(Choice::Setting)
            }
            _ => None,
        }
    }

    pub fn switch_tab(&mut self, by: i32) -> Option<Choice> {
        if let Page::Packs(list) = &mut self.page {
            list.card_page += by;
        }
        let Page::Options(OptionsPage { options, .. }) = &self.page else { return None };
        let tab = (options.tab as i32 + by).rem_euclid(options.tabs.len() as i32) as usize;
        Some(Choice::Setting(OptionChange::Tab(tab)))
    }

    /// What the Delete key does.
    pub fn delete_choice(&self) -> Option<Choice> {
        use OptionChange::{Bind, Unbind};
        match self.chosen()? {
            Choice::OpenWorld(nth) | Choice::Load(nth) | Choice::SaveOver(nth) => Some(Choice::Delete(nth)),
            Choice::Setting(Bind { row, cell }) => Some(Choice::Setting(Unbind { row, cell })),
            _ => None,
        }
    }

    pub fn chosen(&self) -> Option<Choice> {
        self.choices.get(self.selected).copied()
    }

    pub fn typed_name(&self) -> Option<String> {
        if let Page::Name(field) = &self.page { Some(field.name()) } else { None }
    }
}
