//! The list of the player's packs.

use super::menu_painter::ROW;
use super::pack_card;
use super::pack_line::{PackLine, PackState};
use super::prelude::*;

const WIDTH: f32 = 470.0;
const STATE_WIDTH: f32 = 96.0;
const ARROW_WIDTH: f32 = 34.0;
const BADGE_WIDTH: f32 = 44.0;

/// Under the card, for where packs go.
const FOLDER_HEIGHT: f32 = 54.0;

pub(super) struct PackList {
    pub lines: Vec<PackLine>,
    /// Where packs go.
    folder: Option<String>,
    /// The row that the card is about, and which of its pages is shown.
    card_row: usize,
    pub card_page: i32,
}

impl PackList {
    pub fn new(lines: Vec<PackLine>, folder: Option<String>) -> PackList {
        PackList { lines, folder, card_row: 0, card_page: 0 }
    }

    pub fn choices(&self) -> Vec<Choice> {
        (0..self.lines.len()).map(Choice::SwitchPack).chain([Choice::Back]).collect()
    }

    pub fn draw(&mut self, menu: &mut MenuPainter, scroll: &mut Scroll) -> Option<Choice> {
        let list = menu.body.with_max_x(menu.body.left() + WIDTH);
        let on = self.lines.iter().filter(|line| line.state != PackState::Off).count();
        let (shown, mut chosen) = scroll.lay_out(menu, list, self.lines.len(), ROW);
        for (nth, area) in shown {
            chosen = chosen.or(menu.row(area, nth).clicked().then_some(Choice::SwitchPack(nth)));
            draw_line(menu, area, &self.lines[nth], nth);
            for (by, can, right) in [(-1, nth > 0 && nth < on, ARROW_WIDTH), (1, nth + 1 < on, 0.0)] {
                let button = area.with_min_x(area.right() - ARROW_WIDTH).translate(vec2(-right, 0.0));
                chosen = (can && arrow(menu, button, nth, by)).then_some(Choice::MovePack(nth, by)).or(chosen);
            }
        }

        let side = menu.body.with_min_x(list.right() + 14.0);
        let place = match &self.folder {
            Some(folder) => menu.catalog.tr_with("menu.packs.folder", &[("folder", folder)]),
            None => menu.tr("menu.packs.no-folder").into(),
        };
        let Some(line) = self.lines.get(*menu.selected) else {
            menu.paragraph(side, &place, 17.0, INK);
            return chosen;
        };
        if std::mem::replace(&mut self.card_row, *menu.selected) != *menu.selected {
            self.card_page = 0;
        }
        let card = side.with_max_y(side.bottom() - FOLDER_HEIGHT);
        pack_card::draw(menu, card, line, &self.lines, &mut self.card_page);
        menu.paragraph(side.with_min_y(card.bottom() + 8.0), &place, 15.0, DIM);
        chosen
    }
}

fn draw_line(menu: &MenuPainter, area: Rect, line: &PackLine, nth: usize) {
    let (state, colour) = match line.state {
        PackState::Off if !line.faults.is_empty() => ("menu.off", RED),
        PackState::Off => ("menu.off", DIM),
        PackState::On => ("menu.on", GREEN),
        PackState::Missing => ("menu.packs.missing", RED),
        PackState::Broken => ("menu.packs.broken", RED),
    };
    let mut name = area.with_min_x(area.left() + STATE_WIDTH).with_max_x(area.right() - ARROW_WIDTH * 2.0);
    let before = area.with_min_x(area.left() + 20.0).with_max_x(name.left() - 6.0);
    menu.line(before, Align2::LEFT_CENTER, menu.tr(state), regular(17.0), colour);
    if !line.conflicts.is_empty() {
        let badge = name.with_min_x(name.right() - BADGE_WIDTH).shrink2(vec2(4.0, 12.0));
        menu.painter.rect_stroke(badge, 4.0, Stroke::new(1.0, AMBER), StrokeKind::Inside);
        let count = number(line.conflicts.len() as u64);
        menu.line(badge.shrink(2.0), Align2::CENTER_CENTER, &count, bold(14.0), AMBER);
        name.max.x -= BADGE_WIDTH;
    }
    let version = line.identity.version.as_ref().map(ToString::to_string).unwrap_or_default();
    let version = menu.line(name.with_min_x(name.right() - 70.0), Align2::RIGHT_CENTER, &version, regular(15.0), DIM);
    let name = name.with_max_x(version.left() - 8.0);
    menu.line(name, Align2::LEFT_CENTER, &line.title(), bold(21.0), menu.text_colour(nth));
}

/// It points up if `by` is negative. True if it was clicked.
fn arrow(menu: &MenuPainter, area: Rect, nth: usize, by: i32) -> bool {
    let response = menu.sense(area, (nth, by), Sense::CLICK);
    let corners = [vec2(-8.0, -5.0), vec2(8.0, -5.0), vec2(0.0, 6.0)].map(|it| area.center() + it * by as f32);
    let colour = if response.hovered() { AMBER } else { DIM };
    menu.painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    response.clicked()
}
