//! The panel of a dark beacon, whose order is a rate and not a cost.

use super::build_painter::BuildPainter;
use super::describe::short_number;
use super::widgets::{heading, note};
use super::{BuildRequest, building_settings, describe};
use crate::content::Sector;
use crate::sim::{BeaconStage, Inspection, Metric, Period};
use crate::ui::theme::{self, bold};
use egui::{Align, Layout, RichText, Ui};

pub fn draw(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, sector: &Sector) {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    let beacon = sim.beacon().filter(|beacon| beacon.tile == building.info.tile);
    let [trial, siege] = [sim.tuning().beacon.trial, sector.siege].map(theme::clock);
    note(ui, catalog.tr_with("works.beacon.how", &[("trial", &trial), ("siege", &siege)]));
    heading(ui, build.tr("works.beacon.order"));
    for (resource, rate) in sector.order.iter().copied() {
        ui.horizontal(|ui| {
            build.link(ui, resource, &catalog[resource].name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(catalog.tr_with("works.beacon.rate", &[("amount", &rate)])).font(bold(13.0)));
            });
        });
        let made = (sim.factory().mean_rates(Metric::Goods(resource), Period::Minute)[0] * 60.0).round();
        let stock = theme::number(sim.factory().stock_at(building.info.tile, resource));
        ui.horizontal(|ui| {
            ui.add_space(17.0);
            ui.vertical(|ui| {
                note(ui, catalog.tr_with("works.beacon.supply", &[("made", &short_number(made)), ("stock", &stock)]))
            });
        });
    }
    let Some(beacon) = beacon else { return };
    let to_come: Vec<_> = beacon.to_come.iter().copied().filter(|(_, amount)| *amount > 0).collect();
    if !to_come.is_empty() {
        note(ui, catalog.tr_with("works.beacon.to-come", &[("goods", &describe::goods_list(sim, &to_come))]));
    }
    ui.add_space(4.0);
    building_settings::draw_priority(build, ui, building.settings, "works.set.priority.help", false);
    let action = match beacon.stage {
        BeaconStage::Dark => "works.beacon.feed",
        BeaconStage::Feeding => "works.beacon.stop",
        BeaconStage::Ready => "works.beacon.start",
        BeaconStage::Siege => return,
    };
    if !beacon.in_plaza {
        note(ui, build.tr("refusal.no-beacon"));
    } else if build.button(ui, build.tr(action), beacon.stage != BeaconStage::Feeding, "") {
        build.state.requests.push(BuildRequest::UseBeacon);
    }
}
