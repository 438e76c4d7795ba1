//! What the player has: the two pools, and the stock that is linked to where the tug is.

use super::prelude::*;
use super::{graphs, stock_ranking, subject_list};

const ROW: f32 = 18.0;
const POOL_ROW: f32 = 27.0;
const WIDTH: f32 = 168.0;
const COLUMN: f32 = 128.0;
const PADDING: f32 = 8.0;

const ROWS_IN_FLIGHT: usize = 5;
const ROWS_IN_BUILD_VIEW: usize = 10;

/// The whole stock is in columns of up to this many rows.
const ROWS_PER_COLUMN: usize = 19;
const MAX_COLUMNS: usize = 3;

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
    /// Returns its area, and the place of each subject on it.
    fn draw(&self, painter: &Painter, rect: Rect) -> Option<(Rect, Vec<(Rect, Metric)>)> {
        let (factory, notes) = (self.sim.factory(), self.notes());
        let pools = [(Metric::Power, factory.power()), (Metric::Fuel, factory.fuel())];
        let pools: Vec<_> = pools.iter().filter(|(_, pool)| pool.asked + pool.capacity > 0).map(|it| it.0).collect();
        let columns = self.rows.len().div_ceil(ROWS_PER_COLUMN).max(1);
        let (width, deep) = ((COLUMN * columns as f32).max(WIDTH), self.rows.len().div_ceil(columns));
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
            places.push((area, subject));
            top.y += POOL_ROW;
        }
        for (text, colour) in notes {
            let at = (top + vec2(3.0, ROW / 2.0), Align2::LEFT_CENTER);
            fitted_text(painter, at, &text, bold(13.0), colour, width - 6.0);
            top.y += ROW;
        }
        for (nth, resource) in self.rows.iter().copied().enumerate() {
            let size = vec2(width / columns as f32, ROW);
            let area = Rect::from_min_size(top + size * vec2((nth / deep) as f32, (nth % deep) as f32), size);
            let about = &self.goods[resource.index()];
            theme::resource_icon(painter, area.left_center() + vec2(8.0, 0.0), 5.5, about);
            let amount = (short_number(self.sim.owned(resource) as f64), INK);
            value_row(painter, area.with_min_x(area.left() + 15.0).shrink2(vec2(3.0, 0.0)), &about.name, amount);
            places.push((area, Metric::Goods(resource)));
        }
        Some((card, places))
    }

    fn notes(&self) -> Vec<(String, Color32)> {
        let (factory, catalog) = (self.sim.factory(), self.sim.catalog());
        let is_dark = factory.power().fed > 0 && !factory.is_day(&self.sim.tuning().factory);
        let points = Some(factory.points()).filter(|points| *points > 0);
        let notes = [
            points.map(|points| (catalog.tr_with("works.points", &[("amount", &number(points))]), AMBER)),
            is_dark.then(|| (catalog.tr("works.stock.shadow").to_owned(), DIM)),
            self.speed.map(|speed| (catalog.tr_with("works.stock.speed", &[("times", &speed)]), CYAN)),
        ];
        notes.into_iter().flatten().collect()
    }

    fn pool(&self, painter: &Painter, area: Rect, subject: Metric) {
        let (sim, factory) = (self.sim, self.sim.factory());
        let pool = if subject == Metric::Power { factory.power() } else { factory.fuel() };
        let [_, used] = factory.history(subject, Period::Minute).last().unwrap_or_default();
        let is_short = used > 0.0 && pool.satisfaction() < FULL_PACE;
        let colour = signal_colour(if is_short { Signal::Bad } else { Signal::Good }, self.palette);
        let (rate, percent) = (describe::rate(sim, subject, used), describe::percent(pool.satisfaction()));
        let value = match is_short {
            _ if used == 0.0 => (sim.catalog().tr("works.stock.none-needed").to_owned(), INK),
            true => (sim.catalog().tr_with("works.stock.short", &[("percent", &percent), ("rate", &rate)]), colour),
            false => (rate, INK),
        };
        value_row(painter, area.with_max_y(area.top() + ROW - 2.0), subject_list::title(sim, subject), value);
        let gauge = Rect::from_min_size(area.min + vec2(0.0, ROW - 1.0), vec2(area.width(), 4.0));
        meter(painter, gauge, pool.stored as f32 / pool.capacity.max(1) as f32, colour);
    }
}

/// A value on the right, and its name in the space that is left.
fn value_row(painter: &Painter, area: Rect, name: &str, (value, colour): (String, Color32)) {
    let right = (area.right_center(), Align2::RIGHT_CENTER);
    let value = fitted_text(painter, right, &value, bold(13.0), colour, area.width() * 0.66);
    let width = value.left() - area.left() - 4.0;
    fitted_text(painter, (area.left_center(), Align2::LEFT_CENTER), name, regular(13.0), DIM, width);
}

/// Each line opens its graph, and the last shows the rest of the stock.
pub fn draw(build: &mut BuildPainter, ui: &Ui, rect: Rect) -> Option<Rect> {
    let (sim, catalog, all) = (build.sim, build.sim.catalog(), stock_ranking::stocked(build.sim).len());
    let most = if build.state.shows_all_stock { ROWS_PER_COLUMN * MAX_COLUMNS } else { ROWS_IN_BUILD_VIEW };
    let rows = stock_ranking::most_useful(sim, Some(&build.view.cursor.cost), most);
    let (palette, has_footer) = (build.view.settings.palette, all > ROWS_IN_BUILD_VIEW);
    let card = StockCard { sim, palette, goods: build.goods, rows, speed: None, has_footer };
    let (card, places) = card.draw(ui.painter(), rect)?;
    let interact = |area: Rect, nth: usize| {
        let response = ui.interact(area, ui.scope_id().with(("stock", nth)), Sense::CLICK);
        if response.hovered() {
            ui.painter().rect_filled(area, 2.0, Color32::from_white_alpha(12));
        }
        response
    };
    for (nth, (area, subject)) in places.into_iter().enumerate() {
        let help = || {
            let [made, used] = graphs::mean_rates(sim, subject, Period::Minute);
            let name = subject_list::title(sim, subject);
            catalog.tr_with("works.stock.help", &[("name", &name), ("made", &made), ("used", &used)])
        };
        if build.clicked(&interact(area, nth + 1), help) {
            build.open_at(BuildWindow::Graphs, subject);
        }
    }
    if has_footer {
        let foot = card.shrink(PADDING).with_min_y(card.bottom() - PADDING - ROW);
        let text = match build.state.shows_all_stock {
            true => catalog.tr("works.stock.fewer").to_owned(),
            false => catalog.tr_with("works.stock.all", &[("count", &all)]),
        };
        fitted_text(ui.painter(), (foot.center(), Align2::CENTER_CENTER), &text, bold(13.0), CYAN, foot.width());
        build.state.shows_all_stock ^= interact(foot, 0).clicked();
    }
    Some(card)
}
