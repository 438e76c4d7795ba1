//! What the player has: the two pools, and the stock that is linked to where the tug is.

use super::prelude::*;
use super::{graphs, stock_ranking, subject_list};
use crate::ui::hud::light_text;
use crate::ui::report::PoolReport;

const ROW: f32 = 15.0;
const POOL_ROW: f32 = 19.0;
const COLUMN: f32 = 128.0;
const PADDING: f32 = 4.0;

const ROWS_IN_FLIGHT: usize = 5;
const ROWS_IN_BUILD_VIEW: usize = 7;

/// The whole stock is in columns of up to this many rows.
const ROWS_PER_COLUMN: usize = 19;
const MAX_COLUMNS: usize = 3;

/// What a line of the card is about.
#[derive(Clone, Copy, Debug)]
enum Line {
    Subject(Metric),
    Light,
    Points,
    Speed,
}

struct StockCard<'a> {
    sim: &'a Sim,
    palette: Palette,
    goods: &'a [Resource],
    rows: Vec<ResourceId>,
    /// The factory's speed, if it is worth a line.
    speed: Option<u8>,
    /// Room is left for a last line.
    has_footer: bool,
}

/// The short list for flight, in the top right corner of `rect`. Returns its area.
pub fn draw_stock(painter: &Painter, rect: Rect, sim: &Sim, view: &View, speed: u8) -> Option<Rect> {
    let (palette, rows) = (view.settings.palette, stock_ranking::most_useful(sim, None, ROWS_IN_FLIGHT));
    let (goods, speed) = (&recoloured_resources(sim.catalog(), palette), Some(speed).filter(|speed| *speed > 1));
    StockCard { sim, palette, goods, rows, speed, has_footer: false }.draw(painter, rect).map(|(card, _)| card)
}

impl StockCard<'_> {
    /// Returns its area, and the place of each line on it.
    fn draw(&self, painter: &Painter, rect: Rect) -> Option<(Rect, Vec<(Rect, Line)>)> {
        let (factory, notes) = (self.sim.factory(), self.notes());
        let pools = [(Metric::Power, factory.power()), (Metric::Fuel, factory.fuel())];
        let pools: Vec<_> = pools.iter().filter(|(_, pool)| pool.asked + pool.capacity > 0).map(|it| it.0).collect();
        let columns = self.rows.len().div_ceil(ROWS_PER_COLUMN).max(1);
        let (width, deep) =
            ((COLUMN * columns as f32).max(SIDE_WIDTH - PADDING * 2.0), self.rows.len().div_ceil(columns));
        let height = (deep + notes.len() + usize::from(self.has_footer)) as f32 * ROW + pools.len() as f32 * POOL_ROW;
        if height == 0.0 {
            return None;
        }
        let card = Align2::RIGHT_TOP.anchor_size(rect.right_top(), vec2(width, height) + vec2(PADDING, PADDING) * 2.0);
        painter.add(opaque_panel(card));
        let (mut top, mut places) = (card.min + vec2(PADDING, PADDING), Vec::new());
        for subject in pools {
            let area = Rect::from_min_size(top, vec2(width, POOL_ROW));
            self.pool(painter, area.shrink2(vec2(3.0, 0.0)), subject);
            places.push((area, Line::Subject(subject)));
            top.y += POOL_ROW;
        }
        for (line, name, value) in notes {
            let area = Rect::from_min_size(top, vec2(width, ROW));
            value_row(painter, area.shrink2(vec2(3.0, 0.0)), (name, DIM), value);
            places.push((area, line));
            top.y += ROW;
        }
        for (nth, resource) in self.rows.iter().copied().enumerate() {
            let size = vec2(width / columns as f32, ROW);
            let area = Rect::from_min_size(top + size * vec2((nth / deep) as f32, (nth % deep) as f32), size);
            self.good(painter, area, resource);
            places.push((area, Line::Subject(Metric::Goods(resource))));
        }
        Some((card, places))
    }

    fn good(&self, painter: &Painter, area: Rect, resource: ResourceId) {
        let (about, is_resting) = (&self.goods[resource.index()], self.sim.factory().is_at_limit(resource));
        theme::resource_icon(painter, area.left_center() + vec2(8.0, 0.0), 5.0, about);
        let amount = short_number(self.sim.owned(resource) as f64);
        let amount = match is_resting {
            true => (self.sim.catalog().tr_with("works.stock.at-limit", &[("amount", &amount)]), DIM),
            false => (amount, INK),
        };
        value_row(painter, area.with_min_x(area.left() + 15.0).shrink2(vec2(3.0, 0.0)), (&about.name, DIM), amount);
    }

    fn notes(&self) -> Vec<(Line, &str, (String, Color32))> {
        let (catalog, points) = (self.sim.catalog(), Some(self.sim.factory().points()).filter(|points| *points > 0));
        let notes = [
            light_text(self.sim).map(|light| (Line::Light, catalog.tr("hud.light"), (light, AMBER))),
            points.map(|points| (Line::Points, catalog.tr("works.stock.points"), (number(points), AMBER))),
            self.speed.map(|speed| (Line::Speed, catalog.tr("works.stock.factory"), (format!("{speed}×"), CYAN))),
        ];
        notes.into_iter().flatten().collect()
    }

    fn pool(&self, painter: &Painter, area: Rect, subject: Metric) {
        let (sim, pool) = (self.sim, PoolReport::new(self.sim, subject));
        let (used, is_short) = (pool.used, pool.is_short());
        let colour = signal_colour(if is_short { Signal::Bad } else { Signal::Good }, self.palette);
        let (rate, percent) = (describe::rate(sim, subject, used), describe::percent(pool.satisfaction));
        let value = match is_short {
            _ if used == 0.0 => (sim.catalog().tr("works.stock.none-needed").to_owned(), INK),
            true => (sim.catalog().tr_with("works.stock.short", &[("percent", &percent), ("rate", &rate)]), colour),
            false => (rate, INK),
        };
        let mut row = area.with_max_y(area.top() + ROW);
        if subject == Metric::Power && is_in_shadow(sim) {
            Icon::Shadow.draw(painter, row.left_center() + vec2(5.0, 0.0), 5.5, CYAN);
            row.min.x += 14.0;
        }
        value_row(painter, row, (subject_list::title(sim, subject), DIM), value);
        let gauge = Rect::from_min_size(area.min + vec2(0.0, ROW), vec2(area.width(), 2.5));
        meter(painter, gauge, pool.fullness, colour);
    }
}

fn is_in_shadow(sim: &Sim) -> bool {
    !sim.factory().is_day(&sim.tuning().factory)
}

fn help(sim: &Sim, subject: Metric) -> String {
    let (catalog, factory, name) = (sim.catalog(), sim.factory(), subject_list::title(sim, subject));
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
