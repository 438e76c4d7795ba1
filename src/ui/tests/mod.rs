//! Holds the sources and the shipped text to each other, and lets other tests read the screen.

mod menus;
mod sources;
mod text;

use super::Ui;
use egui::{Rect, Shape};

/// Some words that were drawn, in points.
pub struct Printed {
    pub words: String,
    pub area: Rect,
    pub clip: Rect,
    /// They were too long for their place, and end in an ellipsis.
    pub is_elided: bool,
    /// They are meant to lie over other words.
    pub is_tooltip: bool,
}

fn gather(shape: &Shape, clip: Rect, all: &mut Vec<Printed>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| gather(shape, clip, all)),
        Shape::Text(text) if text.visual_bounding_rect().intersects(clip) && !text.galley.is_empty() => {
            let (words, is_elided) = (text.galley.text().to_owned(), text.galley.elided);
            all.push(Printed { words, area: text.visual_bounding_rect(), clip, is_elided, is_tooltip: false });
        }
        _ => {}
    }
}

impl Ui {
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|(notice, _)| notice.as_str())
    }

    /// The pixel at the middle of the highest words on the screen that say this.
    pub fn find(&self, words: &str) -> Option<glam::Vec2> {
        let found = self.drawn.iter().filter_map(|drawn| {
            let Shape::Text(text) = &drawn.shape else { return None };
            let middle = text.visual_bounding_rect().center();
            (text.galley.text() == words && drawn.clip_rect.contains(middle))
                .then(|| glam::Vec2::new(middle.x, middle.y) * self.pixels_per_point)
        });
        found.min_by(|a, b| a.y.total_cmp(&b.y))
    }

    /// All the words of the last frame, in the order drawn.
    pub fn printed(&self) -> Vec<Printed> {
        let mut all = Vec::new();
        self.drawn.iter().for_each(|drawn| gather(&drawn.shape, drawn.clip_rect, &mut all));
        all.iter_mut().for_each(|it| it.is_tooltip = self.tooltip.as_ref() == Some(&it.words));
        all
    }

    /// Where build view's plates are, in points.
    pub fn plates(&self) -> &[Rect] {
        &self.covered
    }

    /// The same, with the HUD's.
    pub fn all_plates(&self) -> Vec<Rect> {
        [&self.covered[..], &self.covered_by_hud].concat()
    }
}
