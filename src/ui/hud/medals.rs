//! The medals that objectives earn.

use crate::content::Medal;
use crate::ui::prelude::*;

const STEP: f32 = 17.0;

pub fn colour(medal: Medal) -> Color32 {
    match medal {
        Medal::Bronze => Color32::from_rgb(222, 142, 88),
        Medal::Silver => Color32::from_rgb(206, 216, 230),
        Medal::Gold => Color32::from_rgb(255, 214, 74),
    }
}

pub fn name(catalog: &Catalog, medal: Medal) -> &str {
    catalog.tr(match medal {
        Medal::Bronze => "hud.medal.bronze",
        Medal::Silver => "hud.medal.silver",
        Medal::Gold => "hud.medal.gold",
    })
}

/// Each medal of the scenario at the right of `row`, dark until it is earned. They take up to half of it, and the rest
/// is returned.
pub fn draw_row(hud: &HudPainter, row: Rect) -> Rect {
    let (catalog, all) = (hud.sim.catalog(), Vec::from_iter(hud.sim.medals()));
    let step = STEP.min(row.width() / 2.0 / all.len().max(1) as f32);
    let left = row.right() - step * all.len() as f32;
    for (nth, (objective, is_earned)) in all.into_iter().enumerate() {
        let Some(medal) = objective.medal else { continue };
        let area = Rect::from_min_size(Pos2::new(left + step * nth as f32, row.top()), vec2(step, row.height()));
        let icon = if is_earned { Icon::Medal } else { Icon::NoMedal };
        icon.draw(hud.painter, area.center(), 7.5, colour(medal).gamma_multiply(if is_earned { 1.0 } else { 0.45 }));
        let key = if is_earned { "hud.medal.earned" } else { "hud.medal.to-earn" };
        hud.tip(area, || catalog.tr_with(key, &[("medal", &name(catalog, medal)), ("objective", &objective.text)]));
    }
    row.with_max_x(left - 4.0)
}
