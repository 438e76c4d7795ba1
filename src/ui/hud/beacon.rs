//! The card of the first dark beacon: its order, its clock and reserve, and the waves to come.

use super::{COLUMN, GAP, Layout};
use crate::content::{ResourceId, Task};
use crate::sim::{BeaconView, Command, Forecast, Period, Stage, Subject};
use crate::ui::hud_painter::{Card, HudPainter};
use crate::ui::icons::Icon;
use crate::ui::markers::bearing;
use crate::ui::shapes::{TRACK, arc, dart, meter};
use crate::ui::theme::{DIM, INK, SOFT, bold, clock, number, regular};
use egui::{Align, Color32, Rect, vec2};

/// With less room than this and its goods take, as under a building's panel, it shrinks to its head and joins the stack.
const LEAST_HEIGHT: f32 = 150.0;
const BRIEF_WIDTH: f32 = 288.0;

/// In a siege it keeps short, so as to hide less of the fight.
const WAVES_IN_SIEGE: usize = 3;

const GOODS_ROW: f32 = 17.0;
const WAVE_ROW: f32 = 18.0;
const BUTTON_ROW: f32 = 38.0;

/// Clockwise from the top of the picture.
const BEARINGS: [&str; 8] = [
    "hud.from.ahead",
    "hud.from.ahead-right",
    "hud.from.right",
    "hud.from.behind-right",
    "hud.from.behind",
    "hud.from.behind-left",
    "hud.from.left",
    "hud.from.ahead-left",
];

pub fn draw(pen: &HudPainter, layout: &mut Layout, room: Rect) {
    let sim = pen.sim;
    let Some(beacon) = sim.beacon() else { return };
    let is_asked = sim.objective().is_some_and(|(it, _)| matches!(it.task, Task::Feed | Task::Arm | Task::Siege));
    if !(beacon.in_plaza || is_running(&beacon) || is_asked) {
        return;
    }
    if room.height() >= LEAST_HEIGHT + GOODS_ROW * 2.0 * beacon.sector.order.len() as f32 {
        let mut card = pen.card(room.min, COLUMN);
        let accent = draw_head(&mut card, &beacon);
        draw_order(&mut card, &beacon);
        let is_offered = beacon.in_plaza && beacon.stage != Stage::Siege;
        draw_forecast(&mut card, room.bottom() - if is_offered { BUTTON_ROW } else { 0.0 });
        if is_offered && offer(&mut card, &beacon) {
            layout.command(Command::UseBeacon);
        }
        layout.plates.push(card.finish(accent));
    } else if is_running(&beacon) {
        let mut card = pen.card(layout.stack_corner(pen, BRIEF_WIDTH), BRIEF_WIDTH);
        let accent = draw_head(&mut card, &beacon);
        layout.stack(card.finish(accent));
    }
}

fn is_running(beacon: &BeaconView) -> bool {
    matches!(beacon.stage, Stage::Feeding | Stage::Siege)
}

/// Returns the card's accent.
fn draw_head(card: &mut Card, beacon: &BeaconView) -> Color32 {
    let (pen, text) = (card.pen, card.pen.sim.catalog());
    let (title, accent) = match beacon.stage {
        Stage::Dark => ("hud.beacon.dark", SOFT),
        Stage::Feeding => ("hud.beacon.feeding", pen.cool),
        Stage::Ready => ("hud.beacon.ready", pen.good),
        Stage::Siege => ("hud.beacon.siege", pen.bad),
    };
    let row = card.row(34.0);
    let dial = row.left_center() + vec2(15.0, 0.0);
    pen.painter.circle_stroke(dial, 14.0, (3.0, TRACK));
    if beacon.held > 0 {
        arc(pen.painter, dial, 15.5, 0.0..beacon.held as f32 / beacon.needs.max(1) as f32, (3.0, accent));
    }
    Icon::Beacon.draw(pen.painter, dial, 9.0, accent);
    let left = clock(beacon.needs.saturating_sub(beacon.held));
    pen.pair(
        row.with_min_x(row.left() + 40.0),
        (&pen.tr(title).to_uppercase(), bold(16.0), accent),
        (&left, bold(24.0), if is_running(beacon) { INK } else { DIM }),
    );
    match (beacon.stage, beacon.lacking.filter(|_| is_running(beacon))) {
        (stage, Some(lacking)) => {
            let is_waiting = stage == Stage::Feeding && beacon.held == 0;
            let words = text.tr_with(
                if is_waiting { "hud.beacon.waiting" } else { "hud.beacon.lacking" },
                &[("goods", &text[lacking].name)],
            );
            card.paragraph(&words, bold(13.0), if is_waiting { pen.fair } else { pen.bad });
        }
        (Stage::Dark, _) => card.paragraph(pen.tr("hud.beacon.dark.about"), regular(13.0), SOFT),
        (Stage::Ready, _) => card.paragraph(pen.tr("hud.beacon.ready.about"), regular(13.0), SOFT),
        _ => {}
    }
    if is_running(beacon) {
        let (row, colour) = (card.row(18.0), if beacon.reserve < 0.5 { pen.bad } else { pen.good });
        let name = pen.line(row, Align::Min, &pen.tr("hud.beacon.reserve").to_uppercase(), bold(12.0), DIM);
        meter(pen.painter, row.with_min_x(name.right() + GAP).shrink2(vec2(0.0, 5.0)), beacon.reserve, colour);
    }
    accent
}

fn draw_order(card: &mut Card, beacon: &BeaconView) {
    card.heading(card.pen.tr("hud.beacon.order"), card.pen.tr("hud.beacon.stock"));
    for ((resource, rate), (_, to_come)) in beacon.sector.order.iter().zip(&beacon.to_come) {
        draw_goods(card, beacon, *resource, *rate, u64::from(*to_come));
    }
}

/// The stock need not cover it all, if the factory makes the goods as fast as they are asked for.
fn draw_goods(card: &mut Card, beacon: &BeaconView, resource: ResourceId, rate: u32, to_come: u64) {
    let (pen, text, factory) = (card.pen, card.pen.sim.catalog(), card.pen.sim.factory());
    let stock = factory.stock_at(beacon.tile, resource);
    let made = (factory.mean_rates(Subject::Goods(resource), Period::Minute)[0] * 60.0).round();
    let colour = match () {
        () if is_running(beacon) && beacon.lacking == Some(resource) && stock == 0 => pen.bad,
        () if stock >= to_come => pen.good,
        () => pen.fair,
    };
    let row = pen.lead_goods(card.row(GOODS_ROW), resource);
    let asked = text.tr_with("hud.beacon.asks", &[("goods", &text[resource].name), ("rate", &rate)]);
    let count = text.tr_with("hud.count", &[("done", &number(stock)), ("all", &number(to_come))]);
    pen.pair(row, (&asked, bold(14.0), INK), (&count, bold(14.0), colour));
    if beacon.stage == Stage::Siege && stock >= to_come {
        return;
    }
    let (note, bar) = card.row(GOODS_ROW).with_min_x(row.left()).split_left_right_at_fraction(0.72);
    let words = match to_come.saturating_sub(stock) {
        0 => text.tr_with("hud.beacon.enough", &[("made", &made)]),
        short => text.tr_with("hud.beacon.short", &[("short", &number(short)), ("made", &made)]),
    };
    pen.line(note, Align::Min, &words, regular(12.5), DIM);
    meter(pen.painter, bar.shrink2(vec2(0.0, 5.5)), (stock + 1) as f32 / (to_come + 1) as f32, colour);
}

/// As many waves as fit above `floor`.
fn draw_forecast(card: &mut Card, floor: f32) {
    const HEADING: f32 = 24.0;
    let (pen, waves) = (card.pen, card.pen.sim.forecast());
    let most = if pen.sim.is_besieged() { waves.len().min(WAVES_IN_SIEGE) } else { waves.len() };
    let fit = (((floor - card.bottom() - HEADING) / WAVE_ROW).floor() as usize).min(most);
    if fit == 0 {
        return;
    }
    let note = match waves.len() - fit {
        0 => pen.tr(if pen.sim.is_besieged() { "hud.waves.from-now" } else { "hud.waves.from-start" }).to_owned(),
        more => pen.sim.catalog().tr_with("hud.waves.more", &[("count", &more)]),
    };
    card.heading(pen.tr("hud.waves"), &note);
    for (nth, wave) in waves[..fit].iter().enumerate() {
        draw_wave(pen, card.row(WAVE_ROW), wave, nth == 0);
    }
}

fn draw_wave(pen: &HudPainter, row: Rect, wave: &Forecast, is_next: bool) {
    let (text, way) = (pen.sim.catalog(), bearing(pen.view, wave.from));
    let eighth = (way.x.atan2(-way.y) / std::f32::consts::FRAC_PI_4).round().rem_euclid(8.0) as usize;
    let (font, colour) = if is_next { (bold(13.0), INK) } else { (regular(13.0), SOFT) };
    dart(pen.painter, row.left_center() + vec2(7.0, 0.0), way, 6.5, if is_next { pen.bad } else { DIM });
    pen.line(row, Align::Max, &clock(wave.after), font.clone(), colour);
    let what = text.tr_with("hud.wave", &[("count", &wave.count), ("warden", &text[wave.prefab].title())]);
    let between = row.with_min_x(row.left() + 21.0).with_max_x(row.right() - 44.0);
    pen.pair(between, (&what, font, colour), (pen.tr(BEARINGS[eighth % 8]), regular(13.0), DIM));
}

/// True if it was clicked.
fn offer(card: &mut Card, beacon: &BeaconView) -> bool {
    let (pen, row) = (card.pen, card.row(BUTTON_ROW));
    let (deed, accent) = match beacon.stage {
        Stage::Dark => ("hud.beacon.feed", pen.fair),
        Stage::Feeding => ("hud.beacon.stop", DIM),
        Stage::Ready | Stage::Siege => ("hud.beacon.start", pen.fair),
    };
    pen.button(
        row.with_min_y(row.top() + 6.0).with_max_y(row.bottom() - 2.0),
        pen.flight_key("use"),
        pen.tr(deed),
        accent,
    )
}
