//! The card of the lit beacon that the tug is near.

use super::layout::{HudLayout, side_card};
use crate::ui::prelude::*;
use crate::ui::report::FactoryReport;
use crate::ui::upkeep_card::draw_upkeep;

/// The HUD shows a beacon's card from this near.
const NEAR_TILES: u32 = 8;
const MIN_HEIGHT: f32 = 220.0;

/// The card of the lit beacon that the tug is near, if it fits in `rect`. False if there is no such beacon.
pub fn draw_near(hud: &HudPainter, layout: &mut HudLayout, report: &FactoryReport, rect: Rect) -> bool {
    let here = hud.sim.origin().tile_at(hud.sim.tug().at);
    let Some(near) = report.upkeeps.iter().find(|it| it.tile.is_within(NEAR_TILES, here)) else { return false };
    if rect.height() >= MIN_HEIGHT {
        let mut card = side_card(hud, rect.min);
        let row = hud.with_icon(card.row(20.0), Icon::Beacon, 8.0, INK);
        hud.line(row, Align::Min, &hud.tr("hud.upkeep.title").to_uppercase(), bold(14.0), INK);
        layout.plan = draw_upkeep(&mut card, near, true);
        layout.panels.push(card.finish(INK));
    }
    true
}
