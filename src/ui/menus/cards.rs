//! The cards beside the menus: the controls, and a contest's results.

use super::prelude::*;

/// A card's margins, and its heading.
const CARD_OVERHEAD: f32 = 70.0;

/// One row of a table of best scores.
pub struct ScoreLine {
    pub score: u64,
    pub won: bool,
    pub ticks: u32,
    pub metres: u32,
    pub is_new: bool,
}

pub(super) fn draw_controls(menu: &MenuPainter, rect: Rect) {
    let (scenario, has_sectors) = (menu.sim.scenario(), !menu.sim.sectors().is_empty());
    let in_flight = [
        ("move", "control.move", true),
        ("aim", "control.aim", true),
        ("turn", "control.turn", true),
        ("boost", "control.boost", true),
        ("torch", "control.torch", true),
        ("tether", "control.tether", true),
        ("charge", "control.charge", true),
        ("detonate", "control.detonate", true),
        ("build", "control.build", scenario.building),
        ("use", "control.use", has_sectors),
        ("map", "control.map", has_sectors),
        ("skip", "control.skip", has_sectors),
        ("retry", "control.retry", scenario.contest.is_some()),
        ("pause", "control.pause", true),
        ("quick-save", "control.quick-save", scenario.contest.is_none()),
    ];
    let in_build_view = [
        ("move", "menu.pause.controls.pan", true),
        ("zoom", "control.zoom", true),
        ("turn", "control.turn", !menu.controls.gamepad),
        ("click", "control.click", true),
        ("put-down", "control.put-down", true),
        ("pipette", "control.pipette", true),
        ("rotate", "control.rotate", true),
        ("mirror", "control.mirror", true),
        ("upgrade", "control.upgrade", true),
        ("demolish", "control.demolish", true),
        ("undo", "control.undo", true),
        ("overlay", "control.overlay", true),
        ("pause", "control.pause", true),
        ("build", "menu.pause.controls.fly", true),
    ];
    let controls = if menu.sim.tug().build_view { &in_build_view[..] } else { &in_flight[..] };
    let named = |(slot, key, applies): (_, _, bool)| Some((menu.controls.name(slot).filter(|_| applies)?, key));
    let rows: Vec<_> = controls.iter().copied().filter_map(named).collect();
    let height = ((rect.height() - CARD_OVERHEAD) / rows.len() as f32).min(32.0);
    let inner = menu.card(rect.with_max_y(rect.top() + CARD_OVERHEAD + height * rows.len() as f32));
    menu.line(inner, Align2::LEFT_TOP, menu.tr("menu.pause.controls"), bold(17.0), AMBER);
    for (nth, (name, key)) in rows.into_iter().enumerate() {
        let row = nth_row(inner.min + vec2(0.0, 34.0), vec2(inner.width(), height), nth);
        let cap = menu.keycap(row.with_min_x(row.center().x), Align2::RIGHT_CENTER, name);
        menu.line(row.with_max_x(cap.left() - 8.0), Align2::LEFT_CENTER, menu.tr(key), regular(17.0), DIM);
    }
}

pub(super) fn draw_results(menu: &MenuPainter, rect: Rect, best: &[ScoreLine]) {
    const SCORE_HEIGHT: f32 = 62.0;
    let (progress, catalog) = (menu.sim.progress(), menu.catalog);
    let timed = menu.sim.scenario().contest == Some(Contest::Time);
    let measure = |ticks, metres: u32| match timed {
        true => clock(ticks),
        false => catalog.tr_with("menu.score.metres", &[("metres", &number(metres.into()))]),
    };
    let own = measure(progress.ended.unwrap_or_default().0, progress.distance);
    let mut rows: Vec<(String, String, Color32)> =
        vec![(menu.tr(if timed { "menu.score.time" } else { "menu.score.distance" }).into(), own, INK)];
    let counts = [
        ("menu.score.towers", progress.towers_felled),
        ("menu.score.chain", progress.best_chain),
        ("menu.score.wardens", progress.wardens),
        ("menu.score.tokens", progress.tokens),
        ("menu.score.near-misses", progress.near_misses),
    ];
    for (key, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
        rows.push((menu.tr(key).into(), number(count.into()), INK));
    }
    if !best.is_empty() {
        rows.extend([(String::new(), String::new(), INK), (menu.tr("menu.score.best").into(), String::new(), AMBER)]);
    }
    for (place, line) in (1..).zip(best) {
        let key = if timed && !line.won { "menu.score.place-wrecked" } else { "menu.score.place" };
        let how = catalog.tr_with(key, &[("place", &place), ("measure", &measure(line.ticks, line.metres))]);
        rows.push((how, number(line.score), if line.is_new { CYAN } else { INK }));
    }

    let height = ((rect.height() - 36.0 - SCORE_HEIGHT) / rows.len() as f32).min(28.0);
    let inner = menu.card(rect.with_max_y(rect.top() + 36.0 + SCORE_HEIGHT + height * rows.len() as f32));
    let top = inner.with_max_y(inner.top() + SCORE_HEIGHT - 8.0);
    let score = menu.line(top, Align2::RIGHT_CENTER, &number(progress.score), bold(48.0), INK);
    menu.line(top.with_max_x(score.left()), Align2::LEFT_CENTER, menu.tr("menu.score.score"), bold(17.0), AMBER);
    for (nth, (name, value, colour)) in rows.into_iter().enumerate() {
        let row = nth_row(inner.min + vec2(0.0, SCORE_HEIGHT), vec2(inner.width(), height), nth);
        let value = menu.line(row, Align2::RIGHT_CENTER, &value, bold(17.0), colour);
        let colour = if colour == INK { DIM } else { colour };
        menu.line(row.with_max_x(value.left() - 8.0), Align2::LEFT_CENTER, &name, regular(17.0), colour);
    }
}
