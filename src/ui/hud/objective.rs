//! The card of the current objective.

use super::layout::{COLUMN, GAP, HudLayout};
use crate::ui::UiRequest;
use crate::ui::prelude::*;

/// An objective that was met is named for this long, above the next.
const MET_SECONDS: f32 = 3.0;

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

    pub fn draw(&mut self, hud: &HudPainter, layout: &mut HudLayout) {
        let sim = hud.sim;
        let Some((objective, [done, all])) = sim.objective() else { return };
        self.shown.clone_from(&objective.text);
        let met = self.met.as_ref().filter(|(_, at)| seconds(sim.now().since(*at)) < MET_SECONDS);
        let (icon, accent, heading) = match met {
            Some((text, _)) => (Icon::Check, hud.good, text.as_str()),
            None => (Icon::Objective, hud.fair, hud.tr("hud.objective")),
        };
        let mut card = hud.card(hud.screen.min + vec2(MARGIN, MARGIN), COLUMN);
        let mut row = hud.with_icon(card.row(18.0), icon, 7.0, accent);
        if sim.can_skip() && met.is_none() {
            let (key, label) = (hud.flight_key("skip"), hud.tr("hud.skip"));
            let button = row.with_min_x(row.right() - hud.prompt_width(key, label, 12.0) - 2.0);
            let [hovered, clicked] = hud.sense(button.expand(4.0), "skip");
            hud.prompt(button, key, label, 12.0, if hovered { INK } else { DIM });
            layout.requests.extend(clicked.then_some(UiRequest::Command(Command::SkipObjective)));
            row.max.x = button.left() - GAP;
        }
        hud.line(row, Align::Min, &heading.to_uppercase(), bold(12.0), accent);
        card.paragraph(&objective.text, bold(18.0), INK);
        card.paragraph(&objective.hint, regular(14.0), SOFT);
        if hud.flight_key("use").is_none() && ["{use}", "{map}"].iter().any(|slot| objective.hint.contains(slot)) {
            card.paragraph(hud.tr("hud.objective.pad"), regular(13.0), DIM);
        }
        if all > 1 {
            let (row, [done_text, all_text]) = (card.row(18.0), [done, all].map(|it| number(it.into())));
            let key = if objective.task == Task::Travel { "hud.count.metres" } else { "hud.count" };
            let count = sim.catalog().tr_with(key, &[("done", &done_text), ("all", &all_text)]);
            let count = hud.line(row, Align::Max, &count, bold(13.0), INK);
            let bar = row.with_max_x(count.left() - GAP).shrink2(vec2(0.0, 6.5));
            meter(hud.painter, bar, done as f32 / all as f32, accent);
        }
        let panel = card.finish(accent);
        layout.under_objective = panel.bottom() + GAP;
        layout.panels.push(panel);
    }
}
