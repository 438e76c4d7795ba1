//! The palette of buildings, with its tiers and its search.

use super::prelude::*;

const TILE: Vec2 = vec2(101.0, 72.0);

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
    let (has_followed, shown) = (follow_objective(build), build.state.shown(build.sim));
    let width = (ui.available_width() / shown.len().max(1) as f32 - 4.0).clamp(TILE.x * 0.9, TILE.x);
    ui.style_mut().always_scroll_the_only_direction = true;
    ui.spacing_mut().scroll.bar_width = 3.0;
    ui.spacing_mut().scroll.bar_inner_margin = 1.0;
    let top = ui.cursor().top();
    egui::ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.set_height(TILE.y);
            for (nth, prefab) in shown.iter().copied().enumerate() {
                let area = draw_tile(build, ui, nth, prefab, width);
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
    ui.add_space((top + TILE.y + 8.0 - ui.cursor().top()).max(0.0));
}

pub fn draw_tiers(build: &mut BuildPainter, ui: &mut Ui) {
    let (sim, tiers) = (build.sim, tiers(build.sim));
    build.state.palette.tier = build.state.palette.tier.max(tiers.first().copied().unwrap_or(1));
    label(ui, build.tr("works.tiers"), 0.0);
    for tier in tiers {
        let own = || designs(sim).filter(|(_, design)| design.tier == tier).map(|(prefab, _)| prefab);
        let is_fresh = tier == sim.tier() && own().all(|prefab| is_new(sim, prefab));
        let new_label = || sim.catalog().tr_with("works.tiers.new", &[("tier", &tier)]);
        let (label, help) = match tier {
            _ if tier > sim.tier() => (tier.to_string(), describe::explain(sim, Refusal::Locked(tier))),
            _ if is_fresh => (new_label(), build.tr("works.tiers.new.help").to_owned()),
            _ => (tier.to_string(), build.params.controls.fill(build.tr("works.tiers.help"))),
        };
        let palette = &build.state.palette;
        let is_shown = palette.tier == tier && palette.search.trim().is_empty();
        let chip = ui.scope(|ui| {
            ui.set_opacity(if tier > sim.tier() { 0.45 } else { 1.0 });
            build.button(ui, &label, is_shown, &help)
        });
        let holds_wanted = build.wanted.is_some_and(|wanted| own().any(|prefab| prefab == wanted));
        if (is_fresh || holds_wanted) && !is_shown {
            highlight(ui, chip.response.rect);
        }
        if chip.inner {
            (build.state.palette.tier, build.state.palette.search) = (tier, String::new());
        }
    }
    if !build.gamepad {
        draw_search(build, ui);
    }
}

fn draw_search(build: &mut BuildPainter, ui: &mut Ui) {
    let hint = build.params.controls.fill(build.tr("works.search"));
    let field = egui::TextEdit::singleline(&mut build.state.palette.search).char_limit(40).background_color(INSET);
    let field = ui.add(field.hint_text(hint).margin(vec2(6.0, 2.0)).desired_width(110.0));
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
    let picture = Rect::from_min_size(area.min + vec2(2.0, 1.0), vec2(54.0, 54.0));
    build.state.icons.paint(ui, picture, catalog, prefab, tint);
    let foot = (area.center_bottom() - vec2(0.0, 11.0), Align2::CENTER_CENTER);
    fitted_text(&painter, foot, catalog[prefab].title(), bold(13.0), ink, width - 8.0);
    if nth < NUMBERED && !build.gamepad {
        painter.text(area.right_top() + vec2(-12.0, 4.0), Align2::RIGHT_TOP, nth + 1, regular(12.0), DIM);
    }
    if is_new(sim, prefab) {
        tag(&painter, area.min, build.tr("works.new"), CYAN);
    }
    if let Some(recipe) = design.recipe.as_ref().filter(|it| it.takes.len() + it.makes.len() > 0) {
        let middle = area.right_top() + vec2(-25.0, 34.0);
        arrow(&painter, middle, 3.5, DIM);
        for (x, goods) in [(-12.0, &recipe.takes), (12.0, &recipe.makes)] {
            for (row, (resource, _)) in goods.iter().take(3).enumerate() {
                let y = (row as f32 - (goods.len().min(3) - 1) as f32 / 2.0) * 12.0;
                theme::resource_icon(&painter, middle + vec2(x, y), 5.5, &build.goods[resource.index()]);
            }
        }
    }
    if build.clicked(&response, || describe::summary(sim, prefab, design)) {
        build.act(Action::Toggle(Tool::Place(Plan::new(prefab))));
    }
    area
}
