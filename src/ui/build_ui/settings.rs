//! The controls for a building's settings. With several selected, they show the first and set them all.

use super::widgets::{self, backing, heading, recipe_icons};
use super::{Page, words};
use crate::build_tools::{Action, Setting};
use crate::content::Building;
use crate::sim::{Inspection, Priority, Settings};
use crate::ui::theme;
use egui::{Sense, Ui, vec2};

const RANGES: [Option<u16>; 6] = [Some(2), Some(4), Some(8), Some(12), Some(32), None];
const BUFFERS: [u8; 4] = [1, 2, 4, Settings::MAX_BUFFER];
const LABEL_POINTS: f32 = 56.0;

/// The choices go on to a second line if their words are long.
fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        widgets::label(ui, label, LABEL_POINTS);
        ui.horizontal_wrapped(contents);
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
        heading(ui, self.tr("works.set.heading"));
        if one_kind && !design.alternatives.is_empty() {
            row(ui, self.tr("works.set.recipe"), |ui| self.recipes(ui, set, design));
        }
        self.priority(
            ui,
            set,
            if is_store { "works.set.priority.store-help" } else { "works.set.priority.help" },
            true,
        );
        row(ui, self.tr("works.set.range"), |ui| {
            for range in RANGES {
                let label = range.map_or(self.tr("works.set.any-range").to_owned(), |tiles| tiles.to_string());
                self.choice(ui, &label, set.range == range, Setting::Range(range), self.tr("works.set.range.help"));
            }
        });
        if is_store {
            return self.filter(ui, set);
        }
        row(ui, self.tr("works.set.buffer"), |ui| {
            for buffer in BUFFERS {
                let help = self.tr("works.set.buffer.help");
                self.choice(ui, &format!("×{buffer}"), set.buffer == buffer, Setting::Buffer(buffer), help);
            }
        });
    }

    pub(super) fn priority(&mut self, ui: &mut Ui, set: &Settings, help: &'static str, can_stop: bool) {
        let keys = ["works.set.low", "works.set.normal", "works.set.high"];
        row(ui, self.tr("works.set.priority"), |ui| {
            for (key, priority) in keys.into_iter().zip([Priority::Low, Priority::Normal, Priority::High]) {
                self.choice(ui, self.tr(key), set.priority == priority, Setting::Priority(priority), self.tr(help));
            }
            if can_stop {
                let help = self.tr("works.set.stop.help");
                self.choice(ui, self.tr("works.set.stop"), set.stopped, Setting::Stopped(!set.stopped), help);
            }
        });
    }

    fn recipes(&mut self, ui: &mut Ui, set: &Settings, design: &Building) {
        for (nth, recipe) in (0..).zip(Settings::recipes(design)) {
            let width = (recipe.takes.len() + recipe.makes.len() + 1) as f32 * 13.0 + 14.0;
            let (area, response) = ui.allocate_exact_size(vec2(width, 23.0), Sense::CLICK);
            backing(ui, &response, set.recipe == nth);
            recipe_icons(ui.painter(), area.center(), self.goods, recipe);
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
        row(ui, self.tr("works.set.gathers"), |ui| {
            self.choice(ui, self.tr("works.set.everything"), set.only.is_none(), Setting::Only(None), "")
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for (_, resource) in super::book::resources(self.sim) {
                let (area, response) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::CLICK);
                backing(ui, &response, set.only == Some(resource));
                theme::resource_icon(ui.painter(), area.center(), 5.5, &self.goods[resource.index()]);
                if response.hovered() {
                    self.help = Some(catalog.tr_with("works.set.only", &[("goods", &words::name(self.sim, resource))]));
                }
                if response.clicked() {
                    self.act(Action::Set(Setting::Only(Some(resource))));
                }
            }
        });
    }
}
