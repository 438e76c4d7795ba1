//! The panel of what is selected: its name, a page of details or settings, and what can be done with it.

use super::panel_widgets::{button_row, explained_note, priced_button};
use super::prelude::*;
use super::status::{building_status, construction_status};
use super::{building_flow, building_settings, condition_editor, condition_text, mast_panel};

/// The panel is no larger than this, and its page scrolls.
const SIZE: Vec2 = vec2(250.0, 300.0);
const ICON_POINTS: f32 = 30.0;
const TAB_POINTS: f32 = 20.0;

/// Space for two lines of status.
const STATUS_POINTS: f32 = 33.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Overview,
    Filter,
    Settings,
    Condition,
}

/// It starts afresh with each selection, so that a click on a building always says how that is doing.
#[derive(Clone, Copy, Default)]
struct PanelState {
    first: Option<Tile>,
    page: Page,
    picks_goods: bool,
}

/// The first building that is selected, which the settings show.
struct Subject<'a> {
    building: Inspection<'a>,
    /// `None` if there are several kinds.
    design: Option<&'a Building>,
    is_alone: bool,
}

pub fn draw(build: &mut BuildPainter, ui: &mut Ui, rect: Rect) -> Option<Rect> {
    let (sim, first, id) = (build.sim, build.tools.selection().first().copied(), egui::Id::unique("selection panel"));
    let state = ui.data_mut(|data| data.remove_temp::<PanelState>(id)).filter(|state| state.first == first);
    let mut state = state.unwrap_or(PanelState { first, ..PanelState::default() });
    let building = sim.factory().inspect(sim.tuning(), first?)?;
    let is_one_kind = selected(build).all(|it| it.prefab == building.info.prefab);
    let design = design_of(sim, building.info.prefab).filter(|_| is_one_kind);
    let subject = Subject { building, design, is_alone: build.tools.selected().is_some() };
    let area = show_panel(ui, Rect::from_min_size(rect.min, SIZE.min(rect.size())), "panel", |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        draw_contents(build, ui, &subject, &mut state);
    });
    ui.data_mut(|data| data.insert_temp(id, state));
    Some(area)
}

fn selected<'a>(build: &BuildPainter<'a>) -> impl Iterator<Item = BuildingInfo> + use<'a> {
    let sim = build.sim;
    build.tools.selection().iter().filter_map(move |tile| sim.factory().building_on(*tile))
}

fn draw_contents(build: &mut BuildPainter, ui: &mut Ui, subject: &Subject, state: &mut PanelState) {
    let (sim, building) = (build.sim, &subject.building);
    let scrolled = egui::ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(CHIP_HEIGHT);
    match subject.design.filter(|_| subject.is_alone) {
        Some(design) => draw_header(build, ui, building.info, design),
        None => _ = ui.label(RichText::new(describe::buildings(sim, build.tools.selection().len())).font(bold(16.0))),
    }
    // Above the page, whose height changes, so that a button stays under the pointer.
    draw_actions(build, ui, subject);
    draw_tabs(build, ui, subject, &mut state.page);
    scrolled.id_salt(state.page as u8).show(ui, |ui| match (state.page, subject.design) {
        (Page::Overview, Some(design)) if subject.is_alone => draw_single(build, ui, building, design),
        (Page::Overview, _) => draw_multiple(build, ui, subject),
        (Page::Filter, _) => mast_panel::draw_filter(build, ui, building.settings),
        (Page::Settings, design) => {
            building_settings::draw(build, ui, building.settings, design);
            draw_keep_button(build, ui);
        }
        (Page::Condition, design) => condition_editor::draw(build, ui, building, design, &mut state.picks_goods),
    });
}

fn draw_header(build: &mut BuildPainter, ui: &mut Ui, info: BuildingInfo, design: &Building) {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    let (prefab, top, tier, level) =
        (&catalog[info.prefab], sim.top_level(info.prefab), design.tier, info.level.max(1));
    let rank = match info.planned {
        _ if top <= 1 => describe::tier(sim, tier),
        planned if planned > level => {
            catalog.tr_with("works.panel.rising", &[("tier", &tier), ("level", &level), ("planned", &planned)])
        }
        _ => catalog.tr_with("works.panel.level", &[("tier", &tier), ("level", &level)]),
    };
    let area = ui.allocate_space(vec2(ui.available_width(), ICON_POINTS + 1.0)).1;
    let icon = Rect::from_min_size(area.min, Vec2::splat(ICON_POINTS));
    build.state.icons.paint(ui, icon, catalog, info.prefab, Color32::WHITE);
    let text = area.with_min_x(icon.right() + 6.0).with_min_y(area.top() - 4.0);
    fitted_text(ui.painter(), (text.left_top(), Align2::LEFT_TOP), prefab.title(), bold(16.0), INK, text.width());
    fitted_text(ui.painter(), (text.left_bottom(), Align2::LEFT_BOTTOM), &rank, regular(12.0), DIM, text.width());
    tooltip::offer(ui, area, || {
        let floors = (top > 1).then(|| catalog.tr_with("tools.panel.level.help", &[("most", &top)]));
        Vec::from_iter([describe::described(sim, prefab.title(), &prefab.about)].into_iter().chain(floors)).join("\n")
    });
}

/// A page that holds something unusual has a dot, so that nothing is hidden by being folded away.
fn draw_tabs(build: &mut BuildPainter, ui: &mut Ui, subject: &Subject, open: &mut Page) {
    let (set, usual) = (subject.building.settings, BuildingSettings::default());
    let is_changed = (set.priority, set.range, set.buffer, set.only, set.stopped)
        != (usual.priority, usual.range, usual.buffer, usual.only, usual.stopped);
    let middle = match subject.design {
        Some(design) if design.relay.is_some() => {
            Some((Page::Filter, "tools.page.filter", "tools.page.filter.help", !set.filter.is_empty()))
        }
        _ => subject.is_alone.then_some((Page::Settings, "works.set.heading", "tools.page.settings.help", is_changed)),
    };
    let overview = (Page::Overview, "tools.page.overview", "tools.page.overview.help", false);
    let condition = (Page::Condition, "tools.page.condition", "tools.when.how", set.condition.is_some());
    let tabs = Vec::from_iter([Some(overview), middle, Some(condition)].into_iter().flatten());
    if tabs.iter().all(|(page, ..)| page != open) {
        *open = Page::Overview;
    }
    let (row, count) = (ui.allocate_space(vec2(ui.available_width(), TAB_POINTS)).1, tabs.len() as f32);
    ui.painter().hline(row.x_range(), row.bottom() - 1.0, (1.0, HAIRLINE));
    for (nth, (page, key, help, has_dot)) in tabs.into_iter().enumerate() {
        let size = vec2(row.width() / count, row.height());
        let area = Rect::from_min_size(row.min + vec2(size.x * nth as f32, 0.0), size);
        let (response, help) = (ui.interact(area, ui.scope_id().with(key), Sense::CLICK), build.tr(help));
        let colour = if response.hovered() { INK } else { DIM };
        let (colour, at) = (if page == *open { CYAN } else { colour }, (area.center_top(), Align2::CENTER_TOP));
        let text = fitted_text(ui.painter(), at, build.tr(key), bold(13.0), colour, area.width() - 12.0);
        if page == *open {
            ui.painter().hline(area.x_range(), row.bottom() - 1.0, (2.0, CYAN));
        }
        if has_dot {
            ui.painter().circle_filled(text.right_center() + vec2(5.0, 0.0), 2.5, AMBER);
        }
        if build.clicked(&response, || help.to_owned()) {
            *open = page;
        }
    }
}

fn draw_single(build: &mut BuildPainter, ui: &mut Ui, building: &Inspection, design: &Building) {
    let status = building_status(build.sim, building);
    if design.relay.is_some() {
        // Its buttons change its status, and must not move when they do.
        ui.scope(|ui| {
            ui.set_min_height(STATUS_POINTS);
            draw_status(build, ui, status);
        });
        mast_panel::draw_link(build, ui, building, design);
        return draw_floor_and_condition(build, ui, building);
    }
    draw_status(build, ui, status);
    draw_floor_and_condition(build, ui, building);
    building_settings::draw_recipes(build, ui, building.settings, design);
    building_flow::draw(build, ui, building, design);
}

fn draw_floor_and_condition(build: &BuildPainter, ui: &mut Ui, building: &Inspection) {
    if let Some(floor) = construction_status(build.sim, building).filter(|_| building.info.level > 0) {
        draw_status(build, ui, (floor, Signal::Cool));
    }
    if let Some(condition) = &building.settings.condition {
        explained_note(ui, condition_text::sentence(build.sim, condition), build.tr("tools.when.how"));
    }
}

fn draw_status(build: &BuildPainter, ui: &mut Ui, (text, signal): (String, Signal)) {
    ui.horizontal_top(|ui| {
        let area = ui.allocate_space(vec2(13.0, 16.0)).1;
        signal_icon(ui.painter(), area.center(), signal, build.colour(signal));
        ui.add(egui::Label::new(RichText::new(text).font(regular(13.0)).color(build.colour(signal))).wrap());
    });
}

fn draw_multiple(build: &mut BuildPainter, ui: &mut Ui, Subject { building, design, .. }: &Subject) {
    let (sim, mut kinds) = (build.sim, BTreeMap::<PrefabId, u32>::new());
    selected(build).for_each(|building| *kinds.entry(building.prefab).or_default() += 1);
    let stalled = selected(build).filter(|building| sim.factory().is_stalled(building.id)).count();
    if stalled > 0 {
        draw_status(build, ui, (sim.catalog().tr_with("works.panel.stalled", &[("count", &stalled)]), Signal::Bad));
    }
    design.iter().for_each(|design| building_settings::draw_recipes(build, ui, building.settings, design));
    building_settings::draw(build, ui, building.settings, *design);
    draw_keep_button(build, ui);
    let each = kinds.iter().map(|(prefab, count)| format!("{count}\u{a0}×\u{a0}{}", sim.catalog()[*prefab].title()));
    note(ui, Vec::from_iter(each).join(",  "));
}

fn draw_actions(build: &mut BuildPainter, ui: &mut Ui, Subject { building, is_alone, .. }: &Subject) {
    let (sim, info) = (build.sim, building.info);
    if *is_alone && !sim.catalog()[info.prefab].is_buildable() {
        return;
    }
    let (raise, demolish) = match is_alone {
        true => ("works.panel.add-floor.free", "works.panel.demolish"),
        false => ("works.panel.add-floor.each", "works.panel.demolish-all"),
    };
    let actions = [
        ("works.panel.add-floor", Action::Upgrade, raise, info.planned < sim.top_level(info.prefab)),
        ("works.panel.remove-floor", Action::Downgrade, "works.panel.remove-floor.help", info.planned > 1),
        (demolish, Action::Demolish, "works.panel.demolish.help", true),
    ];
    // What cannot be done keeps its place, so that repeated clicks on one button never land on another.
    button_row(ui, actions.each_ref().map(|(key, ..)| build.tr(key)), |ui| {
        for (key, action, help, is_possible) in actions {
            ui.add_enabled_ui(is_possible || !is_alone, |ui| {
                priced_button(build, ui, build.tr(key), action, build.tr(help))
            });
        }
    });
}

fn draw_keep_button(build: &mut BuildPainter, ui: &mut Ui) {
    let catalog = build.sim.catalog();
    if selected(build).any(|it| catalog[it.prefab].is_buildable())
        && build.button(ui, build.tr("works.panel.keep"), false, build.tr("works.panel.keep.help"))
        && let Some(blueprint) = Blueprint::of(build.sim, build.tools.selection())
    {
        let blueprint = Blueprint { name: blueprint.suggested_name(catalog), ..blueprint };
        // As the library will list it, which is without its pins to other buildings.
        build.state.library.just_kept = Blueprint::from_text(catalog, &blueprint.to_text(catalog)).ok();
        build.state.requests.push(BuildRequest::SaveBlueprint(blueprint, None));
        build.state.window = Some(BuildWindow::Library);
    }
}
