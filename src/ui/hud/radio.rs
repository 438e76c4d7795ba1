//! The line that is on the radio.

use super::layout::{HudLayout, middle_width};
use crate::ui::prelude::*;

const MAX_WIDTH: f32 = 520.0;

/// The speaker's meter moves for this share of the time that a line stays.
const SPEAKING_SHARE: f32 = 0.7;

pub fn draw(hud: &HudPainter, layout: &mut HudLayout) {
    let Some((line, [shown, stays])) = hud.sim.radio() else { return };
    let (width, colour) = (middle_width(hud.screen).min(MAX_WIDTH), line.colour.map_or(hud.cool, colour_of));
    let mut card = hud.card(layout.stack_corner(hud, width), width);
    let row = card.row(18.0);
    let is_speaking = (shown as f32) < stays as f32 * SPEAKING_SHARE && !hud.view.settings.reduced_flashing;
    for bar in 0..5u8 {
        let level = if is_speaking { Rng::new(bar.into(), (shown / 6).into(), 0).unit() } else { 0.15 };
        let centre = row.left_center() + vec2(1.5 + f32::from(bar) * 4.0, 0.0);
        hud.painter.rect_filled(Rect::from_center_size(centre, vec2(2.5, 3.0 + level * 11.0)), 1.0, colour);
    }
    let speaker = if line.by.is_empty() { hud.tr("hud.radio") } else { &line.by };
    hud.line(row.with_min_x(row.left() + 27.0), Align::Min, &speaker.to_uppercase(), bold(12.0), colour);
    card.paragraph(&line.text, regular(16.0), INK);
    layout.stack(card.finish(colour));
}
