//! The panel of what is selected: how it is doing and why, and what flows through it.

use super::widgets::{goods, heading, note, plate};
use super::{Order, Page, Window, words};
use crate::content::{Building, PrefabId};
use crate::sim::{Flow, Inspection, Role, Subject, cost_of_floors};
use crate::tools::{Action, Blueprint, Setting, Tool};
use crate::ui::theme::{CYAN, DIM, INK, bold, number, regular};
use egui::{Align, Color32, Layout, Rect, RichText, Ui, vec2};
use std::collections::BTreeMap;

const WIDTH: f32 = 318.0;

impl Page<'_> {
    pub(super) fn panel(&mut self, ui: &mut Ui, room: Rect) -> Option<Rect> {
        let sim = self.sim;
        let first = sim.factory().inspect(sim.tuning(), *self.tools.selection().first()?)?;
        let design = sim.catalog()[first.info.prefab].building.as_ref()?;
        Some(plate(ui, room.with_max_x(room.left() + WIDTH), "panel", |ui| {
            egui::ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| match self.tools.selected() {
                Some(_) => self.one(ui, &first, design),
                None => self.several(ui, &first, design),
            });
        }))
    }

    fn one(&mut self, ui: &mut Ui, building: &Inspection, design: &Building) {
        let (sim, info) = (self.sim, building.info);
        let (prefab, top) = (&sim.catalog()[info.prefab], sim.top_level(info.prefab));
        ui.horizontal(|ui| {
            let area = ui.allocate_space(vec2(46.0, 46.0)).1;
            self.works.icons.paint(ui, area, sim.catalog(), info.prefab, Color32::WHITE);
            ui.vertical(|ui| {
                ui.label(RichText::new(prefab.title()).font(bold(19.0)));
                let planned = if info.planned > info.level.max(1) {
                    format!(", rising to {}", info.planned)
                } else {
                    String::new()
                };
                let level = if top > 1 { format!("    Level {}{planned}", info.level.max(1)) } else { String::new() };
                note(ui, format!("Tier {}{level}", design.tier));
            });
        });
        let (condition, colour) = words::condition(sim, building);
        ui.colored_label(colour, condition);
        if let Some(floor) = words::construction(sim, building).filter(|_| info.level > 0) {
            ui.colored_label(CYAN, floor);
        }
        note(ui, self.speed_of(building, design).unwrap_or_else(|| prefab.about.clone()));
        self.flows(ui, building);
        self.settings(ui, building, design, true);
        if prefab.is_buildable() {
            let cost = cost_of_floors(&sim.tuning().factory, design, info.planned, info.planned + 1);
            let is_free = cost.is_empty() || sim.scenario().free_building;
            let upgrade =
                if is_free { "Add a floor".into() } else { format!("Add a floor, for {}", words::list(sim, &cost)) };
            self.actions(ui, (info.planned < top).then_some(&upgrade), info.planned > 1);
        }
    }

    /// What its speed is made up of, and what it draws and gives.
    fn speed_of(&self, building: &Inspection, design: &Building) -> Option<String> {
        let (sim, info) = (self.sim, building.info);
        let recipe = building.settings.recipe_of(design).filter(|_| info.level > 0)?;
        let bonus = building.helpers as f32 * sim.tuning().factory.neighbour_bonus;
        let tile = sim.tile_yield(info.tile);
        let turns = f64::from(building.turns_a_second * building.pace);
        let facts = [
            Some(format!("Speed ×{}", words::figure(f64::from(building.turns_a_second) * recipe.seconds))),
            (tile != 1.0).then(|| format!("tile {:+.0}%", (tile - 1.0) * 100.0)),
            (bonus > 0.0).then(|| format!("neighbours {:+.0}%", bonus * 100.0)),
            (building.supplied < 0.995).then(|| {
                format!("{} {:.0}%", if building.lacks_power { "power" } else { "carriage" }, building.supplied * 100.0)
            }),
            (building.kilowatts > 0.0).then(|| format!("draws {}", words::kilo(building.kilowatts, "W"))),
            (recipe.energy > 0).then(|| format!("gives {}", words::kilo(turns * f64::from(recipe.energy), "W"))),
            (recipe.carriage > 0)
                .then(|| format!("gives {} carriage/s", words::figure(turns * f64::from(recipe.carriage)))),
            (recipe.score > 0).then(|| format!("{} points/s", words::figure(turns * f64::from(recipe.score)))),
        ];
        Some(Vec::from_iter(facts.into_iter().flatten()).join(",  "))
    }

    fn flows(&mut self, ui: &mut Ui, building: &Inspection) {
        for (role, title) in
            [(Role::Cost, "Cost"), (Role::Input, "Takes"), (Role::Output, "Makes"), (Role::Store, "Holds")]
        {
            let is_listed = |flow: &&Flow| flow.role == role && (flow.each > 0 || flow.held + flow.incoming > 0);
            let flows: Vec<&Flow> = building.flows.iter().filter(is_listed).collect();
            if flows.is_empty() {
                continue;
            }
            heading(ui, title);
            if role == Role::Store {
                ui.horizontal_wrapped(|ui| {
                    flows.iter().for_each(|flow| self.link(ui, flow, &number(flow.held.into())))
                });
            } else {
                flows.into_iter().for_each(|flow| self.flow(ui, building, flow));
            }
        }
    }

    /// A resource, which opens the book.
    fn link(&mut self, ui: &mut Ui, flow: &Flow, words: &str) {
        let resource = &self.sim.catalog()[flow.resource];
        let response = goods(ui, resource, words, INK);
        if response.hovered() {
            self.help = Some(format!("{}: {}", resource.name, resource.about));
        }
        if response.clicked() {
            self.open_at(Window::Book, Subject::Goods(flow.resource));
        }
    }

    fn flow(&mut self, ui: &mut Ui, building: &Inspection, flow: &Flow) {
        let (sim, most) = (self.sim, f64::from(building.turns_a_second) * f64::from(flow.each));
        ui.horizontal(|ui| {
            self.link(ui, flow, &sim.catalog()[flow.resource].name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let pace = if building.pace < words::FULL_PACE { building.pace } else { 1.0 };
                let rate = match flow.role {
                    Role::Cost => format!("{} of {}", flow.held, flow.each),
                    _ if most == 0.0 => format!("{} held", flow.held),
                    _ => format!("{} of {} a second", words::figure(most * f64::from(pace)), words::figure(most)),
                };
                ui.label(RichText::new(rate).font(bold(13.0)));
            });
        });
        let (here, end) = (building.info.top, usize::from(flow.role == Role::Output));
        let mut partners = BTreeMap::new();
        for flight in sim.factory().flights().filter(|it| it.resource == flow.resource && [it.to, it.from][end] == here)
        {
            *partners.entry([flight.from, flight.to][end].tile()).or_insert(0) += flight.amount;
        }
        let (count, flying) = (partners.len(), partners.values().sum::<u32>());
        let facts = [
            (flow.role != Role::Cost && most > 0.0)
                .then(|| format!("{} of {} held", flow.held, flow.keeps.max(flow.held))),
            (count > 0).then(|| format!("{flying} in the air {} {count}", ["from", "to"][end])),
        ];
        ui.horizontal(|ui| {
            ui.add_space(17.0);
            ui.label(
                RichText::new(Vec::from_iter(facts.into_iter().flatten()).join(",  ")).font(regular(13.0)).color(DIM),
            );
            if flow.role == Role::Input {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.pin(ui, building, flow));
            }
        });
    }

    fn pin(&mut self, ui: &mut Ui, building: &Inspection, flow: &Flow) {
        if building.settings.pin(flow.resource).is_some() {
            if self.button(ui, "Unpin", true, "Take it from the nearest source again") {
                self.act(Action::Set(Setting::Pin(flow.resource, None)));
            }
        } else if self.button(ui, "Pin", self.tools.tool == Tool::Pin(flow.resource), "Take it from one source alone") {
            self.act(Action::Toggle(Tool::Pin(flow.resource)));
        }
    }

    fn several(&mut self, ui: &mut Ui, first: &Inspection, design: &Building) {
        let (sim, mut kinds) = (self.sim, BTreeMap::<PrefabId, u32>::new());
        let buildings = || self.tools.selection().iter().filter_map(|tile| sim.factory().building_on(*tile));
        buildings().for_each(|building| *kinds.entry(building.prefab).or_default() += 1);
        let stalled = buildings().filter(|building| sim.factory().is_stalled(building.id)).count();
        ui.label(RichText::new(words::buildings(self.tools.selection().len())).font(bold(19.0)));
        let each: Vec<_> = kinds
            .iter()
            .map(|(prefab, count)| format!("{count}\u{a0}×\u{a0}{}", sim.catalog()[*prefab].title()))
            .collect();
        note(ui, each.join(",  "));
        if stalled > 0 {
            ui.colored_label(crate::ui::theme::RED, format!("{stalled} stalled"));
        }
        self.settings(ui, first, design, kinds.len() == 1);
        self.actions(ui, Some("Add a floor to each"), true);
    }

    fn actions(&mut self, ui: &mut Ui, upgrade: Option<&str>, can_lower: bool) {
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (label, action, help) in [
                ("Add floor", Action::Upgrade, upgrade),
                ("Remove floor", Action::Downgrade, can_lower.then_some("Take a floor off, and get its cost back")),
                ("Demolish all", Action::Demolish, Some("Demolish what is selected, and get its cost back")),
            ] {
                let label =
                    if action == Action::Demolish && self.tools.selected().is_some() { "Demolish it" } else { label };
                if ui.add_enabled_ui(help.is_some(), |ui| self.button(ui, label, false, help.unwrap_or(""))).inner {
                    self.act(action);
                }
            }
        });
        if self.button(ui, "Keep as a blueprint", false, "Put what is selected in your library, for any world")
            && let Some(blueprint) = Blueprint::of(self.sim, self.tools.selection())
        {
            let name = blueprint.suggested_name(self.sim.catalog());
            self.works.orders.push(Order::File(Blueprint { name, ..blueprint }, None));
            self.works.window = Some(Window::Library);
        }
    }
}
