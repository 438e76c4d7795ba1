//! The two limits on the stock of a good.

use super::prelude::*;
use super::stepper;
use crate::sim::StockLimits;

const LABEL_WIDTH: f32 = 150.0;

/// "Make until" starts no lower than this.
const LEAST_FIRST_LIMIT: u32 = 100;

pub fn draw(build: &mut BuildPainter, ui: &mut Ui, resource: ResourceId) {
    let (catalog, factory) = (build.sim.catalog(), build.sim.factory());
    let (before, usual, stock) = (factory.limits(resource), factory.default_limits(resource), factory.stock(resource));
    let StockLimits { mut keep_back, mut make_until } = before;
    ui.horizontal(|ui| {
        label(ui, build.tr("works.limits.keep"), LABEL_WIDTH);
        let help = build.tr("works.limits.keep.help");
        keep_back = stepper::draw(build, ui, keep_back, &number(keep_back.into()), help).unwrap_or(keep_back);
        ui.add_space(8.0);
        let key = if factory.is_at_limit(resource) { "works.limits.resting" } else { "works.graphs.stock" };
        note(ui, catalog.tr_with(key, &[("amount", &number(stock))]));
    });
    ui.horizontal(|ui| {
        label(ui, build.tr("works.limits.until"), LABEL_WIDTH);
        let (help, none) = (build.tr("works.limits.until.help"), build.tr("works.limits.none"));
        let text = make_until.map_or_else(|| none.to_owned(), |until| number(until.into()));
        let from = make_until.unwrap_or(u32::try_from(stock).unwrap_or(u32::MAX).max(LEAST_FIRST_LIMIT));
        make_until = stepper::draw(build, ui, from, &text, help).or(make_until);
        ui.add_space(8.0);
        if before.make_until.is_some() && build.button(ui, none, false, build.tr("works.limits.none.help")) {
            make_until = None;
        }
        if before != usual
            && build.button(ui, build.tr("works.limits.reset"), false, build.tr("works.limits.reset.help"))
        {
            StockLimits { keep_back, make_until } = usual;
        }
    });
    let after = StockLimits { keep_back, make_until };
    if after != before {
        build.act(Action::SetLimits(resource, after));
    }
}
