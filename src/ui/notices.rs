//! Short messages that disappear after a few seconds.

use super::prelude::*;

/// One after another from `edge`: downwards if `way` is 1, and upwards if it is -1. Returns what they cover.
pub fn draw<'a>(painter: &Painter, mut edge: Pos2, way: f32, width: f32, all: impl Iterator<Item = &'a str>) -> Rect {
    const PADDING: Vec2 = vec2(14.0, 7.0);
    let mut covered = Rect::from_pos(edge);
    for text in all {
        let laid_out = painter.layout(text.to_owned(), regular(16.0), AMBER, width - PADDING.x * 2.0);
        let half = laid_out.size().y / 2.0 + PADDING.y + 3.0;
        let area = Rect::from_center_size(edge + vec2(0.0, half * way), laid_out.size());
        painter.add(super::shapes::panel(area.expand2(PADDING), AMBER));
        painter.galley(area.min, laid_out, AMBER);
        covered |= area.expand2(PADDING + vec2(0.0, 3.0));
        edge.y += half * way * 2.0;
    }
    covered
}
