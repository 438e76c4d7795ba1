//! The controls for a building's settings. With several selected, they show the first and set them all.

use super::panel_widgets::{Choice, choices, goods_grid, named_row, recipe_row};
use super::prelude::*;

const RANGES: [Option<u16>; 6] = [Some(2), Some(4), Some(8), Some(12), Some(32), None];
const BUFFERS: [u8; 4] = [1, 2, 4, BuildingSettings::MAX_BUFFER];

/// `design` is `None` if the selection holds several kinds of building.
pub fn draw(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings, design: Option<&Building>) {
    let is_store = design.is_some_and(|design| design.stores.is_some());
    let help = if is_store { "works.set.priority.store-help" } else { "works.set.priority.help" };
    draw_priority(build, ui, set, build.tr(help), true);
    let ranges = RANGES.map(|range| {
        let label = range.map_or(build.tr("works.set.any-range").to_owned(), |tiles| tiles.to_string());
        Choice::new(label, set.range == range, Setting::Range(range), build.tr("works.set.range.help"))
    });
    named_row(ui, build.tr("works.set.range"), |ui| choices(build, ui, ranges.into()));
    if is_store {
        return draw_gathered(build, ui, set);
    }
    let help = build.tr("works.set.buffer.help");
    let buffers = BUFFERS.map(|it| Choice::new(format!("×{it}"), set.buffer == it, Setting::Buffer(it), help));
    named_row(ui, build.tr("works.set.buffer"), |ui| choices(build, ui, buffers.into()));
}

pub fn draw_priority(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings, help: &str, can_stop: bool) {
    let all =
        [("works.set.low", Priority::Low), ("works.set.normal", Priority::Normal), ("works.set.high", Priority::High)];
    let all = all.map(|(key, it)| Choice::new(build.tr(key), set.priority == it, Setting::Priority(it), help));
    let all = all.into_iter().chain(can_stop.then(|| stop_choice(build, set))).collect();
    named_row(ui, build.tr("works.set.priority"), |ui| choices(build, ui, all));
}

pub fn stop_choice<'a>(build: &BuildPainter<'a>, set: &BuildingSettings) -> Choice<'a> {
    Choice::new(
        build.tr("works.set.stop"),
        set.stopped,
        Setting::Stopped(!set.stopped),
        build.tr("works.set.stop.help"),
    )
}

/// Nothing, if there is only one recipe or a condition chooses it.
pub fn draw_recipes(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings, design: &Building) {
    let is_switched = set.condition.as_ref().is_some_and(|condition| condition.recipes.is_some());
    if !design.alternatives.is_empty()
        && !is_switched
        && let Some(recipe) = recipe_row(build, ui, build.tr("works.set.recipe"), design, set.recipe)
    {
        build.act(Action::Set(Setting::Recipe(recipe)));
    }
}

fn draw_gathered(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings) {
    let help = build.tr("tools.set.everything.help");
    let everything = Choice::new(build.tr("works.set.everything"), set.only.is_none(), Setting::Only(None), help);
    named_row(ui, build.tr("works.set.gathers"), |ui| everything.draw(build, ui));
    let catalog = build.sim.catalog();
    let help = |goods| catalog.tr_with("works.set.only", &[("goods", &goods)]);
    if let Some(resource) = goods_grid(build, ui, set.only.as_slice(), help) {
        build.act(Action::Set(Setting::Only(Some(resource))));
    }
}
