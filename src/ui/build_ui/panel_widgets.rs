//! The rows that the selection's panel is made of. Each has help for when the pointer is over it.

use super::prelude::*;
use crate::build_tools::Tools;
use crate::ui::subjects;

const LABEL_POINTS: f32 = 48.0;
const GOODS_POINTS: f32 = 20.0;

/// A button that sets something.
pub struct Choice<'a> {
    pub label: String,
    pub is_set: bool,
    pub setting: Setting,
    pub help: &'a str,
}

impl Choice<'_> {
    pub fn new(label: impl Into<String>, is_set: bool, setting: Setting, help: &str) -> Choice<'_> {
        Choice { label: label.into(), is_set, setting, help }
    }

    pub fn draw(self, build: &mut BuildPainter, ui: &mut Ui) {
        if build.button(ui, &self.label, self.is_set, self.help) {
            build.act(Action::Set(self.setting));
        }
    }
}

/// Buttons with these labels shrink to fit one line, and go on to a second if that is not enough.
pub fn button_row<'a>(ui: &mut Ui, labels: impl IntoIterator<Item = &'a str>, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        shrink_row_to_fit(ui, labels.into_iter(), 2.0);
        contents(ui);
    });
}

pub fn choices(build: &mut BuildPainter, ui: &mut Ui, choices: Vec<Choice>) {
    let labels = Vec::from_iter(choices.iter().map(|choice| choice.label.clone()));
    button_row(ui, labels.iter().map(String::as_str), |ui| choices.into_iter().for_each(|it| it.draw(build, ui)));
}

pub fn named_row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        label(ui, name, LABEL_POINTS);
        ui.vertical(contents);
    });
}

pub fn explained_note(ui: &mut Ui, text: String, help: &str) {
    let area = ui.scope(|ui| note(ui, text)).response.rect;
    tooltip::offer(ui, area, || help.to_owned());
}

/// A name, a bar that is `share` full, and a figure.
pub fn meter_row(build: &BuildPainter, ui: &mut Ui, [name, figure, help]: [&str; 3], share: f32, signal: Signal) {
    let (area, painter) = (ui.allocate_space(vec2(ui.available_width(), 14.0)).1, ui.painter());
    let name = fitted_text(painter, (area.left_center(), Align2::LEFT_CENTER), name, regular(13.0), DIM, 70.0);
    let figure = fitted_text(painter, (area.right_center(), Align2::RIGHT_CENTER), figure, bold(13.0), INK, 130.0);
    let across = name.right().max(area.left() + 54.0) + 6.0..=figure.left().min(area.right() - 76.0) - 6.0;
    meter(painter, Rect::from_x_y_ranges(across, area.shrink(4.0).y_range()), share, build.colour(signal));
    tooltip::offer(ui, area, || help.to_owned());
}

/// What an action on buildings would cost or give back.
pub fn price(sim: &Sim, tools: &Tools, action: &Action) -> String {
    let (catalog, preview) = (sim.catalog(), tools.preview(sim, action));
    let (what, list) = (describe::buildings(sim, preview.targets.len()), |it| describe::goods_list(sim, it));
    match (&preview.cost[..], &preview.refund[..]) {
        _ if preview.targets.is_empty() => catalog.tr("tools.price.no-change").to_owned(),
        _ if preview.links.iter().any(|it| it.fault.is_some()) => catalog.tr("tools.price.broken-link").to_owned(),
        ([], []) => catalog.tr_with("tools.price.free", &[("what", &what)]),
        ([], refund) => catalog.tr_with("works.guide.refund", &[("refund", &list(refund))]),
        (cost, _) => catalog.tr_with("works.guide.cost", &[("what", &what), ("cost", &list(cost))]),
    }
}

/// A button for an action on buildings. Its help ends with the price.
pub fn priced_button(build: &mut BuildPainter, ui: &mut Ui, label: &str, action: Action, help: &str) {
    let (sim, tools) = (build.sim, build.tools);
    if build.clicked(&chip(ui, label, false), || format!("{help}\n{}", price(sim, tools, &action))) {
        build.act(action);
    }
}

/// A button for each resource. Returns the one that was clicked. `help` is given its name.
pub fn goods_grid(
    build: &mut BuildPainter,
    ui: &mut Ui,
    chosen: &[ResourceId],
    help: impl Fn(String) -> String,
) -> Option<ResourceId> {
    goods_grid_from(build, ui, &[], chosen, help).clicked
}

#[derive(Default)]
pub struct GoodsResponse {
    pub hovered: Option<ResourceId>,
    pub clicked: Option<ResourceId>,
}

/// As `goods_grid`, with the goods in `first` ahead of the rest.
pub fn goods_grid_from(
    build: &mut BuildPainter,
    ui: &mut Ui,
    first: &[ResourceId],
    chosen: &[ResourceId],
    help: impl Fn(String) -> String,
) -> GoodsResponse {
    let (sim, mut found) = (build.sim, GoodsResponse::default());
    let rest = subjects::resources(sim).into_iter().map(|(_, it)| it).filter(|it| !first.contains(it));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for resource in first.iter().copied().chain(rest) {
            let (area, response) = ui.allocate_exact_size(Vec2::splat(GOODS_POINTS), Sense::CLICK);
            button_background(ui, &response, chosen.contains(&resource));
            theme::resource_icon(ui.painter(), area.center(), 5.5, &build.goods[resource.index()]);
            if build.clicked(&response, || help(describe::resource_name(sim, resource))) {
                found.clicked = Some(resource);
            }
            found.hovered = found.hovered.or(response.hovered().then_some(resource));
        }
    });
    found
}

/// A button for each recipe of a building. Returns the one that was clicked.
pub fn recipe_row(build: &mut BuildPainter, ui: &mut Ui, name: &str, design: &Building, chosen: u8) -> Option<u8> {
    let mut clicked = None;
    let buttons = |ui: &mut Ui| {
        for (nth, recipe) in (0..).zip(BuildingSettings::recipes(design)) {
            let width = (recipe.takes.len() + recipe.makes.len() + 1) as f32 * 13.0 + 12.0;
            let (area, response) = ui.allocate_exact_size(vec2(width, CHIP_HEIGHT), Sense::CLICK);
            button_background(ui, &response, chosen == nth);
            recipe_icons(ui.painter(), area.center(), build.goods, recipe);
            if build.clicked(&response, || describe::recipe(build.sim, recipe)) {
                clicked = Some(nth);
            }
        }
    };
    named_row(ui, name, |ui| _ = ui.horizontal_wrapped(buttons));
    clicked
}

/// A rate that is kept in goods a second, as the player reads it.
pub fn a_minute(each_second: f64) -> String {
    short_number(each_second * 60.0)
}
