//! The cards of the current objective, and of those that triggers have started.

use super::layout::{GAP, HudLayout, side_card};
use super::medals;
use crate::content::Objective;
use crate::sim::ObjectiveView;
use crate::ui::UiRequest;
use crate::ui::prelude::*;

/// An objective that was met is named for this long, above the next.
const MET_SECONDS: f32 = 3.0;

const MAX_SIDE_CARDS: usize = 2;

#[derive(Default)]
pub struct ObjectiveCard {
    shown: String,
    met: Option<(String, Tick)>,
}

impl ObjectiveCard {
    pub fn mark_met(&mut self, now: Tick) {
        if !self.shown.is_empty() {
            self.met = Some((std::mem::take(&mut self.shown), now));
        }
    }

    pub fn draw(&mut self, hud: &HudPainter, layout: &mut HudLayout, corner: Pos2) {
        let panel = match hud.sim.objective() {
            Some((objective, progress)) => self.draw_current(side_card(hud, corner), layout, objective, progress),
            None if hud.sim.medals().next().is_some() => {
                let mut card = side_card(hud, corner);
                let row = medals::draw_row(hud, card.row(18.0));
                hud.line(row, Align::Min, &hud.tr("hud.medals").to_uppercase(), bold(12.0), hud.good);
                card.finish(hud.good)
            }
            None => return,
        };
        layout.under_objective = panel.bottom() + GAP;
        layout.panels.push(panel);
    }

    /// Returns its area. In build view the progress bar takes the place of the heading.
    fn draw_current(
        &mut self,
        mut card: Card,
        layout: &mut HudLayout,
        objective: &Objective,
        progress: [u32; 2],
    ) -> Rect {
        let (hud, sim, is_small) = (card.hud, card.hud.sim, card.hud.sim.tug().build_view);
        self.shown.clone_from(&objective.text);
        let met = self.met.as_ref().filter(|(_, at)| seconds(sim.now().since(*at)) < MET_SECONDS);
        let (icon, accent, heading) = match (met, objective.medal) {
            (Some((text, _)), _) => (Icon::Check, hud.good, text.as_str()),
            (None, Some(medal)) => (Icon::Medal, medals::colour(medal), medals::name(sim.catalog(), medal)),
            (None, None) => (Icon::Objective, hud.fair, hud.tr("hud.objective")),
        };
        let mut row = hud.with_icon(card.row(18.0), icon, 7.0, accent);
        if sim.can_skip() && met.is_none() {
            let (key, label) = (hud.flight_key("skip"), hud.tr("hud.skip"));
            let button = row.with_min_x(row.right() - hud.prompt_width(key, label, 12.0) - 2.0);
            let [hovered, clicked] = hud.sense(button.expand(4.0), "skip");
            hud.prompt(button, key, label, 12.0, if hovered { INK } else { DIM });
            layout.requests.extend(clicked.then_some(UiRequest::Command(Command::SkipObjective)));
            row.max.x = button.left() - GAP;
        }
        let (row, has_bar) = (medals::draw_row(hud, row), progress[1] > 1);
        if is_small && has_bar && met.is_none() {
            draw_progress(hud, row, objective, progress, accent);
        } else {
            hud.line(row, Align::Min, &heading.to_uppercase(), bold(12.0), accent);
        }
        card.paragraph(&objective.text, bold(if is_small { 14.0 } else { 18.0 }), INK);
        card.paragraph(&objective.hint, regular(if is_small { 12.5 } else { 14.0 }), SOFT);
        if hud.flight_key("use").is_none() && ["{use}", "{map}"].iter().any(|slot| objective.hint.contains(slot)) {
            card.paragraph(hud.tr("hud.objective.pad"), regular(12.5), DIM);
        }
        if has_bar && !is_small {
            draw_progress(hud, card.row(18.0), objective, progress, accent);
        }
        card.finish(accent)
    }
}

/// Each has a card under the last. Only the newest shows its hint.
pub fn draw_side_objectives(hud: &HudPainter, layout: &mut HudLayout, left: f32) {
    let is_optional = hud.sim.scenario().contest.is_none() && hud.sim.objective().is_some();
    for (nth, ObjectiveView { objective, progress, .. }) in hud.sim.side_objectives().take(MAX_SIDE_CARDS).enumerate() {
        let mut card = side_card(hud, Pos2::new(left, layout.under_objective));
        let heading = hud.tr(if is_optional { "hud.objective.side" } else { "hud.objective" });
        let row = hud.with_icon(card.row(18.0), Icon::Objective, 7.0, hud.cool);
        hud.line(row, Align::Min, &heading.to_uppercase(), bold(12.0), hud.cool);
        card.paragraph(&objective.text, bold(16.0), INK);
        card.paragraph(if nth == 0 { &objective.hint } else { "" }, regular(14.0), SOFT);
        if progress[1] > 1 {
            draw_progress(hud, card.row(18.0), objective, progress, hud.cool);
        }
        let panel = card.finish(hud.cool);
        layout.under_objective = panel.bottom() + GAP;
        layout.panels.push(panel);
    }
}

fn draw_progress(hud: &HudPainter, row: Rect, objective: &Objective, [done, all]: [u32; 2], accent: Color32) {
    let (catalog, [done_text, all_text]) = (hud.sim.catalog(), [done, all].map(|it| number(it.into())));
    let key = if objective.task == Task::Travel { "hud.count.metres" } else { "hud.count" };
    let count = catalog.tr_with(key, &[("done", &done_text), ("all", &all_text)]);
    let count = hud.line(row, Align::Max, &count, bold(13.0), INK);
    let bar = row.with_max_x((count.left() - GAP).max(row.left())).shrink2(vec2(0.0, 6.5));
    meter(hud.painter, bar, done as f32 / all as f32, accent);
    hud.tip(row, || catalog.tr_with("hud.objective.tip", &[("done", &done_text), ("all", &all_text)]));
}
