//! The menus: what each page offers, and how its rows are chosen.

mod away;
mod packs;
mod saves;
mod tables;

pub use away::Away;
pub use packs::{PackLine, PackState};
pub use saves::SaveLine;
pub use tables::ScoreLine;

use super::ControlNames;
use crate::content::{Catalog, ScenarioId};
use crate::sim::{Outcome, Sim};
use crate::ui::theme::{self, AMBER, DIM, GREEN, INK, RED, bold, regular, text};
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Ui, vec2};
use packs::PackList;
use saves::{NameField, SaveList};
use tables::{draw_controls, draw_results};

const LEFT: f32 = 80.0;
const ROW: f32 = 46.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Continue,
    Play(ScenarioId),
    Resume,
    OpenSave,
    OpenLoad,
    OpenPacks,
    /// These two hold a position in the list of packs. The second moves it so many places later.
    SwitchPack(usize),
    MovePack(usize, i32),
    Background,
    /// The same scenario and seed.
    Retry,
    /// The same scenario with another seed.
    Reroll,
    Title,
    Quit,
    NewSave,
    /// Under the name that was typed.
    SaveNamed,
    /// These three hold a position in the list of saves.
    SaveOver(usize),
    Load(usize),
    Delete(usize),
    /// Yes to a question, in these words.
    Agree(&'static str),
    Back,
    StopCatchingUp,
}

enum Page {
    /// With the save that Continue would load.
    Title(Option<SaveLine>),
    Pause,
    Score(Vec<ScoreLine>),
    Saves(SaveList),
    Packs(PackList),
    Name(NameField),
    Question(&'static str, String),
    Away(Away),
    Background,
}

pub struct Menu {
    page: Page,
    choices: Vec<Choice>,
    selected: usize,
    /// What Back returns to.
    parent: Option<Box<Menu>>,
}

impl Menu {
    fn new(page: Page, choices: impl IntoIterator<Item = Choice>) -> Menu {
        Menu { page, choices: choices.into_iter().collect(), selected: 0, parent: None }
    }

    pub fn title(catalog: &Catalog, latest: Option<SaveLine>) -> Menu {
        let mut listed: Vec<_> = ScenarioId::all(catalog).filter_map(|id| Some((catalog[id].menu?, id))).collect();
        listed.sort_unstable();
        let first = latest.as_ref().map(|_| Choice::Continue);
        let scenarios = listed.into_iter().map(|(_, id)| Choice::Play(id));
        Menu::new(
            Page::Title(latest),
            first.into_iter().chain(scenarios).chain([Choice::OpenLoad, Choice::OpenPacks, Choice::Quit]),
        )
    }

    pub fn pause(sim: &Sim) -> Menu {
        let saving = [Choice::OpenSave, Choice::OpenLoad].into_iter().filter(|_| sim.scenario().contest.is_none());
        let background = sim.scenario().building.then_some(Choice::Background);
        let leaving = [Choice::Retry, Choice::Title, Choice::Quit];
        Menu::new(Page::Pause, [Choice::Resume].into_iter().chain(saving).chain(background).chain(leaving))
    }

    pub fn score(best: Vec<ScoreLine>) -> Menu {
        Menu::new(Page::Score(best), [Choice::Retry, Choice::Reroll, Choice::Title])
    }

    pub fn saves(lines: Vec<SaveLine>, saving: bool) -> Menu {
        let rows = (0..lines.len()).map(if saving { Choice::SaveOver } else { Choice::Load });
        let choices = saving.then_some(Choice::NewSave).into_iter().chain(rows).chain([Choice::Back]);
        Menu::new(Page::Saves(SaveList::new(lines, saving)), choices)
    }

    /// `folder` is where packs go.
    pub fn packs(lines: Vec<PackLine>, folder: Option<String>) -> Menu {
        let list = PackList::new(lines, folder);
        let choices = list.choices();
        Menu::new(Page::Packs(list), choices)
    }

    /// If it is the list of packs. The selection goes with its pack.
    pub fn relist_packs(&mut self, lines: &[PackLine]) {
        let name = self.pack_name(self.selected);
        let Page::Packs(list) = &mut self.page else { return };
        list.lines = lines.to_vec();
        self.selected = lines.iter().position(|line| Some(&line.name) == name.as_ref()).unwrap_or(lines.len());
        self.choices = list.choices();
    }

    pub fn pack_name(&self, nth: usize) -> Option<String> {
        if let Page::Packs(list) = &self.page { Some(list.lines.get(nth)?.name.clone()) } else { None }
    }

    /// After a reload, the title page offers what `title` does.
    pub fn renew_first_page(&mut self, title: &Menu) {
        if let Some(parent) = &mut self.parent {
            return parent.renew_first_page(title);
        }
        if let (Page::Title(_), Page::Title(_)) = (&self.page, &title.page) {
            let chosen = title.choices.iter().position(|choice| Some(*choice) == self.chosen());
            (self.selected, self.choices) = (chosen.unwrap_or(0), title.choices.clone());
        }
    }

    /// It names resources by their place in the catalog.
    pub fn lists_goods(&self) -> bool {
        matches!(&self.page, Page::Away(away) if away.is_over())
            || self.parent.as_ref().is_some_and(|it| it.lists_goods())
    }

    /// `suggested` is used if nothing is typed, as with a gamepad.
    pub fn name(suggested: String) -> Menu {
        Menu::new(Page::Name(NameField::new(suggested)), [Choice::SaveNamed, Choice::Back])
    }

    pub fn offer(heading: &'static str, words: String, yes: Option<&'static str>) -> Menu {
        Menu::new(Page::Question(heading, words), yes.map(Choice::Agree).into_iter().chain([Choice::Back]))
    }

    /// Starts on Back, so that a second press of the same key loses nothing.
    pub fn warning(heading: &'static str, words: String, yes: &'static str) -> Menu {
        Menu { selected: 1, ..Menu::offer(heading, words, Some(yes)) }
    }

    pub fn away(away: Away) -> Menu {
        let choice = if away.is_over() { Choice::Resume } else { Choice::StopCatchingUp };
        Menu::new(Page::Away(away), [choice])
    }

    pub fn background() -> Menu {
        Menu::new(Page::Background, [])
    }

    pub fn over(self, parent: Option<Menu>) -> Menu {
        Menu { parent: parent.map(Box::new), ..self }
    }

    pub fn back(self) -> Option<Menu> {
        self.parent.map(|parent| *parent)
    }

    fn root(&self) -> &Page {
        self.parent.as_ref().map_or(&self.page, |parent| parent.root())
    }

    /// The world stands still behind it.
    pub fn pauses_action(&self) -> bool {
        !matches!(self.root(), Page::Title(_) | Page::Score(_))
    }

    /// The factory stands still too, even if the window is then hidden.
    pub fn pauses_factory(&self) -> bool {
        self.pauses_action() && !matches!(self.page, Page::Away(_) | Page::Background)
    }

    /// What Escape does.
    pub fn way_out(&self) -> Option<Choice> {
        self.choices.iter().copied().find(|choice| matches!(choice, Choice::Back | Choice::Resume))
    }

    pub fn step(&mut self, rows: i32) {
        self.selected = (self.selected as i32 + rows).rem_euclid(self.choices.len().max(1) as i32) as usize;
    }

    pub fn chosen(&self) -> Option<Choice> {
        self.choices.get(self.selected).copied()
    }

    pub fn typed_name(&self) -> Option<String> {
        if let Page::Name(field) = &self.page { Some(field.name()) } else { None }
    }

    pub(super) fn draw(&mut self, ui: &mut Ui, screen: Rect, sim: &Sim, controls: &ControlNames) -> Option<Choice> {
        let gamepad = controls.gamepad;
        let painter = &ui.painter().clone();
        shade(painter, screen, if matches!(self.page, Page::Title(_)) { 0 } else { 170 });
        let top = egui::pos2(screen.left() + LEFT, screen.center().y - 250.0);
        self.draw_heading(painter, top, sim, gamepad);
        let mut at = top + vec2(0.0, 150.0);
        let (side, mut entered) = (egui::pos2(screen.center().x + 10.0, at.y), None);
        match &mut self.page {
            Page::Title(_) | Page::Background => {}
            Page::Pause => draw_controls(painter, side, sim, gamepad),
            Page::Score(best) => draw_results(painter, side, sim, best),
            Page::Saves(list) => return list.draw(ui, at, &self.choices, &mut self.selected),
            Page::Packs(list) => return list.draw(ui, screen, at, &mut self.selected),
            Page::Name(field) => {
                entered = field.draw(ui, at).then_some(Choice::SaveNamed);
                at.y += 76.0;
            }
            Page::Question(_, words) => at.y = theme::paragraph(painter, at + vec2(4.0, 0.0), words, 780.0) + 28.0,
            Page::Away(away) => at.y = away.draw(painter, at + vec2(4.0, 0.0), sim.catalog()) + 28.0,
        }

        let height = ROW.min(330.0 / self.choices.len() as f32);
        for (nth, choice) in self.choices.iter().enumerate() {
            let area = Rect::from_min_size(at, vec2(340.0, height));
            entered = entered.or(row(ui, area, nth, &mut self.selected).then_some(*choice));
            draw_label(painter, area, label(sim, *choice), nth == self.selected);
            at.y += height;
        }
        let about = match (&self.page, self.chosen()) {
            (_, Some(Choice::Play(scenario))) => sim.catalog()[scenario].about.clone(),
            (Page::Title(Some(latest)), Some(Choice::Continue)) => latest.in_full(),
            _ => String::new(),
        };
        theme::paragraph(painter, at + vec2(4.0, 25.0), &about, 440.0);
        entered
    }

    fn draw_heading(&self, painter: &Painter, top: Pos2, sim: &Sim, gamepad: bool) {
        let scenario = sim.scenario().name.as_str();
        let (heading, colour, line) = match (&self.page, sim.progress().outcome) {
            (Page::Title(_), _) => ("RINGBREAKER", INK, "Break the city. Build from the rubble. Relight the ring."),
            (Page::Pause, _) => ("PAUSED", INK, scenario),
            (Page::Score(_), Outcome::Won) => ("VICTORY", GREEN, scenario),
            (Page::Score(_), _) => ("WRECKED", RED, scenario),
            (Page::Saves(list), _) => (if list.saving { "SAVE" } else { "LOAD" }, INK, saves::hint(list, gamepad)),
            (Page::Packs(list), _) => ("PACKS", INK, list.hint(gamepad)),
            (Page::Name(_), _) => ("SAVE", INK, "Type a name, or keep this one"),
            (Page::Question(heading, _), _) => (*heading, INK, ""),
            (Page::Away(away), _) => (if away.is_over() { "WELCOME BACK" } else { "CATCHING UP" }, INK, scenario),
            (Page::Background, _) => {
                ("BACKGROUND MODE", INK, "Nothing is drawn, and the factory runs on. Press any key to return.")
            }
        };
        let title = text(painter, top, Align2::LEFT_TOP, heading, bold(68.0), colour);
        text(painter, title.left_bottom() + vec2(4.0, 2.0), Align2::LEFT_TOP, line, regular(19.0), AMBER);
    }
}

/// The ground of the `nth` choice, which a moving pointer selects. True if it was clicked.
pub(super) fn row(ui: &Ui, area: Rect, nth: usize, selected: &mut usize) -> bool {
    let response = ui.interact(area, ui.scope_id().with(nth), Sense::CLICK);
    if response.contains_pointer() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
        *selected = nth;
    }
    if nth == *selected {
        let plate = area.shrink2(vec2(0.0, 3.0));
        ui.painter().rect_filled(plate, 2.0, AMBER.gamma_multiply(0.16));
        ui.painter().rect_filled(plate.with_max_x(area.left() + 4.0), 0.0, AMBER);
    }
    response.clicked()
}

pub(super) fn draw_label(painter: &Painter, area: Rect, words: &str, selected: bool) {
    let (at, font) = (area.left_center() + vec2(20.0, 0.0), bold(area.height().min(ROW) * 0.54));
    text(painter, at, Align2::LEFT_CENTER, words, font, if selected { INK } else { DIM });
}

fn label(sim: &Sim, choice: Choice) -> &str {
    match choice {
        Choice::Continue => "Continue",
        Choice::Play(scenario) => &sim.catalog()[scenario].name,
        Choice::Resume => "Resume",
        Choice::OpenSave | Choice::NewSave | Choice::SaveNamed | Choice::SaveOver(_) => "Save",
        Choice::OpenLoad | Choice::Load(_) => "Load",
        Choice::OpenPacks | Choice::SwitchPack(_) | Choice::MovePack(..) => "Packs",
        Choice::Background => "Background mode",
        Choice::Retry if sim.scenario().contest.is_some() => "Try again",
        Choice::Retry => "Start over",
        Choice::Reroll => "Try a new layout",
        Choice::Title => "Title screen",
        Choice::Quit => "Quit",
        Choice::Delete(_) => "Delete",
        Choice::Agree(words) => words,
        Choice::Back => "Back",
        Choice::StopCatchingUp => "Stop, and forfeit the rest",
    }
}

/// Darkest on the left, under the words.
fn shade(painter: &Painter, screen: Rect, right_alpha: u8) {
    let mut mesh = egui::Mesh::default();
    for (corner, alpha) in [
        (screen.left_top(), 225),
        (screen.left_bottom(), 225),
        (screen.right_top(), right_alpha),
        (screen.right_bottom(), right_alpha),
    ] {
        mesh.colored_vertex(corner, Color32::from_black_alpha(alpha));
    }
    mesh.indices = vec![0, 1, 2, 2, 1, 3];
    painter.add(mesh);
}
