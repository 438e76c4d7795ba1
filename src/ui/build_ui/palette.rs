//! The palette of buildings, with its tiers and its search.

use super::prelude::*;

/// Tiles narrow to fit, down to `NARROWEST`, and then scroll. Under `ROOMY` they leave out what a recipe takes.
const TILE: Vec2 = vec2(88.0, 46.0);
const NARROWEST: f32 = 54.0;
const ROOMY: f32 = 74.0;

const NAME_POINTS: f32 = 12.0;
const NAME_MARGIN: f32 = 4.0;
const TIER_CHIP: Vec2 = vec2(19.0, 23.0);

/// The digit keys pick this many.
pub const NUMBERED: usize = 9;

/// The building that the objective calls for, until enough of it has been placed.
pub fn wanted(sim: &Sim) -> Option<PrefabId> {
    let (objective, [_, all]) = sim.objective()?;
    let placed = |prefab: PrefabId| sim.factory().buildings().filter(move |it| it.prefab == prefab);
    let prefab = objective.prefab.filter(|prefab| sim.catalog()[*prefab].is_buildable());
    match objective.task {
        Task::Build => prefab.filter(|prefab| placed(*prefab).count() < all as usize),
        Task::Arm => {
            let plaza = sim.beacon().filter(|beacon| beacon.in_plaza)?.tile.chunk();
            prefab.filter(|prefab| placed(*prefab).filter(|it| it.tile.chunk() == plaza).count() < all as usize)
        }
        Task::Make => {
            let makes = |recipe: &Recipe| recipe.makes.iter().any(|(made, _)| Some(*made) == objective.resource);
            let is_maker = |design: &Building| design.tier <= sim.tier() && design.recipe.as_ref().is_some_and(makes);
            let makers = Vec::from_iter(designs(sim).filter(|(_, design)| is_maker(design)).map(|(prefab, _)| prefab));
            makers.first().copied().filter(|_| makers.iter().all(|maker| placed(*maker).next().is_none()))
        }
        _ => None,
    }
}

/// The latest beacon unlocked it, and the player has none yet.
fn is_new(sim: &Sim, prefab: PrefabId) -> bool {
    design_of(sim, prefab).is_some_and(|design| design.tier == sim.tier() && design.tier > sim.scenario().tier)
        && sim.factory().buildings().all(|it| it.prefab != prefab)
}

/// Shows a newly unlocked tier, or the building that the objective wants. True if it did the latter.
fn follow_objective(build: &mut BuildPainter) -> bool {
    let (sim, palette) = (build.sim, &mut build.state.palette);
    let (tier_before, wanted_before) = std::mem::replace(&mut palette.last_followed, (sim.tier(), build.wanted));
    let wanted = build.wanted.filter(|_| build.wanted != wanted_before || build.just_opened);
    let opened = (sim.tier() > tier_before.max(sim.scenario().tier)).then(|| sim.tier());
    let tier = wanted.and_then(|prefab| Some(design_of(sim, prefab)?.tier)).or(opened);
    if let Some(tier) = tier.filter(|tier| tiers(sim).contains(tier)) {
        (palette.tier, palette.search) = (tier, String::new());
    }
    wanted.is_some()
}

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    let (has_followed, row) = (follow_objective(build), ui.allocate_space(vec2(ui.available_width(), TILE.y)).1);
    let row = row.with_min_x(draw_tiers(build, ui, row.min) + 4.0);
    let shown = build.state.shown(build.sim);
    let widths = tile_widths(build.sim, ui, &shown, row.width());
    let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("tiles").max_rect(row));
    ui.style_mut().always_scroll_the_only_direction = true;
    ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
    egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.set_height(TILE.y);
            for (nth, prefab) in shown.iter().copied().enumerate() {
                let area = draw_tile(build, ui, nth, prefab, widths[nth]);
                let is_in_hand = build.tools.placing() == Some(prefab);
                if (is_in_hand && build.gamepad) || (has_followed && build.wanted == Some(prefab)) {
                    ui.scroll_to_rect(area, None);
                }
            }
            if shown.is_empty() {
                ui.colored_label(DIM, build.tr("works.search.nothing"));
            }
        })
    });
}

/// They share the row evenly, except that each has room for its name in the smallest type.
fn tile_widths(sim: &Sim, ui: &Ui, shown: &[PrefabId], row: f32) -> Vec<f32> {
    let smallest = bold(scaled_size(NAME_POINTS, 0.0));
    let name =
        |prefab: &PrefabId| ui.painter().layout_no_wrap(sim.catalog()[*prefab].title().into(), smallest.clone(), INK);
    let least = Vec::from_iter(shown.iter().map(|prefab| (name(prefab).size().x + NAME_MARGIN).ceil().min(TILE.x)));
    let (gap, widths) = (ui.spacing().item_spacing.x, |usual: f32| least.iter().map(move |least| least.max(usual)));
    let fits = |usual: &f32| widths(*usual).map(|width| width + gap).sum::<f32>() <= row + gap;
    widths((NARROWEST as u8..=TILE.x as u8).map(f32::from).rfind(fits).unwrap_or(NARROWEST)).collect()
}

/// In two rows from `corner`, with their label in the first two places. Returns where they end on the right.
fn draw_tiers(build: &mut BuildPainter, ui: &Ui, corner: Pos2) -> f32 {
    let (sim, tiers) = (build.sim, tiers(build.sim));
    build.state.palette.tier = build.state.palette.tier.max(tiers.first().copied().unwrap_or(1));
    let columns = (tiers.len() + 2).div_ceil(2).max(2);
    let place =
        |nth| Rect::from_min_size(corner + TIER_CHIP * vec2((nth % columns) as f32, (nth / columns) as f32), TIER_CHIP);
    let at = (place(0).left_center(), Align2::LEFT_CENTER);
    fitted_text(ui.painter(), at, build.tr("works.tiers"), regular(13.0), DIM, TIER_CHIP.x * 2.0 - 3.0);
    for (nth, tier) in (2..).zip(tiers) {
        let own = || designs(sim).filter(|(_, design)| design.tier == tier).map(|(prefab, _)| prefab);
        let is_fresh = tier == sim.tier() && own().all(|prefab| is_new(sim, prefab));
        let help = match tier {
            _ if tier > sim.tier() => describe::refusal(sim, Refusal::Locked(tier)),
            _ if is_fresh => build.tr("works.tiers.new.help").to_owned(),
            _ => build.params.controls.fill(build.tr("works.tiers.help")),
        };
        let is_shown = build.state.palette.tier == tier && build.state.palette.search.trim().is_empty();
        let response = ui.interact(place(nth).shrink(0.5), ui.scope_id().with(("tier", tier)), Sense::CLICK);
        button_background(ui, &response, is_shown);
        let colour = if is_shown { CYAN } else { INK }.gamma_multiply(if tier > sim.tier() { 0.45 } else { 1.0 });
        ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, tier, bold(12.5), colour);
        let holds_wanted = build.wanted.is_some_and(|wanted| own().any(|prefab| prefab == wanted));
        if (is_fresh || holds_wanted) && !is_shown {
            highlight(ui, response.rect);
        }
        if build.clicked(&response, || help) {
            (build.state.palette.tier, build.state.palette.search) = (tier, String::new());
        }
    }
    place(columns - 1).right()
}

pub fn draw_search(build: &mut BuildPainter, ui: &mut Ui) {
    let hint = build.params.controls.fill(build.tr("works.search"));
    let field = egui::TextEdit::singleline(&mut build.state.palette.search).char_limit(40).background_color(INSET);
    let field = ui.add(field.hint_text(hint).margin(vec2(5.0, 2.0)).desired_width(84.0));
    if std::mem::take(&mut build.state.palette.wants_search) {
        build.state.palette.search.clear();
        field.request_focus();
    }
    if field.lost_focus()
        && ui.input(|input| input.key_pressed(egui::Key::Enter))
        && let Some(first) = build.state.shown(build.sim).first()
    {
        build.act(Action::Take(Tool::Place(Plan::new(*first))));
    }
}

fn draw_tile(build: &mut BuildPainter, ui: &mut Ui, nth: usize, prefab: PrefabId, width: f32) -> Rect {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    let (area, response) = ui.allocate_exact_size(vec2(width, TILE.y), Sense::CLICK);
    let Some(design) = design_of(sim, prefab) else { return area };
    button_background(ui, &response, build.tools.placing() == Some(prefab));
    let painter = ui.painter().with_clip_rect(area.intersect(ui.clip_rect()));
    let is_highlighted = build.wanted == Some(prefab) && build.tools.placing() != Some(prefab);
    if is_highlighted {
        let pulse = if build.view.settings.reduced_flashing { 0.0 } else { (ui.input(|it| it.time) * 4.0).sin() };
        let glow = AMBER.gamma_multiply(0.24 + 0.1 * pulse as f32);
        painter.add(shapes::chamfered(area.shrink(1.5), glow, (3.0, AMBER)));
        build.highlighted = Some((area, nth)).filter(|_| ui.clip_rect().contains(area.center()));
    }
    let (tint, ink) = match (design.tier <= sim.tier(), is_highlighted || sim.can_afford(design)) {
        (true, true) => (Color32::WHITE, INK),
        (true, false) => (Color32::from_gray(150), DIM),
        (false, _) => (Color32::from_gray(60), DIM.gamma_multiply(0.7)),
    };
    let picture = Rect::from_min_size(area.min + vec2(1.0, 0.0), vec2(34.0, 34.0));
    build.state.icons.paint(ui, picture, catalog, prefab, tint);
    let foot = (area.center_bottom() - vec2(0.0, 7.0), Align2::CENTER_CENTER);
    fitted_text(&painter, foot, catalog[prefab].title(), bold(NAME_POINTS), ink, width - NAME_MARGIN);
    if nth < NUMBERED && !build.gamepad {
        painter.text(area.right_top() + vec2(-9.0, 1.0), Align2::RIGHT_TOP, nth + 1, regular(10.5), DIM);
    }
    if is_new(sim, prefab) {
        tag(&painter, area.min, build.tr("works.new"), CYAN);
    }
    if design.tiles != [1, 1] {
        let size = format!("{}×{}", design.tiles[0], design.tiles[1]);
        theme::text(&painter, picture.left_bottom() + vec2(1.0, -1.0), Align2::LEFT_BOTTOM, &size, bold(10.0), ink);
    }
    if let Some(recipe) = &design.recipe {
        draw_goods(&painter, area.right_top() + vec2(-8.0, 24.0), build.goods, recipe, width >= ROOMY);
    }
    if build.clicked(&response, || describe::summary(sim, prefab, design, 0)) {
        build.act(Action::Toggle(Tool::Place(Plan::new(prefab))));
    }
    area
}

/// What a recipe makes, in a column at `right`, and what it takes to the left of that.
fn draw_goods(painter: &Painter, right: Pos2, goods: &[Resource], recipe: &Recipe, has_inputs: bool) {
    const STEP: f32 = 9.0;
    let takes = if has_inputs { &recipe.takes[..] } else { &[] };
    if takes.len() + recipe.makes.len() > 0 {
        arrow(painter, right - vec2(STEP, 0.0), 2.5, DIM);
    }
    for (x, column) in [(-STEP * 2.0, takes), (0.0, &recipe.makes[..])] {
        for (row, (resource, _)) in column.iter().take(3).enumerate() {
            let y = (row as f32 - (column.len().min(3) - 1) as f32 / 2.0) * STEP;
            theme::resource_icon(painter, right + vec2(x, y), 4.5, &goods[resource.index()]);
        }
    }
}
