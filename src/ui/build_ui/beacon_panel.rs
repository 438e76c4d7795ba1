//! The panel of a dark beacon, whose order is a rate and not a cost.

use super::building_settings;
use super::prelude::*;

pub fn draw(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, sector: &Sector) {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    let beacon = sim.beacon().filter(|beacon| beacon.tile == building.info.tile);
    let [trial, siege] = [sim.tuning().beacon.trial, sector.siege].map(clock);
    note(ui, catalog.tr_with("works.beacon.how", &[("trial", &trial), ("siege", &siege)]));
    heading(ui, build.tr("works.beacon.order"));
    for (resource, rate) in sector.order.iter().copied() {
        build.rate_row(ui, resource, catalog.tr_with("works.beacon.rate", &[("amount", &rate)]));
        let made = (sim.factory().mean_rates(Metric::Goods(resource), Period::Minute)[0] * 60.0).round();
        let stock = number(sim.factory().stock_at(building.info.tile, resource));
        let supply = catalog.tr_with("works.beacon.supply", &[("made", &short_number(made)), ("stock", &stock)]);
        ui.horizontal(|ui| {
            ui.add_space(17.0);
            ui.vertical(|ui| note(ui, supply));
        });
    }
    let Some(beacon) = beacon else { return };
    let to_come: Vec<_> = beacon.to_come.iter().copied().filter(|(_, amount)| *amount > 0).collect();
    if !to_come.is_empty() {
        note(ui, catalog.tr_with("works.beacon.to-come", &[("goods", &describe::goods_list(sim, &to_come))]));
    }
    ui.add_space(4.0);
    building_settings::draw_priority(build, ui, building.settings, build.tr("works.set.priority.help"), false);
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
