//! Edits a building's condition with buttons alone, so that a gamepad can do it.

use super::condition_text::{quantity, sentence};
use super::panel_widgets::{Choice, button_row, choices, goods_grid_from, recipe_row};
use super::prelude::*;
use super::stepper::Stepper;
use crate::sim::{Condition, Sensor};

/// What the threshold steps through: in goods, and in percent of the power pool.
const STOCK_STEPS: [u32; 20] =
    [1, 5, 10, 20, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000, 10_000, 20_000, 50_000];
const POWER_STEPS: [u32; 11] = [5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95];
const FIRST_STOCK: u32 = 200;
const FIRST_POWER: u32 = 50;

const THRESHOLD_WIDTH: f32 = 32.0;

fn setting(condition: Condition) -> Setting {
    Setting::Condition(Some(condition))
}

/// `design` is `None` if the selection holds several kinds of building. `picks_goods` is whether the goods are listed.
pub fn draw(
    build: &mut BuildPainter,
    ui: &mut Ui,
    building: &Inspection,
    design: Option<&Building>,
    picks_goods: &mut bool,
) {
    // Buildings of several kinds have no recipes in common.
    let shared = |it: Condition| Condition { recipes: it.recipes.filter(|_| design.is_some()), ..it };
    let condition = building.settings.condition.clone().map(shared);
    draw_sensors(build, ui, building, condition.as_ref());
    let Some(condition) = &condition else { return note(ui, build.tr("tools.when.how")) };
    if let Some(watched) = condition.resource().filter(|_| *picks_goods) {
        let catalog = build.sim.catalog();
        let help = |goods| catalog.tr_with("tools.when.watch", &[("goods", &goods)]);
        let own = Vec::from_iter(own_goods(build.sim, building).into_iter().map(|(resource, _)| resource));
        let grid = goods_grid_from(build, ui, &own, &[watched], help);
        ui.label(RichText::new(&catalog[grid.hovered.unwrap_or(watched)].name).font(bold(13.0)));
        if let Some(resource) = grid.clicked {
            build.act(Action::Set(setting(Condition { sensor: Sensor::Stock(resource), ..condition.clone() })));
            *picks_goods = false;
        }
        return;
    }
    *picks_goods = draw_threshold(build, ui, condition);
    if let Some(design) = design.filter(|design| !design.alternatives.is_empty()) {
        draw_effect(build, ui, building.settings, condition, design);
    }
    draw_summary(build, ui, condition);
}

/// A building's products and then its inputs, each with whether it is a product. One not yet built has only its recipe.
fn own_goods(sim: &Sim, building: &Inspection) -> Vec<(ResourceId, bool)> {
    let design = design_of(sim, building.info.prefab);
    let recipe = design.and_then(|it| BuildingSettings::recipes(it).nth(building.settings.recipe.into()));
    let products = recipe.into_iter().flat_map(|it| &it.makes).map(|it| (it.0, true));
    let inputs = recipe.into_iter().flat_map(|it| &it.takes).map(|it| (it.0, false));
    let ports = building.ports.iter().filter(|port| matches!(port.role, PortRole::Input | PortRole::Output));
    let mut own = Vec::<(ResourceId, bool)>::new();
    for goods in products.chain(inputs).chain(ports.map(|port| (port.resource, port.role == PortRole::Output))) {
        if own.iter().all(|it| it.0 != goods.0) {
            own.push(goods);
        }
    }
    own
}

/// Each starts as what it is most often wanted for: to make a good only while it is short, to use one up only while
/// there is plenty, or to spare the power pool.
fn draw_sensors(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, now: Option<&Condition>) {
    let any = ResourceId::all(build.sim.catalog()).next().map(|it| (it, true));
    let watched = own_goods(build.sim, building).first().copied().or(any);
    let stock = watched
        .map(|(it, is_under)| (Sensor::Stock(it), is_under, FIRST_STOCK, "tools.when.stock", "tools.when.stock.help"));
    let others = [
        (Sensor::Power, false, FIRST_POWER, "tools.when.power", "tools.when.power.help"),
        (Sensor::Night, false, 1, "tools.when.night", "tools.when.night.help"),
        (Sensor::Siege, false, 1, "tools.when.siege", "tools.when.siege.help"),
    ];
    let sensors = stock.into_iter().chain(others).map(|(sensor, is_under, threshold, key, help)| {
        let same = now.filter(|now| std::mem::discriminant(&now.sensor) == std::mem::discriminant(&sensor));
        let recipes = now.and_then(|now| now.recipes.clone());
        let condition = same.cloned().unwrap_or(Condition { sensor, is_under, threshold, recipes });
        Choice::new(build.tr(key), same.is_some(), setting(condition), build.tr(help))
    });
    let help = build.tr("tools.when.none.help");
    let none = Choice::new(build.tr("tools.when.none"), now.is_none(), Setting::Condition(None), help);
    let all = [none].into_iter().chain(sensors).collect();
    choices(build, ui, all);
}

/// True if the player asks for the list of goods.
fn draw_threshold(build: &mut BuildPainter, ui: &mut Ui, condition: &Condition) -> bool {
    let (sides, steps): (_, &[u32]) = match condition.sensor {
        Sensor::Stock(_) => (["tools.when.under", "tools.when.over"], &STOCK_STEPS),
        Sensor::Power => (["tools.when.under", "tools.when.over"], &POWER_STEPS),
        Sensor::Night => (["tools.when.by-day", "tools.when.at-night"], &[]),
        Sensor::Siege => (["tools.when.in-peace", "tools.when.in-siege"], &[]),
    };
    let (sides, now) = (sides.map(|key| build.tr(key)), condition.threshold);
    let (figure, mut picks_goods) = (quantity(build.sim, condition.sensor, now.into()), false);
    // The three buttons with a single sign or icon are each about as wide as two letters.
    let more = ["00", "00", "00", &figure].into_iter().filter(|_| !steps.is_empty());
    button_row(ui, sides.into_iter().chain(more), |ui| {
        if let Some(resource) = condition.resource() {
            let (area, response) = ui.allocate_exact_size(Vec2::splat(CHIP_HEIGHT), Sense::CLICK);
            button_background(ui, &response, false);
            theme::resource_icon(ui.painter(), area.center(), 6.0, &build.goods[resource.index()]);
            let (catalog, goods) = (build.sim.catalog(), describe::resource_name(build.sim, resource));
            picks_goods = build.clicked(&response, || catalog.tr_with("tools.when.change-goods", &[("goods", &goods)]));
        }
        for (label, is_under) in sides.into_iter().zip([true, false]) {
            let changed =
                Condition { is_under, threshold: if steps.is_empty() { 1 } else { now }, ..condition.clone() };
            let help = sentence(build.sim, &changed);
            Choice::new(label, condition.is_under == is_under, setting(changed), &help).draw(build, ui);
        }
        if !steps.is_empty() {
            let help = [build.tr("tools.when.lower"), &sentence(build.sim, condition), build.tr("tools.when.raise")];
            if let Some(threshold) = (Stepper { steps, width: THRESHOLD_WIDTH, help }).draw(build, ui, now, &figure) {
                build.act(Action::Set(setting(Condition { threshold, ..condition.clone() })));
            }
        }
    });
    picks_goods
}

fn draw_effect(
    build: &mut BuildPainter,
    ui: &mut Ui,
    set: &BuildingSettings,
    condition: &Condition,
    design: &Building,
) {
    let id = |recipe| {
        BuildingSettings { recipe, ..BuildingSettings::default() }.alternative(design).unwrap_or("").to_owned()
    };
    let with = |recipes| setting(Condition { recipes, ..condition.clone() });
    let switched = condition.recipes.clone().unwrap_or_else(|| [id(u8::from(set.recipe == 0)), id(set.recipe)]);
    let switches = condition.recipes.is_some();
    let effects = vec![
        Choice::new(build.tr("tools.when.run"), !switches, with(None), build.tr("tools.when.run.help")),
        Choice::new(build.tr("tools.when.switch"), switches, with(Some(switched)), build.tr("tools.when.switch.help")),
    ];
    choices(build, ui, effects);
    let Some(recipes) = &condition.recipes else { return };
    for (nth, key) in ["tools.when.then", "tools.when.else"].into_iter().enumerate() {
        let chosen = BuildingSettings::find_alternative(design, &recipes[nth]).unwrap_or(0);
        if let Some(recipe) = recipe_row(build, ui, build.tr(key), design, chosen) {
            let mut recipes = recipes.clone();
            recipes[nth] = id(recipe);
            build.act(Action::Set(with(Some(recipes))));
        }
    }
}

/// The condition in words, and how it stands.
fn draw_summary(build: &BuildPainter, ui: &mut Ui, condition: &Condition) {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    let (reading, holds) = sim.factory().test(&sim.tuning().factory, sim.is_besieged(), condition);
    let amount = quantity(sim, condition.sensor, reading);
    let now = match condition.sensor {
        Sensor::Night | Sensor::Siege => catalog.tr(if holds { "tools.when.met" } else { "tools.when.not-met" }).into(),
        _ => catalog.tr_with(if holds { "tools.when.met-at" } else { "tools.when.not-met-at" }, &[("amount", &amount)]),
    };
    let mut text =
        LayoutJob::simple(format!("{} ", sentence(sim, condition)), regular(13.0), DIM, ui.available_width());
    text.append(&now, 0.0, TextFormat::simple(bold(13.0), if holds { build.colour(Signal::Good) } else { INK }));
    let area = ui.label(text).rect;
    let help = if condition.resource().is_some() { "tools.when.stock.help" } else { "tools.when.how" };
    tooltip::offer(ui, area, || catalog.tr(help).to_owned());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::tests::{on, tile, yard};

    #[test]
    fn a_stock_condition_starts_from_the_product_or_else_the_input_even_before_it_is_built() {
        let sim = yard(&[on("smelter", 0, 0, "finished: false"), on("pit", 4, 0, "finished: false")], "", "");
        let own = |x| own_goods(&sim, &sim.factory().inspect(sim.tuning(), tile(x, 0)).unwrap());
        assert_eq!(own(0), [(sim.resource("plate"), true), (sim.resource("scrap"), false)]);
        assert_eq!(own(4), [(sim.resource("ore"), false)]);
    }
}
