//! The budget overlay: what a frame costs, against what a headset allows.

use super::prelude::*;

const WIDTH: f32 = 380.0;

/// Below the HUD's top panels, in points.
const TOP: f32 = 150.0;

/// A share of a limit above this leaves little to spare.
const TIGHT: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// `None` if it was not measured.
    pub used: Option<f32>,
    pub limit: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub hertz: f32,
    /// In microseconds a frame.
    pub cpu: Usage,
    pub gpu: Usage,
    /// For one eye.
    pub draws: Usage,
    pub triangles: Usage,
    /// How much of the headset's picture is drawn, if there is a profile.
    pub pixel_share: Option<f32>,
}

impl Budget {
    /// It keeps clear of build view's stock on the right, and of the stereo panel on the left.
    pub(super) fn draw(&self, hud: &HudPainter, has_menu: bool) {
        let catalog = hud.sim.catalog();
        let time = |used: f32, limit: f32| {
            let [used, limit] = [used, limit].map(|microseconds| format!("{:.1}", microseconds / 1000.0));
            catalog.tr_with("budget.time", &[("used", &used), ("limit", &limit)])
        };
        let count = |used: f32, limit: f32| {
            catalog.tr_with("budget.count", &[("used", &number(used as u64)), ("limit", &number(limit as u64))])
        };
        let rows: [(_, _, &dyn Fn(f32, f32) -> String); 4] = [
            ("budget.cpu", self.cpu, &time),
            ("budget.gpu", self.gpu, &time),
            ("budget.draws", self.draws, &count),
            ("budget.triangles", self.triangles, &count),
        ];
        let left = if hud.sim.tug().build_view && !has_menu { MARGIN } else { hud.screen.right() - MARGIN - WIDTH };
        let mut card = hud.card(egui::pos2(left, TOP), WIDTH);
        let heading = catalog.tr_with("budget.heading", &[("hertz", &self.hertz)]);
        hud.line(card.row(28.0), Align::Min, &heading, bold(20.0), INK);
        for (name, Usage { used, limit }, format) in rows {
            let share = used.unwrap_or(0.0) / limit;
            let (text, colour) = match used.map(|used| format(used, limit)) {
                None => (hud.tr("budget.unknown").to_owned(), DIM),
                Some(amount) if share > 1.0 => (catalog.tr_with("budget.over", &[("amount", &amount)]), hud.bad),
                Some(amount) => (amount, if share > TIGHT { hud.fair } else { hud.good }),
            };
            hud.pair(card.row(27.0), (hud.tr(name), regular(17.0), INK), (&text, bold(17.0), colour));
            meter(hud.painter, card.row(9.0).shrink2(vec2(0.0, 2.0)), share.min(1.0), colour);
        }
        if let Some(share) = self.pixel_share {
            let text = catalog.tr_with("budget.pixels", &[("percent", &(share * 100.0).round())]);
            hud.line(card.row(26.0), Align::Min, &text, regular(16.0), DIM);
        }
        card.finish(CYAN);
    }
}
