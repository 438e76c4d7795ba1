//! The controls for a building's settings. With several selected, they show the first and set them all.

use super::prelude::*;
use super::subject_list;

const RANGES: [Option<u16>; 6] = [Some(2), Some(4), Some(8), Some(12), Some(32), None];
const BUFFERS: [u8; 4] = [1, 2, 4, BuildingSettings::MAX_BUFFER];
const LABEL_POINTS: f32 = 56.0;

/// The choices go on to a second line if their labels are long.
fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        label(ui, name, LABEL_POINTS);
        ui.horizontal_wrapped(contents);
    });
}

fn setting_button(build: &mut BuildPainter, ui: &mut Ui, label: &str, is_set: bool, setting: Setting, help: &str) {
    if build.button(ui, label, is_set, help) {
        build.act(Action::Set(setting));
    }
}

/// `one_kind` is false if the selection holds other kinds of building than `design`.
pub fn draw(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, design: &Building, one_kind: bool) {
    let (set, is_store) = (building.settings, one_kind && design.stores.is_some());
    heading(ui, build.tr("works.set.heading"));
    if one_kind && !design.alternatives.is_empty() {
        row(ui, build.tr("works.set.recipe"), |ui| draw_recipes(build, ui, set, design));
    }
    let help = if is_store { "works.set.priority.store-help" } else { "works.set.priority.help" };
    draw_priority(build, ui, set, build.tr(help), true);
    row(ui, build.tr("works.set.range"), |ui| {
        for range in RANGES {
            let label = range.map_or(build.tr("works.set.any-range").to_owned(), |tiles| tiles.to_string());
            let help = build.tr("works.set.range.help");
            setting_button(build, ui, &label, set.range == range, Setting::Range(range), help);
        }
    });
    if is_store {
        return draw_filter(build, ui, set);
    }
    row(ui, build.tr("works.set.buffer"), |ui| {
        for buffer in BUFFERS {
            let help = build.tr("works.set.buffer.help");
            setting_button(build, ui, &format!("×{buffer}"), set.buffer == buffer, Setting::Buffer(buffer), help);
        }
    });
}

pub fn draw_priority(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings, help: &str, can_stop: bool) {
    let keys = ["works.set.low", "works.set.normal", "works.set.high"];
    row(ui, build.tr("works.set.priority"), |ui| {
        for (key, priority) in keys.into_iter().zip([Priority::Low, Priority::Normal, Priority::High]) {
            setting_button(build, ui, build.tr(key), set.priority == priority, Setting::Priority(priority), help);
        }
        if can_stop {
            let help = build.tr("works.set.stop.help");
            setting_button(build, ui, build.tr("works.set.stop"), set.stopped, Setting::Stopped(!set.stopped), help);
        }
    });
}

fn draw_recipes(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings, design: &Building) {
    for (nth, recipe) in (0..).zip(BuildingSettings::recipes(design)) {
        let width = (recipe.takes.len() + recipe.makes.len() + 1) as f32 * 13.0 + 14.0;
        let (area, response) = ui.allocate_exact_size(vec2(width, 23.0), Sense::CLICK);
        button_background(ui, &response, set.recipe == nth);
        recipe_icons(ui.painter(), area.center(), build.goods, recipe);
        if build.clicked(&response, || describe::recipe(build.sim, recipe)) {
            build.act(Action::Set(Setting::Recipe(nth)));
        }
    }
}

fn draw_filter(build: &mut BuildPainter, ui: &mut Ui, set: &BuildingSettings) {
    let sim = build.sim;
    row(ui, build.tr("works.set.gathers"), |ui| {
        setting_button(build, ui, build.tr("works.set.everything"), set.only.is_none(), Setting::Only(None), "")
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for (_, resource) in subject_list::resources(sim) {
            let (area, response) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::CLICK);
            button_background(ui, &response, set.only == Some(resource));
            theme::resource_icon(ui.painter(), area.center(), 5.5, &build.goods[resource.index()]);
            let name = || describe::resource_name(sim, resource);
            if build.clicked(&response, || sim.catalog().tr_with("works.set.only", &[("goods", &name())])) {
                build.act(Action::Set(Setting::Only(Some(resource))));
            }
        }
    });
}
