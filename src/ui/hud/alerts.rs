//! The stack at the top of the picture: the alarm, the leviathan, a boss, the captive's call, and warnings.

use super::layout::{HudLayout, middle_width};
use crate::ui::markers::EDGE_METRES;
use crate::ui::menus::duration;
use crate::ui::prelude::*;

const WIDTH: f32 = 288.0;

/// The leviathan's distance is shown as a warning within this.
const CLOSE_METRES: f32 = 30.0;

pub fn draw(hud: &HudPainter, layout: &mut HudLayout, paused: bool, owed: Ticks) {
    let sim = hud.sim;
    // The alarm is always full in a siege.
    if sim.alarm() > 0.0 && !sim.is_besieged() {
        let is_hunting = sim.alarm() >= sim.tuning().alarm.hunting;
        let (name, colour) = if is_hunting { ("hud.hunted", hud.bad) } else { ("hud.alarm", hud.fair) };
        let row = hud.with_icon(layout.stack_panel(hud, vec2(WIDTH, 36.0), colour), Icon::Alarm, 9.0, colour);
        let bar = row.with_min_x(row.left() + 66.0).shrink2(vec2(2.0, 8.0));
        hud.line(row.with_max_x(bar.left()), Align::Min, &hud.tr(name).to_uppercase(), bold(13.0), colour);
        shapes::gauge(hud.painter, bar, 10, sim.alarm(), colour);
        hud.tip(row, || hud.tr("hud.alarm.tip").into());
    }
    draw_leviathan(hud, layout);
    if let Some((boss, health)) = sim.boss() {
        draw_health(hud, layout, Icon::Warden, &boss.title().to_uppercase(), health);
    }
    if sim.objective().is_some_and(|(objective, _)| objective.task == Task::Uncover) {
        draw_call_meter(hud, layout);
    }
    if let Some(beacon) = sim.beacon().filter(|it| it.stage == BeaconStage::Siege && it.leeway < EDGE_METRES) {
        let text = sim.catalog().tr_with("hud.edge", &[("metres", &beacon.leeway.max(0.0).round())]);
        warn(hud, layout, &text, hud.bad.gamma_multiply(0.6 + 0.4 * hud.pulse(2.0)));
    }
    if sim.tug().build_view && paused {
        let rect = layout.stack_panel(hud, vec2(WIDTH, 30.0), INK);
        hud.line(rect, Align::Center, &hud.tr("hud.paused").to_uppercase(), bold(16.0), INK);
    } else if sim.tug().build_view && !sim.tug().carried && !sim.tug().is_wrecked() {
        warn(hud, layout, hud.tr("hud.stays-put"), hud.bad);
    }
    // In a siege nothing is caught up, and the space is needed.
    if owed > 0 && !sim.is_besieged() {
        let row = hud.with_icon(layout.stack_panel(hud, vec2(WIDTH, 36.0), hud.fair), Icon::Clock, 9.0, hud.fair);
        let (name, left) = (hud.tr("menu.away.heading"), duration(sim.catalog(), owed));
        hud.pair(row, (name, bold(13.0), hud.fair), (&left, bold(15.0), INK));
    }
}

fn warn(hud: &HudPainter, layout: &mut HudLayout, text: &str, colour: Color32) {
    let text = hud.layout(text, bold(15.0), INK, middle_width(hud.screen) - 56.0);
    let rect =
        hud.with_icon(layout.stack_panel(hud, text.size() + vec2(56.0, 18.0), colour), Icon::Warning, 10.0, colour);
    hud.painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, INK);
}

fn draw_health(hud: &HudPainter, layout: &mut HudLayout, icon: Icon, name: &str, health: f32) {
    let rect = layout.stack_panel(hud, vec2(middle_width(hud.screen).min(460.0), 48.0), hud.bad);
    let (above, below) = hud.with_icon(rect, icon, 15.0, hud.bad).split_top_bottom_at_fraction(0.55);
    let percent = hud.sim.catalog().tr_with("hud.percent", &[("percent", &(health * 100.0).ceil())]);
    hud.pair(above, (name, bold(15.0), INK), (&percent, bold(13.0), INK));
    meter(hud.painter, below.shrink2(vec2(0.0, 5.0)), health, hud.bad);
}

/// Its health in a siege; otherwise how near it is, while it cannot be seen.
fn draw_leviathan(hud: &HudPainter, layout: &mut HudLayout) {
    let sim = hud.sim;
    let Some(prefab) = sim.scenario().hunter else { return };
    let name = sim.catalog()[prefab].title().to_uppercase();
    let unseen = sim.leviathan().map(|it| it.spine[0]).filter(|head| on_screen(hud.screen, hud.view, *head).is_none());
    if let Some(health) = sim.beacon().and_then(|beacon| beacon.leviathan_health).filter(|health| *health > 0.0) {
        draw_health(hud, layout, Icon::Leviathan, &name, health);
    } else if let Some(head) = unseen {
        let metres = flat(head - hud.view.tug_position()).length();
        let colour = if metres < CLOSE_METRES { hud.bad } else { hud.fair };
        let row = hud.with_icon(layout.stack_panel(hud, vec2(WIDTH, 36.0), colour), Icon::Leviathan, 11.0, colour);
        let distance = sim.catalog().tr_with("hud.metres", &[("metres", &metres.round())]);
        hud.pair(row, (&name, bold(13.0), colour), (&distance, bold(16.0), INK));
    }
}

/// Shows the captive's call, for a player who cannot hear it.
fn draw_call_meter(hud: &HudPainter, layout: &mut HudLayout) {
    let (way, loudness) = hud.sim.call_heard().unwrap_or_default();
    let (pan, colour) = (way.dot(flat(hud.view.camera.right())), if loudness > 0 { hud.good } else { DIM });
    let rect = layout.stack_panel(hud, vec2(180.0, 36.0), colour);
    hud.line(rect.shrink2(vec2(42.0, 0.0)), Align::Center, &hud.tr("hud.call").to_uppercase(), bold(13.0), colour);
    for (side, bar) in [-1.0f32, 1.0].into_iter().flat_map(|side| (0..5).map(move |bar| (side, bar as f32))) {
        let lit = bar < loudness as f32 * (1.0 + pan * side * 0.8).min(1.0) - 0.4;
        let area =
            Rect::from_center_size(rect.center() + vec2(side * (39.0 + bar * 8.0), 0.0), vec2(4.0, 6.0 + bar * 4.0));
        hud.painter.rect_filled(area, 1.0, if lit { hud.good } else { TRACK });
    }
}
