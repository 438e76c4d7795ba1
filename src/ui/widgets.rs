//! The small pieces that build view's panels and the stock's card are made of.

use crate::ui::prelude::*;
use std::sync::Arc;

pub const INSET: Color32 = Color32::from_rgb(24, 31, 50);
const HOVERED: Color32 = Color32::from_rgb(44, 56, 86);
pub const CHIP_HEIGHT: f32 = 20.0;
const CHIP_POINTS: f32 = 12.5;
const TEXT_POINTS: f32 = 13.5;

/// The width of the panels on the right.
pub const SIDE_WIDTH: f32 = 152.0;

/// Between a panel's edge and what is on it, and between the chips of a strip.
const PADDING: Vec2 = vec2(8.0, 5.0);
const STRIP_GAP: f32 = 3.0;

/// Text that does not fit shrinks to this share of its size, and is then cut short.
const MIN_TEXT_SCALE: f32 = 0.7;

/// A dark panel from the top left of `area`, as large as its contents make it. Returns its area.
pub fn show_panel(ui: &mut Ui, area: Rect, name: &str, contents: impl FnOnce(&mut Ui)) -> Rect {
    show_padded(ui, area, name, PADDING, contents)
}

/// A panel that just holds a row of chips with these labels, centred under `top`. Returns its area.
pub fn show_strip<'a>(
    ui: &mut Ui,
    top: Pos2,
    name: &str,
    labels: impl Iterator<Item = &'a str>,
    chips: impl FnOnce(&mut Ui),
) -> Rect {
    let width: f32 = labels.map(|label| chip_width(ui, label) + STRIP_GAP).sum();
    let area = Align2::CENTER_TOP.anchor_size(top, vec2(width + STRIP_GAP, CHIP_HEIGHT + STRIP_GAP * 2.0));
    show_padded(ui, area, name, Vec2::splat(STRIP_GAP), |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.y) = (STRIP_GAP, CHIP_HEIGHT);
        ui.horizontal(chips);
    })
}

fn show_padded(ui: &mut Ui, area: Rect, name: &str, padding: Vec2, contents: impl FnOnce(&mut Ui)) -> Rect {
    let mut inner = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(area));
    inner.style_mut().override_font_id = Some(regular(TEXT_POINTS));
    inner.spacing_mut().item_spacing = vec2(4.0, 4.0);
    inner.spacing_mut().interact_size = vec2(18.0, 18.0);
    inner.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    let background = ui.painter().add(Shape::Noop);
    let shown = egui::Frame::new().inner_margin(padding).show(&mut inner, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    ui.painter().set(background, opaque_panel(shown.response.rect));
    shown.response.rect
}

/// Lays `contents` out from right to left.
pub fn right_aligned(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(Layout::right_to_left(Align::Center), contents);
}

/// Where `caption` puts its text.
pub fn caption_area(foot: Pos2, text: &egui::Galley) -> Rect {
    Align2::CENTER_BOTTOM.anchor_size(foot, text.size())
}

/// Text on a panel, centred over `foot`.
pub fn caption(painter: &Painter, foot: Pos2, text: Arc<egui::Galley>) {
    let area = caption_area(foot, &text);
    painter.add(opaque_panel(area.expand2(vec2(12.0, 6.0))));
    painter.galley(area.min, text, INK);
}

/// The background of something that can be clicked.
pub fn button_background(ui: &Ui, response: &Response, on: bool) {
    let fill = if response.hovered() && ui.is_enabled() { HOVERED } else { INSET };
    let edge = if on { Stroke::new(1.5, CYAN) } else { Stroke::NONE };
    ui.painter().add(shapes::chamfered(response.rect.shrink(0.5), fill, edge));
}

pub fn signal_colour(signal: Signal, palette: Palette) -> Color32 {
    // Paler than in the world, so that text in it reads on a dark panel.
    colour_of(signal.colour(palette).lerp(glam::Vec3::ONE, 0.04))
}

/// A signal's shape, as on the roofs of an overlay.
pub fn signal_icon(painter: &Painter, centre: Pos2, signal: Signal, colour: Color32) {
    let stroke = |way: Vec2| _ = painter.line_segment([centre - way, centre + way], (2.6, colour));
    match signal {
        Signal::Good => _ = painter.circle_filled(centre, 5.0, colour),
        Signal::Fair => {
            let corners = [(0.0, -6.0), (6.0, 0.0), (0.0, 6.0), (-6.0, 0.0)].map(|(x, y)| centre + vec2(x, y));
            painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
        }
        Signal::Bad => [vec2(4.5, 4.5), vec2(4.5, -4.5)].into_iter().for_each(stroke),
        Signal::Cool => _ = painter.circle_stroke(centre, 3.6, (2.2, colour)),
        Signal::Resting => stroke(vec2(5.5, 0.0)),
    }
}

/// Sizes go in steps, since each one costs space in the font's atlas.
pub fn scaled_size(points: f32, share: f32) -> f32 {
    (points * share.clamp(MIN_TEXT_SCALE, 1.0) * 2.0).floor() / 2.0
}

/// A point, and which part of the text is on it.
type Anchor = (Pos2, Align2);

/// One line, no wider than `width`. Returns its area.
pub fn fitted_text(painter: &Painter, at: Anchor, text: &str, font: FontId, colour: Color32, width: f32) -> Rect {
    let whole = painter.layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
    let font = FontId { size: scaled_size(font.size, width / whole.max(1.0)), ..font };
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width + 2.0);
    let line = painter.layout_job(job);
    let area = at.1.anchor_size(at.0, line.size());
    painter.galley(area.min, line, colour);
    area
}

/// A value on the right, and its name in the space that is left.
pub fn value_row(painter: &Painter, area: Rect, (name, ink): (&str, Color32), (value, colour): (String, Color32)) {
    let right = (area.right_center(), Align2::RIGHT_CENTER);
    let value = fitted_text(painter, right, &value, bold(12.5), colour, area.width() * 0.66);
    let width = value.left() - area.left() - 4.0;
    fitted_text(painter, (area.left_center(), Align2::LEFT_CENTER), name, regular(12.5), ink, width);
}

/// A row that can be clicked, and lights up under the pointer.
pub fn list_row(ui: &Ui, area: Rect, id: impl std::hash::Hash + std::fmt::Debug) -> Response {
    let response = ui.interact(area, ui.scope_id().with(id), Sense::CLICK);
    if response.hovered() {
        ui.painter().rect_filled(area, 2.0, Color32::from_white_alpha(12));
    }
    response
}

fn chip_width(ui: &Ui, label: &str) -> f32 {
    (ui.painter().layout_no_wrap(label.to_owned(), bold(CHIP_POINTS), INK).size().x + CHIP_POINTS).max(CHIP_HEIGHT)
}

/// Shrinks the chips that follow in a row, if with these labels they would leave less than `spare` of it.
pub fn shrink_row_to_fit<'a>(ui: &mut Ui, labels: impl Iterator<Item = &'a str>, spare: f32) {
    let widths: Vec<f32> = labels.map(|label| chip_width(ui, label)).collect();
    let available = ui.available_width() - spare - widths.len() as f32 * ui.spacing().item_spacing.x;
    ui.style_mut().override_font_id = Some(regular(scaled_size(TEXT_POINTS, available / widths.iter().sum::<f32>())));
}

/// The text scale that `shrink_row_to_fit` has set.
fn row_scale(ui: &Ui) -> f32 {
    ui.style().override_font_id.as_ref().map_or(1.0, |font| font.size / TEXT_POINTS)
}

/// A word in a corner, on a patch of colour.
pub fn tag(painter: &Painter, corner: Pos2, text: &str, colour: Color32) {
    let text = painter.layout_no_wrap(text.to_uppercase(), bold(10.0), Color32::BLACK);
    painter.rect_filled(Rect::from_min_size(corner, text.size() + vec2(8.0, 2.0)), 2.0, colour);
    painter.galley(corner + vec2(4.0, 1.0), text, Color32::BLACK);
}

pub fn highlight(ui: &Ui, chip: Rect) {
    ui.painter().add(shapes::chamfered(chip.shrink(1.0), Color32::TRANSPARENT, (2.0, theme::AMBER)));
}

pub fn chip(ui: &mut Ui, label: &str, on: bool) -> Response {
    let points = CHIP_POINTS * row_scale(ui);
    let text = ui.painter().layout_no_wrap(label.to_owned(), bold(points), if on { CYAN } else { INK });
    let size = vec2((text.size().x + points).max(CHIP_HEIGHT), CHIP_HEIGHT);
    let (area, response) = ui.allocate_exact_size(size, Sense::CLICK);
    button_background(ui, &response, on);
    ui.painter().galley(area.center() - text.size() / 2.0, text, INK);
    response
}

/// A resource's shape, and a label.
pub fn goods(ui: &mut Ui, resource: &Resource, text: &str) -> Response {
    let text = ui.painter().layout_no_wrap(text.to_owned(), regular(14.0), INK);
    let (area, response) = ui.allocate_exact_size(vec2(text.size().x + 19.0, 18.0), Sense::CLICK);
    if response.hovered() {
        ui.painter().rect_filled(area.expand2(vec2(2.0, 0.0)), 2.0, HOVERED);
    }
    theme::resource_icon(ui.painter(), area.left_center() + vec2(7.0, 0.0), 6.0, resource);
    ui.painter().galley(area.left_center() + vec2(17.0, -text.size().y / 2.0), text, INK);
    response
}

/// Before a row of chips, and at least `width` wide.
pub fn label(ui: &mut Ui, text: &str, width: f32) {
    let text = ui.painter().layout_no_wrap(text.to_owned(), regular(TEXT_POINTS * row_scale(ui)), DIM);
    let area = ui.allocate_space(vec2(width.max(text.size().x + 2.0), CHIP_HEIGHT)).1;
    ui.painter().galley(area.left_center() - vec2(0.0, text.size().y / 2.0), text, DIM);
}

/// From what a recipe takes to what it makes.
pub fn arrow(painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
    let corners = [(-0.5, -1.0), (0.5, 0.0), (-0.5, 1.0)].map(|(x, y)| centre + vec2(x, y) * size);
    painter.line(corners.to_vec(), Stroke::new(size * 0.4, colour));
}

/// Small capitals under a rule, as on the HUD's cards.
pub fn heading(ui: &mut Ui, text: &str) {
    let rule = ui.allocate_space(vec2(ui.available_width(), 3.0)).1;
    ui.painter().hline(rule.x_range(), rule.bottom(), (1.0, HAIRLINE));
    ui.label(RichText::new(text.to_uppercase()).font(bold(12.0)).color(DIM));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(regular(13.0)).color(DIM));
}

/// A recipe as shapes alone, centred on a point.
pub fn recipe_icons(painter: &Painter, centre: Pos2, goods: &[Resource], recipe: &Recipe) {
    const STEP: f32 = 13.0;
    let shape = |(resource, _): &(ResourceId, u32)| Some(*resource);
    let between = (recipe.takes.len() + recipe.makes.len() > 0).then_some(None);
    let row: Vec<_> = recipe.takes.iter().map(shape).chain(between).chain(recipe.makes.iter().map(shape)).collect();
    for (nth, resource) in row.iter().enumerate() {
        let at = centre + vec2((nth as f32 - (row.len() - 1) as f32 / 2.0) * STEP, 0.0);
        match resource {
            Some(resource) => theme::resource_icon(painter, at, 5.5, &goods[resource.index()]),
            None => arrow(painter, at, 3.5, DIM),
        }
    }
}

/// Pictures of buildings, each drawn once from its parts.
#[derive(Default)]
pub struct BuildingIcons {
    catalog: Option<Arc<Catalog>>,
    drawn: BTreeMap<PrefabId, egui::TextureHandle>,
}

impl BuildingIcons {
    pub fn paint(&mut self, ui: &Ui, area: Rect, catalog: &Arc<Catalog>, prefab: PrefabId, tint: Color32) {
        const PIXELS: usize = 128;
        if !self.catalog.as_ref().is_some_and(|drawn_from| Arc::ptr_eq(drawn_from, catalog)) {
            *self = BuildingIcons { catalog: Some(catalog.clone()), drawn: BTreeMap::new() };
        }
        if !ui.is_rect_visible(area) {
            return;
        }
        let texture = self.drawn.entry(prefab).or_insert_with(|| {
            // What a linked tower works as has no parts, so it is shown by the top of that tower.
            let tower =
                catalog.prefabs.iter().find(|it| it.works_as == Some(prefab) && catalog[prefab].parts.is_empty());
            let shown = tower.and_then(|it| it.stack.last()).map_or(prefab, |top| top.cube);
            let pixels = crate::view::prefab_icon(catalog, &catalog[shown], PIXELS).into_iter();
            let pixels = pixels.map(|it| egui::Rgba::from_rgba_premultiplied(it.x, it.y, it.z, it.w).into());
            let image = egui::ColorImage::new([PIXELS; 2], pixels.collect());
            ui.ctx().load_texture(&catalog[prefab].id, image, egui::TextureOptions::LINEAR)
        });
        ui.painter().image(texture.id(), area, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), tint);
    }
}
