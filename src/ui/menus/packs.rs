//! The list of the player's packs.

use super::saves::Scroll;
use super::{Choice, draw_label, row};
use crate::ui::theme::{self, AMBER, DIM, GREEN, INK, MARGIN, RED, bold, regular, text};
use crate::ui::trouble::Trouble;
use egui::{Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

const WIDTH: f32 = 440.0;
const ROW: f32 = 46.0;
const ROWS_SHOWN: usize = 7;
const ARROW_WIDTH: f32 = 34.0;

#[derive(Clone, PartialEq)]
pub enum PackState {
    Off,
    On,
    /// These two are on, but not in use.
    Missing,
    Broken(Vec<String>),
}

#[derive(Clone)]
pub struct PackLine {
    /// Its folder's.
    pub name: String,
    pub state: PackState,
}

pub(super) struct PackList {
    pub lines: Vec<PackLine>,
    /// Where packs go.
    folder: Option<String>,
    scroll: Scroll,
}

impl PackList {
    pub fn new(lines: Vec<PackLine>, folder: Option<String>) -> PackList {
        PackList { lines, folder, scroll: Scroll::default() }
    }

    pub fn choices(&self) -> Vec<Choice> {
        (0..self.lines.len()).map(Choice::SwitchPack).chain([Choice::Back]).collect()
    }

    pub fn hint(&self, gamepad: bool) -> &'static str {
        match (self.lines.is_empty(), gamepad) {
            (true, _) => "There are no packs yet",
            (false, true) => "A turns a pack on or off. Left and right on the pad move it; a later pack wins",
            (false, false) => "Enter turns a pack on or off. Left and Right move it; a later pack wins",
        }
    }

    pub fn draw(&mut self, ui: &Ui, screen: Rect, top: Pos2, selected: &mut usize) -> Option<Choice> {
        let (painter, rows) = (ui.painter(), self.lines.len());
        let on = self.lines.iter().filter(|line| line.state != PackState::Off).count();
        let shown = self.scroll.rows(ui, rows, ROWS_SHOWN, selected);
        let (mut at, mut chosen) = (top, None);
        for nth in shown.clone() {
            let area = Rect::from_min_size(at, vec2(WIDTH, ROW));
            chosen = chosen.or(row(ui, area, nth, selected).then_some(Choice::SwitchPack(nth)));
            draw_line(ui, area, &self.lines[nth], nth == *selected);
            for (by, can, right) in [(-1, nth > 0 && nth < on, ARROW_WIDTH), (1, nth + 1 < on, 0.0)] {
                let button =
                    Rect::from_x_y_ranges(area.right() - right - ARROW_WIDTH..=area.right() - right, area.y_range());
                chosen = (can && arrow(ui, button, nth, by)).then_some(Choice::MovePack(nth, by)).or(chosen);
            }
            at.y += ROW;
        }
        Scroll::draw_bar(painter, Rect::from_min_max(top, at + vec2(WIDTH, 0.0)), shown, rows);
        let back = Rect::from_min_size(at + vec2(0.0, 12.0), vec2(340.0, ROW));
        chosen = chosen.or(row(ui, back, rows, selected).then_some(Choice::Back));
        draw_label(painter, back, "Back", *selected == rows);

        let side = Rect::from_min_max(top + vec2(WIDTH + 36.0, 4.0), screen.max - vec2(MARGIN, 60.0));
        let place = self.folder.as_ref().map_or("This system has no folder to keep packs in.".into(), |folder| {
            format!("A pack is a folder with prefabs or chunks in it. Put yours in\n{folder}")
        });
        let below = side.with_min_y(theme::paragraph(painter, side.min, &place, side.width()) + 18.0);
        let trouble = |heading: &str, faults| _ = Trouble { heading: heading.into(), faults }.draw(painter, below);
        match self.lines.get(*selected).map(|line| &line.state) {
            Some(PackState::Broken(faults)) => {
                trouble("This pack is broken, so the game goes without it.", faults.clone())
            }
            Some(PackState::Missing) => {
                trouble("This pack's folder has gone, so the game goes without it.", Vec::new())
            }
            _ => {}
        }
        chosen
    }
}

fn draw_line(ui: &Ui, area: Rect, line: &PackLine, selected: bool) {
    const STATE_WIDTH: f32 = 96.0;
    let (state, colour) = match line.state {
        PackState::Off => ("Off", DIM),
        PackState::On => ("On", GREEN),
        PackState::Missing => ("Missing", RED),
        PackState::Broken(_) => ("Broken", RED),
    };
    text(ui.painter(), area.left_center() + vec2(20.0, 0.0), Align2::LEFT_CENTER, state, regular(17.0), colour);
    let (at, width) = (area.min + vec2(STATE_WIDTH, 10.0), WIDTH - STATE_WIDTH - ARROW_WIDTH * 2.0);
    let name = line.name.replace(char::is_control, " ");
    theme::clipped(ui.painter(), at, &name, bold(21.0), if selected { INK } else { DIM }, width);
}

/// It points up if `by` is negative. True if it was clicked.
fn arrow(ui: &Ui, area: Rect, nth: usize, by: i32) -> bool {
    let response = ui.interact(area, ui.scope_id().with((nth, by)), Sense::CLICK);
    let corners = [vec2(-8.0, -5.0), vec2(8.0, -5.0), vec2(0.0, 6.0)].map(|it| area.center() + it * by as f32);
    ui.painter().add(Shape::convex_polygon(corners.into(), if response.hovered() { AMBER } else { DIM }, Stroke::NONE));
    response.clicked()
}
