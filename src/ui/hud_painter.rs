//! Draws the text, key prompts, buttons and cards of the HUD and the map, for one frame.

use super::ControlNames;
use super::icons::Icon;
use super::shapes::{self, HAIRLINE};
use super::theme::{self, DIM, INK, bold};
use crate::content::{Resource, ResourceId};
use crate::sim::Sim;
use crate::view::{Signal, View, recoloured_resources};
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Sense, Shape, Stroke, TextFormat, Ui, vec2};
use std::borrow::Cow;
use std::sync::Arc;

/// Between a card's edge and what is on it, in points.
const PADDING: egui::Vec2 = vec2(14.0, 9.0);

const KEYCAP: Color32 = Color32::from_rgb(44, 54, 82);

/// What one frame of the interface shows, and the area that it has for that.
#[derive(Clone, Copy)]
pub struct FrameContext<'a> {
    pub screen: Rect,
    pub sim: &'a Sim,
    pub view: &'a View,
    pub controls: &'a ControlNames,
    pub gamepad: bool,
}

pub struct HudPainter<'a> {
    ui: &'a Ui,
    pub painter: &'a Painter,
    pub screen: Rect,
    pub sim: &'a Sim,
    pub view: &'a View,
    pub controls: &'a ControlNames,
    pub gamepad: bool,
    /// The colours that carry a meaning, in the player's palette.
    pub good: Color32,
    pub fair: Color32,
    pub bad: Color32,
    pub cool: Color32,
    /// False in flight, where a click is the torch's.
    pub takes_clicks: bool,
    goods: Cow<'a, [Resource]>,
}

/// A panel that grows downwards as rows are put on it.
pub struct Card<'a> {
    pub hud: &'a HudPainter<'a>,
    /// The top of the next row, with no height.
    rest: Rect,
    top: f32,
    padding: egui::Vec2,
    background: egui::layers::ShapeIdx,
}

impl<'a> HudPainter<'a> {
    pub fn new(ui: &'a Ui, FrameContext { screen, sim, view, controls, gamepad }: FrameContext<'a>) -> HudPainter<'a> {
        let (painter, palette) = (ui.painter(), view.settings.palette);
        let signals = [Signal::Good, Signal::Fair, Signal::Bad, Signal::Cool];
        let [good, fair, bad, cool] = signals.map(|signal| theme::colour_of(signal.colour(palette)));
        let (takes_clicks, goods) = (sim.tug().build_view, recoloured_resources(sim.catalog(), palette));
        HudPainter { ui, painter, screen, sim, view, controls, gamepad, good, fair, bad, cool, takes_clicks, goods }
    }

    pub fn tr(&self, key: &'static str) -> &'a str {
        self.sim.catalog().tr(key)
    }

    /// Oscillates from 0 to 1, or stays at 1 with reduced flashing.
    pub fn pulse(&self, per_second: f64) -> f32 {
        let turns = self.ui.input(|input| input.time) * per_second;
        if self.view.settings.reduced_flashing { 1.0 } else { 0.5 + 0.5 * (turns * std::f64::consts::TAU).cos() as f32 }
    }

    /// Wrapped to `width`, with each slot such as `{boost}` drawn as the player's key for it.
    pub fn layout(&self, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
        self.painter.layout_job(self.job(text, font, colour, width))
    }

    /// The same, centred on the point that it is drawn at.
    pub fn centred(&self, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
        self.painter.layout_job(LayoutJob { halign: Align::Center, ..self.job(text, font, colour, width) })
    }

    fn job(&self, text: &str, font: FontId, colour: Color32, width: f32) -> LayoutJob {
        const KEY_MARGIN: i8 = 4;
        let line_height = text.contains('{').then_some((font.size * 1.45).round());
        let key = TextFormat {
            background: KEYCAP.gamma_multiply_u8(colour.a()),
            background_margin: egui::Margin::symmetric(KEY_MARGIN, 0),
            background_corner_radius: 3.into(),
            background_stroke: Stroke::new(1.0, DIM.gamma_multiply_u8(colour.a())),
            line_height,
            ..TextFormat::simple(bold(font.size), INK.gamma_multiply_u8(colour.a()))
        };
        let plain = TextFormat { line_height, ..TextFormat::simple(font, colour) };
        let (mut job, mut gap) = (LayoutJob::default(), 0.0);
        job.wrap.max_width = width;
        for piece in text.split_inclusive('}') {
            let (words, slot) = piece.split_at(piece.rfind('{').unwrap_or(piece.len()));
            job.append(words, std::mem::take(&mut gap), plain.clone());
            match self.controls.fill(slot) {
                name if name == slot => job.append(slot, 0.0, plain.clone()),
                name => {
                    gap = f32::from(KEY_MARGIN);
                    job.append(&name.replace(' ', "\u{a0}"), gap, key.clone());
                }
            }
        }
        job
    }

    /// One line within `rect`, which is cut short if it must be. Returns its area.
    pub fn line(&self, rect: Rect, side: Align, text: &str, font: FontId, colour: Color32) -> Rect {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
        job.wrap = TextWrapping::truncate_at_width(rect.width().max(0.0));
        let words = self.painter.layout_job(job);
        let area = Align2([side, Align::Center]).align_size_within_rect(words.size(), rect);
        self.painter.galley(area.min, words, colour);
        area
    }

    /// Draws a value on the right of `rect`, and a name in the space to its left.
    pub fn pair(&self, rect: Rect, name: (&str, FontId, Color32), value: (&str, FontId, Color32)) {
        let taken = self.line(rect, Align::Max, value.0, value.1, value.2);
        self.line(rect.with_max_x(taken.left() - 8.0), Align::Min, name.0, name.1, name.2);
    }

    /// Puts an icon at the left of `rect`, and returns the rest.
    pub fn with_icon(&self, rect: Rect, icon: Icon, radius: f32, colour: Color32) -> Rect {
        icon.draw(self.painter, rect.left_center() + vec2(radius, 0.0), radius, colour);
        rect.with_min_x(rect.left() + radius * 2.0 + 7.0)
    }

    /// The same, with a resource's shape.
    pub fn with_goods_icon(&self, rect: Rect, resource: ResourceId) -> Rect {
        theme::resource_icon(self.painter, rect.left_center() + vec2(7.0, 0.0), 6.5, &self.goods[resource.index()]);
        rect.with_min_x(rect.left() + 21.0)
    }

    /// Whether the pointer is over an area, and whether it has clicked there.
    pub fn sense(&self, area: Rect, id: impl std::hash::Hash + std::fmt::Debug) -> [bool; 2] {
        let response = self.takes_clicks.then(|| self.ui.interact(area, self.ui.scope_id().with(id), Sense::CLICK));
        response.map_or([false; 2], |response| [response.contains_pointer(), response.clicked()])
    }

    /// A row that lights up under the pointer. True if it was clicked.
    pub fn clicked_row(&self, row: Rect, id: impl std::hash::Hash + std::fmt::Debug) -> bool {
        let [hovered, clicked] = self.sense(row, id);
        if hovered {
            self.painter.rect_filled(row, 2.0, Color32::from_white_alpha(12));
        }
        clicked
    }

    /// Explains an area while the pointer is over it. In flight there is no pointer.
    pub fn tip(&self, area: Rect, text: impl FnOnce() -> String) {
        if self.takes_clicks {
            super::tooltip::offer(self.ui, area, text);
        }
    }

    pub fn is_pointer_moving(&self) -> bool {
        self.ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO)
    }

    /// `None` for a gamepad in build view, where the control is not bound and the pointer is used.
    pub fn flight_key(&self, slot: &'static str) -> Option<&'static str> {
        Some(slot).filter(|_| !(self.gamepad && self.sim.tug().build_view))
    }

    /// How wide a label is with its key.
    pub fn prompt_width(&self, key: Option<&str>, label: &str, points: f32) -> f32 {
        let width = |text: &str| self.layout(text, bold(points), INK, f32::INFINITY).size().x;
        width(label) + key.and_then(|slot| self.controls.name(slot)).map_or(0.0, |name| width(name) + 17.0)
    }

    /// A key and what it does, in the middle of `area`.
    pub fn prompt(&self, area: Rect, key: Option<&str>, label: &str, points: f32, colour: Color32) {
        let width = self.prompt_width(key, label, points) + 1.0;
        let mut rect = area.with_min_x(area.left().max(area.center().x - width / 2.0));
        if let Some(name) = key.and_then(|slot| self.controls.name(slot)) {
            let background = self.painter.add(Shape::Noop);
            let words = self.line(rect.with_min_x(rect.left() + 5.0), Align::Min, name, bold(points), INK);
            let cap = words.expand2(vec2(5.0, 1.5));
            self.painter.set(background, shapes::keycap(cap));
            rect.min.x = cap.right() + 6.0;
        }
        self.line(rect, Align::Min, label, bold(points), colour);
    }

    /// True if it was clicked.
    pub fn button(&self, area: Rect, key: Option<&str>, label: &str, accent: Color32) -> bool {
        let [hovered, clicked] = self.sense(area, (label, area.left() as i32, area.top() as i32));
        let fill = accent.gamma_multiply(if hovered { 0.36 } else { 0.16 });
        self.painter.add(shapes::chamfered(area, fill, (1.5, accent)));
        self.prompt(area.shrink2(vec2(6.0, 0.0)), key, label, 15.0, INK);
        clicked
    }

    pub fn card(&'a self, corner: Pos2, width: f32) -> Card<'a> {
        self.padded_card(corner, width, PADDING)
    }

    pub fn padded_card(&'a self, corner: Pos2, width: f32, padding: egui::Vec2) -> Card<'a> {
        let rest = Rect::from_min_size(corner + padding, vec2(width - padding.x * 2.0, 0.0));
        Card { hud: self, rest, top: corner.y, padding, background: self.painter.add(Shape::Noop) }
    }
}

impl Card<'_> {
    pub fn row(&mut self, height: f32) -> Rect {
        let row = self.rest.with_max_y(self.rest.top() + height);
        self.rest = self.rest.translate(vec2(0.0, height));
        row
    }

    /// Where it would end, with no more rows.
    pub fn bottom(&self) -> f32 {
        self.rest.top() + self.padding.y
    }

    pub fn paragraph(&mut self, text: &str, font: FontId, colour: Color32) {
        if !text.is_empty() {
            let words = self.hud.layout(text, font, colour, self.rest.width());
            let row = self.row(words.size().y + 4.0);
            self.hud.painter.galley(row.min + vec2(0.0, 2.0), words, colour);
        }
    }

    /// Small capitals under a rule, with a note on the right. Returns their row.
    pub fn heading(&mut self, text: &str, note: &str) -> Rect {
        let rule = self.row(6.0);
        self.hud.painter.hline(rule.x_range(), rule.center().y, (1.0, HAIRLINE));
        let row = self.row(16.0);
        self.hud.pair(row, (&text.to_uppercase(), bold(12.0), DIM), (note, theme::regular(12.5), DIM));
        row
    }

    /// Returns its area.
    pub fn finish(self, accent: Color32) -> Rect {
        let area = self.rest.expand2(self.padding).with_min_y(self.top);
        self.hud.painter.set(self.background, shapes::panel(area, accent));
        area
    }
}
