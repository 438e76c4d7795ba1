//! The part of a building's panel about its work: its speed, its heat, and the goods that go through it.

use super::panel_widgets::{a_minute, explained_note, meter_row};
use super::prelude::*;
use super::state::Flying;
use crate::view::NEAR_HEAT_LIMIT;

/// Above this share of their limit, the goods in the air are shown as a warning.
const NEAR_AIR_LIMIT: f32 = 0.85;

pub fn draw(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, design: &Building) {
    let flying = build.state.flying.get(build.report, building.info.top, || flying(build.sim, building.info.top));
    draw_ports(build, ui, building, &flying);
    draw_in_air(build, ui, building, &flying);
    let recipe = building.settings.recipe_of(design).filter(|_| building.info.level > 0);
    recipe.into_iter().for_each(|recipe| draw_heat(build, ui, building, recipe));
    let plan = Plan { level: building.info.level.max(1), ..Plan::new(building.info.prefab) };
    if let Some((effects, text)) = describe::effects(build.sim, &plan).zip(describe::influence(build.sim, &plan)) {
        let line = build.sim.catalog().tr_with("tools.gives.brief", &[("effects", &effects)]);
        explained_note(ui, line, &format!("{text}\n{}", build.tr("tools.gives.help")));
    }
    match recipe.map(|recipe| speed_details(build.sim, building, recipe)) {
        Some([brief, whole]) => explained_note(ui, brief, &format!("{whole}\n{}", build.tr("tools.speed.help"))),
        None => note(ui, build.sim.catalog()[building.info.prefab].about.clone()),
    }
}

fn flying(sim: &Sim, here: Spot) -> Flying {
    let mut flying = Flying::default();
    for flight in sim.factory().flights().filter(|flight| flight.to == here || flight.from == here) {
        let (side, other) = if flight.to == here { (0, flight.from) } else { (1, flight.to) };
        let sum = flying[side].entry(flight.resource).or_default().entry(other).or_default();
        *sum = sum.saturating_add(flight.amount);
    }
    flying
}

/// The goods, and how many buildings they are shared between.
fn totals(flying: &Flying, side: usize, resource: ResourceId) -> (u64, usize) {
    flying[side].get(&resource).map_or((0, 0), |each| (each.values().copied().map(u64::from).sum(), each.len()))
}

fn draw_heat(build: &BuildPainter, ui: &mut Ui, building: &Inspection, recipe: &Recipe) {
    let (catalog, heat) = (build.sim.catalog(), building.heat);
    let [degrees, limit] = [heat.degrees, heat.limit].map(|it| format!("{it:.0}"));
    let percent = format!("{:+.0}", (heat.factor - 1.0) * 100.0);
    let key = if (heat.factor - 1.0).abs() < 0.005 { "tools.heat.figure" } else { "tools.heat.figure-with-speed" };
    let figure = catalog.tr_with(key, &[("degrees", &degrees), ("limit", &limit), ("percent", &percent)]);
    let mut help = catalog.tr_with("tools.heat.help", &[("limit", &limit)]);
    if recipe.heat_gain > 0.0 {
        let gain = catalog.tr_with("tools.heat.gain", &[("percent", &describe::percent(recipe.heat_gain))]);
        help = format!("{help}\n{gain}");
    }
    let share = heat.degrees / heat.limit.max(1.0);
    let signal = match share {
        _ if heat.is_over() => Signal::Bad,
        NEAR_HEAT_LIMIT.. if recipe.heat_gain == 0.0 => Signal::Fair,
        _ => Signal::Good,
    };
    let name = build.tr(if heat.is_over() { "tools.heat.over" } else { "tools.heat" });
    meter_row(build, ui, [name, &figure, &help], share, signal);
}

/// The limit is for each resource, so this shows the one that is nearest to it.
fn draw_in_air(build: &BuildPainter, ui: &mut Ui, building: &Inspection, flying: &Flying) {
    let sending = building.ports.iter().filter(|port| port.in_air > 0);
    let Some((amount, most)) = sending.map(|port| (totals(flying, 1, port.resource).0, port.in_air)).max() else {
        return;
    };
    let (catalog, share) = (build.sim.catalog(), amount as f32 / most as f32);
    let figure = catalog.tr_with("tools.air.figure", &[("amount", &amount), ("most", &most)]);
    let help = catalog.tr_with("tools.air.help", &[("most", &most)]);
    let signal = if share > NEAR_AIR_LIMIT { Signal::Fair } else { Signal::Cool };
    meter_row(build, ui, [build.tr("tools.air"), &figure, &help], share, signal);
}

/// What its speed is made up of, and what it draws and gives: in brief, and in full.
fn speed_details(sim: &Sim, building: &Inspection, recipe: &Recipe) -> [String; 2] {
    let bonus = building.working_neighbours as f32 * sim.tuning().factory.neighbour_bonus;
    let turns = f64::from(building.crafts_per_second * building.utilisation);
    let (catalog, each_second) = (sim.catalog(), |amount: u32| turns * f64::from(amount));
    let speed = short_number(f64::from(building.crafts_per_second) * recipe.seconds);
    let gain = |key, share: f32| {
        (share.abs() >= 0.005).then(|| catalog.tr_with(key, &[("percent", &format!("{:+.0}", share * 100.0))]))
    };
    let (power, amount) = (|kilowatts| describe::power(sim, kilowatts), |it| a_minute(each_second(it)));
    let Recipe { energy, carriage, score, .. } = *recipe;
    let slowed = if building.lacks_power { "works.speed.power" } else { "works.speed.carriage" };
    let (share, kilowatts) = (building.speed_share, building.kilowatts);
    let total = catalog.tr_with("works.speed.total", &[("times", &speed)]);
    let lesser = [
        gain("works.speed.tile", sim.tile_yield(building.info.tile) - 1.0),
        gain("works.speed.neighbours", bonus),
        gain("tools.speed.heat", building.heat.factor - 1.0),
    ];
    let facts = [
        gain("tools.speed.boost", building.heat.boost - 1.0),
        (share < 0.995).then(|| catalog.tr_with(slowed, &[("percent", &describe::percent(share))])),
        (kilowatts > 0.0).then(|| catalog.tr_with("works.speed.draws", &[("power", &power(kilowatts))])),
        (energy > 0).then(|| catalog.tr_with("works.speed.gives-power", &[("power", &power(each_second(energy)))])),
        (carriage > 0).then(|| catalog.tr_with("works.speed.carriage-a-minute", &[("amount", &amount(carriage))])),
        (score > 0).then(|| catalog.tr_with("works.speed.points-a-minute", &[("amount", &amount(score))])),
    ];
    [&[][..], &lesser].map(|more| {
        let all = [&total].into_iter().chain(more.iter().chain(&facts).flatten());
        Vec::from_iter(all.map(|fact| fact.replace(' ', "\u{a0}"))).join(",  ")
    })
}

fn draw_ports(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, flying: &Flying) {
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
        let area = ui.allocate_space(vec2(ui.available_width(), 10.0)).1;
        let (at, title) = ((area.left_center(), Align2::LEFT_CENTER), build.tr(title).to_uppercase());
        let title = fitted_text(ui.painter(), at, &title, bold(11.0), DIM, area.width());
        ui.painter().hline(title.right() + 6.0..=area.right(), area.center().y, (1.0, HAIRLINE));
        if role == PortRole::Store {
            ui.horizontal_wrapped(|ui| {
                ports.iter().for_each(|it| build.link(ui, it.resource, &number(it.held.into())))
            });
        } else {
            ports.into_iter().for_each(|port| draw_port(build, ui, building, port, flying));
        }
    }
}

/// Its name, its rate, and under the rate a bar of what it holds.
fn draw_port(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, port: &PortInfo, flying: &Flying) {
    let (catalog, most) = (build.sim.catalog(), f64::from(building.crafts_per_second) * f64::from(port.batch));
    let pace = if building.utilisation < FULL_PACE { building.utilisation } else { 1.0 };
    let [rate, top_rate] = [most * f64::from(pace), most].map(a_minute);
    let (figure, meaning) = match port.role {
        PortRole::Cost => {
            (catalog.tr_with("works.flow.paid", &[("held", &port.held), ("cost", &port.batch)]), "tools.flow.paid.help")
        }
        _ if most == 0.0 => (catalog.tr_with("works.flow.held", &[("held", &port.held)]), "tools.flow.held.help"),
        _ => (catalog.tr_with("works.flow.a-minute", &[("rate", &rate), ("most", &top_rate)]), "tools.flow.rate.help"),
    };
    let (side, capacity) = (usize::from(port.role == PortRole::Output), port.capacity.max(port.held));
    let help = || {
        let (amount, count) = totals(flying, side, port.resource);
        let kept = catalog.tr_with("works.flow.kept", &[("held", &port.held), ("most", &capacity)]);
        let flow = ["works.flow.coming", "works.flow.going"][side];
        let flow = (count > 0).then(|| catalog.tr_with(flow, &[("amount", &amount), ("count", &count)]));
        format!("{}\n{}", catalog.tr(meaning), Vec::from_iter([kept].into_iter().chain(flow)).join(",  "))
    };
    ui.horizontal(|ui| {
        build.link(ui, port.resource, &catalog[port.resource].name);
        right_aligned(ui, |ui| {
            if port.role == PortRole::Input {
                draw_pin_button(build, ui, building, port);
            }
            let area = ui.allocate_space(vec2(ui.available_width(), 20.0)).1;
            let at = (area.right_top(), Align2::RIGHT_TOP);
            let text = fitted_text(ui.painter(), at, &figure, bold(13.0), INK, area.width() - 2.0);
            let bar = Rect::from_x_y_ranges(text.x_range(), area.bottom() - 3.0..=area.bottom());
            let colour = colour_of(build.goods[port.resource.index()].colour);
            meter(ui.painter(), bar, port.held as f32 / capacity.max(1) as f32, colour);
            tooltip::offer(ui, area, help);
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
