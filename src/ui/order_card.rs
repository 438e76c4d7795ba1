//! The chain of a dark beacon's order, as rows of a card. The HUD and the beacon's panel both show it.

use crate::ui::describe::{goods_list, short_number};
use crate::ui::prelude::*;
use crate::ui::report::{OrderLinkReport, OrderReport, Rates, rates};

pub const LINK_ROW: f32 = 17.0;

/// Lists up to `rows` links, or the ordered goods and then the slowest if there are more. Returns what was clicked, for the planner.
pub fn draw_order(card: &mut Card, beacon: &BeaconView, order: &OrderReport, rows: usize) -> Option<Rates> {
    let (hud, catalog) = (card.hud, card.hud.sim.catalog());
    if beacon.stage < BeaconStage::Ready {
        let goods = goods_list(hud.sim, &beacon.sector.order);
        card.paragraph(&catalog.tr_with("hud.order.takes", &[("goods", &goods)]), regular(12.5), SOFT);
    }
    let note = hud.tr(if order.is_measured { "hud.order.made" } else { "hud.order.capacity" });
    let heading = card.heading(hud.tr("hud.beacon.order"), note);
    hud.tip(heading, || hud.tr("hud.order.tip").into());

    let mut shown = Vec::from_iter(0..order.links.len());
    if shown.len() > rows {
        let is_ordered = |nth: &usize| beacon.sector.order.iter().any(|it| it.0 == order.links[*nth].link.resource);
        shown.sort_by(|a, b| {
            is_ordered(b).cmp(&is_ordered(a)).then(order.links[*a].share.total_cmp(&order.links[*b].share))
        });
        shown.truncate(rows.saturating_sub(1).max(beacon.sector.order.len()));
        shown.sort_unstable();
    }
    let mut clicked = None;
    for it in shown.iter().map(|nth| &order.links[*nth]) {
        if draw_link(hud, card.row(LINK_ROW), order, it) {
            clicked = Some(vec![(it.link.resource, it.link.needed)]);
        }
    }
    if shown.len() < order.links.len() {
        let (row, key) = (card.row(LINK_ROW), if hud.takes_clicks { "hud.order.all" } else { "hud.order.slowest" });
        let text = catalog.tr_with(key, &[("count", &order.links.len())]);
        hud.line(row, Align::Center, &text, bold(12.0), if hud.takes_clicks { CYAN } else { DIM });
        clicked = clicked.or(hud.clicked_row(row, "whole order").then(|| rates(&beacon.sector.order, 1.0)));
    }
    match order.advice(hud.sim).filter(|_| !order.is_enough) {
        Some(advice) => card.paragraph(&advice, bold(13.0), if order.is_draining() { hud.bad } else { hud.fair }),
        None if beacon.lacking.is_some() && beacon.held > 0 => {}
        None => card.paragraph(hud.tr("hud.order.enough"), bold(13.0), hud.good),
    }
    clicked
}

/// True if it was clicked.
fn draw_link(hud: &HudPainter, row: Rect, order: &OrderReport, it: &OrderLinkReport) -> bool {
    let (sim, catalog, link) = (hud.sim, hud.sim.catalog(), &it.link);
    let colour = match it.share {
        1.0.. => hud.good,
        _ if order.is_draining() && link.machine.is_some() => hud.bad,
        _ => hud.fair,
    };
    let [stock, stock_needed] = [it.stock, it.stock_needed].map(|amount| short_number(amount as f64));
    let [have, needed, others] =
        [order.counted(link).floor(), link.needed.ceil(), link.other_use.round()].map(|it| short_number(it.into()));
    let (value, note) = match link.machine {
        None => {
            (catalog.tr_with("hud.count", &[("done", &stock), ("all", &stock_needed)]), hud.tr("chart.stock").into())
        }
        Some(_) => {
            let note = (link.other_use >= 1.0).then(|| catalog.tr_with("hud.order.others", &[("amount", &others)]));
            (catalog.tr_with("hud.count", &[("done", &have), ("all", &needed)]), note.unwrap_or_default())
        }
    };
    let is_clicked = hud.clicked_row(row, ("link", link.resource.index()));
    let rest = hud.with_goods_icon(row.with_max_y(row.bottom() - 2.0), link.resource);
    let value = hud.line(rest, Align::Max, &value, bold(12.5), if it.share < 1.0 { colour } else { INK });
    let rest = rest.with_max_x(value.left() - 6.0);
    let name = hud.line(rest, Align::Min, &catalog[link.resource].name, bold(12.5), INK);
    if hud.layout(&note, regular(11.5), DIM, f32::INFINITY).size().x < rest.right() - name.right() - 4.0 {
        hud.line(rest, Align::Max, &note, regular(11.5), DIM);
    }
    meter(hud.painter, row.with_min_x(rest.left()).with_min_y(row.bottom() - 2.0), it.share, colour);
    hud.tip(row, || {
        let stock = catalog.tr_with("chain.tip.stock", &[("stock", &stock), ("needed", &stock_needed)]);
        let lines =
            [Some(link.details(sim)), link.machine.is_none().then_some(stock), Some(hud.tr("chain.tip.click").into())];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    });
    is_clicked
}

/// What the beacon's button will cost, for its tooltip.
pub fn price(sim: &Sim, beacon: &BeaconView) -> String {
    let (catalog, [trial, siege]) = (sim.catalog(), [sim.tuning().beacon.trial, beacon.sector.siege].map(clock));
    let to_come = Vec::from_iter(beacon.to_come.iter().copied().filter(|(_, amount)| *amount > 0));
    let lines = [
        Some(catalog.tr_with("works.beacon.how", &[("trial", &trial), ("siege", &siege)])),
        (!to_come.is_empty())
            .then(|| catalog.tr_with("works.beacon.to-come", &[("goods", &goods_list(sim, &to_come))])),
        Some(catalog.tr("hud.order.refund").into()),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
