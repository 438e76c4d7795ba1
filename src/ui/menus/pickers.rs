//! The lists of scenarios and of difficulties, with a card for the one that is selected.

use super::labels::{difficulties, label_of, scenario_kind};
use super::prelude::*;

const ROW: f32 = 54.0;
const CARD_WIDTH: f32 = 450.0;
const METER_ROW: f32 = 28.0;

pub(super) fn draw_picker(menu: &mut MenuPainter, scroll: &mut Scroll, choices: &[Choice]) -> Option<Choice> {
    let list = menu.body.with_max_x(menu.body.left() + ROW_WIDTH + 22.0);
    let (shown, mut chosen) = scroll.lay_out(menu, list, choices.len() - 1, ROW);
    let current = menu.sim.difficulty().map(|(id, _)| Choice::SetDifficulty(id));
    for (nth, area) in shown {
        let (icon, text) = label_of(menu, choices[nth]);
        chosen = chosen.or(menu.button(area, nth, icon, text).then_some(choices[nth]));
        if Some(choices[nth]) == current {
            Icon::Check.draw(&menu.painter, area.right_center() - vec2(20.0, 0.0), 9.0, AMBER);
        }
    }
    match choices.get(*menu.selected).copied() {
        Some(choice @ Choice::Play(id)) => {
            let rect = draw_card(menu, choice, menu.tr(scenario_kind(menu, id).1), 216.0);
            menu.paragraph(rect, &menu.catalog[id].about, 19.0, INK);
        }
        Some(choice @ (Choice::PlayAt(_, id) | Choice::SetDifficulty(id))) => {
            let line = if Some(choice) == current { menu.tr("menu.difficulty.in-force") } else { "" };
            let rect = draw_card(menu, choice, line, 290.0);
            let meters = rect.with_min_y(rect.bottom() - METER_ROW * 3.0);
            menu.paragraph(rect.with_max_y(meters.top()), &menu.catalog[id].about, 19.0, INK);
            draw_meters(menu, meters, id);
        }
        _ => {}
    }
    chosen
}

/// Returns the space under its heading.
fn draw_card(menu: &MenuPainter, choice: Choice, line: &str, height: f32) -> Rect {
    let card = Rect::from_min_size(menu.body.min + vec2(ROW_WIDTH + 56.0, 2.0), vec2(CARD_WIDTH, height));
    let (inner, (icon, name)) = (menu.card(card), label_of(menu, choice));
    icon.draw(&menu.painter, inner.min + vec2(26.0, 32.0), 24.0, AMBER);
    let beside = inner.with_min_x(inner.left() + 72.0).with_max_y(inner.top() + 62.0);
    menu.line(beside, if line.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP }, name, bold(32.0), INK);
    menu.line(beside, Align2::LEFT_BOTTOM, line, regular(16.0), AMBER);
    inner.with_min_y(beside.bottom() + 18.0)
}

/// How it compares with the hardest of those listed.
fn draw_meters(menu: &MenuPainter, rect: Rect, id: DifficultyId) {
    type Measure = fn(&Difficulty) -> f32;
    let measures: [(_, Measure); 3] = [
        ("menu.difficulty.harm", |it| it.damage),
        ("menu.difficulty.waves", |it| if it.peaceful { 0.0 } else { it.waves }),
        ("menu.difficulty.strictness", |it| it.grace.recip()),
    ];
    for (nth, (key, measure)) in measures.into_iter().enumerate() {
        let most = difficulties(menu.catalog).into_iter().map(|id| measure(&menu.catalog[id])).fold(0.01, f32::max);
        let (name, bar) = nth_row(rect.min, vec2(rect.width(), METER_ROW), nth).split_left_right_at_fraction(0.45);
        menu.line(name, Align2::LEFT_CENTER, menu.tr(key), regular(16.0), DIM);
        meter(&menu.painter, bar.shrink2(vec2(4.0, 10.0)), measure(&menu.catalog[id]) / most, AMBER);
    }
}
