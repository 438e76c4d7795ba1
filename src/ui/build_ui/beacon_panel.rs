//! The panel of a selected beacon: a dark one's order, or a lit one's upkeep.

use super::building_settings;
use super::prelude::*;
use super::status::{building_status, sector_of};
use crate::ui::order_card::{draw_order, price};
use crate::ui::report::Rates;
use crate::ui::upkeep_card::draw_upkeep;

const ORDER_ROWS: usize = 6;

/// `None` if something else is selected, or the player has asked for the beacon's store.
pub fn draw_selected(build: &mut BuildPainter, ui: &mut Ui, rect: Rect) -> Option<Rect> {
    let (sim, selected) = (build.sim, build.tools.selected());
    build.state.store_shown.take_if(|tile| Some(*tile) != selected);
    let building = sim.factory().inspect(sim.tuning(), selected.filter(|_| build.state.store_shown.is_none())?)?;
    let (sector, upkeep) = (sector_of(sim, &building.info), build.report.upkeep_of(building.info.tile));
    if sector.is_none() && upkeep.is_none() {
        return None;
    }
    Some(show_panel(ui, rect.with_max_x(rect.left() + BUILD_COLUMN), "beacon", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (status, signal) = building_status(sim, &building);
        let mut title =
            LayoutJob::simple(format!("{}  ", sim.catalog()[building.info.prefab].title()), bold(15.0), INK, 0.0);
        title.append(&status, 0.0, TextFormat::simple(regular(12.5), build.colour(signal)));
        ui.label(title);
        sector.into_iter().for_each(|sector| draw_dark(build, ui, &building, sector));
        if let Some(upkeep) = upkeep {
            draw_card(build, ui, |card| draw_upkeep(card, upkeep, true));
            if build.button(ui, build.tr("works.beacon.store"), false, build.tr("works.beacon.store.help")) {
                build.state.store_shown = selected;
            }
        }
    }))
}

/// Lays the rows of a HUD card out in a panel, and opens the planner at what is clicked there.
fn draw_card(build: &mut BuildPainter, ui: &mut Ui, rows: impl FnOnce(&mut Card) -> Option<Rates>) {
    let (room, BuildPainter { sim, view, gamepad, params, .. }) = (ui.available_rect_before_wrap(), &*build);
    let hud =
        HudPainter::new(ui, FrameContext { screen: room, sim, view, controls: params.controls, gamepad: *gamepad });
    let mut card = hud.padded_card(room.min, room.width(), Vec2::ZERO);
    let (clicked, height) = (rows(&mut card), card.bottom() - room.top());
    ui.allocate_space(vec2(room.width(), height));
    clicked.into_iter().for_each(|rates| build.state.open_planner(rates));
}

/// A dark beacon's order, and its controls.
fn draw_dark(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, sector: &Sector) {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    let beacon = sim.beacon().filter(|beacon| beacon.tile == building.info.tile);
    let Some((beacon, order)) = beacon.zip(build.report.order.as_ref()) else {
        heading(ui, build.tr("works.beacon.order"));
        for (resource, rate) in sector.order.iter().copied() {
            build.rate_row(ui, resource, catalog.tr_with("works.beacon.rate", &[("amount", &rate)]));
        }
        return;
    };
    draw_card(build, ui, |card| draw_order(card, &beacon, order, ORDER_ROWS));
    building_settings::draw_priority(build, ui, building.settings, build.tr("works.set.priority.help"), false);
    let action = match beacon.stage {
        BeaconStage::Dark => "works.beacon.feed",
        BeaconStage::Feeding => "works.beacon.stop",
        BeaconStage::Ready => "works.beacon.start",
        BeaconStage::Siege => return,
    };
    let is_advised = order.is_enough && beacon.stage != BeaconStage::Feeding;
    if !beacon.in_plaza {
        note(ui, build.tr("refusal.no-beacon"));
    } else if build.button(ui, build.tr(action), is_advised, &price(sim, &beacon)) {
        build.state.requests.push(BuildRequest::UseBeacon);
    }
}
