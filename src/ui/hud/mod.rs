//! What is pinned to the edges of the picture. The objective and the beacon's card run down the left, the stock is on
//! the right, and what needs attention now is stacked in the middle.

mod alerts;
mod banner;
mod beacon;
mod gauges;
mod layout;
mod medals;
mod objective;
mod radio;
mod upkeep;
mod wrecking;

pub use layout::{HudLayout, middle_width};

use super::UiParams;
use super::prelude::*;
use super::report::FactoryReport;
use super::stock_card::draw_stock;
use layout::{COLUMN, GAP};

#[derive(Default)]
pub struct Hud {
    pub banners: banner::Banners,
    objective: objective::ObjectiveCard,
}

impl Hud {
    pub fn handle_events(&mut self, sim: &Sim) {
        self.banners.handle_events(sim);
        if sim.events().contains(&Event::ObjectiveMet) {
            self.objective.mark_met(sim.now());
        }
    }

    /// It keeps clear of `build_panels`.
    pub fn draw(
        &mut self,
        hud: &HudPainter,
        params: &UiParams,
        report: &FactoryReport,
        build_panels: &[Rect],
    ) -> HudLayout {
        let (sim, is_building) = (hud.sim, hud.sim.tug().build_view);
        let rect = hud.screen.shrink(if is_building { BUILD_MARGIN } else { MARGIN });
        let mut layout = HudLayout { under_objective: rect.top(), under_stack: rect.top(), ..HudLayout::default() };
        if build_panels.iter().any(|window| window.contains(rect.center())) {
            return layout;
        }
        layout.is_drawn = true;
        let at_top =
            build_panels.iter().filter(|it| it.x_range().contains(rect.center().x) && it.top() < rect.center().y);
        layout.under_stack = at_top.fold(rect.top(), |top, panel| top.max(panel.bottom() + GAP));
        self.objective.draw(hud, &mut layout, rect.min);
        if !is_building && !sim.is_besieged() {
            objective::draw_side_objectives(hud, &mut layout, rect.left());
        }
        match sim.scenario().contest {
            Some(contest) => layout.panels.push(draw_score(hud, contest)),
            None if sim.scenario().building && !is_building => {
                layout.panels.extend(draw_stock(hud.painter, rect, sim, hud.view, params.build.tools.speed));
            }
            None => {}
        }
        if !is_building {
            draw_location(hud, &mut layout);
            gauges::draw(hud, &mut layout);
            wrecking::draw(hud, &mut layout);
        }
        alerts::draw(hud, &mut layout, params.paused, params.owed);
        radio::draw(hud, &mut layout);
        let column = Rect::from_min_max(Pos2::new(rect.left(), layout.under_objective), rect.max);
        let column =
            column.with_max_x(rect.left() + if is_building { BUILD_COLUMN } else { COLUMN }).shrink2(vec2(0.0, 1.0));
        let in_the_way = build_panels.iter().chain(&layout.panels).filter(|panel| panel.intersects(column));
        let floor = in_the_way.fold(rect.bottom(), |floor, panel| floor.min(panel.top() - GAP));
        let (column, is_busy) = (column.with_max_y(floor), sim.beacon().is_some_and(|it| it.stage.is_consuming()));
        if is_busy || !upkeep::draw_near(hud, &mut layout, report, column) {
            report.order.iter().for_each(|order| beacon::draw(hud, &mut layout, order, column));
        }
        layout
    }
}

fn draw_score(hud: &HudPainter, contest: Contest) -> Rect {
    const WIDTH: f32 = 180.0;
    let (sim, progress) = (hud.sim, hud.sim.progress());
    let mut card = hud.card(hud.screen.right_top() + vec2(-MARGIN - WIDTH, MARGIN), WIDTH);
    hud.line(card.row(34.0), Align::Max, &number(progress.score), bold(30.0), INK);
    let metres = || sim.catalog().tr_with("hud.metres", &[("metres", &number(progress.distance.into()))]);
    let (icon, measure) = match contest {
        Contest::Time => (Icon::Clock, clock(progress.ended.unwrap_or(sim.now()).0)),
        Contest::Distance => (Icon::Tug, metres()),
    };
    let row = hud.with_icon(card.row(20.0), icon, 8.0, DIM);
    hud.line(row, Align::Max, &measure, bold(17.0), hud.fair);
    card.finish(hud.fair)
}

/// The sector, with a pip for each beacon, the chunk, and the way to the map.
fn draw_location(hud: &HudPainter, layout: &mut HudLayout) {
    const SIZE: Vec2 = vec2(288.0, 50.0);
    let (sim, sectors) = (hud.sim, hud.sim.sectors());
    let (sector, chunk) = (sim.sector_here().map(|nth| sectors[nth].sector), &sim.chunk_at(sim.tug().at.x).name);
    let (name, accent) = sector.map_or((&sim.scenario().name, DIM), |it| (&it.name, colour_of(it.colour)));
    let area = Align2::RIGHT_BOTTOM.anchor_size(hud.screen.shrink(MARGIN).max, SIZE);
    hud.painter.add(shapes::panel(area, accent));
    layout.panels.push(area);
    let mut rect = area.shrink2(vec2(14.0, 4.0));
    if sim.scenario().building {
        let (key, label) = (Some("map"), hud.tr("hud.map"));
        let button = rect.with_min_x(rect.right() - hud.prompt_width(key, label, 13.0) - 4.0);
        let (above, below) = button.split_top_bottom_at_fraction(0.5);
        Icon::Ring.draw(hud.painter, above.center(), 8.0, DIM);
        hud.prompt(below, key, label, 13.0, DIM);
        rect.max.x = button.left() - GAP;
    }
    let (above, mut below) = rect.split_top_bottom_at_fraction(0.55);
    hud.line(above, Align::Min, &name.to_uppercase(), bold(15.0), if sector.is_some() { accent } else { INK });
    for view in sectors.iter().take(12) {
        let pip = Rect::from_center_size(below.left_center() + vec2(2.5, 0.0), vec2(5.0, 10.0));
        hud.painter.rect_filled(pip, 1.0, if view.lit { INK } else { HAIRLINE.to_opaque() });
        below.min.x += 7.0;
    }
    if chunk != name {
        let indent = if sectors.is_empty() { 0.0 } else { 5.0 };
        hud.line(below.with_min_x(below.left() + indent), Align::Min, chunk, regular(13.0), DIM);
    }
}
