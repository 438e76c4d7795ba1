//! The lists of worlds and saves, and the field that a new save is named in.

use super::prelude::*;

const WIDTH: f32 = 840.0;
const ROW: f32 = 56.0;
const DELETE_WIDTH: f32 = 110.0;
const MAX_NAME_LETTERS: usize = 200;

/// In its two largest units.
fn format_seconds(catalog: &Catalog, seconds: u64) -> String {
    let ([whole, mixed], large, small) = match seconds {
        0..60 => (["menu.span.seconds"; 2], seconds, 0),
        60..3600 => (["menu.span.minutes", "menu.span.minutes-seconds"], seconds / 60, seconds % 60),
        3600..86_400 => (["menu.span.hours", "menu.span.hours-minutes"], seconds / 3600, seconds / 60 % 60),
        _ => (["menu.span.days", "menu.span.days-hours"], seconds / 86_400, seconds / 3600 % 24),
    };
    catalog.tr_with(if small == 0 { whole } else { mixed }, &[("large", &large), ("small", &small)])
}

pub fn duration(catalog: &Catalog, ticks: Ticks) -> String {
    format_seconds(catalog, (ticks / TICKS_PER_SECOND).into())
}

#[derive(Clone, Copy, PartialEq)]
pub enum SaveListKind {
    /// The saves that can be saved over.
    Named,
    Worlds,
    /// The saves of one world; or with `None`, the files whose world cannot be read.
    World(Option<u64>),
}

/// A save, or a world.
pub struct SaveLine {
    pub name: String,
    /// Shown beside the name.
    pub note: String,
    /// The scenario, a world's number of saves, or why a save cannot be read.
    pub about: String,
    /// How long it was played, and how many seconds ago it was saved.
    pub times: Option<(Ticks, u64)>,
}

impl SaveLine {
    pub(super) fn details(&self, catalog: &Catalog) -> String {
        let Some((played, age)) = self.times else { return self.about.clone() };
        let (played, age) = (duration(catalog, played), format_seconds(catalog, age));
        catalog.tr_with("menu.save.details", &[("scenario", &self.about), ("played", &played), ("age", &age)])
    }

    pub fn in_full(&self, catalog: &Catalog) -> String {
        format!("{}\n{}", self.name, self.details(catalog))
    }

    /// True if its Delete was clicked.
    fn draw(&self, menu: &MenuPainter, area: Rect, nth: usize) -> bool {
        let rect = area.shrink2(vec2(20.0, 6.0)).with_max_x(area.right() - DELETE_WIDTH);
        let note = menu.line(rect, Align2::RIGHT_CENTER, &self.note, regular(15.0), AMBER);
        let rect = rect.with_max_x(note.left() - 12.0);
        menu.line(rect, Align2::LEFT_TOP, &self.name, bold(21.0), menu.text_colour(nth));
        let colour = if self.times.is_some() { DIM } else { RED };
        menu.line(rect, Align2::LEFT_BOTTOM, &self.details(menu.catalog), regular(14.0), colour);
        if nth != *menu.selected {
            return false;
        }
        let button = menu.sense(area.with_min_x(area.right() - DELETE_WIDTH), "delete", Sense::CLICK);
        let colour = if button.hovered() { RED } else { DIM };
        menu.line(button.rect, Align2::CENTER_CENTER, menu.tr("menu.delete"), bold(16.0), colour);
        button.clicked()
    }
}

pub(super) struct SaveList {
    pub lines: Vec<SaveLine>,
    pub listing: SaveListKind,
}

impl SaveList {
    /// The last of `choices` is Back.
    pub fn draw(&self, menu: &mut MenuPainter, scroll: &mut Scroll, choices: &[Choice]) -> Option<Choice> {
        let rect = menu.body.with_max_x(menu.body.left() + WIDTH);
        let (shown, mut chosen) = scroll.lay_out(menu, rect, choices.len() - 1, ROW);
        for (nth, area) in shown {
            let (clicked, deleted) = match choices[nth] {
                Choice::OpenWorld(line) | Choice::Load(line) | Choice::SaveOver(line) => (
                    menu.row(area, nth).clicked(),
                    self.lines[line].draw(menu, area, nth).then_some(Choice::Delete(line)),
                ),
                _ => (menu.button(area, nth, MenuIcon::Plus, menu.tr("menu.save.new")), None),
            };
            chosen = deleted.or(clicked.then_some(choices[nth])).or(chosen);
        }
        chosen
    }
}

pub(super) struct NameField {
    pub typed: String,
    pub suggested: String,
    /// It takes the focus when it is first drawn.
    pub is_new: bool,
}

impl NameField {
    pub fn name(&self) -> String {
        Some(self.typed.trim()).filter(|name| !name.is_empty()).unwrap_or(&self.suggested).to_owned()
    }

    /// True if Enter was pressed in it.
    pub fn draw(&mut self, menu: &mut MenuPainter) -> bool {
        let field = egui::TextEdit::singleline(&mut self.typed)
            .id(menu.ui.scope_id().with("save name"))
            .font(bold(24.0))
            .hint_text(RichText::new(self.suggested.clone()).font(bold(24.0)).color(DIM))
            .char_limit(MAX_NAME_LETTERS)
            .margin(vec2(20.0, 12.0))
            .desired_width(WIDTH);
        let response = menu.ui.put(Rect::from_min_size(menu.body.min, vec2(WIDTH, ROW)), field);
        if std::mem::take(&mut self.is_new) {
            response.request_focus();
        }
        response.lost_focus() && menu.ui.input(|input| input.key_pressed(egui::Key::Enter))
    }
}
