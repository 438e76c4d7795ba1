//! The panel of what is selected: how it is doing and why, and what flows through it.

use super::condition::{condition, construction};
use super::widgets::{fitted, goods, heading, note, plate, sign};
use super::{BuildRequest, BuildWindow, Page, words};
use crate::build_tools::{Action, Blueprint, Setting, Tool};
use crate::content::{Building, PrefabId, ResourceId};
use crate::sim::{Flow, Inspection, Role, Subject, cost_of_floors};
use crate::ui::theme::{DIM, INK, bold, number, regular};
use crate::view::{FULL_PACE, Signal};
use egui::{Align, Align2, Color32, Layout, Rect, RichText, Ui, vec2};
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
            self.build_ui.icons.paint(ui, area, sim.catalog(), info.prefab, Color32::WHITE);
            ui.vertical(|ui| {
                ui.label(RichText::new(prefab.title()).font(bold(19.0)));
                let (text, tier, level) = (sim.catalog(), design.tier, info.level.max(1));
                let rank = match info.planned {
                    _ if let Some(sector) = super::beacon::sector_of(sim, &info) => sector.name.clone(),
                    _ if top <= 1 => words::tier(sim, tier),
                    planned if planned > level => {
                        text.tr_with("works.panel.rising", &[("tier", &tier), ("level", &level), ("planned", &planned)])
                    }
                    _ => text.tr_with("works.panel.level", &[("tier", &tier), ("level", &level)]),
                };
                note(ui, rank);
            });
        });
        self.status(ui, condition(sim, building));
        if let Some(sector) = super::beacon::sector_of(sim, &info) {
            return self.beacon(ui, building, sector);
        }
        if let Some(floor) = construction(sim, building).filter(|_| info.level > 0) {
            self.status(ui, (floor, Signal::Cool));
        }
        note(ui, self.speed_of(building, design).unwrap_or_else(|| prefab.about.clone()));
        self.flows(ui, building);
        self.settings(ui, building, design, true);
        if prefab.is_buildable() {
            let cost = cost_of_floors(&sim.tuning().factory, design, info.planned, info.planned + 1);
            let is_free = cost.is_empty() || sim.scenario().free_building;
            let upgrade = match is_free {
                true => self.tr("works.panel.add-floor.free").to_owned(),
                false => sim.catalog().tr_with("works.panel.add-floor.help", &[("cost", &words::list(sim, &cost))]),
            };
            self.actions(ui, (info.planned < top).then_some(&upgrade), info.planned > 1);
        }
    }

    pub(super) fn status(&self, ui: &mut Ui, (words, signal): (String, Signal)) {
        ui.horizontal_top(|ui| {
            let area = ui.allocate_space(vec2(13.0, 16.0)).1;
            sign(ui.painter(), area.center(), signal, self.colour(signal));
            ui.add(egui::Label::new(RichText::new(words).color(self.colour(signal))).wrap());
        });
    }

    /// What its speed is made up of, and what it draws and gives.
    fn speed_of(&self, building: &Inspection, design: &Building) -> Option<String> {
        let (sim, info) = (self.sim, building.info);
        let recipe = building.settings.recipe_of(design).filter(|_| info.level > 0)?;
        let bonus = building.helpers as f32 * sim.tuning().factory.neighbour_bonus;
        let tile = sim.tile_yield(info.tile);
        let turns = f64::from(building.turns_a_second * building.pace);
        let (text, each_second) = (sim.catalog(), |amount: u32| turns * f64::from(amount));
        let speed = words::figure(f64::from(building.turns_a_second) * recipe.seconds);
        let gain = |share: f32| format!("{:+.0}", share * 100.0);
        let facts = [
            Some(text.tr_with("works.speed.total", &[("times", &speed)])),
            (tile != 1.0).then(|| text.tr_with("works.speed.tile", &[("percent", &gain(tile - 1.0))])),
            (bonus > 0.0).then(|| text.tr_with("works.speed.neighbours", &[("percent", &gain(bonus))])),
            (building.supplied < 0.995).then(|| {
                text.tr_with(
                    if building.lacks_power { "works.speed.power" } else { "works.speed.carriage" },
                    &[("percent", &words::percent(building.supplied))],
                )
            }),
            (building.kilowatts > 0.0)
                .then(|| text.tr_with("works.speed.draws", &[("power", &words::power(sim, building.kilowatts))])),
            (recipe.energy > 0).then(|| {
                text.tr_with("works.speed.gives-power", &[("power", &words::power(sim, each_second(recipe.energy)))])
            }),
            (recipe.carriage > 0).then(|| {
                text.tr_with("works.speed.gives-carriage", &[("amount", &words::figure(each_second(recipe.carriage)))])
            }),
            (recipe.score > 0)
                .then(|| text.tr_with("works.speed.scores", &[("amount", &words::figure(each_second(recipe.score)))])),
        ];
        Some(Vec::from_iter(facts.into_iter().flatten()).join(",  "))
    }

    fn flows(&mut self, ui: &mut Ui, building: &Inspection) {
        for (role, title) in [
            (Role::Cost, "works.panel.cost"),
            (Role::Input, "works.panel.takes"),
            (Role::Output, "works.panel.makes"),
            (Role::Store, "works.panel.holds"),
        ] {
            let is_listed = |flow: &&Flow| flow.role == role && (flow.each > 0 || flow.held + flow.incoming > 0);
            let flows: Vec<&Flow> = building.flows.iter().filter(is_listed).collect();
            if flows.is_empty() {
                continue;
            }
            heading(ui, self.tr(title));
            if role == Role::Store {
                ui.horizontal_wrapped(|ui| {
                    flows.iter().for_each(|flow| self.link(ui, flow.resource, &number(flow.held.into())))
                });
            } else {
                flows.into_iter().for_each(|flow| self.flow(ui, building, flow));
            }
        }
    }

    /// A resource, which opens the book.
    pub(super) fn link(&mut self, ui: &mut Ui, id: ResourceId, words: &str) {
        let resource = &self.goods[id.index()];
        let response = goods(ui, resource, words, INK);
        if response.hovered() {
            self.help = Some(words::described(self.sim, &resource.name, &resource.about));
        }
        if response.clicked() {
            self.open_at(BuildWindow::Book, Subject::Goods(id));
        }
    }

    fn flow(&mut self, ui: &mut Ui, building: &Inspection, flow: &Flow) {
        let (sim, most) = (self.sim, f64::from(building.turns_a_second) * f64::from(flow.each));
        let text = sim.catalog();
        ui.horizontal(|ui| {
            self.link(ui, flow.resource, &sim.catalog()[flow.resource].name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let pace = if building.pace < FULL_PACE { building.pace } else { 1.0 };
                let rate = match flow.role {
                    Role::Cost => text.tr_with("works.flow.paid", &[("held", &flow.held), ("cost", &flow.each)]),
                    _ if most == 0.0 => text.tr_with("works.flow.held", &[("held", &flow.held)]),
                    _ => text.tr_with(
                        "works.flow.rate",
                        &[("rate", &words::figure(most * f64::from(pace))), ("most", &words::figure(most))],
                    ),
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
            (flow.role != Role::Cost && most > 0.0).then(|| {
                text.tr_with("works.flow.kept", &[("held", &flow.held), ("most", &flow.keeps.max(flow.held))])
            }),
            (count > 0).then(|| {
                text.tr_with(["works.flow.coming", "works.flow.going"][end], &[("amount", &flying), ("count", &count)])
            }),
        ];
        let facts = Vec::from_iter(facts.into_iter().flatten()).join(",  ");
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if flow.role == Role::Input {
                    self.pin(ui, building, flow);
                }
                let area = ui.allocate_space(vec2(ui.available_width(), 16.0)).1;
                let at = (area.left_center() + vec2(17.0, 0.0), Align2::LEFT_CENTER);
                fitted(ui.painter(), at, &facts, regular(13.0), DIM, area.width() - 17.0);
            });
        });
    }

    fn pin(&mut self, ui: &mut Ui, building: &Inspection, flow: &Flow) {
        let is_pinning = self.tools.tool == Tool::Pin(flow.resource);
        if building.settings.pin(flow.resource).is_some() {
            if self.button(ui, self.tr("works.flow.unpin"), true, self.tr("works.flow.unpin.help")) {
                self.act(Action::Set(Setting::Pin(flow.resource, None)));
            }
        } else if self.button(ui, self.tr("works.flow.pin"), is_pinning, self.tr("works.flow.pin.help")) {
            self.act(Action::Toggle(Tool::Pin(flow.resource)));
        }
    }

    fn several(&mut self, ui: &mut Ui, first: &Inspection, design: &Building) {
        let (sim, mut kinds) = (self.sim, BTreeMap::<PrefabId, u32>::new());
        let buildings = || self.tools.selection().iter().filter_map(|tile| sim.factory().building_on(*tile));
        buildings().for_each(|building| *kinds.entry(building.prefab).or_default() += 1);
        let stalled = buildings().filter(|building| sim.factory().is_stalled(building.id)).count();
        ui.label(RichText::new(words::buildings(sim, self.tools.selection().len())).font(bold(19.0)));
        let each: Vec<_> = kinds
            .iter()
            .map(|(prefab, count)| format!("{count}\u{a0}×\u{a0}{}", sim.catalog()[*prefab].title()))
            .collect();
        note(ui, each.join(",  "));
        if stalled > 0 {
            self.status(ui, (sim.catalog().tr_with("works.panel.stalled", &[("count", &stalled)]), Signal::Bad));
        }
        self.settings(ui, first, design, kinds.len() == 1);
        self.actions(ui, Some(self.tr("works.panel.add-floor.each")), true);
    }

    fn actions(&mut self, ui: &mut Ui, upgrade: Option<&str>, can_lower: bool) {
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            let demolish = self.tools.selected().map_or("works.panel.demolish-all", |_| "works.panel.demolish");
            for (key, action, help) in [
                ("works.panel.add-floor", Action::Upgrade, upgrade),
                (
                    "works.panel.remove-floor",
                    Action::Downgrade,
                    can_lower.then(|| self.tr("works.panel.remove-floor.help")),
                ),
                (demolish, Action::Demolish, Some(self.tr("works.panel.demolish.help"))),
            ] {
                if help.is_some_and(|help| self.button(ui, self.tr(key), false, help)) {
                    self.act(action);
                }
            }
        });
        if self.button(ui, self.tr("works.panel.keep"), false, self.tr("works.panel.keep.help"))
            && let Some(blueprint) = Blueprint::of(self.sim, self.tools.selection())
        {
            let name = blueprint.suggested_name(self.sim.catalog());
            self.build_ui.orders.push(BuildRequest::SaveBlueprint(Blueprint { name, ..blueprint }, None));
            self.build_ui.window = Some(BuildWindow::Library);
        }
    }
}
