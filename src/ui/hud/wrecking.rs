//! What the tether and the charges are about to do, in words, under the tug.

use super::layout::HudLayout;
use crate::sim::{FallForecast, Grip};
use crate::ui::prelude::*;

const POINTS: f32 = 14.0;
const ROW: f32 = 30.0;
/// The lowest line is this far above the bottom of the picture, clear of the reminder of the controls.
const RISE: f32 = 66.0;

pub fn draw(hud: &HudPainter, layout: &mut HudLayout) {
    let (sim, catalog, mut lines) = (hud.sim, hud.sim.catalog(), Vec::new());
    let [stuck, most] = sim.charges();
    if stuck > 0 {
        lines.push((Some("detonate"), catalog.tr_with("hud.charges", &[("stuck", &stuck), ("most", &most)])));
        let (aimed, tug) = (sim.charge_target().map(|(id, _)| id), sim.tug().at);
        // The worst news comes first, and then the tower that is aimed at.
        let rank = |it: &FallForecast| (!it.covers(tug), Some(it.id) != aimed, flat(it.foot).distance(tug) as u32);
        let forecasts = sim.fall_forecasts();
        for forecast in forecasts.iter().filter(|it| it.way.is_some() && !it.charges.is_empty()) {
            sim.with_entity(forecast.id, |it| {
                let text = || catalog.tr_with("hud.fall.linked", &[("tower", &it.prefab.title())]);
                lines.extend(it.is_building.then(|| (None, text())));
            });
        }
        lines.extend(forecasts.into_iter().min_by_key(rank).map(|it| {
            let text = match it.way {
                None => "hud.fall.stands",
                Some(glam::Vec2::ZERO) => "hud.fall.drops",
                Some(_) if it.covers(tug) => "hud.fall.on-you",
                Some(_) => "hud.fall.topples",
            };
            (None, hud.tr(text).into())
        }));
    }
    if let Some(hold) = sim.tether_hold() {
        lines.push((None, hud.tr(if hold.can_tear { "hud.tether.tears" } else { "hud.tether.steers" }).into()));
    } else if let Some(target) = sim.tether_target().filter(|it| it.grip == Grip::Links) {
        sim.with_entity(target.id, |it| {
            lines.push((Some("tether"), catalog.tr_with("hud.tether.links", &[("tower", &it.prefab.title())])));
        });
    }
    let mut bottom = hud.screen.center_bottom() - vec2(0.0, RISE);
    for (key, text) in lines {
        let size = vec2(hud.prompt_width(key, &text, POINTS) + ROW, ROW);
        let panel = Align2::CENTER_BOTTOM.anchor_size(bottom, size);
        hud.painter.add(shapes::panel(panel, hud.fair));
        hud.prompt(panel, key, &text, POINTS, INK);
        layout.panels.push(panel);
        bottom.y -= ROW + 4.0;
    }
}
