//! The small pieces that build view's interface is made of.

use crate::content::{Catalog, PrefabId, Recipe, Resource, ResourceId};
use crate::ui::theme::{self, AMBER, CYAN, DIM, INK, PANEL, bold, regular};
use egui::{Color32, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, Ui, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

pub const WELL: Color32 = Color32::from_rgb(24, 31, 50);
const HOVERED: Color32 = Color32::from_rgb(44, 56, 86);
const CHIP_HEIGHT: f32 = 23.0;

/// A dark plate from the top left of `area`, as large as its contents make it. Returns what it covers.
pub fn plate(ui: &mut Ui, area: Rect, name: &str, contents: impl FnOnce(&mut Ui)) -> Rect {
    let mut inner = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(area));
    inner.style_mut().override_font_id = Some(regular(14.0));
    inner.spacing_mut().item_spacing = vec2(4.0, 4.0);
    inner.spacing_mut().interact_size = vec2(18.0, 18.0);
    inner.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    let frame = egui::Frame::new().fill(PANEL.to_opaque().gamma_multiply(0.96)).inner_margin(10.0).corner_radius(3.0);
    let shown = frame.show(&mut inner, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.response.rect
}

/// The background of something that can be clicked.
pub fn backing(ui: &Ui, response: &Response, on: bool) {
    let fill = if response.hovered() && ui.is_enabled() { HOVERED } else { WELL };
    let edge = if on { Stroke::new(1.5, CYAN) } else { Stroke::NONE };
    ui.painter().rect(response.rect, 3.0, fill, edge, egui::StrokeKind::Inside);
}

pub fn chip(ui: &mut Ui, label: &str, on: bool) -> Response {
    let words = ui.painter().layout_no_wrap(label.to_owned(), bold(13.0), if on { CYAN } else { INK });
    let (area, response) =
        ui.allocate_exact_size(vec2(words.size().x + 14.0, CHIP_HEIGHT).max(vec2(CHIP_HEIGHT, 0.0)), Sense::CLICK);
    backing(ui, &response, on);
    ui.painter().galley(area.center() - words.size() / 2.0, words, INK);
    response
}

/// A resource's shape, and some words.
pub fn goods(ui: &mut Ui, resource: &Resource, words: &str, colour: Color32) -> Response {
    let words = ui.painter().layout_no_wrap(words.to_owned(), regular(14.0), colour);
    let (area, response) = ui.allocate_exact_size(vec2(words.size().x + 19.0, 18.0), Sense::CLICK);
    if response.hovered() {
        ui.painter().rect_filled(area.expand2(vec2(2.0, 0.0)), 2.0, HOVERED);
    }
    theme::resource_icon(ui.painter(), area.left_center() + vec2(7.0, 0.0), 6.0, resource);
    ui.painter().galley(area.left_center() + vec2(17.0, -words.size().y / 2.0), words, colour);
    response
}

/// Before a row of chips.
pub fn label(ui: &mut Ui, words: &str, width: f32) {
    let area = ui.allocate_space(vec2(width, CHIP_HEIGHT)).1;
    ui.painter().text(area.left_center(), egui::Align2::LEFT_CENTER, words, regular(14.0), DIM);
}

/// From what a recipe takes to what it makes.
pub fn arrow(painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
    let corners = [(-0.5, -1.0), (0.5, 0.0), (-0.5, 1.0)].map(|(x, y)| centre + vec2(x, y) * size);
    painter.line(corners.to_vec(), Stroke::new(size * 0.4, colour));
}

pub fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(words.to_uppercase()).font(bold(12.0)).color(AMBER));
}

pub fn note(ui: &mut Ui, words: impl Into<String>) {
    ui.label(RichText::new(words).font(regular(13.0)).color(DIM));
}

/// A recipe as shapes alone, centred on a point.
pub fn recipe_icons(painter: &Painter, centre: Pos2, catalog: &Catalog, recipe: &Recipe) {
    const STEP: f32 = 13.0;
    let shape = |(resource, _): &(ResourceId, u32)| Some(*resource);
    let between = (recipe.takes.len() + recipe.makes.len() > 0).then_some(None);
    let row: Vec<_> = recipe.takes.iter().map(shape).chain(between).chain(recipe.makes.iter().map(shape)).collect();
    for (nth, resource) in row.iter().enumerate() {
        let at = centre + vec2((nth as f32 - (row.len() - 1) as f32 / 2.0) * STEP, 0.0);
        match resource {
            Some(resource) => theme::resource_icon(painter, at, 5.5, &catalog[*resource]),
            None => arrow(painter, at, 3.5, DIM),
        }
    }
}

/// Pictures of buildings, each drawn once from its parts.
#[derive(Default)]
pub struct Icons {
    catalog: Option<Arc<Catalog>>,
    drawn: BTreeMap<PrefabId, egui::TextureHandle>,
}

impl Icons {
    pub fn paint(&mut self, ui: &Ui, area: Rect, catalog: &Arc<Catalog>, prefab: PrefabId, tint: Color32) {
        const PIXELS: usize = 128;
        if !self.catalog.as_ref().is_some_and(|drawn_from| Arc::ptr_eq(drawn_from, catalog)) {
            *self = Icons { catalog: Some(catalog.clone()), drawn: BTreeMap::new() };
        }
        if !ui.is_rect_visible(area) {
            return;
        }
        let texture = self.drawn.entry(prefab).or_insert_with(|| {
            let pixels = crate::view::portrait(&catalog[prefab], PIXELS).into_iter();
            let pixels = pixels.map(|it| egui::Rgba::from_rgba_premultiplied(it.x, it.y, it.z, it.w).into());
            let image = egui::ColorImage::new([PIXELS; 2], pixels.collect());
            ui.ctx().load_texture(&catalog[prefab].id, image, egui::TextureOptions::LINEAR)
        });
        ui.painter().image(texture.id(), area, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), tint);
    }
}
