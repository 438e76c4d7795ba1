//! A few settings in a small panel, so that their effect on the world can be seen.

use super::options::OptionsPage;
use super::prelude::*;

const WIDTH: f32 = 570.0;
const TABS_HEIGHT: f32 = 34.0;
const ROW: f32 = 39.0;
const ABOUT_HEIGHT: f32 = 66.0;

/// Above and below the rows.
const GAP: f32 = 6.0;

/// Every tab takes the space of this many rows, Back included, so that the tabs stay put.
const ROWS: f32 = 6.0;

/// The panel's own padding, and its line of hints.
const CARD_OVERHEAD: f32 = 66.0;

pub(super) fn draw(page: &mut OptionsPage, menu: &mut MenuPainter, screen: Rect) -> Option<Choice> {
    let size = vec2(WIDTH, TABS_HEIGHT + ROW * ROWS + GAP * 2.0 + ABOUT_HEIGHT + CARD_OVERHEAD);
    let inner = menu.card(Rect::from_min_size(screen.min + vec2(MARGIN, MARGIN), size));
    let tabs = inner.with_max_y(inner.top() + TABS_HEIGHT);
    let mut change = page.draw_tabs(menu, tabs);
    let place = |nth| nth_row(tabs.left_bottom() + vec2(0.0, GAP), vec2(inner.width(), ROW), nth);
    let rows = page.options.rows.len();
    for row in 0..rows {
        change = page.draw_row(menu, row, place(row)).or(change);
    }
    let back = menu.button(place(rows), rows, MenuIcon::Back, menu.tr("menu.back"));
    let top = tabs.bottom() + ROW * ROWS + GAP * 2.0;
    menu.body = inner.with_min_y(top).with_max_y(top + ABOUT_HEIGHT);
    if let Some(row) = page.options.rows.get(*menu.selected) {
        menu.paragraph(menu.body, &menu.controls.fill(&row.about), 16.0, SOFT);
    }
    menu.draw_hints(&page.hints(*menu.selected));
    change.map(Choice::Setting).or(back.then_some(Choice::Back))
}
