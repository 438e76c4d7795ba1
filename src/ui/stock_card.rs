//! What the player has: the two pools, and the stock that is linked to where the tug is.

use super::describe::{self, short_number};
use super::prelude::*;
use super::report::PoolReport;
use super::upkeep_card::light_text;
use super::widgets::{SIDE_WIDTH, signal_colour, value_row};
use super::{stock_ranking, subjects};
use crate::view::recoloured_resources;

pub const ROW: f32 = 15.0;
const POOL_ROW: f32 = 19.0;
const COLUMN: f32 = 128.0;
pub const PADDING: f32 = 4.0;

const ROWS_IN_FLIGHT: usize = 5;

/// The whole stock is in columns of up to this many rows.
pub const ROWS_PER_COLUMN: usize = 19;

/// What a line of the card is about.
#[derive(Clone, Copy, Debug)]
pub enum Line {
    Subject(Metric),
    Light,
    Points,
    Speed,
}

pub struct StockCard<'a> {
    pub sim: &'a Sim,
    pub palette: Palette,
    pub goods: &'a [Resource],
    pub rows: Vec<ResourceId>,
    /// The factory's speed, if it is worth a line.
    pub speed: Option<u8>,
    /// Room is left for a last line.
    pub has_footer: bool,
}

/// The short list for flight, in the top right corner of `rect`. Returns its area.
pub fn draw_stock(painter: &Painter, rect: Rect, sim: &Sim, view: &View, speed: u8) -> Option<Rect> {
    let (palette, rows) = (view.settings.palette, stock_ranking::most_useful(sim, None, ROWS_IN_FLIGHT));
    let (goods, speed) = (&recoloured_resources(sim.catalog(), palette), Some(speed).filter(|speed| *speed > 1));
    StockCard { sim, palette, goods, rows, speed, has_footer: false }.draw(painter, rect).map(|(card, _)| card)
}

impl StockCard<'_> {
    /// Returns its area, and the place of each line on it.
    pub fn draw(&self, painter: &Painter, rect: Rect) -> Option<(Rect, Vec<(Rect, Line)>)> {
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
        value_row(painter, row, (subjects::title(sim, subject), DIM), value);
        let gauge = Rect::from_min_size(area.min + vec2(0.0, ROW), vec2(area.width(), 2.5));
        meter(painter, gauge, pool.fullness, colour);
    }
}

pub fn is_in_shadow(sim: &Sim) -> bool {
    !sim.factory().is_day(&sim.tuning().factory)
}
