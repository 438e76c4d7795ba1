//! The list of what is wrong in the factory. A click on a line goes to its cause.

use super::prelude::*;
use super::status::{building_status, construction_status};
use crate::sim::Problem;
use crate::ui::report::{Alert, AlertCause, PoolReport};

const ROW: f32 = 18.0;
const PADDING: Vec2 = vec2(6.0, 2.0);
const OPEN_WIDTH: f32 = 270.0;

/// The folded list shows the signs of this many.
const SIGNS: usize = 3;

/// In the top right corner of `rect`. Returns its area.
pub fn draw(build: &mut BuildPainter, ui: &Ui, rect: Rect) -> Rect {
    let (catalog, alerts, painter) = (build.sim.catalog(), &build.report.alerts, ui.painter());
    let fit = (((rect.height() - PADDING.y * 2.0) / ROW) as usize).saturating_sub(1);
    let listed = if build.state.shows_alerts { alerts.len().min(fit) } else { 0 };
    let size = vec2(if listed > 0 { OPEN_WIDTH } else { SIDE_WIDTH }, ROW * (listed + 1) as f32 + PADDING.y * 2.0);
    let panel = Align2::RIGHT_TOP.anchor_size(rect.right_top(), size);
    painter.add(opaque_panel(panel));
    let row = |nth| nth_row(panel.min + PADDING, vec2(size.x - PADDING.x * 2.0, ROW), nth);

    let (icon, colour, text) = match alerts.len() {
        0 => (Icon::Check, DIM, catalog.tr("works.alerts.none").into()),
        1 => (Icon::Warning, build.colour(Signal::Fair), catalog.tr("works.alerts.one").into()),
        count => (Icon::Warning, build.colour(Signal::Fair), catalog.tr_with("works.alerts", &[("count", &count)])),
    };
    let head = row(0);
    build.state.shows_alerts ^= build.clicked(&list_row(ui, head, "alerts"), || catalog.tr("works.alerts.help").into());
    icon.draw(painter, head.left_center() + vec2(7.0, 0.0), 6.0, colour);
    let signs = if listed == 0 { &alerts[..alerts.len().min(SIGNS)] } else { &[] };
    let width = head.width() - 18.0 - 15.0 * signs.len() as f32;
    fitted_text(painter, (head.left_center() + vec2(18.0, 0.0), Align2::LEFT_CENTER), &text, bold(12.5), colour, width);
    for (nth, alert) in signs.iter().rev().enumerate() {
        draw_sign(build, painter, head.right_center() - vec2(8.0 + 15.0 * nth as f32, 0.0), alert.cause);
    }
    (1..).zip(&alerts[..listed]).for_each(|(nth, alert)| draw_alert(build, ui, row(nth), alert));
    panel
}

fn draw_sign(build: &BuildPainter, painter: &Painter, centre: Pos2, cause: AlertCause) {
    let (icon, signal) = match cause {
        AlertCause::Buildings(Problem::Starved(it) | Problem::Blocked(it) | Problem::Unpaid(it)) => {
            return theme::resource_icon(painter, centre, 5.5, &build.goods[it.index()]);
        }
        AlertCause::Pool(_) => (Icon::Boost, Signal::Bad),
        AlertCause::Buildings(Problem::NoRubble) => (Icon::Hold, Signal::Bad),
        AlertCause::Buildings(Problem::Ruined) => (Icon::Tower, Signal::Bad),
        AlertCause::Buildings(Problem::BrokenLink) => (Icon::Lane, Signal::Bad),
        AlertCause::Buildings(Problem::FullLink) => (Icon::Lane, Signal::Fair),
        AlertCause::Buildings(Problem::Overheated) => (Icon::Flame, Signal::Fair),
    };
    icon.draw(painter, centre, 6.0, build.colour(signal));
}

fn title(sim: &Sim, cause: AlertCause) -> String {
    let key = match cause {
        AlertCause::Pool(Metric::Power) => "works.alert.power",
        AlertCause::Pool(_) => "works.alert.carriage",
        AlertCause::Buildings(problem) => match problem {
            Problem::Starved(it) => {
                return sim.catalog().tr_with("works.alert.starved", &[("goods", &describe::resource_name(sim, it))]);
            }
            Problem::Blocked(it) => return describe::tr_goods(sim, "works.alert.blocked", it),
            Problem::Unpaid(it) => return describe::tr_goods(sim, "works.alert.unpaid", it),
            Problem::NoRubble => "works.alert.no-rubble",
            Problem::Ruined => "works.alert.ruined",
            Problem::BrokenLink => "works.alert.broken-link",
            Problem::FullLink => "works.alert.full-link",
            Problem::Overheated => "works.alert.overheated",
        },
    };
    sim.catalog().tr(key).into()
}

/// The nearest of an alert's buildings; or the next of them, if one is selected.
fn target(build: &BuildPainter, alert: &Alert) -> Option<Tile> {
    let here = build.sim.origin().tile_at(build.sim.tug().at);
    match build.tools.selected().and_then(|tile| alert.tiles.binary_search(&tile).ok()) {
        Some(nth) => alert.tiles.get((nth + 1) % alert.tiles.len()).copied(),
        None => alert.tiles.iter().copied().min_by_key(|tile| tile.distance_squared(here)),
    }
}

fn help(sim: &Sim, alert: &Alert, shown: Option<Tile>) -> String {
    let catalog = sim.catalog();
    let Some(building) = shown.and_then(|tile| sim.factory().inspect(sim.tuning(), tile)) else {
        return catalog.tr("works.alert.pool.help").into();
    };
    let is_unpaid = matches!(alert.cause, AlertCause::Buildings(Problem::Unpaid(_)));
    let status = construction_status(sim, &building).filter(|_| is_unpaid);
    let status = status.unwrap_or_else(|| building_status(sim, &building).0);
    let lines = [
        Some(catalog[building.info.prefab].title().into()),
        Some(status),
        (alert.downstream > 0).then(|| catalog.tr_with("works.alert.downstream", &[("count", &alert.downstream)])),
        Some(catalog.tr("works.alert.help").into()),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

fn draw_alert(build: &mut BuildPainter, ui: &Ui, row: Rect, alert: &Alert) {
    let (sim, response) = (build.sim, list_row(ui, row, format!("{:?}", alert.cause)));
    draw_sign(build, ui.painter(), row.left_center() + vec2(7.0, 0.0), alert.cause);
    let count = match alert.cause {
        AlertCause::Pool(subject) => {
            let pool = PoolReport::new(sim, subject);
            sim.catalog().tr_with("hud.percent", &[("percent", &describe::percent(pool.satisfaction))])
        }
        AlertCause::Buildings(_) => describe::buildings(sim, alert.tiles.len()),
    };
    value_row(ui.painter(), row.with_min_x(row.left() + 18.0), (&title(sim, alert.cause), INK), (count, DIM));
    let target = (response.hovered() || response.clicked()).then(|| target(build, alert)).flatten();
    let shown = build.tools.selected().filter(|tile| alert.tiles.binary_search(tile).is_ok()).or(target);
    match (build.clicked(&response, || help(sim, alert, shown)), target, alert.cause) {
        (true, Some(tile), _) => build.state.requests.extend([BuildRequest::Select(tile), BuildRequest::GoTo(tile)]),
        (true, None, AlertCause::Pool(subject)) => build.open_at(BuildWindow::Book, subject),
        _ => {}
    }
}
