//! The blueprint library: layouts that the player keeps for any world, and shares as text.

use super::widgets::{WELL, note};
use super::{BuildRequest, Page, words};
use crate::build_tools::{Action, Blueprint, LibraryEntry, Tool};
use crate::sim::{Tile, cost_of_floors};
use crate::ui::theme::{self, DIM, bold};
use crate::view::Signal;
use egui::{Align, Color32, Layout, Rect, Ui, vec2};
use std::collections::BTreeMap;

const ROW_POINTS: f32 = 76.0;

/// Each names a blueprint by its key.
#[derive(Default)]
pub struct Shelf {
    renaming: Option<(String, String)>,
    deleting: Option<String>,
    pub(super) shared: Option<String>,
}

impl Page<'_> {
    pub(super) fn library(&mut self, ui: &mut Ui, library: &[LibraryEntry]) {
        ui.horizontal(|ui| {
            if self.button(ui, self.tr("works.library.import"), false, self.tr("works.library.import.help")) {
                self.build_ui.orders.push(BuildRequest::ImportBlueprint);
            }
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            note(ui, self.tr("works.library.how"));
        });
        ui.add_space(4.0);
        let rows = self.build_ui.steps as f32;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_POINTS, library.len(), |ui, shown| {
            ui.scroll_with_delta(vec2(0.0, -rows * (ROW_POINTS + ui.spacing().item_spacing.y)));
            for filed in &library[shown] {
                ui.push_id(&filed.key, |ui| {
                    ui.allocate_ui_with_layout(
                        vec2(ui.available_width(), ROW_POINTS),
                        Layout::left_to_right(Align::Min),
                        |ui| self.filed(ui, filed),
                    )
                });
            }
        });
        if library.is_empty() {
            let middle = ui.min_rect().center();
            ui.painter().text(middle, egui::Align2::CENTER_CENTER, self.tr("works.library.empty"), bold(17.0), DIM);
        }
    }

    fn filed(&mut self, ui: &mut Ui, LibraryEntry { key, blueprint }: &LibraryEntry) {
        let area = ui.allocate_space(vec2(ROW_POINTS * 1.4, ROW_POINTS)).1;
        ui.painter().rect_filled(area, 3.0, WELL);
        ui.add_space(6.0);
        ui.vertical(|ui| {
            match blueprint {
                Ok(blueprint) => {
                    self.map(ui, area.shrink(5.0), blueprint);
                    self.name(ui, key, blueprint);
                    ui.add(egui::Label::new(egui::RichText::new(self.contents(blueprint)).color(DIM)).truncate());
                }
                Err(why) => {
                    ui.add(egui::Label::new(key).truncate());
                    ui.add(egui::Label::new(egui::RichText::new(why).color(self.colour(Signal::Bad))).truncate());
                }
            }
            ui.horizontal(|ui| self.handles(ui, key, blueprint.as_ref().ok()));
        });
    }

    fn name(&mut self, ui: &mut Ui, key: &str, blueprint: &Blueprint) {
        let shelf = &mut self.build_ui.library;
        let mut name =
            shelf.renaming.take_if(|(of, _)| of == key).map_or_else(|| blueprint.name.clone(), |(_, name)| name);
        let field = egui::TextEdit::singleline(&mut name).font(bold(15.0)).char_limit(80).background_color(WELL);
        let field = ui.add(field.hint_text(self.sim.catalog().tr("works.library.unnamed")).desired_width(380.0));
        if field.has_focus() {
            shelf.renaming = Some((key.to_owned(), name));
        } else if Blueprint::tidy_name(&name) != blueprint.name {
            let renamed = Blueprint { name: Blueprint::tidy_name(&name), ..blueprint.clone() };
            self.build_ui.orders.push(BuildRequest::SaveBlueprint(renamed, Some(key.to_owned())));
        }
    }

    fn contents(&self, blueprint: &Blueprint) -> String {
        let (sim, mut cost) = (self.sim, BTreeMap::new());
        for plan in blueprint.parts.iter().map(|part| &part.plan) {
            let design = sim.catalog()[plan.prefab].building.iter();
            for (resource, amount) in design.flat_map(|it| cost_of_floors(&sim.tuning().factory, it, 0, plan.level)) {
                let sum: &mut u32 = cost.entry(resource).or_default();
                *sum = sum.saturating_add(amount);
            }
        }
        let ([along, across], cost) = (blueprint.size(), words::list(sim, &Vec::from_iter(cost)));
        let buildings = words::buildings(sim, blueprint.parts.len());
        sim.catalog().tr_with(
            "works.library.contents",
            &[("buildings", &buildings), ("along", &along), ("across", &across), ("cost", &cost)],
        )
    }

    fn handles(&mut self, ui: &mut Ui, key: &str, blueprint: Option<&Blueprint>) {
        if let Some(blueprint) = blueprint {
            if self.button(ui, self.tr("works.library.build"), false, self.tr("works.library.build.help")) {
                self.act(Action::Take(Tool::Paste(blueprint.clone())));
                self.build_ui.window = None;
            }
            if self.button(ui, self.tr("works.library.share"), false, self.tr("works.library.share.help")) {
                ui.ctx().copy_text(blueprint.to_text(self.sim.catalog()));
                self.build_ui.library.shared = Some(key.to_owned());
            }
        }
        if self.build_ui.library.deleting.as_deref() != Some(key) {
            if self.button(ui, self.tr("works.library.delete"), false, "") {
                self.build_ui.library.deleting = Some(key.to_owned());
            }
        } else if self.button(ui, self.tr("works.library.keep"), false, "") {
            self.build_ui.library.deleting = None;
        } else if self.button(ui, self.tr("works.library.delete-for-good"), true, "") {
            self.build_ui.orders.push(BuildRequest::DeleteBlueprint(key.to_owned()));
            self.build_ui.library.deleting = None;
        }
        if self.build_ui.library.shared.as_deref() == Some(key) {
            ui.colored_label(self.colour(Signal::Good), self.tr("works.library.copied"));
        }
    }

    /// Each building is a square in the colour of what it makes.
    fn map(&self, ui: &Ui, area: Rect, blueprint: &Blueprint) {
        let catalog = self.sim.catalog();
        let Some([low, _]) = Tile::bounds(blueprint.parts.iter().map(|part| part.at)) else { return };
        let size = egui::Vec2::from(blueprint.size().map(|tiles| tiles as f32));
        let side = (area.size() / size).min_elem().min(14.0);
        for part in &blueprint.parts {
            let recipe =
                catalog[part.plan.prefab].building.as_ref().and_then(|design| part.plan.settings.recipe_of(design));
            let made = recipe.and_then(|recipe| recipe.makes.first());
            let colour = made
                .map_or(Color32::from_gray(150), |(resource, _)| theme::colour_of(self.goods[resource.index()].colour));
            let corner =
                area.center() + (vec2((part.at.x - low.x) as f32, (part.at.z - low.z) as f32) - size / 2.0) * side;
            ui.painter().rect_filled(
                Rect::from_min_size(corner, egui::Vec2::splat((side * 0.85).max(1.0))),
                0.0,
                colour,
            );
        }
    }
}
