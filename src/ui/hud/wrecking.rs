//! What the tether and the charges are about to do, in words, under the tug.

use super::layout::HudLayout;
use crate::sim::{FallForecast, Grip};
use crate::ui::prelude::*;

const POINTS: f32 = 14.0;
const ROW: f32 = 30.0;
/// The lowest line is this far above the bottom of the picture, clear of the reminder of the controls.
const RISE: f32 = 66.0;

/// The control to show before it, if any, and its words.
type Line = (Option<&'static str>, String);

fn charge_lines(hud: &HudPainter) -> Vec<Line> {
    let (sim, catalog, aids) = (hud.sim, hud.sim.catalog(), &hud.view.wrecking);
    let [stuck, most] = sim.charges();
    if stuck == 0 {
        return Vec::new();
    }
    let mut lines = vec![(Some("detonate"), catalog.tr_with("hud.charges", &[("stuck", &stuck), ("most", &most)]))];
    for forecast in aids.forecasts.iter().filter(|it| it.way.is_some() && !it.charges.is_empty()) {
        sim.with_entity(forecast.id, |it| {
            let text = || catalog.tr_with("hud.fall.linked", &[("tower", &it.prefab.title())]);
            lines.extend(it.is_building.then(|| (None, text())));
        });
    }
    let (aimed, tug) = (aids.next_charge.map(|(id, _)| id), sim.tug().at);
    // The worst news comes first, and then the tower that is aimed at.
    let rank = |it: &&FallForecast| (!it.covers(tug), Some(it.id) != aimed, flat(it.foot).distance(tug) as u32);
    lines.extend(aids.forecasts.iter().min_by_key(rank).map(|it| {
        let text = match it.way {
            None => "hud.fall.stands",
            Some(glam::Vec2::ZERO) => "hud.fall.drops",
            Some(_) if it.covers(tug) => "hud.fall.on-you",
            Some(_) => "hud.fall.topples",
        };
        (None, hud.tr(text).into())
    }));
    lines
}

fn tether_line(hud: &HudPainter) -> Option<Line> {
    if let Some(hold) = hud.sim.tether_hold() {
        return Some((None, hud.tr(if hold.can_tear { "hud.tether.tears" } else { "hud.tether.steers" }).into()));
    }
    let (target, mut line) = (hud.view.wrecking.tether.filter(|it| it.grip == Grip::Links)?, None);
    hud.sim.with_entity(target.id, |it| {
        line = Some((Some("tether"), hud.sim.catalog().tr_with("hud.tether.links", &[("tower", &it.prefab.title())])));
    });
    line
}

pub fn draw(hud: &HudPainter, layout: &mut HudLayout) {
    let mut bottom = hud.screen.center_bottom() - vec2(0.0, RISE);
    for (key, text) in charge_lines(hud).into_iter().chain(tether_line(hud)) {
        let size = vec2(hud.prompt_width(key, &text, POINTS) + ROW, ROW);
        let panel = Align2::CENTER_BOTTOM.anchor_size(bottom, size);
        hud.painter.add(shapes::panel(panel, hud.fair));
        hud.prompt(panel, key, &text, POINTS, INK);
        layout.panels.push(panel);
        bottom.y -= ROW + 4.0;
    }
}
