//! The card of the objective in hand.

use super::{COLUMN, GAP, Layout};
use crate::content::Task;
use crate::math::{Tick, seconds};
use crate::sim::Command;
use crate::ui::hud_painter::HudPainter;
use crate::ui::icons::Icon;
use crate::ui::shapes::meter;
use crate::ui::theme::{DIM, INK, MARGIN, SOFT, bold, number, regular};
use egui::{Align, vec2};

/// An objective that was met is named for this long, above the next.
const MET_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Tracker {
    shown: String,
    met: Option<(String, Tick)>,
}

impl Tracker {
    pub fn tick_off(&mut self, now: Tick) {
        if !self.shown.is_empty() {
            self.met = Some((std::mem::take(&mut self.shown), now));
        }
    }

    pub fn draw(&mut self, pen: &HudPainter, layout: &mut Layout) {
        let sim = pen.sim;
        let Some((objective, [done, all])) = sim.objective() else { return };
        self.shown.clone_from(&objective.text);
        let met = self.met.as_ref().filter(|(_, at)| seconds(sim.now().since(*at)) < MET_SECONDS);
        let (icon, accent, heading) = match met {
            Some((text, _)) => (Icon::Tick, pen.good, text.as_str()),
            None => (Icon::Objective, pen.fair, pen.tr("hud.objective")),
        };
        let mut card = pen.card(pen.screen.min + vec2(MARGIN, MARGIN), COLUMN);
        let mut row = pen.lead(card.row(18.0), icon, 7.0, accent);
        if sim.can_skip() && met.is_none() {
            let (key, label) = (pen.flight_key("skip"), pen.tr("hud.skip"));
            let button = row.with_min_x(row.right() - pen.prompt_width(key, label, 12.0) - 2.0);
            let [hovered, clicked] = pen.sense(button.expand(4.0), "skip");
            pen.prompt(button, key, label, 12.0, if hovered { INK } else { DIM });
            if clicked {
                layout.command(Command::SkipObjective);
            }
            row.max.x = button.left() - GAP;
        }
        pen.line(row, Align::Min, &heading.to_uppercase(), bold(12.0), accent);
        card.paragraph(&objective.text, bold(18.0), INK);
        card.paragraph(&objective.hint, regular(14.0), SOFT);
        if pen.flight_key("use").is_none() && ["{use}", "{map}"].iter().any(|slot| objective.hint.contains(slot)) {
            card.paragraph(pen.tr("hud.objective.pad"), regular(13.0), DIM);
        }
        if all > 1 {
            let (row, [done_text, all_text]) = (card.row(18.0), [done, all].map(|it| number(it.into())));
            let count = sim.catalog().tr_with(
                if objective.task == Task::Travel { "hud.count.metres" } else { "hud.count" },
                &[("done", &done_text), ("all", &all_text)],
            );
            let count = pen.line(row, Align::Max, &count, bold(13.0), INK);
            let bar = row.with_max_x(count.left() - GAP).shrink2(vec2(0.0, 6.5));
            meter(pen.painter, bar, done as f32 / all as f32, accent);
        }
        let plate = card.finish(accent);
        layout.under_objective = plate.bottom() + GAP;
        layout.plates.push(plate);
    }
}
