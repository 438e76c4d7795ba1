//! The blueprint library: layouts that the player keeps for any world, and shares as text.

use super::prelude::*;

const ROW_POINTS: f32 = 76.0;

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    ui.horizontal(|ui| {
        if build.button(ui, build.tr("works.library.import"), false, build.tr("works.library.import.help")) {
            build.state.requests.push(BuildRequest::ImportBlueprint);
        }
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        note(ui, build.tr("works.library.how"));
    });
    ui.add_space(4.0);
    let (library, rows) = (build.params.build.library, build.state.steps as f32);
    let mut list = egui::ScrollArea::vertical().auto_shrink(false);
    if let Some(row) = library.iter().position(|it| it.blueprint.as_ref().is_ok_and(|it| is_just_kept(build, it))) {
        list = list.vertical_scroll_offset(row.saturating_sub(1) as f32 * (ROW_POINTS + ui.spacing().item_spacing.y));
    }
    list.show_rows(ui, ROW_POINTS, library.len(), |ui, shown| {
        ui.scroll_with_delta(vec2(0.0, -rows * (ROW_POINTS + ui.spacing().item_spacing.y)));
        for entry in &library[shown] {
            let (size, layout) = (vec2(ui.available_width(), ROW_POINTS), Layout::left_to_right(Align::Min));
            ui.push_id(&entry.key, |ui| ui.allocate_ui_with_layout(size, layout, |ui| draw_entry(build, ui, entry)));
        }
    });
    if library.is_empty() {
        let middle = ui.min_rect().center();
        ui.painter().text(middle, Align2::CENTER_CENTER, build.tr("works.library.empty"), bold(17.0), DIM);
    }
}

fn is_just_kept(build: &BuildPainter, blueprint: &Blueprint) -> bool {
    build.state.library.just_kept.as_ref() == Some(blueprint)
}

fn draw_entry(build: &mut BuildPainter, ui: &mut Ui, LibraryEntry { key, blueprint }: &LibraryEntry) {
    let area = ui.allocate_space(vec2(ROW_POINTS * 1.4, ROW_POINTS)).1;
    ui.painter().rect_filled(area, 3.0, INSET);
    ui.add_space(6.0);
    ui.vertical(|ui| {
        match blueprint {
            Ok(blueprint) => {
                draw_thumbnail(build, ui, area.shrink(5.0), blueprint);
                draw_name(build, ui, key, blueprint);
                ui.add(egui::Label::new(RichText::new(summary(build, blueprint)).color(DIM)).truncate());
            }
            Err(why) => {
                ui.add(egui::Label::new(key).truncate());
                ui.add(egui::Label::new(RichText::new(why).color(build.colour(Signal::Bad))).truncate());
            }
        }
        ui.horizontal(|ui| draw_buttons(build, ui, key, blueprint.as_ref().ok()));
    });
}

fn draw_name(build: &mut BuildPainter, ui: &mut Ui, key: &str, blueprint: &Blueprint) {
    let (is_new, state) = (is_just_kept(build, blueprint), &mut build.state.library);
    let mut name = state.renaming.take_if(|(of, _)| of == key).map_or_else(|| blueprint.name.clone(), |(_, name)| name);
    let field = egui::TextEdit::singleline(&mut name).font(bold(15.0)).char_limit(80).background_color(INSET);
    let field = ui.add(field.hint_text(build.sim.catalog().tr("works.library.unnamed")).desired_width(380.0));
    if is_new {
        // All of the suggested name is selected, so that typing replaces it.
        let mut editing = egui::TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
        let [start, end] = [0, name.chars().count()].map(egui::text::CCursor::new);
        editing.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        editing.store(ui.ctx(), field.id);
        field.request_focus();
        state.just_kept = None;
    }
    if field.has_focus() {
        state.renaming = Some((key.to_owned(), name));
    } else if Blueprint::tidy_name(&name) != blueprint.name {
        let renamed = Blueprint { name: Blueprint::tidy_name(&name), ..blueprint.clone() };
        build.state.requests.push(BuildRequest::SaveBlueprint(renamed, Some(key.to_owned())));
    }
}

fn summary(build: &BuildPainter, blueprint: &Blueprint) -> String {
    let (sim, mut cost) = (build.sim, BTreeMap::new());
    for plan in blueprint.parts.iter().map(|part| &part.plan) {
        let design = sim.catalog()[plan.prefab].building.iter();
        for (resource, amount) in design.flat_map(|it| cost_of_floors(&sim.tuning().factory, it, 0, plan.level)) {
            let sum: &mut u32 = cost.entry(resource).or_default();
            *sum = sum.saturating_add(amount);
        }
    }
    let ([along, across], cost) = (blueprint.size(sim.catalog()), describe::goods_list(sim, &Vec::from_iter(cost)));
    let buildings = describe::buildings(sim, blueprint.parts.len());
    sim.catalog().tr_with(
        "works.library.contents",
        &[("buildings", &buildings), ("along", &along), ("across", &across), ("cost", &cost)],
    )
}

fn draw_buttons(build: &mut BuildPainter, ui: &mut Ui, key: &str, blueprint: Option<&Blueprint>) {
    if let Some(blueprint) = blueprint {
        if build.button(ui, build.tr("works.library.build"), false, build.tr("works.library.build.help")) {
            build.act(Action::Take(Tool::Paste(blueprint.clone())));
            build.state.window = None;
        }
        if build.button(ui, build.tr("works.library.share"), false, build.tr("works.library.share.help")) {
            ui.ctx().copy_text(blueprint.to_text(build.sim.catalog()));
            build.state.library.copied = Some(key.to_owned());
        }
    }
    if build.state.library.deleting.as_deref() != Some(key) {
        if build.button(ui, build.tr("works.library.delete"), false, "") {
            build.state.library.deleting = Some(key.to_owned());
        }
    } else if build.button(ui, build.tr("works.library.keep"), false, "") {
        build.state.library.deleting = None;
    } else if build.button(ui, build.tr("works.library.delete-for-good"), true, "") {
        build.state.requests.push(BuildRequest::DeleteBlueprint(key.to_owned()));
        build.state.library.deleting = None;
    }
    if build.state.library.copied.as_deref() == Some(key) {
        ui.colored_label(build.colour(Signal::Good), build.tr("works.library.copied"));
    }
}

/// Each building is a box in the colour of what it makes, and each link a line.
fn draw_thumbnail(build: &BuildPainter, ui: &Ui, area: Rect, blueprint: &Blueprint) {
    let catalog = build.sim.catalog();
    let Some(low) = blueprint.bounds(catalog).map(|bounds| bounds.low) else { return };
    let size = Vec2::from(blueprint.size(catalog).map(|tiles| tiles as f32));
    let side = (area.size() / size).min_elem().min(14.0);
    let corner =
        |tile: Tile| area.center() + (vec2((tile.x - low.x) as f32, (tile.z - low.z) as f32) - size / 2.0) * side;
    let square = Vec2::splat((side * 0.85).max(1.0));
    for part in &blueprint.parts {
        let recipe = design_of(build.sim, part.plan.prefab).and_then(|design| part.plan.settings.recipe_of(design));
        let made = recipe.and_then(|recipe| recipe.makes.first()).map(|(resource, _)| &build.goods[resource.index()]);
        let colour = made.map_or(Color32::from_gray(150), |resource| colour_of(resource.colour));
        let footprint = part.footprint(catalog);
        ui.painter().rect_filled(
            Rect::from_min_max(corner(footprint.low), corner(footprint.high) + square),
            0.0,
            colour,
        );
        if let Some(link) = part.link {
            let ends = [part.at, link].map(|tile| area.clamp(corner(tile) + square / 2.0));
            ui.painter().line_segment(ends, (1.0, CYAN));
        }
    }
}
