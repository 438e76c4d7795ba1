//! The card of the first dark beacon: its order, its clock and reserve, and the waves to come.

use super::layout::{GAP, HudLayout, side_card};
use crate::ui::UiRequest;
use crate::ui::order_card::{LINK_ROW, draw_order, price};
use crate::ui::prelude::*;
use crate::ui::report::OrderReport;

/// With less height than this, only its header is drawn, in the middle stack.
const MIN_HEIGHT: f32 = 230.0;
/// In build view it takes no more than a building's panel does.
const BUILD_HEIGHT: f32 = 300.0;
/// What the order needs besides its links: its introduction, its heading and its advice.
const ORDER_OVERHEAD: f32 = 112.0;
const COMPACT_WIDTH: f32 = 288.0;

/// In a siege it keeps short, so as to hide less of the fight.
const WAVES_IN_SIEGE: usize = 3;
const LINKS_IN_SIEGE: usize = 4;
const MAX_LINKS: usize = 9;

const WAVE_ROW: f32 = 18.0;
const BUTTON_ROW: f32 = 32.0;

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

pub fn draw(hud: &HudPainter, layout: &mut HudLayout, order: &OrderReport, rect: Rect) {
    let sim = hud.sim;
    let Some(beacon) = sim.beacon() else { return };
    let is_asked =
        sim.objective().is_some_and(|(it, _)| matches!(it.task, Task::Supply | Task::Feed | Task::Arm | Task::Siege));
    if !(beacon.in_plaza || beacon.stage.is_consuming() || is_asked) {
        return;
    }
    if rect.height() >= MIN_HEIGHT {
        let (mut card, is_offered) = (side_card(hud, rect.min), beacon.in_plaza && beacon.stage != BeaconStage::Siege);
        let floor = if sim.tug().build_view { rect.bottom().min(rect.top() + BUILD_HEIGHT) } else { rect.bottom() };
        let (accent, floor) =
            (draw_header(&mut card, &beacon, order), floor - if is_offered { BUTTON_ROW } else { 0.0 });
        // Once it is ready, the waves matter as much as the order.
        let most = if beacon.stage >= BeaconStage::Ready { LINKS_IN_SIEGE } else { MAX_LINKS };
        let links = (((floor - card.bottom() - ORDER_OVERHEAD) / LINK_ROW) as usize).clamp(2, most);
        layout.plan = draw_order(&mut card, &beacon, order, links);
        draw_forecast(&mut card, floor);
        if is_offered && draw_button(&mut card, &beacon, order) {
            layout.requests.push(UiRequest::Command(Command::UseBeacon));
        }
        layout.panels.push(card.finish(accent));
    } else if beacon.stage.is_consuming() {
        let mut card = hud.card(layout.stack_corner(hud, COMPACT_WIDTH), COMPACT_WIDTH);
        let accent = draw_header(&mut card, &beacon, order);
        order.advice(sim).iter().filter(|_| order.is_draining()).for_each(|it| card.paragraph(it, bold(13.0), hud.bad));
        layout.stack(card.finish(accent));
    }
}

/// Returns the card's accent.
fn draw_header(card: &mut Card, beacon: &BeaconView, order: &OrderReport) -> Color32 {
    let (hud, catalog) = (card.hud, card.hud.sim.catalog());
    let (title, accent) = match beacon.stage {
        BeaconStage::Dark => ("hud.beacon.dark", SOFT),
        BeaconStage::Feeding => ("hud.beacon.feeding", hud.cool),
        BeaconStage::Ready => ("hud.beacon.ready", hud.good),
        BeaconStage::Siege => ("hud.beacon.siege", hud.bad),
    };
    let row = card.row(28.0);
    let centre = row.left_center() + vec2(13.0, 0.0);
    hud.tip(row, || price(hud.sim, beacon));
    hud.painter.circle_stroke(centre, 11.0, (3.0, TRACK));
    if beacon.held > 0 {
        arc(hud.painter, centre, 12.5, 0.0..beacon.held as f32 / beacon.needs.max(1) as f32, (3.0, accent));
    }
    Icon::Beacon.draw(hud.painter, centre, 7.0, accent);
    let left = clock(beacon.needs.saturating_sub(beacon.held));
    let left = (&*left, bold(21.0), if beacon.stage.is_consuming() { INK } else { DIM });
    hud.pair(row.with_min_x(row.left() + 34.0), (&hud.tr(title).to_uppercase(), bold(15.0), accent), left);
    match (beacon.stage, beacon.lacking.filter(|_| beacon.stage.is_consuming())) {
        (stage, Some(lacking)) => {
            let is_waiting = stage == BeaconStage::Feeding && beacon.held == 0;
            let key = if is_waiting { "hud.beacon.waiting" } else { "hud.beacon.lacking" };
            let text = catalog.tr_with(key, &[("goods", &catalog[lacking].name)]);
            card.paragraph(&text, bold(13.0), if is_waiting { hud.fair } else { hud.bad });
        }
        _ if order.is_draining() => card.paragraph(hud.tr("hud.beacon.draining"), bold(13.0), hud.bad),
        _ => {}
    }
    if beacon.stage.is_consuming() {
        let (row, colour) = (card.row(18.0), if beacon.reserve < 0.5 { hud.bad } else { hud.good });
        let name = hud.line(row, Align::Min, &hud.tr("hud.beacon.reserve").to_uppercase(), bold(12.0), DIM);
        meter(hud.painter, row.with_min_x(name.right() + GAP).shrink2(vec2(0.0, 5.0)), beacon.reserve, colour);
        hud.tip(row, || hud.tr("hud.beacon.reserve.tip").into());
    }
    draw_sparks(card, beacon);
    accent
}

/// What the sparks that were caught add to the reserve.
fn draw_sparks(card: &mut Card, beacon: &BeaconView) {
    let (hud, is_shown) = (card.hud, beacon.stage == BeaconStage::Feeding || beacon.extra_reserve > 0.0);
    let Some(sparks) = hud.sim.tuning().beacon.sparks.as_ref().filter(|it| is_shown && it.most > 0.0) else { return };
    let (row, percent) = (card.row(18.0), (beacon.extra_reserve * 100.0).round());
    let label = hud.sim.catalog().tr_with("hud.beacon.sparks", &[("percent", &percent)]);
    let name = hud.line(row, Align::Min, &label.to_uppercase(), bold(12.0), DIM);
    let share = (beacon.extra_reserve / sparks.most).min(1.0);
    meter(hud.painter, row.with_min_x(name.right() + GAP).shrink2(vec2(0.0, 5.0)), share, hud.cool);
    hud.tip(row, || hud.tr("hud.beacon.sparks.tip").into());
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
    hud.tip(card.heading(hud.tr("hud.waves"), &note), || hud.tr("hud.waves.tip").into());
    for (nth, wave) in waves[..fit].iter().enumerate() {
        draw_wave(hud, card.row(WAVE_ROW), wave, nth == 0);
    }
}

fn draw_wave(hud: &HudPainter, row: Rect, wave: &Forecast, is_next: bool) {
    let (catalog, way) = (hud.sim.catalog(), bearing(hud.view, wave.from));
    let eighth = (way.x.atan2(-way.y) / std::f32::consts::FRAC_PI_4).round().rem_euclid(8.0) as usize;
    let (font, colour) = if is_next { (bold(13.0), INK) } else { (regular(13.0), SOFT) };
    arrowhead(hud.painter, row.left_center() + vec2(7.0, 0.0), way, 6.5, if is_next { hud.bad } else { DIM });
    // A warden that has advice is one for the pilot, and stands out.
    let advice = &catalog[wave.prefab].about;
    let (colour, tip) = if advice.is_empty() { (colour, hud.tr("hud.waves.tip")) } else { (hud.fair, &**advice) };
    hud.tip(row, || tip.into());
    hud.line(row, Align::Max, &clock(wave.after), font.clone(), colour);
    let what = catalog.tr_with("hud.wave", &[("count", &wave.count), ("warden", &catalog[wave.prefab].title())]);
    let between = row.with_min_x(row.left() + 19.0).with_max_x(row.right() - 36.0);
    hud.pair(between, (&what, font, colour), (hud.tr(BEARINGS[eighth % 8]), regular(12.0), DIM));
}

/// True if it was clicked.
fn draw_button(card: &mut Card, beacon: &BeaconView, order: &OrderReport) -> bool {
    let (hud, row) = (card.hud, card.row(BUTTON_ROW));
    let advised = if order.is_enough { hud.fair } else { DIM };
    let (action, accent) = match beacon.stage {
        BeaconStage::Dark => ("hud.beacon.feed", advised),
        BeaconStage::Feeding => ("hud.beacon.stop", DIM),
        BeaconStage::Ready | BeaconStage::Siege => ("hud.beacon.start", advised),
    };
    let area = row.with_min_y(row.top() + 4.0).with_max_y(row.bottom() - 2.0);
    hud.tip(area, || price(hud.sim, beacon));
    hud.button(area, hud.flight_key("use"), hud.tr(action), accent)
}
