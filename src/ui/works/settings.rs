//! The controls for a building's settings. With several selected, they show the first and set them all.

use super::widgets::{self, backing, heading, recipe_icons};
use super::{Page, words};
use crate::content::Building;
use crate::sim::{Inspection, Priority, Settings};
use crate::tools::{Action, Setting};
use crate::ui::theme;
use egui::{Sense, Ui, vec2};

const RANGES: [Option<u16>; 6] = [Some(2), Some(4), Some(8), Some(12), Some(32), None];
const BUFFERS: [u8; 4] = [1, 2, 4, Settings::MAX_BUFFER];
const LABEL_POINTS: f32 = 56.0;

fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        widgets::label(ui, label, LABEL_POINTS);
        contents(ui);
    });
}

impl Page<'_> {
    fn choice(&mut self, ui: &mut Ui, label: &str, is_set: bool, setting: Setting, help: &str) {
        if self.button(ui, label, is_set, help) {
            self.act(Action::Set(setting));
        }
    }

    /// `one_kind` is false if the selection holds other kinds of building than `design`.
    pub(super) fn settings(&mut self, ui: &mut Ui, building: &Inspection, design: &Building, one_kind: bool) {
        let (set, is_store) = (building.settings, one_kind && design.stores.is_some());
        heading(ui, "Settings");
        if one_kind && !design.alternatives.is_empty() {
            row(ui, "Recipe", |ui| _ = ui.horizontal_wrapped(|ui| self.recipes(ui, set, design)));
        }
        row(ui, "Priority", |ui| {
            let help = match is_store {
                true => "A store takes only what is spare, unless its priority is high",
                false => "When goods are scarce, higher is served first, and equals share evenly",
            };
            for (label, priority) in [("Low", Priority::Low), ("Normal", Priority::Normal), ("High", Priority::High)] {
                self.choice(ui, label, set.priority == priority, Setting::Priority(priority), help);
            }
            self.choice(
                ui,
                "Stop",
                set.stopped,
                Setting::Stopped(!set.stopped),
                "Stop it working, and calling for goods",
            );
        });
        row(ui, "Range", |ui| {
            for range in RANGES {
                let label = range.map_or("Any".to_owned(), |tiles| tiles.to_string());
                self.choice(
                    ui,
                    &label,
                    set.range == range,
                    Setting::Range(range),
                    "Take goods only from within this many tiles",
                );
            }
        });
        if is_store {
            return self.filter(ui, set);
        }
        row(ui, "Buffer", |ui| {
            for buffer in BUFFERS {
                let help = "Keep this many times more goods in hand, to ride out gaps in supply";
                self.choice(ui, &format!("×{buffer}"), set.buffer == buffer, Setting::Buffer(buffer), help);
            }
        });
    }

    fn recipes(&mut self, ui: &mut Ui, set: &Settings, design: &Building) {
        for (nth, recipe) in (0..).zip(Settings::recipes(design)) {
            let width = (recipe.takes.len() + recipe.makes.len() + 1) as f32 * 13.0 + 14.0;
            let (area, response) = ui.allocate_exact_size(vec2(width, 23.0), Sense::CLICK);
            backing(ui, &response, set.recipe == nth);
            recipe_icons(ui.painter(), area.center(), self.sim.catalog(), recipe);
            if response.hovered() {
                self.help = Some(words::recipe(self.sim, recipe));
            }
            if response.clicked() {
                self.act(Action::Set(Setting::Recipe(nth)));
            }
        }
    }

    fn filter(&mut self, ui: &mut Ui, set: &Settings) {
        let catalog = self.sim.catalog();
        row(ui, "Gathers", |ui| self.choice(ui, "Everything", set.only.is_none(), Setting::Only(None), ""));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for (_, resource) in super::book::resources(self.sim) {
                let (area, response) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::CLICK);
                backing(ui, &response, set.only == Some(resource));
                theme::resource_icon(ui.painter(), area.center(), 5.5, &catalog[resource]);
                if response.hovered() {
                    self.help = Some(format!("Gather only {}", words::name(self.sim, resource)));
                }
                if response.clicked() {
                    self.act(Action::Set(Setting::Only(Some(resource))));
                }
            }
        });
    }
}
