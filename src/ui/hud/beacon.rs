//! The card of the first dark beacon: its order, its clock and reserve, and the waves to come.

use super::layout::{COLUMN, GAP, HudLayout};
use crate::ui::UiRequest;
use crate::ui::prelude::*;

/// With less height than this plus its goods' rows, only its header is drawn, in the middle stack.
const MIN_HEIGHT: f32 = 150.0;
const COMPACT_WIDTH: f32 = 288.0;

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

pub fn draw(hud: &HudPainter, layout: &mut HudLayout, rect: Rect) {
    let sim = hud.sim;
    let Some(beacon) = sim.beacon() else { return };
    let is_asked = sim.objective().is_some_and(|(it, _)| matches!(it.task, Task::Feed | Task::Arm | Task::Siege));
    if !(beacon.in_plaza || is_running(&beacon) || is_asked) {
        return;
    }
    if rect.height() >= MIN_HEIGHT + GOODS_ROW * 2.0 * beacon.sector.order.len() as f32 {
        let mut card = hud.card(rect.min, COLUMN);
        let accent = draw_header(&mut card, &beacon);
        card.heading(hud.tr("hud.beacon.order"), hud.tr("hud.beacon.stock"));
        for ((resource, rate), (_, to_come)) in beacon.sector.order.iter().zip(&beacon.to_come) {
            draw_goods(&mut card, &beacon, *resource, *rate, u64::from(*to_come));
        }
        let is_offered = beacon.in_plaza && beacon.stage != BeaconStage::Siege;
        draw_forecast(&mut card, rect.bottom() - if is_offered { BUTTON_ROW } else { 0.0 });
        if is_offered && draw_button(&mut card, &beacon) {
            layout.requests.push(UiRequest::Command(Command::UseBeacon));
        }
        layout.panels.push(card.finish(accent));
    } else if is_running(&beacon) {
        let mut card = hud.card(layout.stack_corner(hud, COMPACT_WIDTH), COMPACT_WIDTH);
        let accent = draw_header(&mut card, &beacon);
        layout.stack(card.finish(accent));
    }
}

fn is_running(beacon: &BeaconView) -> bool {
    matches!(beacon.stage, BeaconStage::Feeding | BeaconStage::Siege)
}

/// Returns the card's accent.
fn draw_header(card: &mut Card, beacon: &BeaconView) -> Color32 {
    let (hud, catalog) = (card.hud, card.hud.sim.catalog());
    let (title, accent) = match beacon.stage {
        BeaconStage::Dark => ("hud.beacon.dark", SOFT),
        BeaconStage::Feeding => ("hud.beacon.feeding", hud.cool),
        BeaconStage::Ready => ("hud.beacon.ready", hud.good),
        BeaconStage::Siege => ("hud.beacon.siege", hud.bad),
    };
    let row = card.row(34.0);
    let centre = row.left_center() + vec2(15.0, 0.0);
    hud.painter.circle_stroke(centre, 14.0, (3.0, TRACK));
    if beacon.held > 0 {
        arc(hud.painter, centre, 15.5, 0.0..beacon.held as f32 / beacon.needs.max(1) as f32, (3.0, accent));
    }
    Icon::Beacon.draw(hud.painter, centre, 9.0, accent);
    let left = clock(beacon.needs.saturating_sub(beacon.held));
    let left = (&*left, bold(24.0), if is_running(beacon) { INK } else { DIM });
    hud.pair(row.with_min_x(row.left() + 40.0), (&hud.tr(title).to_uppercase(), bold(16.0), accent), left);
    match (beacon.stage, beacon.lacking.filter(|_| is_running(beacon))) {
        (stage, Some(lacking)) => {
            let is_waiting = stage == BeaconStage::Feeding && beacon.held == 0;
            let key = if is_waiting { "hud.beacon.waiting" } else { "hud.beacon.lacking" };
            let text = catalog.tr_with(key, &[("goods", &catalog[lacking].name)]);
            card.paragraph(&text, bold(13.0), if is_waiting { hud.fair } else { hud.bad });
        }
        (BeaconStage::Dark, _) => card.paragraph(hud.tr("hud.beacon.dark.about"), regular(13.0), SOFT),
        (BeaconStage::Ready, _) => card.paragraph(hud.tr("hud.beacon.ready.about"), regular(13.0), SOFT),
        _ => {}
    }
    if is_running(beacon) {
        let (row, colour) = (card.row(18.0), if beacon.reserve < 0.5 { hud.bad } else { hud.good });
        let name = hud.line(row, Align::Min, &hud.tr("hud.beacon.reserve").to_uppercase(), bold(12.0), DIM);
        meter(hud.painter, row.with_min_x(name.right() + GAP).shrink2(vec2(0.0, 5.0)), beacon.reserve, colour);
    }
    accent
}

/// The stock need not cover it all, if the factory makes the goods as fast as they are asked for.
fn draw_goods(card: &mut Card, beacon: &BeaconView, resource: ResourceId, rate: u32, to_come: u64) {
    let (hud, catalog, factory) = (card.hud, card.hud.sim.catalog(), card.hud.sim.factory());
    let stock = factory.stock_at(beacon.tile, resource);
    let made = (factory.mean_rates(Metric::Goods(resource), Period::Minute)[0] * 60.0).round();
    let colour = match () {
        () if is_running(beacon) && beacon.lacking == Some(resource) && stock == 0 => hud.bad,
        () if stock >= to_come => hud.good,
        () => hud.fair,
    };
    let row = hud.with_goods_icon(card.row(GOODS_ROW), resource);
    let asked = catalog.tr_with("hud.beacon.asks", &[("goods", &catalog[resource].name), ("rate", &rate)]);
    let count = catalog.tr_with("hud.count", &[("done", &number(stock)), ("all", &number(to_come))]);
    hud.pair(row, (&asked, bold(14.0), INK), (&count, bold(14.0), colour));
    if beacon.stage == BeaconStage::Siege && stock >= to_come {
        return;
    }
    let (note, bar) = card.row(GOODS_ROW).with_min_x(row.left()).split_left_right_at_fraction(0.72);
    let text = match to_come.saturating_sub(stock) {
        0 => catalog.tr_with("hud.beacon.enough", &[("made", &made)]),
        short => catalog.tr_with("hud.beacon.short", &[("short", &number(short)), ("made", &made)]),
    };
    hud.line(note, Align::Min, &text, regular(12.5), DIM);
    meter(hud.painter, bar.shrink2(vec2(0.0, 5.5)), (stock + 1) as f32 / (to_come + 1) as f32, colour);
}

/// As many waves as fit above `floor`.
fn draw_forecast(card: &mut Card, floor: f32) {
    const HEADING: f32 = 24.0;
    let (hud, waves) = (card.hud, card.hud.sim.forecast());
    let most = if hud.sim.is_besieged() { waves.len().min(WAVES_IN_SIEGE) } else { waves.len() };
    let fit = (((floor - card.bottom() - HEADING) / WAVE_ROW).floor() as usize).min(most);
    if fit == 0 {
        return;
    }
    let note = match waves.len() - fit {
        0 => hud.tr(if hud.sim.is_besieged() { "hud.waves.from-now" } else { "hud.waves.from-start" }).to_owned(),
        more => hud.sim.catalog().tr_with("hud.waves.more", &[("count", &more)]),
    };
    card.heading(hud.tr("hud.waves"), &note);
    for (nth, wave) in waves[..fit].iter().enumerate() {
        draw_wave(hud, card.row(WAVE_ROW), wave, nth == 0);
    }
}

fn draw_wave(hud: &HudPainter, row: Rect, wave: &Forecast, is_next: bool) {
    let (catalog, way) = (hud.sim.catalog(), bearing(hud.view, wave.from));
    let eighth = (way.x.atan2(-way.y) / std::f32::consts::FRAC_PI_4).round().rem_euclid(8.0) as usize;
    let (font, colour) = if is_next { (bold(13.0), INK) } else { (regular(13.0), SOFT) };
    arrowhead(hud.painter, row.left_center() + vec2(7.0, 0.0), way, 6.5, if is_next { hud.bad } else { DIM });
    hud.line(row, Align::Max, &clock(wave.after), font.clone(), colour);
    let what = catalog.tr_with("hud.wave", &[("count", &wave.count), ("warden", &catalog[wave.prefab].title())]);
    let between = row.with_min_x(row.left() + 21.0).with_max_x(row.right() - 44.0);
    hud.pair(between, (&what, font, colour), (hud.tr(BEARINGS[eighth % 8]), regular(13.0), DIM));
}

/// True if it was clicked.
fn draw_button(card: &mut Card, beacon: &BeaconView) -> bool {
    let (hud, row) = (card.hud, card.row(BUTTON_ROW));
    let (action, accent) = match beacon.stage {
        BeaconStage::Dark => ("hud.beacon.feed", hud.fair),
        BeaconStage::Feeding => ("hud.beacon.stop", DIM),
        BeaconStage::Ready | BeaconStage::Siege => ("hud.beacon.start", hud.fair),
    };
    let area = row.with_min_y(row.top() + 6.0).with_max_y(row.bottom() - 2.0);
    hud.button(area, hud.flight_key("use"), hud.tr(action), accent)
}
