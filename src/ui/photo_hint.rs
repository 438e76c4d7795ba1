//! Photo mode's controls, at the foot of the picture.

use super::prelude::*;

const PADDING: Vec2 = vec2(16.0, 9.0);

pub fn draw(painter: &Painter, frame: FrameContext, opacity: f32) {
    let (mut painter, catalog) = (painter.clone(), frame.sim.catalog());
    painter.multiply_opacity(opacity);
    let words = frame.controls.fill(catalog.tr(if frame.gamepad { "hud.photo.pad" } else { "hud.photo.keys" }));
    let room = frame.screen.shrink(MARGIN).shrink2(PADDING);
    let laid_out = painter.layout(words, regular(16.0), INK, room.width());
    let area = Align2::CENTER_BOTTOM.align_size_within_rect(laid_out.size(), room);
    painter.add(shapes::panel(area.expand2(PADDING), CYAN));
    painter.galley(area.min, laid_out, INK);
}
