//! Captions for the sounds that matter to play.

use super::prelude::*;

const ROW: f32 = 26.0;

/// The sine of the angle from the middle.
const NEARLY_AHEAD: f32 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub words: String,
    /// Which way the sound is, with x to the right and y ahead; `None` if it is all round.
    pub from: Option<glam::Vec2>,
}

/// One above another, with the lowest centred over `foot`.
pub(super) fn draw(painter: &Painter, foot: Pos2, captions: &[Caption]) {
    for (nth, caption) in captions.iter().enumerate() {
        let words = painter.layout_no_wrap(caption.words.clone(), regular(16.0), INK);
        let centre = foot - vec2(0.0, (nth as f32 + 0.5) * ROW);
        let panel = Rect::from_center_size(centre, vec2(words.size().x + 56.0, ROW - 2.0));
        painter.rect_filled(panel, 3.0, PANEL);
        painter.galley(centre - words.size() / 2.0, words, INK);
        let Some(from) = caption.from else { continue };
        let way = vec2(from.x, -from.y).normalized();
        // What is nearly ahead or behind has an arrow on each side.
        for side in [-1.0, 1.0].into_iter().filter(|side| way.x * side > -NEARLY_AHEAD) {
            shapes::arrowhead(painter, centre + vec2(side * (panel.width() / 2.0 - 14.0), 0.0), way, 7.5, AMBER);
        }
    }
}
