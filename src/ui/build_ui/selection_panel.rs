//! The panel of what is selected: how it is doing and why, and what flows through it.

use super::prelude::*;
use super::status::{building_status, construction_status, sector_of};
use super::{beacon_panel, building_settings};

const WIDTH: f32 = 318.0;

pub fn draw(build: &mut BuildPainter, ui: &mut Ui, rect: Rect) -> Option<Rect> {
    let sim = build.sim;
    let first = sim.factory().inspect(sim.tuning(), *build.tools.selection().first()?)?;
    let design = sim.catalog()[first.info.prefab].building.as_ref()?;
    Some(show_panel(ui, rect.with_max_x(rect.left() + WIDTH), "panel", |ui| {
        egui::ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| match build.tools.selected() {
            Some(_) => draw_single(build, ui, &first, design),
            None => draw_multiple(build, ui, &first, design),
        });
    }))
}

fn draw_single(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, design: &Building) {
    let (sim, catalog, info) = (build.sim, build.sim.catalog(), building.info);
    let (prefab, top) = (&catalog[info.prefab], sim.top_level(info.prefab));
    ui.horizontal(|ui| {
        let area = ui.allocate_space(vec2(46.0, 46.0)).1;
        build.state.icons.paint(ui, area, sim.catalog(), info.prefab, Color32::WHITE);
        ui.vertical(|ui| {
            ui.label(RichText::new(prefab.title()).font(bold(19.0)));
            let (tier, level) = (design.tier, info.level.max(1));
            let rank = match info.planned {
                _ if let Some(sector) = sector_of(sim, &info) => sector.name.clone(),
                _ if top <= 1 => describe::tier(sim, tier),
                planned if planned > level => {
                    catalog.tr_with("works.panel.rising", &[("tier", &tier), ("level", &level), ("planned", &planned)])
                }
                _ => catalog.tr_with("works.panel.level", &[("tier", &tier), ("level", &level)]),
            };
            note(ui, rank);
        });
    });
    draw_status(build, ui, building_status(sim, building));
    if let Some(sector) = sector_of(sim, &info) {
        return beacon_panel::draw(build, ui, building, sector);
    }
    if let Some(floor) = construction_status(sim, building).filter(|_| info.level > 0) {
        draw_status(build, ui, (floor, Signal::Cool));
    }
    note(ui, speed_details(build, building, design).unwrap_or_else(|| prefab.about.clone()));
    draw_ports(build, ui, building);
    building_settings::draw(build, ui, building, design, true);
    if prefab.is_buildable() {
        let cost = cost_of_floors(&sim.tuning().factory, design, info.planned, info.planned + 1);
        let upgrade = match cost.is_empty() || sim.scenario().free_building {
            true => catalog.tr("works.panel.add-floor.free").to_owned(),
            false => catalog.tr_with("works.panel.add-floor.help", &[("cost", &describe::goods_list(sim, &cost))]),
        };
        draw_actions(build, ui, (info.planned < top).then_some(&upgrade), info.planned > 1);
    }
}

pub fn draw_status(build: &BuildPainter, ui: &mut Ui, (text, signal): (String, Signal)) {
    ui.horizontal_top(|ui| {
        let area = ui.allocate_space(vec2(13.0, 16.0)).1;
        signal_icon(ui.painter(), area.center(), signal, build.colour(signal));
        ui.add(egui::Label::new(RichText::new(text).color(build.colour(signal))).wrap());
    });
}

/// What its speed is made up of, and what it draws and gives.
fn speed_details(build: &BuildPainter, building: &Inspection, design: &Building) -> Option<String> {
    let (sim, info) = (build.sim, building.info);
    let recipe = building.settings.recipe_of(design).filter(|_| info.level > 0)?;
    let bonus = building.working_neighbours as f32 * sim.tuning().factory.neighbour_bonus;
    let tile = sim.tile_yield(info.tile);
    let turns = f64::from(building.crafts_per_second * building.utilisation);
    let (catalog, each_second) = (sim.catalog(), |amount: u32| turns * f64::from(amount));
    let speed = short_number(f64::from(building.crafts_per_second) * recipe.seconds);
    let gain = |share: f32| format!("{:+.0}", share * 100.0);
    let (power, amount) = (|kilowatts| describe::power(sim, kilowatts), |it| short_number(each_second(it)));
    let Recipe { energy, carriage, score, .. } = *recipe;
    let slowed = if building.lacks_power { "works.speed.power" } else { "works.speed.carriage" };
    let (share, kilowatts) = (building.speed_share, building.kilowatts);
    let facts = [
        Some(catalog.tr_with("works.speed.total", &[("times", &speed)])),
        (tile != 1.0).then(|| catalog.tr_with("works.speed.tile", &[("percent", &gain(tile - 1.0))])),
        (bonus > 0.0).then(|| catalog.tr_with("works.speed.neighbours", &[("percent", &gain(bonus))])),
        (share < 0.995).then(|| catalog.tr_with(slowed, &[("percent", &describe::percent(share))])),
        (kilowatts > 0.0).then(|| catalog.tr_with("works.speed.draws", &[("power", &power(kilowatts))])),
        (energy > 0).then(|| catalog.tr_with("works.speed.gives-power", &[("power", &power(each_second(energy)))])),
        (carriage > 0).then(|| catalog.tr_with("works.speed.gives-carriage", &[("amount", &amount(carriage))])),
        (score > 0).then(|| catalog.tr_with("works.speed.scores", &[("amount", &amount(score))])),
    ];
    Some(Vec::from_iter(facts.into_iter().flatten()).join(",  "))
}

fn draw_ports(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection) {
    for (role, title) in [
        (PortRole::Cost, "works.panel.cost"),
        (PortRole::Input, "works.panel.takes"),
        (PortRole::Output, "works.panel.makes"),
        (PortRole::Store, "works.panel.holds"),
    ] {
        let is_listed = |port: &&PortInfo| port.role == role && (port.batch > 0 || port.held + port.incoming > 0);
        let ports: Vec<&PortInfo> = building.ports.iter().filter(is_listed).collect();
        if ports.is_empty() {
            continue;
        }
        heading(ui, build.tr(title));
        if role == PortRole::Store {
            ui.horizontal_wrapped(|ui| {
                ports.iter().for_each(|it| build.link(ui, it.resource, &number(it.held.into())))
            });
        } else {
            ports.into_iter().for_each(|port| draw_port(build, ui, building, port));
        }
    }
}

fn draw_port(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, port: &PortInfo) {
    let (sim, most) = (build.sim, f64::from(building.crafts_per_second) * f64::from(port.batch));
    let catalog = sim.catalog();
    let pace = if building.utilisation < FULL_PACE { building.utilisation } else { 1.0 };
    let [rate, top_rate] = [most * f64::from(pace), most].map(short_number);
    let rate = match port.role {
        PortRole::Cost => catalog.tr_with("works.flow.paid", &[("held", &port.held), ("cost", &port.batch)]),
        _ if most == 0.0 => catalog.tr_with("works.flow.held", &[("held", &port.held)]),
        _ => catalog.tr_with("works.flow.rate", &[("rate", &rate), ("most", &top_rate)]),
    };
    build.rate_row(ui, port.resource, rate);
    let (here, end) = (building.info.top, usize::from(port.role == PortRole::Output));
    let mut partners = BTreeMap::new();
    for flight in sim.factory().flights().filter(|it| it.resource == port.resource && [it.to, it.from][end] == here) {
        *partners.entry([flight.from, flight.to][end].tile()).or_insert(0) += flight.amount;
    }
    let (count, flying) = (partners.len(), partners.values().sum::<u32>());
    let (has_buffer, capacity) = (port.role != PortRole::Cost && most > 0.0, port.capacity.max(port.held));
    let flow = ["works.flow.coming", "works.flow.going"][end];
    let facts = [
        has_buffer.then(|| catalog.tr_with("works.flow.kept", &[("held", &port.held), ("most", &capacity)])),
        (count > 0).then(|| catalog.tr_with(flow, &[("amount", &flying), ("count", &count)])),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join(",  ");
    ui.horizontal(|ui| {
        right_aligned(ui, |ui| {
            if port.role == PortRole::Input {
                draw_pin_button(build, ui, building, port);
            }
            let area = ui.allocate_space(vec2(ui.available_width(), 16.0)).1;
            let at = (area.left_center() + vec2(17.0, 0.0), Align2::LEFT_CENTER);
            fitted_text(ui.painter(), at, &facts, regular(13.0), DIM, area.width() - 17.0);
        });
    });
}

fn draw_pin_button(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, port: &PortInfo) {
    let is_pinning = build.tools.tool == Tool::Pin(port.resource);
    if building.settings.pin(port.resource).is_some() {
        if build.button(ui, build.tr("works.flow.unpin"), true, build.tr("works.flow.unpin.help")) {
            build.act(Action::Set(Setting::Pin(port.resource, None)));
        }
    } else if build.button(ui, build.tr("works.flow.pin"), is_pinning, build.tr("works.flow.pin.help")) {
        build.act(Action::Toggle(Tool::Pin(port.resource)));
    }
}

fn draw_multiple(build: &mut BuildPainter, ui: &mut Ui, first: &Inspection, design: &Building) {
    let (sim, mut kinds) = (build.sim, BTreeMap::<PrefabId, u32>::new());
    let buildings = || build.tools.selection().iter().filter_map(|tile| sim.factory().building_on(*tile));
    buildings().for_each(|building| *kinds.entry(building.prefab).or_default() += 1);
    let stalled = buildings().filter(|building| sim.factory().is_stalled(building.id)).count();
    ui.label(RichText::new(describe::buildings(sim, build.tools.selection().len())).font(bold(19.0)));
    let each: Vec<_> =
        kinds.iter().map(|(prefab, count)| format!("{count}\u{a0}×\u{a0}{}", sim.catalog()[*prefab].title())).collect();
    note(ui, each.join(",  "));
    if stalled > 0 {
        draw_status(build, ui, (sim.catalog().tr_with("works.panel.stalled", &[("count", &stalled)]), Signal::Bad));
    }
    building_settings::draw(build, ui, first, design, kinds.len() == 1);
    draw_actions(build, ui, Some(build.tr("works.panel.add-floor.each")), true);
}

fn draw_actions(build: &mut BuildPainter, ui: &mut Ui, upgrade: Option<&str>, can_lower: bool) {
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        let downgrade = can_lower.then(|| build.tr("works.panel.remove-floor.help"));
        let demolish = build.tools.selected().map_or("works.panel.demolish-all", |_| "works.panel.demolish");
        for (key, action, help) in [
            ("works.panel.add-floor", Action::Upgrade, upgrade),
            ("works.panel.remove-floor", Action::Downgrade, downgrade),
            (demolish, Action::Demolish, Some(build.tr("works.panel.demolish.help"))),
        ] {
            if help.is_some_and(|help| build.button(ui, build.tr(key), false, help)) {
                build.act(action);
            }
        }
    });
    if build.button(ui, build.tr("works.panel.keep"), false, build.tr("works.panel.keep.help"))
        && let Some(blueprint) = Blueprint::of(build.sim, build.tools.selection())
    {
        let name = blueprint.suggested_name(build.sim.catalog());
        build.state.requests.push(BuildRequest::SaveBlueprint(Blueprint { name, ..blueprint }, None));
        build.state.window = Some(BuildWindow::Library);
    }
}
