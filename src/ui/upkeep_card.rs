//! A lit beacon's upkeep and light, as rows of a card. The HUD, the beacon's panel and the map all show it.

use super::describe::short_number;
use super::prelude::*;
use super::report::{Rates, UpkeepLimit, UpkeepReport, light_rate, rates};
use super::shortage::shortage_at;
use crate::sim::{PortRole, UpkeepView};

const ROW: f32 = 17.0;

/// To one decimal, and never more than it is.
pub fn level_text(level: f32) -> String {
    short_number(f64::from((level * 10.0 + 0.01).floor()) / 10.0)
}

/// Returns what was clicked, for the planner. Only where that can open do its goods take clicks.
pub fn draw_upkeep(card: &mut Card, report: &UpkeepReport, opens_planner: bool) -> Option<Rates> {
    let (hud, catalog) = (card.hud, card.hud.sim.catalog());
    let upkeep = hud.sim.upkeeps().find(|it| it.tile == report.tile)?;
    let ([level, best, top, next], mut clicked) =
        ([upkeep.level, upkeep.best, upkeep.top, report.next].map(level_text), None);
    let note = catalog.tr_with("hud.upkeep.level", &[("level", &level), ("top", &top)]);
    let (heading, bar) = (card.heading(hud.tr("hud.upkeep"), &note), card.row(11.0));
    let cells = (upkeep.top as u32).clamp(1, 20);
    shapes::gauge(hud.painter, bar.shrink2(vec2(0.0, 2.0)), cells, upkeep.level / upkeep.top.max(1.0), hud.cool);
    hud.tip(heading.union(bar), || catalog.tr_with("hud.upkeep.tip", &[("best", &best)]));
    for (resource, rate) in rates(&upkeep.sector.upkeep, report.next) {
        let row = card.row(ROW);
        if opens_planner && hud.clicked_row(row, ("upkeep", resource.index())) {
            clicked = Some(vec![(resource, rate)]);
        }
        let value = catalog.tr_with("hud.upkeep.rate", &[("amount", &short_number(rate.into())), ("level", &next)]);
        let name = (catalog[resource].name.as_str(), bold(12.5), INK);
        hud.pair(hud.with_goods_icon(row, resource), name, (&value, regular(12.5), SOFT));
        let each = short_number((rate / report.next.max(1.0)).into());
        hud.tip(row, || {
            let tip = catalog.tr_with("hud.upkeep.rate.tip", &[("amount", &each)]);
            if opens_planner { format!("{tip}\n{}", hud.tr("chain.tip.click")) } else { tip }
        });
    }
    let (text, colour) = match report.limit {
        UpkeepLimit::TopLevel => (hud.tr("hud.upkeep.top").into(), hud.good),
        UpkeepLimit::Rising => (hud.tr("hud.upkeep.rising").into(), hud.good),
        UpkeepLimit::Machines(link) => (link.shortfall(hud.sim, link.spare_capacity(), false), hud.fair),
        UpkeepLimit::Delivery(resource) => {
            let cause = shortage_at(hud.sim, upkeep.tile, resource, PortRole::Input);
            (catalog.tr_with("hud.upkeep.held-back", &[("cause", &cause)]), hud.fair)
        }
    };
    card.paragraph(&text, bold(13.0), colour);
    draw_light(card, &upkeep);
    clicked
}

fn draw_light(card: &mut Card, upkeep: &UpkeepView) {
    let (hud, catalog) = (card.hud, card.hud.sim.catalog());
    let rate = catalog.tr_with("works.beacon.rate", &[("amount", &short_number(light_rate(upkeep).into()))]);
    let (heading, row) = (card.heading(hud.tr("hud.light.given"), &rate), card.row(ROW));
    let count =
        catalog.tr_with("hud.light.given.count", &[("given", &number(upkeep.yielded)), ("cap", &number(upkeep.cap))]);
    let count = hud.line(row, Align::Max, &count, bold(12.5), INK);
    let bar = row.with_max_x(count.left() - 8.0).shrink2(vec2(0.0, 6.0));
    meter(hud.painter, bar, upkeep.yielded as f32 / upkeep.cap.max(1) as f32, INK);
    hud.tip(heading.union(row), || catalog.tr_with("hud.light.given.tip", &[("amount", &upkeep.sector.light)]));
    if upkeep.cap > 0 && upkeep.yielded >= upkeep.cap {
        let key =
            if level_text(upkeep.best) == level_text(upkeep.top) { "hud.light.spent" } else { "hud.light.capped" };
        card.paragraph(hud.tr(key), regular(12.5), SOFT);
    }
}

/// What the player has to spend, and how fast it is coming. `None` until a beacon gives any.
pub fn light_text(sim: &Sim) -> Option<String> {
    let rate = sim.upkeeps().map(|it| light_rate(&it)).reduce(|a, b| a + b)?;
    let [amount, rate] = [sim.light() as f64, rate.round().into()].map(short_number);
    Some(sim.catalog().tr_with("hud.light.amount", &[("amount", &amount), ("rate", &rate)]))
}
