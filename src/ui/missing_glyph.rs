//! The box that is drawn for a character that no font has. Play's own `.notdef` glyph is blank.

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, RasterizedGlyph};
use egui::{Color32, ColorImage, vec2};

/// In ems: the box's width and height, its line, and the gap on each side.
const PROPORTIONS: [f32; 4] = [0.56, 0.68, 0.07, 0.08];

pub fn rasterizer() -> GlyphRasterizer {
    GlyphRasterizer::new("missing glyph", |request| {
        let is_blank = request.cluster.chars().all(|letter| letter.is_whitespace() || letter.is_control());
        (!is_blank).then(|| outlined_box(request.font_size_px))
    })
}

fn outlined_box(em_pixels: f32) -> RasterizedGlyph {
    let [width, height, line, gap] = PROPORTIONS.map(|ems| (ems * em_pixels).round().max(1.0) as usize);
    let is_edge = |at: usize, size: usize| at < line || at + line >= size;
    let pixel = |nth| {
        if is_edge(nth % width, width) || is_edge(nth / width, height) { Color32::WHITE } else { Color32::TRANSPARENT }
    };
    let image = ColorImage::new([width, height], (0..width * height).map(pixel).collect::<Vec<_>>());
    let bitmap = GlyphBitmap { image, offset_px: vec2(gap as f32, -(height as f32)), is_color: false };
    RasterizedGlyph { bitmap, advance_px: (width + 2 * gap) as f32 }
}

#[cfg(test)]
mod tests {
    use crate::ui::theme;

    /// How many pixels of the font texture each character covers.
    fn coverage(text: &str, font: &egui::FontId) -> Vec<usize> {
        let context = egui::Context::default();
        theme::apply(&context);
        let mut galley = None;
        let lay_out =
            |ui: &mut egui::Ui| galley = Some(ui.painter().layout_no_wrap(text.into(), font.clone(), theme::INK));
        context.run_ui(Default::default(), lay_out).textures_delta.clear();
        let texture = context.fonts(|fonts| fonts.image());
        let covered = |glyph: &egui::epaint::text::Glyph| {
            let [[left, top], [right, bottom]] = [glyph.uv_rect.min, glyph.uv_rect.max].map(|it| it.map(usize::from));
            let region = texture.region_by_pixels([left, top], [right - left, bottom - top]);
            region.pixels().iter().filter(|pixel| pixel.a() > 0).count()
        };
        galley.unwrap().rows[0].glyphs.iter().map(covered).collect()
    }

    #[test]
    fn every_script_shows_in_every_font_and_spaces_stay_blank() {
        for font in [theme::regular(15.0), theme::bold(28.0), egui::FontId::monospace(12.0), theme::regular(3.0)] {
            let covered = coverage("工場ひらカタ공장กאبक🦀", &font);
            assert!(covered.len() == 13 && !covered.contains(&0), "{covered:?} in {font:?}");
            assert_eq!(coverage(" \t\u{2009}\u{3000}\u{200b}\u{fe0f}", &font).iter().sum::<usize>(), 0);
        }
    }
}
