//! The list of saves, and the field that a new one is named in.

use super::{Choice, draw_label, row};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::ui::theme::{self, AMBER, DIM, INK, RED, bold, regular, span, text};
use egui::{Align2, Painter, Pos2, Rect, Sense, Ui, vec2};
use std::ops::Range;

const WIDTH: f32 = 800.0;
const ROW: f32 = 54.0;
const ROWS_SHOWN: usize = 6;
const DELETE_WIDTH: f32 = 96.0;
const MAX_NAME_LETTERS: usize = 200;

pub struct SaveLine {
    pub name: String,
    /// The scenario or, for a save that cannot be read, the reason.
    pub about: String,
    /// How long it was played, and how many seconds ago it was saved.
    pub times: Option<(Ticks, u64)>,
}

impl SaveLine {
    fn details(&self) -> String {
        let Some((played, age)) = self.times else { return self.about.clone() };
        format!("{}  ·  {} played  ·  saved {} ago", self.about, span((played / TICKS_PER_SECOND).into()), span(age))
    }

    pub fn in_full(&self) -> String {
        format!("{}\n{}", self.name, self.details())
    }
}

pub(super) struct SaveList {
    lines: Vec<SaveLine>,
    pub saving: bool,
    scroll: Scroll,
}

pub(super) fn hint(list: &SaveList, gamepad: bool) -> &'static str {
    match (list.saving, list.lines.is_empty(), gamepad) {
        (false, true, _) => "There are no saves yet",
        (true, true, _) => "",
        (.., true) => "A chooses a save, and X deletes it",
        (.., false) => "Enter chooses a save, and the Delete key removes it",
    }
}

impl SaveList {
    pub fn new(lines: Vec<SaveLine>, saving: bool) -> SaveList {
        SaveList { lines, saving, scroll: Scroll::default() }
    }

    /// The last of `choices` is Back, which does not scroll.
    pub fn draw(&mut self, ui: &Ui, top: Pos2, choices: &[Choice], selected: &mut usize) -> Option<Choice> {
        let (painter, rows) = (ui.painter(), choices.len() - 1);
        let shown = self.scroll.rows(ui, rows, ROWS_SHOWN, selected);
        let (mut at, mut chosen) = (top, None);
        for (nth, choice) in choices[..rows].iter().enumerate().skip(shown.start).take(shown.len()) {
            let area = Rect::from_min_size(at, vec2(WIDTH, ROW));
            chosen = chosen.or(row(ui, area, nth, selected).then_some(*choice));
            match *choice {
                Choice::Load(line) | Choice::SaveOver(line) => {
                    let deleted = draw_line(ui, area, &self.lines[line], nth == *selected);
                    chosen = deleted.then_some(Choice::Delete(line)).or(chosen);
                }
                _ => draw_label(painter, area, "New save", nth == *selected),
            }
            at.y += ROW;
        }
        Scroll::draw_bar(painter, Rect::from_min_max(top, at + vec2(WIDTH, 0.0)), shown, rows);
        let back = Rect::from_min_size(at + vec2(0.0, 12.0), vec2(340.0, 46.0));
        chosen = chosen.or(row(ui, back, rows, selected).then_some(Choice::Back));
        draw_label(painter, back, "Back", *selected == rows);
        chosen
    }
}

/// How far a long list of choices has scrolled.
#[derive(Default)]
pub(super) struct Scroll {
    /// The first row shown. A touchpad leaves it between two.
    scrolled: f32,
    /// The selection that was last scrolled to.
    followed: usize,
}

impl Scroll {
    /// Which of `rows` to show, `most` at a time.
    pub fn rows(&mut self, ui: &Ui, rows: usize, most: usize, selected: &mut usize) -> Range<usize> {
        let notches =
            |event: &egui::Event| if let egui::Event::MouseWheel { delta, .. } = event { delta.y } else { 0.0 };
        self.scrolled -= ui.input(|input| input.events.iter().map(notches).sum::<f32>());
        if *selected != self.followed && *selected < rows {
            self.scrolled = self.scrolled.clamp((*selected + 1).saturating_sub(most) as f32, *selected as f32);
        }
        self.scrolled = self.scrolled.clamp(0.0, rows.saturating_sub(most) as f32);
        let first = self.scrolled.round() as usize;
        // The wheel takes the selection along, so that no key acts on a row that cannot be seen.
        if *selected < rows {
            *selected = (*selected).clamp(first, first + most - 1);
        }
        self.followed = *selected;
        first..rows.min(first + most)
    }

    /// To the right of `list`, if not all of it is shown.
    pub fn draw_bar(painter: &Painter, list: Rect, shown: Range<usize>, rows: usize) {
        if shown.len() < rows {
            let track = Rect::from_min_max(list.right_top() + vec2(10.0, 3.0), list.max + vec2(14.0, -3.0));
            let [from, to] =
                [shown.start, shown.end].map(|row| track.top() + track.height() * row as f32 / rows as f32);
            painter.rect_filled(track, 2.0, DIM.gamma_multiply(0.25));
            painter.rect_filled(track.with_min_y(from).with_max_y(to), 2.0, AMBER);
        }
    }
}

/// True if its Delete was clicked.
fn draw_line(ui: &Ui, area: Rect, line: &SaveLine, selected: bool) -> bool {
    let (painter, width) = (ui.painter(), WIDTH - DELETE_WIDTH - 30.0);
    let colours = [if selected { INK } else { DIM }, if line.times.is_some() { DIM } else { RED }];
    theme::clipped(painter, area.min + vec2(20.0, 5.0), &line.name, bold(21.0), colours[0], width);
    theme::clipped(painter, area.min + vec2(20.0, 31.0), &line.details(), regular(14.0), colours[1], width);
    if !selected {
        return false;
    }
    let button = area.with_min_x(area.right() - DELETE_WIDTH);
    let response = ui.interact(button, ui.scope_id().with("delete"), Sense::CLICK);
    text(
        painter,
        button.center(),
        Align2::CENTER_CENTER,
        "Delete",
        bold(16.0),
        if response.hovered() { RED } else { DIM },
    );
    response.clicked()
}

pub(super) struct NameField {
    typed: String,
    suggested: String,
    is_new: bool,
}

impl NameField {
    pub fn new(suggested: String) -> NameField {
        NameField { typed: String::new(), suggested, is_new: true }
    }

    pub fn name(&self) -> String {
        Some(self.typed.trim()).filter(|name| !name.is_empty()).unwrap_or(&self.suggested).to_owned()
    }

    /// True if Enter was pressed in it.
    pub fn draw(&mut self, ui: &mut Ui, at: Pos2) -> bool {
        let field = egui::TextEdit::singleline(&mut self.typed)
            .id(ui.scope_id().with("save name"))
            .font(bold(24.0))
            .hint_text(egui::RichText::new(self.suggested.clone()).font(bold(24.0)).color(DIM))
            .char_limit(MAX_NAME_LETTERS)
            .margin(vec2(20.0, 12.0))
            .desired_width(WIDTH);
        let response = ui.put(Rect::from_min_size(at, vec2(WIDTH, ROW)), field);
        if std::mem::take(&mut self.is_new) {
            response.request_focus();
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
    }
}
