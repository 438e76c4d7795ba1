//! The parts of the selection's panel for a mast: its link, and its filter.

use super::building_settings::stop_choice;
use super::panel_widgets::{Choice, a_minute, button_row, explained_note, goods_grid, meter_row, priced_button};
use super::prelude::*;
use crate::build_tools::{LaneEdit, Mast};
use crate::sim::{LinkFault, LinkView, MastView};

/// Above this share of its capacity, a link counts as full.
const FULL_LOAD: f32 = 0.9;

/// `None` until it stands.
fn view_of(sim: &Sim, building: &Inspection) -> Option<MastView> {
    sim.factory().mast_on(&sim.tuning().logistics, building.info.tile)
}

/// What it passes on, or why it passes nothing. `None` until it stands.
pub fn status(sim: &Sim, building: &Inspection) -> Option<(String, Signal)> {
    let is_next_planned = || Mast::on(sim, building.info.tile).and_then(|mast| mast.next(sim)).is_some();
    let (key, signal) = match view_of(sim, building)?.link {
        _ if building.info.status == Status::Stopped => ("works.state.stopped", Signal::Resting),
        _ if building.info.status == Status::Held => ("tools.mast.held", Signal::Resting),
        Err(LinkFault::Unlinked) => ("tools.mast.unlinked", Signal::Resting),
        Err(LinkFault::NoMast) if is_next_planned() => ("tools.mast.next-unbuilt", Signal::Cool),
        Err(LinkFault::NoMast) => ("tools.mast.next-gone", Signal::Bad),
        Err(LinkFault::TooLong) => ("tools.mast.too-long", Signal::Bad),
        Err(LinkFault::UnlitSpan) => ("tools.mast.unlit-span", Signal::Bad),
        Ok(LinkView { obstacle: Some(_), .. }) => ("tools.mast.blocked", Signal::Fair),
        Ok(link) if link.load > link.capacity * FULL_LOAD => ("tools.mast.full", Signal::Fair),
        Ok(link) if link.load > 0.0 => ("tools.mast.carrying", Signal::Good),
        Ok(_) if building.settings.filter.is_empty() => ("tools.mast.idle", Signal::Resting),
        Ok(_) => ("tools.mast.idle-filtered", Signal::Resting),
    };
    Some((sim.catalog().tr(key).to_owned(), signal))
}

pub fn draw_link(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, design: &Building) {
    let (catalog, set) = (build.sim.catalog(), building.settings);
    let Some(relay) = &design.relay else { return };
    let link = view_of(build.sim, building).and_then(|mast| mast.link.ok());
    let unused = [0.0, relay.carries as f32 * f32::from(building.info.level.max(1))];
    let [load, capacity] = link.map_or(unused, |link| [link.load.min(link.capacity), link.capacity]);
    let ([rate, most], share) = ([load, capacity].map(|it| a_minute(it.into())), load / capacity.max(1.0));
    let figure = catalog.tr_with("works.flow.rate", &[("rate", &rate), ("most", &most)]);
    let signal = if share > FULL_LOAD { Signal::Fair } else { Signal::Good };
    meter_row(build, ui, [build.tr("tools.mast.load"), &figure, build.tr("tools.mast.load.help")], share, signal);
    let text = catalog.tr_with("tools.mast.reach", &[("serves", &relay.serves), ("tiles", &relay.link)]);
    explained_note(build, ui, text, build.tr("tools.mast.reach.help"));
    let [link, unlink, stop] = ["tools.mast.link", "tools.mast.unlink", "works.set.stop"].map(|key| build.tr(key));
    button_row(ui, [link, unlink, stop], |ui| {
        if build.button(ui, link, build.tools.tool == Tool::Link, build.tr("tools.mast.link.help")) {
            build.act(Action::Toggle(Tool::Link));
        }
        let unlink = Choice::new(unlink, false, Setting::Link(None), build.tr("tools.mast.unlink.help"));
        ui.add_enabled_ui(set.link.is_some(), |ui| unlink.draw(build, ui));
        stop_choice(build, set).draw(build, ui);
    });
    let edits = [
        ("tools.lane.reverse", LaneEdit::Reverse, "tools.lane.reverse.help"),
        ("tools.lane.add-floor", LaneEdit::AddFloor, "tools.lane.add-floor.help"),
    ];
    button_row(ui, edits.map(|(key, ..)| build.tr(key)), |ui| {
        for (key, edit, help) in edits {
            priced_button(build, ui, build.tr(key), Action::Lane(edit), build.tr(help));
        }
    });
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
