//! The palette of buildings: its tiers, its search, and what it leads the player to.

use super::widgets::{WELL, arrow, backing, beckon, fitted, label, tag};
use super::{BuildUi, Page, words};
use crate::build_tools::{self, Action, Tool};
use crate::content::{Building, PrefabId, ResourceId, Task};
use crate::sim::{Plan, Refusal, Settings, Sim};
use crate::ui::shapes;
use crate::ui::theme::{self, AMBER, CYAN, DIM, INK, bold, regular};
use egui::{Align2, Color32, Rect, Sense, Ui, vec2};

const TILE: egui::Vec2 = vec2(101.0, 72.0);

/// The digit keys pick this many.
pub const NUMBERED: usize = 9;

#[derive(Default)]
pub struct Picker {
    /// The page that is showing.
    pub tier: u8,
    search: String,
    wants_search: bool,
    /// The open tier and the wanted building that it last turned to.
    led_by: (u8, Option<PrefabId>),
}

fn design_of(sim: &Sim, prefab: PrefabId) -> Option<&Building> {
    sim.catalog()[prefab].building.as_ref()
}

fn tiers(sim: &Sim) -> Vec<u8> {
    let mut tiers: Vec<u8> =
        build_tools::palette(sim).into_iter().filter_map(|it| Some(design_of(sim, it)?.tier)).collect();
    tiers.dedup();
    tiers
}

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
            let is_maker = |prefab: &PrefabId| {
                let recipe =
                    design_of(sim, *prefab).filter(|it| it.tier <= sim.tier()).and_then(|it| it.recipe.as_ref());
                recipe.is_some_and(|recipe| recipe.makes.iter().any(|(made, _)| Some(*made) == objective.resource))
            };
            let makers: Vec<_> = build_tools::palette(sim).into_iter().filter(is_maker).collect();
            makers.first().copied().filter(|_| makers.iter().all(|maker| placed(*maker).next().is_none()))
        }
        _ => None,
    }
}

/// The latest beacon opened it, and the player has none yet.
fn is_new(sim: &Sim, prefab: PrefabId) -> bool {
    design_of(sim, prefab).is_some_and(|design| design.tier == sim.tier() && design.tier > sim.scenario().tier)
        && sim.factory().buildings().all(|it| it.prefab != prefab)
}

impl BuildUi {
    pub fn focus_search(&mut self) {
        self.palette.wants_search = true;
    }

    /// Turns the palette by so many tiers.
    pub fn switch_tier(&mut self, sim: &Sim, by: i32) {
        let (tiers, picker) = (tiers(sim), &mut self.palette);
        let from = tiers.iter().position(|tier| *tier == picker.tier).unwrap_or(0) as i32;
        picker.tier = tiers.get((from + by).rem_euclid(tiers.len().max(1) as i32) as usize).copied().unwrap_or(1);
        picker.search.clear();
    }

    /// The buildings that the palette shows: those of its tier, or those that the search finds, best first.
    pub fn shown(&self, sim: &Sim) -> Vec<PrefabId> {
        let (catalog, wanted) = (sim.catalog(), self.palette.search.trim().to_lowercase());
        let tier = self.palette.tier.max(tiers(sim).first().copied().unwrap_or(1));
        let has = |words: &str| words.to_lowercase().contains(&wanted);
        let rank = |prefab: PrefabId| {
            let design = design_of(sim, prefab)?;
            if wanted.is_empty() {
                return (design.tier == tier).then_some(0);
            }
            let names = |goods: &[(ResourceId, u32)]| goods.iter().any(|(it, _)| has(&catalog[*it].name));
            let found = [
                has(catalog[prefab].title()),
                Settings::recipes(design).any(|recipe| names(&recipe.makes)),
                Settings::recipes(design).any(|recipe| names(&recipe.takes)),
                has(&catalog[prefab].about),
            ];
            found.iter().position(|found| *found)
        };
        let mut found: Vec<_> = build_tools::palette(sim).into_iter().filter_map(|it| Some((rank(it)?, it))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, prefab)| prefab).collect()
    }
}

impl Page<'_> {
    /// Turns the palette to a tier that has opened, or to what the objective wants. True if it did the latter.
    fn lead(&mut self) -> bool {
        let (sim, picker) = (self.sim, &mut self.build_ui.palette);
        let (tier_before, wanted_before) = std::mem::replace(&mut picker.led_by, (sim.tier(), self.wanted));
        let wanted = self.wanted.filter(|_| self.wanted != wanted_before || self.has_just_opened);
        let opened = (sim.tier() > tier_before.max(sim.scenario().tier)).then(|| sim.tier());
        let tier = wanted.and_then(|prefab| Some(design_of(sim, prefab)?.tier)).or(opened);
        if let Some(tier) = tier.filter(|tier| tiers(sim).contains(tier)) {
            (picker.tier, picker.search) = (tier, String::new());
        }
        wanted.is_some()
    }

    pub(super) fn tiles(&mut self, ui: &mut Ui) {
        let (was_led, shown) = (self.lead(), self.build_ui.shown(self.sim));
        let width = (ui.available_width() / shown.len().max(1) as f32 - 4.0).clamp(TILE.x * 0.9, TILE.x);
        ui.style_mut().always_scroll_the_only_direction = true;
        ui.spacing_mut().scroll.bar_width = 3.0;
        ui.spacing_mut().scroll.bar_inner_margin = 1.0;
        let top = ui.cursor().top();
        egui::ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.set_height(TILE.y);
                for (nth, prefab) in shown.iter().copied().enumerate() {
                    let area = self.tile(ui, nth, prefab, width);
                    let is_in_hand = self.tools.placing() == Some(prefab);
                    if (is_in_hand && self.gamepad) || (was_led && self.wanted == Some(prefab)) {
                        ui.scroll_to_rect(area, None);
                    }
                }
                if shown.is_empty() {
                    ui.colored_label(DIM, self.tr("works.search.nothing"));
                }
            })
        });
        ui.add_space((top + TILE.y + 8.0 - ui.cursor().top()).max(0.0));
    }

    pub(super) fn tier_chips(&mut self, ui: &mut Ui) {
        let (sim, tiers) = (self.sim, tiers(self.sim));
        self.build_ui.palette.tier = self.build_ui.palette.tier.max(tiers.first().copied().unwrap_or(1));
        label(ui, self.tr("works.tiers"), 0.0);
        for tier in tiers {
            let own = || {
                build_tools::palette(sim).into_iter().filter(|it| design_of(sim, *it).is_some_and(|it| it.tier == tier))
            };
            let is_fresh = tier == sim.tier() && own().all(|prefab| is_new(sim, prefab));
            let (label, help) = match tier {
                _ if tier > sim.tier() => (tier.to_string(), words::explain(sim, Refusal::Locked(tier))),
                _ if is_fresh => (
                    sim.catalog().tr_with("works.tiers.new", &[("tier", &tier)]),
                    self.tr("works.tiers.new.help").to_owned(),
                ),
                _ => (tier.to_string(), self.params.controls.fill(self.tr("works.tiers.help"))),
            };
            let picker = &self.build_ui.palette;
            let is_shown = picker.tier == tier && picker.search.trim().is_empty();
            let chip = ui.scope(|ui| {
                ui.set_opacity(if tier > sim.tier() { 0.45 } else { 1.0 });
                self.button(ui, &label, is_shown, &help)
            });
            let holds_wanted = self.wanted.is_some_and(|wanted| own().any(|prefab| prefab == wanted));
            if (is_fresh || holds_wanted) && !is_shown {
                beckon(ui, chip.response.rect);
            }
            if chip.inner {
                (self.build_ui.palette.tier, self.build_ui.palette.search) = (tier, String::new());
            }
        }
        if !self.gamepad {
            self.search(ui);
        }
    }

    fn search(&mut self, ui: &mut Ui) {
        let hint = self.params.controls.fill(self.tr("works.search"));
        let field = egui::TextEdit::singleline(&mut self.build_ui.palette.search).char_limit(40).background_color(WELL);
        let field = ui.add(field.hint_text(hint).margin(vec2(6.0, 2.0)).desired_width(110.0));
        if std::mem::take(&mut self.build_ui.palette.wants_search) {
            self.build_ui.palette.search.clear();
            field.request_focus();
        }
        if field.lost_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter))
            && let Some(first) = self.build_ui.shown(self.sim).first()
        {
            self.act(Action::Take(Tool::Place(Plan::new(*first))));
        }
    }

    fn tile(&mut self, ui: &mut Ui, nth: usize, prefab: PrefabId, width: f32) -> Rect {
        let (sim, catalog) = (self.sim, self.sim.catalog());
        let (area, response) = ui.allocate_exact_size(vec2(width, TILE.y), Sense::CLICK);
        let Some(design) = design_of(sim, prefab) else { return area };
        backing(ui, &response, self.tools.placing() == Some(prefab));
        let painter = ui.painter().with_clip_rect(area.intersect(ui.clip_rect()));
        let beckons = self.wanted == Some(prefab) && self.tools.placing() != Some(prefab);
        if beckons {
            let swell = if self.view.settings.reduced_flashing { 0.0 } else { (ui.input(|it| it.time) * 4.0).sin() };
            let glow = AMBER.gamma_multiply(0.24 + 0.1 * swell as f32);
            painter.add(shapes::cut(area.shrink(1.5), glow, (3.0, AMBER)));
            self.beckoning = Some((area, nth)).filter(|_| ui.clip_rect().contains(area.center()));
        }
        let (tint, ink) = match (design.tier <= sim.tier(), beckons || sim.can_afford(design)) {
            (true, true) => (Color32::WHITE, INK),
            (true, false) => (Color32::from_gray(150), DIM),
            (false, _) => (Color32::from_gray(60), DIM.gamma_multiply(0.7)),
        };
        let picture = Rect::from_min_size(area.min + vec2(2.0, 1.0), vec2(54.0, 54.0));
        self.build_ui.icons.paint(ui, picture, catalog, prefab, tint);
        let foot = (area.center_bottom() - vec2(0.0, 11.0), Align2::CENTER_CENTER);
        fitted(&painter, foot, catalog[prefab].title(), bold(13.0), ink, width - 8.0);
        if nth < NUMBERED && !self.gamepad {
            painter.text(area.right_top() + vec2(-12.0, 4.0), Align2::RIGHT_TOP, nth + 1, regular(12.0), DIM);
        }
        if is_new(sim, prefab) {
            tag(&painter, area.min, self.tr("works.new"), CYAN);
        }
        if let Some(recipe) = design.recipe.as_ref().filter(|it| it.takes.len() + it.makes.len() > 0) {
            let middle = area.right_top() + vec2(-25.0, 34.0);
            arrow(&painter, middle, 3.5, DIM);
            for (x, goods) in [(-12.0, &recipe.takes), (12.0, &recipe.makes)] {
                for (row, (resource, _)) in goods.iter().take(3).enumerate() {
                    let y = (row as f32 - (goods.len().min(3) - 1) as f32 / 2.0) * 12.0;
                    theme::resource_icon(&painter, middle + vec2(x, y), 5.5, &self.goods[resource.index()]);
                }
            }
        }
        if response.hovered() {
            self.help = Some(words::summary(sim, prefab, design));
        }
        if response.clicked() {
            self.act(Action::Toggle(Tool::Place(Plan::new(prefab))));
        }
        area
    }
}
