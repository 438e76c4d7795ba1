//! The parts of the selection's panel for a mast: its link, and its filter.

use super::building_settings::stop_choice;
use super::panel_widgets::{Choice, a_minute, button_row, explained_note, goods_grid, meter_row, price, priced_button};
use super::prelude::*;
use crate::build_tools::LaneEdit;

pub fn draw_link(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, design: &Building) {
    let (catalog, set) = (build.sim.catalog(), building.settings);
    let Some(relay) = &design.relay else { return };
    let link =
        build.sim.factory().mast_on(&build.sim.tuning().logistics, building.info.tile).and_then(|mast| mast.link.ok());
    let unused = [0.0, relay.carries as f32 * f32::from(building.info.level.max(1))];
    let [load, capacity] = link.map_or(unused, |link| [link.load.min(link.capacity), link.capacity]);
    let ([rate, most], share) = ([load, capacity].map(|it| a_minute(it.into())), load / capacity.max(1.0));
    let figure = catalog.tr_with("works.flow.a-minute", &[("rate", &rate), ("most", &most)]);
    let signal = if link.is_some_and(|link| link.is_full()) { Signal::Fair } else { Signal::Good };
    meter_row(build, ui, [build.tr("tools.mast.load"), &figure, build.tr("tools.mast.load.help")], share, signal);
    let text = catalog.tr_with("tools.mast.reach", &[("serves", &relay.serves), ("tiles", &relay.link)]);
    explained_note(ui, text, build.tr("tools.mast.reach.help"));
    let [link, unlink, stop] = ["tools.mast.link", "tools.mast.unlink", "works.set.stop"].map(|key| build.tr(key));
    button_row(ui, [link, unlink, stop], |ui| {
        if build.button(ui, link, build.tools.tool == Tool::Link, build.tr("tools.mast.link.help")) {
            build.act(Action::Toggle(Tool::Link));
        }
        let unlink = Choice::new(unlink, false, Setting::Link(None), build.tr("tools.mast.unlink.help"));
        ui.add_enabled_ui(set.link.is_some(), |ui| unlink.draw(build, ui));
        stop_choice(build, set).draw(build, ui);
    });
    let [reverse, add_floor] = ["tools.lane.reverse", "tools.lane.add-floor"].map(|key| build.tr(key));
    button_row(ui, [reverse, add_floor], |ui| {
        draw_reverse_button(build, ui, reverse, building.info.tile);
        priced_button(build, ui, add_floor, Action::Lane(LaneEdit::AddFloor), build.tr("tools.lane.add-floor.help"));
    });
}

/// A priced button whose price is cached.
fn draw_reverse_button(build: &mut BuildPainter, ui: &mut Ui, label: &str, mast: Tile) {
    let (response, action) = (chip(ui, label, false), Action::Lane(LaneEdit::Reverse));
    if response.hovered() {
        let price = build.state.reversal.get(build.report, mast, || price(build.sim, build.tools, &action));
        build.help = Some(format!("{}\n{price}", build.tr("tools.lane.reverse.help")));
    }
    if response.clicked() {
        build.act(action);
    }
}

pub fn draw_filter(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings) {
    let (sim, filter) = (build.sim, &set.filter);
    let [everything, spread] = ["works.set.everything", "tools.lane.spread-filter"].map(|key| build.tr(key));
    button_row(ui, [everything, spread], |ui| {
        let help = build.tr("tools.filter.everything.help");
        Choice::new(everything, filter.is_empty(), Setting::Filter(Vec::new()), help).draw(build, ui);
        if build.tools.selected().is_some() {
            let help = build.tr("tools.lane.spread-filter.help");
            priced_button(build, ui, spread, Action::Lane(LaneEdit::SpreadFilter), help);
        }
    });
    let help = |goods| sim.catalog().tr_with("tools.filter.toggle", &[("goods", &goods)]);
    if let Some(clicked) = goods_grid(build, ui, filter, help) {
        let others = filter.iter().copied().filter(|resource| *resource != clicked);
        let toggled = others.chain((!filter.contains(&clicked)).then_some(clicked));
        build.act(Action::Set(Setting::Filter(toggled.collect())));
    }
    let goods = Vec::from_iter(filter.iter().map(|resource| describe::resource_name(sim, *resource))).join(", ");
    match filter.is_empty() {
        true => note(ui, build.tr("tools.filter.none")),
        false => note(ui, sim.catalog().tr_with("tools.filter.only", &[("goods", &goods)])),
    }
}
