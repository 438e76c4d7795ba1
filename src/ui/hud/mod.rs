//! What is pinned to the edges of the picture. The objective and the beacon's card run down the left, the stock is on
//! the right, and what needs attention now is stacked in the middle.

mod banner;
mod beacon;
mod gauges;
mod objective;
mod senses;

use super::build_ui::draw_stock;
use super::hud_painter::HudPainter;
use super::icons::Icon;
use super::theme::{self, DIM, INK, MARGIN, bold, number};
use super::{UiParams, UiRequest, shapes};
use crate::content::Contest;
use crate::sim::{Command, Event, Sim};
use egui::{Align, Align2, Pos2, Rect, vec2};

/// The width of the cards on the left, and the gap between plates, in points.
const COLUMN: f32 = 318.0;
const GAP: f32 = 8.0;

/// In a siege, the player is warned this far from where it would be lost.
pub const EDGE_METRES: f32 = 72.0;

#[derive(Default)]
pub struct Hud {
    banners: banner::Banners,
    objective: objective::Tracker,
}

/// What one frame of it takes up.
#[derive(Default)]
pub struct Layout {
    pub plates: Vec<Rect>,
    /// Where the objective's card ends, and the stack in the middle.
    pub under_objective: f32,
    pub under_stack: f32,
    pub requests: Vec<UiRequest>,
}

impl Layout {
    /// Where the next plate of the stack starts, if it is this wide.
    fn stack_corner(&self, pen: &HudPainter, width: f32) -> Pos2 {
        Pos2::new(pen.screen.center().x - width / 2.0, self.under_stack)
    }

    fn stack(&mut self, plate: Rect) {
        self.under_stack = plate.bottom() + GAP;
        self.plates.push(plate);
    }

    /// Adds an empty plate to the stack, and returns the room on it.
    fn stack_plate(&mut self, pen: &HudPainter, size: egui::Vec2, accent: egui::Color32) -> Rect {
        let area = Rect::from_min_size(self.stack_corner(pen, size.x), size);
        pen.painter.add(shapes::plate(area, accent));
        self.stack(area);
        area.shrink2(vec2(14.0, 4.0))
    }

    fn command(&mut self, command: Command) {
        self.requests.push(UiRequest::Command(command));
    }
}

/// What the cards on either side leave of the picture's width.
pub fn middle_width(screen: Rect) -> f32 {
    (screen.width() - (MARGIN + COLUMN + GAP * 2.0) * 2.0).clamp(280.0, 620.0)
}

impl Hud {
    /// Takes note of what a step did.
    pub fn handle_events(&mut self, sim: &Sim) {
        self.banners.handle_events(sim);
        if sim.events().contains(&Event::ObjectiveMet) {
            self.objective.tick_off(sim.now());
        }
    }

    /// `works` are the plates of build view, which it keeps clear of.
    pub fn draw(&mut self, pen: &HudPainter, params: &UiParams, works: &[Rect]) -> Layout {
        let (sim, room) = (pen.sim, pen.screen.shrink(MARGIN));
        let mut layout = Layout { under_objective: room.top(), under_stack: room.top(), ..Layout::default() };
        if works.iter().any(|window| window.contains(room.center())) {
            return layout;
        }
        self.objective.draw(pen, &mut layout);
        match sim.scenario().contest {
            Some(contest) => layout.plates.push(draw_score(pen, contest)),
            None if sim.scenario().building && !sim.tug().build_view => {
                let stock = draw_stock(pen.painter, room, sim, pen.view, params.build.tools.speed);
                layout.plates.extend(stock);
            }
            None => {}
        }
        // A siege needs the room.
        if !(sim.tug().build_view && sim.is_besieged()) {
            draw_place(pen, &mut layout);
        }
        if !sim.tug().build_view {
            gauges::draw(pen, &mut layout);
        }
        senses::draw(pen, &mut layout, params.paused);
        senses::draw_catch_up(pen, &mut layout, params.owed);
        let column = Rect::from_min_max(Pos2::new(room.left(), layout.under_objective), room.max);
        let column = column.with_max_x(room.left() + COLUMN).shrink2(vec2(0.0, 1.0));
        let in_the_way = works.iter().chain(&layout.plates).filter(|plate| plate.intersects(column));
        let floor = in_the_way.fold(room.bottom(), |floor, plate| floor.min(plate.top() - GAP));
        beacon::draw(pen, &mut layout, column.with_max_y(floor));
        layout
    }

    /// It goes no higher than `clear_from`. Returns what it covers.
    pub fn draw_banner(&self, pen: &HudPainter, paused: bool, clear_from: f32) -> Option<Rect> {
        self.banners.draw(pen, paused, clear_from)
    }
}

fn draw_score(pen: &HudPainter, contest: Contest) -> Rect {
    const WIDTH: f32 = 180.0;
    let (sim, progress) = (pen.sim, pen.sim.progress());
    let mut card = pen.card(pen.screen.right_top() + vec2(-MARGIN - WIDTH, MARGIN), WIDTH);
    pen.line(card.row(34.0), Align::Max, &number(progress.score), bold(30.0), INK);
    let (icon, measure) = match contest {
        Contest::Time => (Icon::Clock, theme::clock(progress.ended.unwrap_or(sim.now()).0)),
        Contest::Distance => {
            (Icon::Tug, sim.catalog().tr_with("hud.metres", &[("metres", &number(progress.distance.into()))]))
        }
    };
    let row = pen.lead(card.row(20.0), icon, 8.0, DIM);
    pen.line(row, Align::Max, &measure, bold(17.0), pen.fair);
    card.finish(pen.fair)
}

/// The sector, with a pip for each beacon, the chunk, and the way to the map.
fn draw_place(pen: &HudPainter, layout: &mut Layout) {
    const SIZE: egui::Vec2 = vec2(288.0, 50.0);
    let (sim, sectors) = (pen.sim, pen.sim.sectors());
    let (sector, chunk) = (sim.sector_here().map(|nth| sectors[nth].sector), &sim.chunk_at(sim.tug().at.x).name);
    let (name, accent) = sector.map_or((&sim.scenario().name, DIM), |it| (&it.name, theme::colour_of(it.colour)));
    let mut room = if sim.tug().build_view {
        layout.stack_plate(pen, SIZE, accent)
    } else {
        let area = Align2::RIGHT_BOTTOM.anchor_size(pen.screen.shrink(MARGIN).max, SIZE);
        pen.painter.add(shapes::plate(area, accent));
        layout.plates.push(area);
        area.shrink2(vec2(14.0, 4.0))
    };
    if sim.scenario().building {
        let (key, label) = (pen.flight_key("map"), pen.tr("hud.map"));
        let button = room.with_min_x(room.right() - pen.prompt_width(key, label, 13.0) - 4.0);
        let [hovered, clicked] = pen.sense(button.expand(4.0), "map");
        let (above, below) = button.split_top_bottom_at_fraction(0.5);
        Icon::Ring.draw(pen.painter, above.center(), 8.0, if hovered { INK } else { DIM });
        pen.prompt(below, key, label, 13.0, if hovered { INK } else { DIM });
        layout.requests.extend(clicked.then_some(UiRequest::OpenMap));
        room.max.x = button.left() - GAP;
    }
    let (above, mut below) = room.split_top_bottom_at_fraction(0.55);
    pen.line(above, Align::Min, &name.to_uppercase(), bold(15.0), if sector.is_some() { accent } else { INK });
    for view in sectors.iter().take(12) {
        let pip = Rect::from_center_size(below.left_center() + vec2(2.5, 0.0), vec2(5.0, 10.0));
        pen.painter.rect_filled(pip, 1.0, if view.lit { INK } else { shapes::HAIRLINE.to_opaque() });
        below.min.x += 7.0;
    }
    if chunk != name {
        let indent = if sectors.is_empty() { 0.0 } else { 5.0 };
        pen.line(below.with_min_x(below.left() + indent), Align::Min, chunk, theme::regular(13.0), DIM);
    }
}
