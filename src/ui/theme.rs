//! The interface's fonts, colours and number formats.

use crate::content::{DotShape, Resource};
use crate::math::{TICKS_PER_SECOND, Ticks};
use egui::{Align2, Color32, FontData, FontFamily, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};
use std::f32::consts::TAU;

pub const INK: Color32 = Color32::from_rgb(232, 238, 250);
pub const SOFT: Color32 = Color32::from_rgb(194, 205, 226);
pub const DIM: Color32 = Color32::from_rgb(158, 172, 200);
pub const AMBER: Color32 = Color32::from_rgb(255, 178, 56);
pub const CYAN: Color32 = Color32::from_rgb(104, 216, 255);
pub const RED: Color32 = Color32::from_rgb(255, 72, 64);
pub const GREEN: Color32 = Color32::from_rgb(116, 255, 172);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(7, 10, 20, 222);

/// From the edge of the picture to what is pinned there, in points.
pub const MARGIN: f32 = 22.0;

/// Build view keeps its panels smaller, and nearer to the edge, so as to hide less of the factory.
pub const BUILD_COLUMN: f32 = 250.0;
pub const BUILD_MARGIN: f32 = 8.0;

const CAPTION_WIDTH: f32 = 760.0;

const BOLD: &str = "bold";

pub fn apply(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, bytes) in [
        ("regular", FontFamily::Proportional, &include_bytes!("fonts/Play-Regular.ttf")[..]),
        (BOLD, FontFamily::Name(BOLD.into()), &include_bytes!("fonts/Play-Bold.ttf")[..]),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
    context.add_glyph_rasterizer(super::missing_glyph::rasterizer());
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.override_font_id = Some(regular(15.0));
        style.visuals.override_text_color = Some(INK);
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(5.0, 5.0);
        style.spacing.button_padding = vec2(10.0, 5.0);
        style.animation_time = 0.0;
    });
}

pub fn regular(points: f32) -> FontId {
    FontId::proportional(points)
}

pub fn bold(points: f32) -> FontId {
    FontId::new(points, FontFamily::Name(BOLD.into()))
}

/// With a dark outline, so that it reads over fire as well as night.
pub fn text(painter: &Painter, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    let shadow = Color32::from_black_alpha((f32::from(colour.a()) * 0.6) as u8);
    for offset in [vec2(1.2, 1.6), vec2(-1.2, 1.6), vec2(1.2, -1.0), vec2(-1.2, -1.0)] {
        painter.text(at + offset, anchor, text, font.clone(), shadow);
    }
    painter.text(at, anchor, text, font, colour)
}

/// Text on a dark panel.
pub fn caption(painter: &Painter, centre: Pos2, text: &str, colour: Color32) {
    let text = painter.layout(text.to_owned(), regular(16.0), colour, CAPTION_WIDTH);
    let area = Rect::from_center_size(centre, text.size());
    painter.rect_filled(area.expand2(vec2(12.0, 6.0)), 3.0, PANEL);
    painter.galley(area.min, text, INK);
}

pub fn colour_of(linear: glam::Vec3) -> Color32 {
    egui::Rgba::from_rgb(linear.x, linear.y, linear.z).into()
}

/// The same shape and colour as its dots.
pub fn resource_icon(painter: &Painter, centre: Pos2, radius: f32, resource: &Resource) {
    let colour = colour_of(resource.colour);
    let polygon = |sides: u32, turn: f32| {
        let corners =
            (0..sides).map(|nth| centre + egui::Vec2::angled((nth as f32 / sides as f32 + turn) * TAU) * radius);
        painter.add(Shape::convex_polygon(corners.collect(), colour, Stroke::NONE))
    };
    let bar = |width: f32, height: f32| {
        painter.rect_filled(Rect::from_center_size(centre, vec2(width, height) * radius), 0.0, colour)
    };
    match resource.shape {
        DotShape::Disc => painter.circle_filled(centre, radius * 0.85, colour),
        DotShape::Square => bar(1.5, 1.5),
        DotShape::Diamond => polygon(4, 0.0),
        DotShape::Triangle => polygon(3, 0.75),
        DotShape::Ring => painter.circle_stroke(centre, radius * 0.55, Stroke::new(radius * 0.42, colour)),
        DotShape::Hexagon => polygon(6, 0.0),
        DotShape::Bar => bar(1.9, 0.9),
        DotShape::Cross => {
            bar(0.6, 1.9);
            bar(1.9, 0.6)
        }
    };
}

pub fn clock(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// With commas between thousands.
pub fn number(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", number(value / 1000), value % 1000) }
}

/// The whole texture of the fonts, for a renderer that has not followed its changes.
pub fn all_fonts(context: &egui::Context) -> egui::epaint::ImageDelta {
    egui::epaint::ImageDelta::full(context.fonts(|fonts| fonts.image()), egui::TextureOptions::LINEAR)
}
