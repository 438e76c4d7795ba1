//! The panel of a dark beacon, whose order is a rate and not a cost.

use super::widgets::{heading, note};
use super::{BuildRequest, Page, words};
use crate::content::Sector;
use crate::sim::{BuildingInfo, Inspection, Period, Sim, Stage, Subject};
use crate::ui::theme::{self, bold};
use crate::view::Signal;
use egui::{Align, Layout, RichText, Ui};

/// The sector whose order a building takes, if it is a dark beacon in one.
pub fn sector_of<'a>(sim: &'a Sim, building: &BuildingInfo) -> Option<&'a Sector> {
    sim.catalog()[building.prefab].building.as_ref()?.beacon.filter(|_| building.level == 0)?;
    Some(&sim.catalog()[sim.scenario().sector_at(building.tile.chunk())?])
}

/// How a dark beacon is doing.
pub fn condition(sim: &Sim, building: &BuildingInfo) -> (String, Signal) {
    let text = sim.catalog();
    let Some(beacon) = sim.beacon().filter(|beacon| beacon.tile == building.tile) else {
        return (text.tr("works.beacon.later").into(), Signal::Resting);
    };
    match (beacon.stage, beacon.lacking) {
        (Stage::Dark, _) => (text.tr("works.beacon.dark").into(), Signal::Resting),
        (Stage::Ready, _) => (text.tr("works.beacon.ready").into(), Signal::Cool),
        (_, Some(lacking)) => {
            (text.tr_with("works.beacon.lacks", &[("goods", &words::name(sim, lacking))]), Signal::Bad)
        }
        (stage, None) => {
            let words = text.tr_with(
                if stage == Stage::Siege { "works.beacon.siege" } else { "works.beacon.feeding" },
                &[("time", &theme::clock(beacon.needs.saturating_sub(beacon.held)))],
            );
            (words, Signal::Good)
        }
    }
}

impl Page<'_> {
    pub(super) fn beacon(&mut self, ui: &mut Ui, building: &Inspection, sector: &Sector) {
        let (sim, text) = (self.sim, self.sim.catalog());
        let beacon = sim.beacon().filter(|beacon| beacon.tile == building.info.tile);
        let [trial, siege] = [sim.tuning().beacon.trial, sector.siege].map(theme::clock);
        note(ui, text.tr_with("works.beacon.how", &[("trial", &trial), ("siege", &siege)]));
        heading(ui, self.tr("works.beacon.order"));
        for (resource, rate) in sector.order.iter().copied() {
            ui.horizontal(|ui| {
                self.link(ui, resource, &text[resource].name);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.label(RichText::new(text.tr_with("works.beacon.rate", &[("amount", &rate)])).font(bold(13.0)));
                });
            });
            let made = (sim.factory().mean_rates(Subject::Goods(resource), Period::Minute)[0] * 60.0).round();
            let stock = theme::number(sim.factory().stock_at(building.info.tile, resource));
            ui.horizontal(|ui| {
                ui.add_space(17.0);
                ui.vertical(|ui| {
                    note(ui, text.tr_with("works.beacon.supply", &[("made", &words::figure(made)), ("stock", &stock)]))
                });
            });
        }
        let Some(beacon) = beacon else { return };
        let to_come: Vec<_> = beacon.to_come.iter().copied().filter(|(_, amount)| *amount > 0).collect();
        if !to_come.is_empty() {
            note(ui, text.tr_with("works.beacon.to-come", &[("goods", &words::list(sim, &to_come))]));
        }
        ui.add_space(4.0);
        self.priority(ui, building.settings, "works.set.priority.help", false);
        let deed = match beacon.stage {
            Stage::Dark => "works.beacon.feed",
            Stage::Feeding => "works.beacon.stop",
            Stage::Ready => "works.beacon.start",
            Stage::Siege => return,
        };
        if !beacon.in_plaza {
            note(ui, self.tr("refusal.no-beacon"));
        } else if self.button(ui, self.tr(deed), beacon.stage != Stage::Feeding, "") {
            self.build_ui.orders.push(BuildRequest::UseBeacon);
        }
    }
}
