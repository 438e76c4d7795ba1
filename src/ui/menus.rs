//! The title screen, the pause menu and the score screen.

use super::theme::{self, AMBER, CYAN, DIM, GREEN, INK, RED, bold, number, regular, text};
use crate::content::{Catalog, Contest, ScenarioId};
use crate::sim::{Outcome, Sim};
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Ui, vec2};

const LEFT: f32 = 80.0;
const ROW: f32 = 46.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Play(ScenarioId),
    Resume,
    /// The same scenario and seed.
    Retry,
    /// The same scenario with another seed.
    Reroll,
    Title,
    Quit,
}

/// One row of a table of best scores.
pub struct ScoreLine {
    pub score: u64,
    pub won: bool,
    pub ticks: u32,
    pub metres: u32,
    pub is_new: bool,
}

enum Page {
    Title,
    Pause,
    Score(Vec<ScoreLine>),
}

pub struct Menu {
    page: Page,
    choices: Vec<Choice>,
    selected: usize,
}

impl Menu {
    pub fn title(catalog: &Catalog) -> Menu {
        let mut listed: Vec<_> = ScenarioId::all(catalog).filter_map(|id| Some((catalog[id].menu?, id))).collect();
        listed.sort_unstable();
        let choices = listed.into_iter().map(|(_, id)| Choice::Play(id)).chain([Choice::Quit]).collect();
        Menu { page: Page::Title, choices, selected: 0 }
    }

    pub fn pause() -> Menu {
        Menu {
            page: Page::Pause,
            choices: vec![Choice::Resume, Choice::Retry, Choice::Title, Choice::Quit],
            selected: 0,
        }
    }

    pub fn score(best: Vec<ScoreLine>) -> Menu {
        Menu { page: Page::Score(best), choices: vec![Choice::Retry, Choice::Reroll, Choice::Title], selected: 0 }
    }

    /// The world stands still behind it, and Escape closes it.
    pub fn is_pause(&self) -> bool {
        matches!(self.page, Page::Pause)
    }

    pub fn step(&mut self, rows: i32) {
        self.selected = (self.selected as i32 + rows).rem_euclid(self.choices.len() as i32) as usize;
    }

    pub fn chosen(&self) -> Choice {
        self.choices[self.selected]
    }

    pub(super) fn draw(&mut self, ui: &Ui, screen: Rect, sim: &Sim, gamepad: bool) -> Option<Choice> {
        let painter = ui.painter();
        shade(painter, screen, if matches!(self.page, Page::Title) { 0 } else { 150 });
        let top = egui::pos2(screen.left() + LEFT, screen.center().y - 250.0);
        let side = egui::pos2(screen.center().x + 10.0, top.y + 150.0);
        let (heading, colour, line) = match (&self.page, sim.progress().outcome) {
            (Page::Title, _) => ("RINGBREAKER", INK, "Break the city. Build from the rubble. Relight the ring."),
            (Page::Pause, _) => ("PAUSED", INK, sim.scenario().name.as_str()),
            (Page::Score(_), Outcome::Won) => ("VICTORY", GREEN, sim.scenario().name.as_str()),
            (Page::Score(_), _) => ("WRECKED", RED, sim.scenario().name.as_str()),
        };
        let title = text(painter, top, Align2::LEFT_TOP, heading, bold(68.0), colour);
        text(painter, title.left_bottom() + vec2(4.0, 2.0), Align2::LEFT_TOP, line, regular(19.0), AMBER);
        match &self.page {
            Page::Title => {}
            Page::Pause => draw_controls(painter, side, sim, gamepad),
            Page::Score(best) => draw_results(painter, side, sim, best),
        }

        let mut clicked = None;
        let row_height = ROW.min(330.0 / self.choices.len() as f32);
        for (nth, choice) in self.choices.iter().enumerate() {
            let area = Rect::from_min_size(top + vec2(0.0, 150.0 + nth as f32 * row_height), vec2(340.0, row_height));
            let response = ui.interact(area, ui.scope_id().with(nth), Sense::CLICK);
            if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                self.selected = nth;
            }
            clicked = clicked.or(response.clicked().then_some(*choice));
            let selected = nth == self.selected;
            if selected {
                painter.rect_filled(area.shrink2(vec2(0.0, 3.0)), 2.0, AMBER.gamma_multiply(0.16));
                painter.rect_filled(area.shrink2(vec2(0.0, 3.0)).with_max_x(area.left() + 4.0), 0.0, AMBER);
            }
            text(
                painter,
                area.left_center() + vec2(20.0, 0.0),
                Align2::LEFT_CENTER,
                label(sim, *choice),
                bold(row_height * 0.54),
                if selected { INK } else { DIM },
            );
        }
        if let Choice::Play(scenario) = self.chosen() {
            let about = painter.layout(sim.catalog()[scenario].about.clone(), regular(18.0), INK, 420.0);
            painter.galley(top + vec2(4.0, 175.0 + self.choices.len() as f32 * row_height), about, INK);
        }
        clicked
    }
}

fn label(sim: &Sim, choice: Choice) -> &str {
    match choice {
        Choice::Play(scenario) => &sim.catalog()[scenario].name,
        Choice::Resume => "Resume",
        Choice::Retry if sim.scenario().contest.is_some() => "Try again",
        Choice::Retry => "Start over",
        Choice::Reroll => "Try a new layout",
        Choice::Title => "Title screen",
        Choice::Quit => "Quit",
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

/// Returns where the next row goes.
fn row(painter: &Painter, at: Pos2, left: &str, right: &str, colour: Color32) -> Pos2 {
    const WIDTH: f32 = 400.0;
    text(painter, at, Align2::LEFT_TOP, left, regular(17.0), if colour == INK { DIM } else { colour });
    text(painter, at + vec2(WIDTH, 0.0), Align2::RIGHT_TOP, right, bold(17.0), colour);
    at + vec2(0.0, 26.0)
}

fn draw_controls(painter: &Painter, at: Pos2, sim: &Sim, gamepad: bool) {
    let controls = [
        ("Fly", "W A S D", "Left stick"),
        ("Aim and steer", "Pointer", "Right stick"),
        ("Turn the camera", "Q  E", "Right stick"),
        ("Boost, and ram", "Shift", "A or a bumper"),
        ("Torch", "Left button", "Right trigger"),
        ("Tether; let go to throw", "Right button", "Left trigger"),
        if sim.scenario().building { ("Build view", "Tab", "Y") } else { ("Try again", "R", "Start") },
        ("Pause", "Space", "Select"),
        ("Mute", "F8", "F8"),
        ("Full screen", "F11", "F11"),
    ];
    controls
        .iter()
        .fold(at, |at, (action, key, button)| row(painter, at, action, if gamepad { button } else { key }, INK));
}

fn draw_results(painter: &Painter, mut at: Pos2, sim: &Sim, best: &[ScoreLine]) {
    let (progress, timed) = (sim.progress(), sim.scenario().contest == Some(Contest::Time));
    text(painter, at + vec2(400.0, -70.0), Align2::RIGHT_TOP, &number(progress.score), bold(52.0), INK);
    text(painter, at + vec2(0.0, -42.0), Align2::LEFT_TOP, "SCORE", bold(17.0), AMBER);
    let measure = |ticks, metres: u32| if timed { theme::clock(ticks) } else { format!("{} m", number(metres.into())) };
    at = row(
        painter,
        at,
        if timed { "Time" } else { "Distance" },
        &measure(progress.ended.unwrap_or_default().0, progress.distance),
        INK,
    );
    let counts = [
        ("Towers felled", progress.towers_felled),
        ("Longest chain", progress.best_chain),
        ("Wardens downed", progress.wardens),
        ("Tokens", progress.tokens),
        ("Near misses", progress.near_misses),
    ];
    for (name, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
        at = row(painter, at, name, &number(count.into()), INK);
    }
    if !best.is_empty() {
        at = row(painter, at + vec2(0.0, 22.0), "BEST", "", AMBER);
    }
    for (nth, line) in best.iter().enumerate() {
        let how = format!(
            "{}.   {}{}",
            nth + 1,
            measure(line.ticks, line.metres),
            if timed && !line.won { ", wrecked" } else { "" }
        );
        at = row(painter, at, &how, &number(line.score), if line.is_new { CYAN } else { INK });
    }
}
