//! The stack at the top of the picture: the alarm, the hunter, the captive's call, and warnings.

use super::{EDGE_METRES, Layout, middle_width};
use crate::content::Task;
use crate::math::{Ticks, flat};
use crate::sim::Stage;
use crate::ui::hud_painter::HudPainter;
use crate::ui::icons::Icon;
use crate::ui::markers::on_screen;
use crate::ui::menus::duration;
use crate::ui::shapes::{TRACK, meter};
use crate::ui::theme::{DIM, INK, bold, gauge};
use egui::{Align, Color32, Rect, vec2};

const WIDTH: f32 = 288.0;

/// The hunter's distance turns to a warning within this.
const CLOSE_METRES: f32 = 30.0;

pub fn draw(pen: &HudPainter, layout: &mut Layout, paused: bool) {
    let sim = pen.sim;
    // A siege holds the alarm at its top, which is no news.
    if sim.alarm() > 0.0 && !sim.is_besieged() {
        let is_hunting = sim.alarm() >= sim.tuning().alarm.hunting;
        let (name, colour) = if is_hunting { ("hud.hunted", pen.bad) } else { ("hud.alarm", pen.fair) };
        let row = pen.lead(layout.stack_plate(pen, vec2(WIDTH, 36.0), colour), Icon::Alarm, 9.0, colour);
        let bar = row.with_min_x(row.left() + 66.0).shrink2(vec2(2.0, 8.0));
        pen.line(row.with_max_x(bar.left()), Align::Min, &pen.tr(name).to_uppercase(), bold(13.0), colour);
        gauge(pen.painter, bar, 10, sim.alarm(), colour);
    }
    draw_hunter(pen, layout);
    if sim.objective().is_some_and(|(objective, _)| objective.task == Task::Uncover) {
        draw_call(pen, layout);
    }
    if let Some(beacon) = sim.beacon().filter(|beacon| beacon.stage == Stage::Siege && beacon.leeway < EDGE_METRES) {
        let words = sim.catalog().tr_with("hud.edge", &[("metres", &beacon.leeway.max(0.0).round())]);
        warn(pen, layout, &words, pen.bad.gamma_multiply(0.6 + 0.4 * pen.pulse(2.0)));
    }
    if sim.tug().build_view && paused {
        let room = layout.stack_plate(pen, vec2(WIDTH, 30.0), INK);
        pen.line(room, Align::Center, &pen.tr("hud.paused").to_uppercase(), bold(16.0), INK);
    } else if sim.tug().build_view && !sim.tug().carried && !sim.tug().is_wrecked() {
        warn(pen, layout, pen.tr("hud.stays-put"), pen.bad);
    }
}

/// In a siege nothing is caught up, and the room is needed.
pub fn draw_catch_up(pen: &HudPainter, layout: &mut Layout, owed: Ticks) {
    if owed > 0 && !pen.sim.is_besieged() {
        let row = pen.lead(layout.stack_plate(pen, vec2(WIDTH, 36.0), pen.fair), Icon::Clock, 9.0, pen.fair);
        let (name, left) = (pen.tr("menu.away.heading"), duration(pen.sim.catalog(), owed));
        pen.pair(row, (name, bold(13.0), pen.fair), (&left, bold(15.0), INK));
    }
}

fn warn(pen: &HudPainter, layout: &mut Layout, words: &str, colour: Color32) {
    let words = pen.words(words, bold(15.0), INK, middle_width(pen.screen) - 56.0);
    let room = pen.lead(layout.stack_plate(pen, words.size() + vec2(56.0, 18.0), colour), Icon::Warning, 10.0, colour);
    pen.painter.galley(room.left_center() - vec2(0.0, words.size().y / 2.0), words, INK);
}

/// Its health in a siege; otherwise how near it is, while it cannot be seen.
fn draw_hunter(pen: &HudPainter, layout: &mut Layout) {
    let sim = pen.sim;
    let Some(name) = sim.scenario().hunter.map(|hunter| sim.catalog()[hunter].title().to_uppercase()) else { return };
    let unseen = sim.hunter().map(|it| it.spine[0]).filter(|head| on_screen(pen.screen, pen.view, *head).is_none());
    if let Some(health) = sim.beacon().and_then(|beacon| beacon.hunter_health).filter(|health| *health > 0.0) {
        let room = layout.stack_plate(pen, vec2(middle_width(pen.screen).min(460.0), 48.0), pen.bad);
        let (above, below) = pen.lead(room, Icon::Leviathan, 15.0, pen.bad).split_top_bottom_at_fraction(0.55);
        let percent = sim.catalog().tr_with("hud.percent", &[("percent", &(health * 100.0).ceil())]);
        pen.pair(above, (&name, bold(15.0), INK), (&percent, bold(13.0), INK));
        meter(pen.painter, below.shrink2(vec2(0.0, 5.0)), health, pen.bad);
    } else if let Some(head) = unseen {
        let metres = flat(head - pen.view.tug_position()).length();
        let colour = if metres < CLOSE_METRES { pen.bad } else { pen.fair };
        let row = pen.lead(layout.stack_plate(pen, vec2(WIDTH, 36.0), colour), Icon::Leviathan, 11.0, colour);
        let distance = sim.catalog().tr_with("hud.metres", &[("metres", &metres.round())]);
        pen.pair(row, (&name, bold(13.0), colour), (&distance, bold(16.0), INK));
    }
}

/// For a player who cannot hear it.
fn draw_call(pen: &HudPainter, layout: &mut Layout) {
    let (way, loudness) = pen.sim.call_heard().unwrap_or_default();
    let (pan, colour) = (way.dot(flat(pen.view.camera.right())), if loudness > 0 { pen.good } else { DIM });
    let room = layout.stack_plate(pen, vec2(180.0, 36.0), colour);
    pen.line(room.shrink2(vec2(42.0, 0.0)), Align::Center, &pen.tr("hud.call").to_uppercase(), bold(13.0), colour);
    for (side, bar) in [-1.0f32, 1.0].into_iter().flat_map(|side| (0..5).map(move |bar| (side, bar as f32))) {
        let lit = bar < loudness as f32 * (1.0 + pan * side * 0.8).min(1.0) - 0.4;
        let area =
            Rect::from_center_size(room.center() + vec2(side * (39.0 + bar * 8.0), 0.0), vec2(4.0, 6.0 + bar * 4.0));
        pen.painter.rect_filled(area, 1.0, if lit { pen.good } else { TRACK });
    }
}
