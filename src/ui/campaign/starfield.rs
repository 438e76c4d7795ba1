//! The stars behind the campaign screens.

use crate::ui::prelude::*;

pub const SPACE: Color32 = Color32::from_rgb(5, 7, 16);

pub fn draw_starfield(hud: &HudPainter, opacity: f32) {
    hud.painter.rect_filled(hud.screen, 0.0, SPACE.gamma_multiply(opacity));
    let mut rng = Rng::new(0, 0, 0);
    for _ in 0..220 {
        let (at, size) = (hud.screen.lerp_inside(vec2(rng.unit(), rng.unit())), rng.unit().powi(3));
        hud.painter.circle_filled(at, 0.5 + size * 0.7, SOFT.gamma_multiply((0.14 + size * 0.3) * opacity));
    }
}
