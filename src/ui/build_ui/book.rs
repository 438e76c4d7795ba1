//! The recipe book, which is made from the catalog: where each thing comes from, and what it is for.

use super::widgets::{arrow, backing, fitted, goods, heading, note};
use super::{BuildWindow, Page, words};
use crate::build_tools::{self, Action, Tool};
use crate::content::{Building, Goods, PrefabId, Recipe, ResourceId};
use crate::sim::{Plan, SectorView, Settings, Sim, Subject};
use crate::ui::theme::{self, AMBER, DIM, INK, bold, regular};
use egui::{Align2, Color32, RichText, Sense, Ui, vec2};

/// The room for a name in the list of subjects.
const NAME_POINTS: f32 = 110.0;

/// The player's resources, each with the first tier in which it counts, in that order.
pub fn resources(sim: &Sim) -> Vec<(u8, ResourceId)> {
    let (catalog, mut found) = (sim.catalog(), Vec::<(u8, ResourceId)>::new());
    let designs = || build_tools::palette(sim).into_iter().filter_map(|prefab| catalog[prefab].building.as_ref());
    let mut note = |tier: u8, goods: &Goods| {
        for (resource, _) in goods {
            found.extend(found.iter().all(|(_, known)| known != resource).then_some((tier, *resource)));
        }
    };
    for design in designs() {
        design.recipe.iter().flat_map(|it| [&it.takes, &it.makes]).for_each(|goods| note(design.tier, goods));
    }
    for design in designs() {
        let others = design.alternatives.iter().flat_map(|it| [&it.takes, &it.makes]);
        others.chain(design.guard.iter().map(|it| &it.uses)).chain([&design.cost]).for_each(|it| note(design.tier, it));
    }
    let others = ResourceId::all(catalog).filter(|it| catalog[*it].heap.is_some() || sim.owned(*it) > 0);
    note(1, &others.map(|resource| (resource, 0)).collect());
    found.sort_by_key(|(tier, _)| *tier);
    found
}

pub fn title(sim: &Sim, subject: Subject) -> &str {
    match subject {
        Subject::Goods(resource) => &sim.catalog()[resource].name,
        Subject::Power => sim.catalog().tr("works.power"),
        Subject::Fuel => sim.catalog().tr("works.carriage"),
    }
}

fn about(sim: &Sim, subject: Subject) -> String {
    let slowest = words::percent(sim.tuning().factory.starved_speed);
    match subject {
        Subject::Goods(resource) => sim.catalog()[resource].about.clone(),
        Subject::Power => sim.catalog().tr_with("works.power.about", &[("percent", &slowest)]),
        Subject::Fuel => sim.catalog().tr_with("works.carriage.about", &[("percent", &slowest)]),
    }
}

/// Where a salvage is found.
fn salvaged(sim: &Sim, resource: ResourceId) -> String {
    let sectors = sim.sectors();
    let is_everywhere = sim.catalog().prefabs.iter().any(|it| has(&it.salvage, Subject::Goods(resource)));
    let own = sectors.iter().enumerate().filter(|(_, sector)| sector.material == Some(resource) && !is_everywhere);
    let line = |(nth, view): (usize, &SectorView)| {
        sim.catalog().tr_with("works.book.sector-rubble", &[("sector", &view.sector.name), ("number", &(nth + 1))])
    };
    let lines: Vec<String> = own.map(line).collect();
    if lines.is_empty() { sim.catalog().tr("works.book.rubble").to_owned() } else { lines.join("\n") }
}

fn has(goods: &Goods, subject: Subject) -> bool {
    goods.iter().any(|(resource, _)| Subject::Goods(*resource) == subject)
}

fn gives(recipe: &Recipe, subject: Subject) -> bool {
    has(&recipe.makes, subject)
        || (subject == Subject::Power && recipe.energy > 0)
        || (subject == Subject::Fuel && recipe.carriage > 0)
}

impl Page<'_> {
    /// A list of all subjects down the left, each with `detail` at its right. Returns the one that is chosen.
    pub(super) fn index(
        &mut self,
        ui: &mut Ui,
        width: f32,
        detail: impl Fn(&egui::Painter, egui::Rect, Subject),
    ) -> Subject {
        let (sim, listed) = (self.sim, resources(self.sim));
        let chosen =
            self.build_ui.subject.or(listed.first().map(|(_, it)| Subject::Goods(*it))).unwrap_or(Subject::Power);
        let pools = [Subject::Power, Subject::Fuel].map(|pool| (0, pool));
        let all: Vec<_> =
            pools.into_iter().chain(listed.into_iter().map(|(tier, it)| (tier, Subject::Goods(it)))).collect();
        let place = all.iter().position(|(_, subject)| *subject == chosen).unwrap_or(0) as i32;
        let chosen = match self.build_ui.steps {
            0 => chosen,
            steps => *self.build_ui.subject.insert(all[(place + steps).rem_euclid(all.len() as i32) as usize].1),
        };
        let size = vec2(width, ui.available_height());
        ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
            egui::ScrollArea::vertical().id_salt("index").auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for group in all.chunk_by(|a, b| a.0 == b.0) {
                    match group[0].0 {
                        0 => heading(ui, self.tr("works.book.pools")),
                        tier => heading(ui, &words::tier(sim, tier)),
                    }
                    for (_, subject) in group.iter().copied() {
                        let area = self.index_row(ui, subject, subject == chosen);
                        detail(ui.painter(), area, subject);
                    }
                }
            });
        });
        ui.add_space(8.0);
        chosen
    }

    fn index_row(&mut self, ui: &mut Ui, subject: Subject, is_chosen: bool) -> egui::Rect {
        let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK);
        backing(ui, &response, is_chosen);
        if let Subject::Goods(resource) = subject {
            theme::resource_icon(
                ui.painter(),
                area.left_center() + vec2(13.0, 0.0),
                6.0,
                &self.goods[resource.index()],
            );
        }
        let at = area.left_center() + vec2(26.0, 0.0);
        fitted(ui.painter(), (at, Align2::LEFT_CENTER), title(self.sim, subject), regular(14.0), INK, NAME_POINTS);
        if is_chosen && self.build_ui.listed.replace(subject) != Some(subject) {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            self.build_ui.subject = Some(subject);
        }
        area
    }

    /// The subject's name, and a way to the other window about it.
    pub(super) fn masthead(&mut self, ui: &mut Ui, subject: Subject, (label, other): (&str, BuildWindow)) {
        ui.horizontal(|ui| {
            if let Subject::Goods(resource) = subject {
                let area = ui.allocate_space(vec2(24.0, 24.0)).1;
                theme::resource_icon(ui.painter(), area.center(), 10.0, &self.goods[resource.index()]);
            }
            ui.label(RichText::new(title(self.sim, subject)).font(bold(20.0)));
            ui.add_space(8.0);
            if self.button(ui, label, false, "") {
                self.open_at(other, subject);
            }
        });
    }

    pub(super) fn book(&mut self, ui: &mut Ui) {
        ui.horizontal_top(|ui| {
            let subject = self.index(ui, 170.0, |_, _, _| {});
            ui.vertical(|ui| {
                self.masthead(ui, subject, (self.tr("works.book.to-graph"), BuildWindow::Graphs));
                egui::ScrollArea::vertical()
                    .id_salt(title(self.sim, subject))
                    .auto_shrink(false)
                    .show(ui, |ui| self.entry(ui, subject));
            });
        });
    }

    fn entry(&mut self, ui: &mut Ui, subject: Subject) {
        let (sim, catalog) = (self.sim, self.sim.catalog());
        ui.colored_label(DIM, about(sim, subject));
        let designs: Vec<_> =
            build_tools::palette(sim).into_iter().filter_map(|it| Some((it, catalog[it].building.as_ref()?))).collect();
        let recipes = || {
            designs
                .iter()
                .flat_map(|(prefab, design)| (0..).zip(Settings::recipes(design)).map(move |it| (*prefab, *design, it)))
        };

        heading(ui, self.tr("works.book.comes-from"));
        if let Subject::Goods(resource) = subject
            && catalog[resource].heap.is_some()
        {
            ui.label(salvaged(sim, resource));
        }
        for (prefab, design, recipe) in recipes().filter(|(.., (_, recipe))| gives(recipe, subject)) {
            self.line(ui, prefab, design, Some(recipe));
        }
        let takers: Vec<_> = recipes().filter(|(.., (_, recipe))| has(&recipe.takes, subject)).collect();
        let uses = |design: &Building| design.guard.as_ref().is_some_and(|it| has(&it.uses, subject));
        let holds = |design: &Building| subject == Subject::Power && design.battery > 0;
        let others: Vec<_> = designs.iter().filter(|(_, design)| uses(design) || holds(design)).collect();
        if takers.len() + others.len() > 0 {
            heading(ui, self.tr("works.book.goes-into"));
        }
        takers.into_iter().for_each(|(prefab, design, recipe)| self.line(ui, prefab, design, Some(recipe)));
        others.into_iter().for_each(|(prefab, design)| self.line(ui, *prefab, design, None));
        let costs = catalog
            .prefabs
            .iter()
            .filter(|it| it.is_players() && it.building.as_ref().is_some_and(|it| has(&it.cost, subject)));
        let names: Vec<&str> = costs.map(|prefab| prefab.title()).collect();
        if !names.is_empty() {
            heading(ui, self.tr("works.book.builds"));
            ui.label(names.join(",  "));
        }
        ui.add_space(4.0);
        note(ui, self.tr("works.book.how"));
    }

    /// One building, with one of its recipes.
    fn line(&mut self, ui: &mut Ui, prefab: PrefabId, design: &Building, recipe: Option<(u8, &Recipe)>) {
        let (sim, catalog) = (self.sim, self.sim.catalog());
        ui.horizontal(|ui| {
            let (area, response) = ui.allocate_exact_size(vec2(186.0, 42.0), Sense::CLICK);
            backing(ui, &response, false);
            let tint = if design.tier <= sim.tier() { Color32::WHITE } else { Color32::from_gray(80) };
            self.build_ui.icons.paint(ui, egui::Rect::from_min_size(area.min, vec2(42.0, 42.0)), catalog, prefab, tint);
            let tier = match design.power > 0 && design.tier > 1 {
                true => catalog.tr_with(
                    "works.book.tier-and-power",
                    &[("tier", &design.tier), ("power", &words::power(sim, design.power.into()))],
                ),
                false => words::tier(sim, design.tier),
            };
            let (at, width) = (|down: f32| (area.min + vec2(46.0, down), Align2::LEFT_CENTER), area.width() - 50.0);
            fitted(ui.painter(), at(13.0), catalog[prefab].title(), bold(14.0), INK, width);
            fitted(ui.painter(), at(29.0), &tier, regular(12.0), DIM, width);
            if response.hovered() {
                self.help = Some(words::summary(sim, prefab, design));
            }
            if response.clicked() {
                let settings = Settings { recipe: recipe.map_or(0, |(nth, _)| nth), ..Settings::default() };
                self.act(Action::Take(Tool::Place(Plan { settings, ..Plan::new(prefab) })));
                (self.build_ui.window, self.build_ui.palette.tier) = (None, design.tier);
            }
            ui.add_space(6.0);
            let Some((_, recipe)) = recipe else {
                ui.add(egui::Label::new(&catalog[prefab].about).wrap());
                return;
            };
            ui.horizontal_wrapped(|ui| {
                design.works.into_iter().for_each(|_| _ = ui.colored_label(DIM, self.tr("works.book.on-deposit")));
                self.rates(ui, &recipe.takes, recipe.seconds);
                let between = ui.allocate_space(vec2(22.0, 18.0)).1;
                arrow(ui.painter(), between.center(), 6.0, AMBER);
                self.rates(ui, &recipe.makes, recipe.seconds);
                words::yields(sim, recipe).into_iter().for_each(|gift| _ = ui.label(gift));
            });
        });
    }

    fn rates(&mut self, ui: &mut Ui, all: &Goods, seconds: f64) {
        for (resource, amount) in all {
            let rate = words::amount(self.sim, &words::figure(f64::from(*amount) / seconds), *resource);
            if goods(ui, &self.goods[resource.index()], &rate, INK).clicked() {
                self.build_ui.subject = Some(Subject::Goods(*resource));
            }
        }
    }
}
