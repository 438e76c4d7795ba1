//! The lists of scenarios and of difficulties, with a card for the one that is selected.

use super::emblems::Emblem;
use super::menu_painter::{MenuPainter, ROW_WIDTH, nth_row};
use super::pages::face;
use super::scroll::Scroll;
use super::{Choice, difficulties};
use crate::content::{Contest, Difficulty, DifficultyId, ScenarioId};
use crate::ui::icons::Icon;
use crate::ui::shapes;
use crate::ui::theme::{AMBER, DIM, INK, bold, regular};
use egui::{Align2, Rect, vec2};

const ROW: f32 = 54.0;
const CARD_WIDTH: f32 = 450.0;
const METER_ROW: f32 = 28.0;

pub(super) fn draw_picks(stage: &mut MenuPainter, scroll: &mut Scroll, choices: &[Choice]) -> Option<Choice> {
    let body = stage.body;
    let (shown, back) = scroll.lay_out(stage, body.with_max_x(body.left() + ROW_WIDTH + 22.0), choices.len() - 1, ROW);
    let mut chosen = back.then_some(Choice::Back);
    let in_force = stage.sim.difficulty().map(|(id, _)| Choice::SetDifficulty(id));
    for (nth, area) in shown {
        let (emblem, words) = face(stage, choices[nth]);
        chosen = chosen.or(stage.button(area, nth, emblem, words).then_some(choices[nth]));
        if Some(choices[nth]) == in_force {
            Icon::Tick.draw(&stage.painter, area.right_center() - vec2(20.0, 0.0), 9.0, AMBER);
        }
    }
    match choices.get(*stage.selected).copied() {
        Some(choice @ Choice::Play(id)) => {
            let room = draw_card(stage, choice, stage.tr(kind_of(stage, id).1), 216.0);
            stage.paragraph(room, &stage.catalog[id].about, 19.0, INK);
        }
        Some(choice @ (Choice::PlayAt(_, id) | Choice::SetDifficulty(id))) => {
            let line = if Some(choice) == in_force { stage.tr("menu.difficulty.in-force") } else { "" };
            let room = draw_card(stage, choice, line, 290.0);
            let meters = room.with_min_y(room.bottom() - METER_ROW * 3.0);
            stage.paragraph(room.with_max_y(meters.top()), &stage.catalog[id].about, 19.0, INK);
            draw_meters(stage, meters, id);
        }
        _ => {}
    }
    chosen
}

/// Returns the room under its heading.
fn draw_card(stage: &MenuPainter, choice: Choice, line: &str, height: f32) -> Rect {
    let card = Rect::from_min_size(stage.body.min + vec2(ROW_WIDTH + 56.0, 2.0), vec2(CARD_WIDTH, height));
    let (inner, (emblem, name)) = (stage.card(card), face(stage, choice));
    emblem.draw(&stage.painter, inner.min + vec2(26.0, 32.0), 24.0, AMBER);
    let beside = inner.with_min_x(inner.left() + 72.0).with_max_y(inner.top() + 62.0);
    stage.line(beside, if line.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_TOP }, name, bold(32.0), INK);
    stage.line(beside, Align2::LEFT_BOTTOM, line, regular(16.0), AMBER);
    inner.with_min_y(beside.bottom() + 18.0)
}

/// How it compares with the hardest of those listed.
fn draw_meters(stage: &MenuPainter, room: Rect, id: DifficultyId) {
    type Measure = fn(&Difficulty) -> f32;
    let measures: [(_, Measure); 3] = [
        ("menu.difficulty.harm", |it| it.damage),
        ("menu.difficulty.waves", |it| if it.peaceful { 0.0 } else { it.waves }),
        ("menu.difficulty.strictness", |it| it.grace.recip()),
    ];
    for (nth, (key, measure)) in measures.into_iter().enumerate() {
        let most = difficulties(stage.catalog).into_iter().map(|id| measure(&stage.catalog[id])).fold(0.01, f32::max);
        let (name, meter) = nth_row(room.min, vec2(room.width(), METER_ROW), nth).split_left_right_at_fraction(0.45);
        stage.line(name, Align2::LEFT_CENTER, stage.tr(key), regular(16.0), DIM);
        shapes::meter(&stage.painter, meter.shrink2(vec2(4.0, 10.0)), measure(&stage.catalog[id]) / most, AMBER);
    }
}

/// Its emblem, and the key of what kind of game it is.
pub(super) fn kind_of(stage: &MenuPainter, id: ScenarioId) -> (Emblem, &'static str) {
    match stage.catalog[id].contest {
        Some(Contest::Time) => (Emblem::Of(Icon::Clock), "menu.scenarios.time"),
        Some(Contest::Distance) => (Emblem::Of(Icon::Leviathan), "menu.scenarios.distance"),
        None if stage.catalog[id].free_building => (Emblem::Of(Icon::Tower), "menu.scenarios.open"),
        None => (Emblem::Of(Icon::Hold), "menu.scenarios.open"),
    }
}

/// The more harm it does, among those listed, the more chevrons it has.
pub(super) fn rank_of(stage: &MenuPainter, id: DifficultyId) -> Emblem {
    let (catalog, own) = (stage.catalog, &stage.catalog[id]);
    let is_milder = |other: &DifficultyId| !catalog[*other].peaceful && catalog[*other].damage < own.damage;
    if own.peaceful {
        Emblem::Of(Icon::Hull)
    } else {
        Emblem::Rank(difficulties(catalog).into_iter().filter(is_milder).count() + 1)
    }
}
