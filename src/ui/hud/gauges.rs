//! The tug's hull, boost and hold, and a reminder of its controls.

use super::layout::{COLUMN, HudLayout, middle_width};
use crate::ui::prelude::*;

/// The controls are shown for this long after a start.
const REMINDER_SECONDS: f32 = 12.0;

/// Below this share the hull's gauge warns.
const LOW_HULL: f32 = 0.35;

const ROW: f32 = 22.0;

pub fn draw(hud: &HudPainter, layout: &mut HudLayout) {
    let (sim, tug, tuning) = (hud.sim, hud.sim.tug(), &hud.sim.tuning().tug);
    let (hull, held) = (tug.hull / tuning.hull, sim.hold().total());
    let percent = |share: f32| sim.catalog().tr_with("hud.percent", &[("percent", &(share.max(0.0) * 100.0).ceil())]);
    let can_boost = tug.boosting || tug.charge >= tuning.boost_minimum;
    let (hull_icon, hull_colour) = match hull < LOW_HULL {
        true => (Icon::Warning, hud.bad.gamma_multiply(0.65 + 0.35 * hud.pulse(1.5))),
        false => (Icon::Hull, INK),
    };
    let mut rows = vec![
        (hull_icon, "hud.hull", hull, hull_colour, percent(hull)),
        (Icon::Boost, "hud.boost", tug.charge, if can_boost { hud.cool } else { DIM }, percent(tug.charge)),
    ];
    if sim.scenario().building {
        let value = if held >= tuning.hold { hud.tr("hud.full").to_uppercase() } else { held.to_string() };
        rows.push((Icon::Hold, "hud.hold", held as f32 / tuning.hold as f32, hud.fair, value));
    }
    let mut card = hud.card(hud.screen.left_bottom() + vec2(MARGIN, -MARGIN - 18.0 - ROW * rows.len() as f32), COLUMN);
    for (icon, name, share, colour, value) in rows {
        let row = hud.with_icon(card.row(ROW), icon, 8.0, colour);
        let bar = Rect::from_x_y_ranges(row.left() + 54.0..=row.right() - 44.0, row.shrink(5.0).y_range());
        hud.line(row.with_max_x(bar.left()), Align::Min, &hud.tr(name).to_uppercase(), bold(13.0), colour);
        shapes::gauge(hud.painter, bar, 10, share, colour);
        hud.line(row.with_min_x(bar.right()), Align::Max, &value, bold(13.0), SOFT);
    }
    let panel = card.finish(if hull < LOW_HULL { hud.bad } else { DIM });
    layout.panels.push(panel);
    if seconds(sim.now().0) < REMINDER_SECONDS && sim.leviathan().is_none() {
        layout.panels.push(draw_reminder(hud));
    }
}

fn draw_reminder(hud: &HudPainter) -> Rect {
    const POINTS: f32 = 13.0;
    const SPACE: f32 = 14.0;
    let controls = [
        ("move", "hud.fly"),
        ("boost", "hud.boost"),
        ("torch", "hud.torch"),
        ("tether", "hud.tether"),
        ("charge", "hud.charge"),
    ];
    let widths = controls.map(|(slot, key)| hud.prompt_width(Some(slot), hud.tr(key), POINTS) + SPACE);
    let size = vec2(widths.iter().sum::<f32>() + SPACE, 34.0);
    // Between the gauges and the sector's name, or else above them.
    let rise = if size.x > middle_width(hud.screen) { 92.0 } else { 0.0 };
    let panel = Align2::CENTER_BOTTOM.anchor_size(hud.screen.center_bottom() - vec2(0.0, MARGIN + rise), size);
    hud.painter.add(shapes::panel(panel, DIM));
    let mut left = panel.left() + SPACE / 2.0;
    for ((slot, key), width) in controls.into_iter().zip(widths) {
        hud.prompt(panel.with_min_x(left).with_max_x(left + width), Some(slot), hud.tr(key), POINTS, SOFT);
        left += width;
    }
    panel
}
