//! The stock's card in build view, where its lines can be clicked.

use super::graphs;
use super::prelude::*;
use crate::ui::stock_card::{Line, PADDING, ROW, ROWS_PER_COLUMN, StockCard, is_in_shadow};
use crate::ui::{stock_ranking, subjects};

const ROWS_IN_BUILD_VIEW: usize = 7;
const MAX_COLUMNS: usize = 3;

fn help(sim: &Sim, subject: Metric) -> String {
    let (catalog, factory, name) = (sim.catalog(), sim.factory(), subjects::title(sim, subject));
    let [made, used] = graphs::mean_rates(sim, subject, Period::Minute);
    let rates = Some(catalog.tr_with("works.stock.rates", &[("name", &name), ("made", &made), ("used", &used)]));
    let lines = match subject {
        Metric::Goods(resource) => {
            let until = factory.limits(resource).make_until.filter(|_| factory.is_at_limit(resource));
            let limit = until.map(|it| catalog.tr_with("works.stock.limit.help", &[("amount", &number(it.into()))]));
            [rates, limit, Some(catalog.tr("chain.tip.click").into())]
        }
        _ => {
            let shadow =
                (subject == Metric::Power && is_in_shadow(sim)).then(|| catalog.tr("works.stock.shadow").into());
            [rates, shadow, Some(catalog.tr("works.stock.pool.help").into())]
        }
    };
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// A good opens the planner and a pool its graph, and the last line shows the rest of the stock.
pub fn draw(build: &mut BuildPainter, ui: &Ui, rect: Rect) -> Option<Rect> {
    let (sim, catalog, all) = (build.sim, build.sim.catalog(), stock_ranking::stocked(build.sim).len());
    let most = if build.state.shows_all_stock { ROWS_PER_COLUMN * MAX_COLUMNS } else { ROWS_IN_BUILD_VIEW };
    let rows = stock_ranking::most_useful(sim, Some(&build.view.cursor.cost), most);
    let (palette, has_footer) = (build.view.settings.palette, all > ROWS_IN_BUILD_VIEW);
    let card = StockCard { sim, palette, goods: build.goods, rows, speed: None, has_footer };
    let (card, places) = card.draw(ui.painter(), rect)?;
    for (nth, (area, line)) in places.into_iter().enumerate() {
        let help = || match line {
            Line::Subject(subject) => help(sim, subject),
            Line::Light => catalog.tr("hud.light.tip").into(),
            Line::Points | Line::Speed => catalog.tr("works.stock.points.help").into(),
        };
        match (build.clicked(&list_row(ui, area, ("stock", nth)), help), line) {
            (true, Line::Subject(subject @ Metric::Goods(_))) => build.open_at(BuildWindow::Planner, subject),
            (true, Line::Subject(subject)) => build.open_at(BuildWindow::Graphs, subject),
            (true, Line::Light) => build.state.requests.push(BuildRequest::OpenMap),
            _ => {}
        }
    }
    if has_footer {
        let foot = card.shrink(PADDING).with_min_y(card.bottom() - PADDING - ROW);
        let text = match build.state.shows_all_stock {
            true => catalog.tr("works.stock.fewer").to_owned(),
            false => catalog.tr_with("works.stock.all", &[("count", &all)]),
        };
        fitted_text(ui.painter(), (foot.center(), Align2::CENTER_CENTER), &text, bold(12.0), CYAN, foot.width());
        build.state.shows_all_stock ^= list_row(ui, foot, "all stock").clicked();
    }
    Some(card)
}
