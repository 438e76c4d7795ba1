//! The recipe book, which is made from the catalog: where each thing comes from, and what it is for.

use super::prelude::*;
use super::subject_list;
use crate::ui::subjects;

fn about(sim: &Sim, subject: Metric) -> String {
    let slowest = describe::percent(sim.tuning().factory.starved_speed);
    match subject {
        Metric::Goods(resource) => sim.catalog()[resource].about.clone(),
        Metric::Power => sim.catalog().tr_with("works.power.about", &[("percent", &slowest)]),
        Metric::Fuel => sim.catalog().tr_with("works.carriage.about", &[("percent", &slowest)]),
    }
}

/// Where a salvage is found.
fn salvage_sources(sim: &Sim, resource: ResourceId) -> String {
    let sectors = sim.sectors();
    let is_everywhere = sim.catalog().prefabs.iter().any(|it| has(&it.salvage, Metric::Goods(resource)));
    let own = sectors.iter().enumerate().filter(|(_, sector)| sector.material == Some(resource) && !is_everywhere);
    let line = |(nth, view): (usize, &SectorView)| {
        sim.catalog().tr_with("works.book.sector-rubble", &[("sector", &view.sector.name), ("number", &(nth + 1))])
    };
    let lines: Vec<String> = own.map(line).collect();
    if lines.is_empty() { sim.catalog().tr("works.book.rubble").to_owned() } else { lines.join("\n") }
}

fn has(goods: &Goods, subject: Metric) -> bool {
    goods.iter().any(|(resource, _)| Metric::Goods(*resource) == subject)
}

fn gives(recipe: &Recipe, subject: Metric) -> bool {
    has(&recipe.makes, subject)
        || (subject == Metric::Power && recipe.energy > 0)
        || (subject == Metric::Fuel && recipe.carriage > 0)
}

pub fn draw(build: &mut BuildPainter, ui: &mut Ui) {
    ui.horizontal_top(|ui| {
        let subject = subject_list::draw(build, ui, 170.0, |_, _, _| {});
        ui.vertical(|ui| {
            subject_list::draw_header(build, ui, subject);
            let scroll = egui::ScrollArea::vertical().id_salt(subjects::title(build.sim, subject));
            scroll.auto_shrink(false).show(ui, |ui| draw_entry(build, ui, subject));
        });
    });
}

fn draw_entry(build: &mut BuildPainter, ui: &mut Ui, subject: Metric) {
    let (sim, catalog) = (build.sim, build.sim.catalog());
    ui.colored_label(DIM, about(sim, subject));
    let numbered = |design| (0..).zip(BuildingSettings::recipes(design));
    let recipes = || designs(sim).flat_map(|(id, design)| numbered(design).map(move |it| (id, design, it)));

    heading(ui, build.tr("works.book.comes-from"));
    if let Metric::Goods(resource) = subject
        && catalog[resource].heap.is_some()
    {
        ui.label(salvage_sources(sim, resource));
    }
    for (prefab, design, recipe) in recipes().filter(|(.., (_, recipe))| gives(recipe, subject)) {
        draw_recipe(build, ui, prefab, design, Some(recipe));
    }
    let takers: Vec<_> = recipes().filter(|(.., (_, recipe))| has(&recipe.takes, subject)).collect();
    let uses = |design: &Building| design.guard.as_ref().is_some_and(|it| has(&it.uses, subject));
    let holds = |design: &Building| subject == Metric::Power && design.battery > 0;
    let others: Vec<_> = designs(sim).filter(|(_, design)| uses(design) || holds(design)).collect();
    if takers.len() + others.len() > 0 {
        heading(ui, build.tr("works.book.goes-into"));
    }
    takers.into_iter().for_each(|(prefab, design, recipe)| draw_recipe(build, ui, prefab, design, Some(recipe)));
    others.into_iter().for_each(|(prefab, design)| draw_recipe(build, ui, prefab, design, None));
    let own = catalog.prefabs.iter().filter(|it| it.is_players());
    let costs = own.filter(|it| it.building.as_ref().is_some_and(|it| has(&it.cost, subject)));
    let names: Vec<&str> = costs.map(|prefab| prefab.title()).collect();
    if !names.is_empty() {
        heading(ui, build.tr("works.book.builds"));
        ui.label(names.join(",  "));
    }
    ui.add_space(4.0);
    note(ui, build.tr("works.book.rates"));
}

/// One building, with one of its recipes.
fn draw_recipe(build: &mut BuildPainter, ui: &mut Ui, id: PrefabId, design: &Building, recipe: Option<(u8, &Recipe)>) {
    let (sim, catalog, nth) = (build.sim, build.sim.catalog(), recipe.map_or(0, |(nth, _)| nth));
    ui.horizontal(|ui| {
        let (area, response) = ui.allocate_exact_size(vec2(186.0, 42.0), Sense::CLICK);
        button_background(ui, &response, false);
        let tint = if design.tier <= sim.tier() { Color32::WHITE } else { Color32::from_gray(80) };
        build.state.icons.paint(ui, Rect::from_min_size(area.min, vec2(42.0, 42.0)), catalog, id, tint);
        let power = describe::power(sim, design.power.into());
        let tier = match design.power > 0 && design.tier > 1 {
            true => catalog.tr_with("works.book.tier-and-power", &[("tier", &design.tier), ("power", &power)]),
            false => describe::tier(sim, design.tier),
        };
        let (at, width) = (|down: f32| (area.min + vec2(46.0, down), Align2::LEFT_CENTER), area.width() - 50.0);
        fitted_text(ui.painter(), at(13.0), catalog[id].title(), bold(14.0), INK, width);
        fitted_text(ui.painter(), at(29.0), &tier, regular(12.0), DIM, width);
        if build.clicked(&response, || describe::summary(sim, id, design, nth)) {
            build.take_in_hand(id, nth);
        }
        ui.add_space(6.0);
        let Some((_, recipe)) = recipe else {
            ui.add(egui::Label::new(&catalog[id].about).wrap());
            return;
        };
        ui.vertical(|ui| {
            ui.horizontal_wrapped(|ui| {
                design.works.into_iter().for_each(|_| _ = ui.colored_label(DIM, build.tr("works.book.on-deposit")));
                draw_rates(build, ui, &recipe.takes, recipe.seconds);
                let between = ui.allocate_space(vec2(22.0, 18.0)).1;
                arrow(ui.painter(), between.center(), 6.0, AMBER);
                draw_rates(build, ui, &recipe.makes, recipe.seconds);
                describe::yields(sim, recipe).into_iter().for_each(|output| _ = ui.label(output));
            });
            note(ui, describe::layout_facts(sim, id, design, Some(recipe)).join("  "));
        });
    });
}

fn draw_rates(build: &mut BuildPainter, ui: &mut Ui, all: &Goods, seconds: f64) {
    for (resource, amount) in all.iter().copied() {
        let per_second = f64::from(amount) / seconds;
        let text =
            describe::amount(build.sim, &describe::rate(build.sim, Metric::Goods(resource), per_second), resource);
        let (response, help) = (goods(ui, &build.goods[resource.index()], &text), build.tr("works.book.rate.help"));
        if build.clicked(&response, || help.into()) {
            build.state.open_planner(vec![(resource, (per_second * 60.0) as f32)]);
        }
    }
}
