//! The recipe book, which is made from the catalog: where each thing comes from, and what it is for.

use super::widgets::{arrow, backing, goods, heading, note};
use super::{Page, Window, words};
use crate::content::{Building, Goods, PrefabId, Recipe, ResourceId};
use crate::sim::{Plan, Settings, Sim, Subject};
use crate::tools::{self, Action, Tool};
use crate::ui::theme::{self, AMBER, DIM, INK, bold, regular};
use egui::{Align2, Color32, RichText, Sense, Ui, vec2};

/// The player's resources, each with the first tier in which it counts, in that order.
pub fn resources(sim: &Sim) -> Vec<(u8, ResourceId)> {
    let (catalog, mut found) = (sim.catalog(), Vec::<(u8, ResourceId)>::new());
    let designs = || tools::palette(sim).into_iter().filter_map(|prefab| catalog[prefab].building.as_ref());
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
        Subject::Power => "Power",
        Subject::Fuel => "Carriage",
    }
}

fn about(sim: &Sim, subject: Subject) -> String {
    let slowest = sim.tuning().factory.starved_speed * 100.0;
    match subject {
        Subject::Goods(resource) => sim.catalog()[resource].about.clone(),
        Subject::Power => {
            format!("One pool for the whole ring. Without it, buildings above tier 1 run at {slowest:.0}% speed.")
        }
        Subject::Fuel => format!(
            "Fuel, ready for the dots to burn. Each good that a building above tier 1 takes costs one for each tile that \
             it flies. Without it, those buildings run at {slowest:.0}% speed."
        ),
    }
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
        let chosen = self.works.subject.or(listed.first().map(|(_, it)| Subject::Goods(*it))).unwrap_or(Subject::Power);
        let pools = [Subject::Power, Subject::Fuel].map(|pool| (0, pool));
        let all: Vec<_> =
            pools.into_iter().chain(listed.into_iter().map(|(tier, it)| (tier, Subject::Goods(it)))).collect();
        ui.allocate_ui_with_layout(
            vec2(width, ui.available_height()),
            egui::Layout::top_down(egui::Align::Min),
            |ui| {
                egui::ScrollArea::vertical().id_salt("index").auto_shrink(false).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for group in all.chunk_by(|a, b| a.0 == b.0) {
                        heading(ui, &if group[0].0 == 0 { "Pools".to_owned() } else { format!("Tier {}", group[0].0) });
                        for (_, subject) in group.iter().copied() {
                            let (area, response) =
                                ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK);
                            backing(ui, &response, subject == chosen);
                            if let Subject::Goods(resource) = subject {
                                theme::resource_icon(
                                    ui.painter(),
                                    area.left_center() + vec2(13.0, 0.0),
                                    6.0,
                                    &sim.catalog()[resource],
                                );
                            }
                            ui.painter().text(
                                area.left_center() + vec2(26.0, 0.0),
                                Align2::LEFT_CENTER,
                                title(sim, subject),
                                regular(14.0),
                                INK,
                            );
                            detail(ui.painter(), area, subject);
                            if subject == chosen && self.works.listed.replace(chosen) != Some(chosen) {
                                response.scroll_to_me(None);
                            }
                            if response.clicked() {
                                self.works.subject = Some(subject);
                            }
                        }
                    }
                });
            },
        );
        ui.add_space(8.0);
        chosen
    }

    /// The subject's name, and a way to the other window about it.
    pub(super) fn masthead(&mut self, ui: &mut Ui, subject: Subject, (label, other): (&str, Window)) {
        ui.horizontal(|ui| {
            if let Subject::Goods(resource) = subject {
                let area = ui.allocate_space(vec2(24.0, 24.0)).1;
                theme::resource_icon(ui.painter(), area.center(), 10.0, &self.sim.catalog()[resource]);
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
                self.masthead(ui, subject, ("Its graph", Window::Graphs));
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
            tools::palette(sim).into_iter().filter_map(|it| Some((it, catalog[it].building.as_ref()?))).collect();
        let recipes = || {
            designs
                .iter()
                .flat_map(|(prefab, design)| (0..).zip(Settings::recipes(design)).map(move |it| (*prefab, *design, it)))
        };

        heading(ui, "Comes from");
        if matches!(subject, Subject::Goods(resource) if catalog[resource].heap.is_some()) {
            ui.label("The rubble of towers, and wreckage in spans. The magnet and reclaimers gather it.");
        }
        for (prefab, design, recipe) in recipes().filter(|(.., (_, recipe))| gives(recipe, subject)) {
            self.line(ui, prefab, design, Some(recipe));
        }
        let takers: Vec<_> = recipes().filter(|(.., (_, recipe))| has(&recipe.takes, subject)).collect();
        let uses = |design: &Building| design.guard.as_ref().is_some_and(|it| has(&it.uses, subject));
        let holds = |design: &Building| subject == Subject::Power && design.battery > 0;
        let others: Vec<_> = designs.iter().filter(|(_, design)| uses(design) || holds(design)).collect();
        if takers.len() + others.len() > 0 {
            heading(ui, "Goes into");
        }
        takers.into_iter().for_each(|(prefab, design, recipe)| self.line(ui, prefab, design, Some(recipe)));
        others.into_iter().for_each(|(prefab, design)| self.line(ui, *prefab, design, None));
        let costs = catalog
            .prefabs
            .iter()
            .filter(|it| it.is_players() && it.building.as_ref().is_some_and(|it| has(&it.cost, subject)));
        let names: Vec<&str> = costs.map(|prefab| prefab.title()).collect();
        if !names.is_empty() {
            heading(ui, "Builds");
            ui.label(names.join(",  "));
        }
        ui.add_space(4.0);
        note(
            ui,
            "Rates are a second, for one floor. Click a building to take it in hand, or a good to turn to its page.",
        );
    }

    /// One building, with one of its recipes.
    fn line(&mut self, ui: &mut Ui, prefab: PrefabId, design: &Building, recipe: Option<(u8, &Recipe)>) {
        let (sim, catalog) = (self.sim, self.sim.catalog());
        ui.horizontal(|ui| {
            let (area, response) = ui.allocate_exact_size(vec2(186.0, 42.0), Sense::CLICK);
            backing(ui, &response, false);
            let tint = if design.tier <= sim.tier() { Color32::WHITE } else { Color32::from_gray(80) };
            self.works.icons.paint(ui, egui::Rect::from_min_size(area.min, vec2(42.0, 42.0)), catalog, prefab, tint);
            ui.painter().text(area.min + vec2(46.0, 5.0), Align2::LEFT_TOP, catalog[prefab].title(), bold(14.0), INK);
            let power = if design.power > 0 && design.tier > 1 {
                format!(",  {}", words::kilo(design.power.into(), "W"))
            } else {
                String::new()
            };
            ui.painter().text(
                area.min + vec2(46.0, 22.0),
                Align2::LEFT_TOP,
                format!("Tier {}{power}", design.tier),
                regular(12.0),
                DIM,
            );
            if response.hovered() {
                self.help = Some(self.summary(prefab, design));
            }
            if response.clicked() {
                let settings = Settings { recipe: recipe.map_or(0, |(nth, _)| nth), ..Settings::default() };
                self.act(Action::Take(Tool::Place(Plan { settings, ..Plan::new(prefab) })));
                (self.works.window, self.works.tier) = (None, design.tier);
            }
            ui.add_space(6.0);
            let Some((_, recipe)) = recipe else {
                ui.add(egui::Label::new(&catalog[prefab].about).wrap());
                return;
            };
            design.works.into_iter().for_each(|_| _ = ui.colored_label(DIM, "On a deposit"));
            self.rates(ui, &recipe.takes, recipe.seconds);
            let between = ui.allocate_space(vec2(22.0, 18.0)).1;
            arrow(ui.painter(), between.center(), 6.0, AMBER);
            self.rates(ui, &recipe.makes, recipe.seconds);
            words::yields(recipe).into_iter().for_each(|gift| _ = ui.label(gift));
        });
    }

    fn rates(&mut self, ui: &mut Ui, all: &Goods, seconds: f64) {
        for (resource, amount) in all {
            let rate = format!("{} {}", words::figure(f64::from(*amount) / seconds), words::name(self.sim, *resource));
            if goods(ui, &self.sim.catalog()[*resource], &rate, INK).clicked() {
                self.works.subject = Some(Subject::Goods(*resource));
            }
        }
    }
}
