//! The bar along the bottom: the tools, the factory's speed, and the palette.

use super::widgets::{WELL, arrow, backing, label};
use super::{Order, Page, Window, Works, words};
use crate::content::{Building, PrefabId};
use crate::sim::{Plan, Refusal, Settings, Sim};
use crate::tools::{self, Action, Overlay, SPEEDS, Tool};
use crate::ui::theme::{self, AMBER, DIM, INK, RED, bold, regular};
use crate::view::DotMode;
use egui::{Align2, Color32, Rect, Sense, Ui, vec2};

pub const SIZE: egui::Vec2 = vec2(964.0, 152.0);
const TILE: egui::Vec2 = vec2(101.0, 72.0);

fn design_of(sim: &Sim, prefab: PrefabId) -> Option<&Building> {
    sim.catalog()[prefab].building.as_ref()
}

pub fn tiers(sim: &Sim) -> Vec<u8> {
    let mut tiers: Vec<u8> = tools::palette(sim).into_iter().filter_map(|it| Some(design_of(sim, it)?.tier)).collect();
    tiers.dedup();
    tiers
}

impl Works {
    /// The buildings that the palette shows: those of its tier, or those that the search finds, best first.
    pub fn shown(&self, sim: &Sim) -> Vec<PrefabId> {
        let (catalog, wanted) = (sim.catalog(), self.search.trim().to_lowercase());
        let tier = self.tier.max(tiers(sim).first().copied().unwrap_or(1));
        let has = |words: &str| words.to_lowercase().contains(&wanted);
        let rank = |prefab: PrefabId| {
            let design = design_of(sim, prefab)?;
            if wanted.is_empty() {
                return (design.tier == tier).then_some(0);
            }
            let names =
                |goods: &[(crate::content::ResourceId, u32)]| goods.iter().any(|(it, _)| has(&catalog[*it].name));
            let found = [
                has(catalog[prefab].title()),
                Settings::recipes(design).any(|recipe| names(&recipe.makes)),
                Settings::recipes(design).any(|recipe| names(&recipe.takes)),
                has(&catalog[prefab].about),
            ];
            found.iter().position(|found| *found)
        };
        let mut found: Vec<_> = tools::palette(sim).into_iter().filter_map(|it| Some((rank(it)?, it))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, prefab)| prefab).collect()
    }
}

impl Page<'_> {
    pub(super) fn bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| self.tool_row(ui));
        ui.horizontal(|ui| {
            self.tier_row(ui);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| self.speed_row(ui));
        });
        let shown = self.works.shown(self.sim);
        ui.style_mut().always_scroll_the_only_direction = true;
        ui.spacing_mut().scroll.bar_width = 3.0;
        ui.spacing_mut().scroll.bar_inner_margin = 2.0;
        egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                shown.iter().enumerate().for_each(|(nth, prefab)| self.tile(ui, nth, *prefab));
                if shown.is_empty() {
                    ui.colored_label(DIM, "No building has that name, or makes or takes that.");
                }
            })
        });
    }

    fn keyed(&self, help: &str, key: &str, button: &str) -> String {
        match if self.gamepad { button } else { key } {
            "" => help.to_owned(),
            control => format!("{help}  ({control})"),
        }
    }

    fn tool_row(&mut self, ui: &mut Ui) {
        for (label, tool, help, key, button) in [
            ("Select", Tool::Select, "Click a building to inspect it, or drag a box round several", "Shift adds", ""),
            ("Upgrade", Tool::Upgrade, "Click or drag to add a floor: more speed, and more to burn", "U", ""),
            ("Downgrade", Tool::Downgrade, "Click or drag to take a floor off, and get its cost back", "Shift+U", ""),
            ("Demolish", Tool::Demolish, "Click or drag to demolish, and get the cost back", "X", "X"),
            ("Mark", Tool::Mark, "Click or drag to mark towers for your cranes to take down", "K", ""),
        ] {
            if self.button(ui, label, self.tools.tool == tool, &self.keyed(help, key, button)) {
                self.act(Action::Toggle(tool));
            }
        }
        ui.add_space(10.0);
        for (label, action, help, key, button) in [
            ("Copy", Action::Copy, "Copy the selection, with its settings", "Ctrl+C", ""),
            ("Paste", Action::Paste, "Take up what was last copied", "Ctrl+V", ""),
            ("Undo", Action::Undo, "Undo the last change", "Ctrl+Z", "left bumper"),
            ("Redo", Action::Redo, "Do again what was undone", "Ctrl+Y", "right bumper"),
        ] {
            let help = self.keyed(help, key, button);
            if ui.add_enabled_ui(self.tools.can(&action), |ui| self.button(ui, label, false, &help)).inner {
                self.act(action);
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            for (label, window, help, key) in [
                ("Graphs", Window::Graphs, "What is made and used, over time", "G"),
                ("Recipes", Window::Book, "What makes each thing, and what uses it", "H"),
                ("Blueprints", Window::Library, "Layouts to keep, reuse and share", "B"),
            ] {
                if self.button(ui, label, self.works.window == Some(window), &self.keyed(help, key, "")) {
                    self.works.toggle(window);
                }
            }
            ui.add_space(10.0);
            let dots = self.view.settings.dots;
            let label = format!("Dots: {}", ["all", "selected", "lines", "off"][dots as usize]);
            let help = self.keyed("Show all dots, the selected building's, a line for each route, or none", "F4", "");
            if self.button(ui, &label, dots != DotMode::All, &help) {
                self.works.orders.push(Order::NextDotMode);
            }
        });
    }

    fn tier_row(&mut self, ui: &mut Ui) {
        let tiers = tiers(self.sim);
        self.works.tier = self.works.tier.max(tiers.first().copied().unwrap_or(1));
        label(ui, "Tier", 28.0);
        for tier in tiers {
            let help =
                if tier > self.sim.tier() { words::explain(self.sim, Refusal::Locked(tier)) } else { String::new() };
            let is_shown = self.works.tier == tier && self.works.search.trim().is_empty();
            let clicked = ui.scope(|ui| {
                ui.set_opacity(if tier > self.sim.tier() { 0.45 } else { 1.0 });
                self.button(ui, &tier.to_string(), is_shown, &help)
            });
            if clicked.inner {
                (self.works.tier, self.works.search) = (tier, String::new());
            }
        }
        let field = egui::TextEdit::singleline(&mut self.works.search).char_limit(40).background_color(WELL);
        let field = ui.add(field.hint_text(if self.gamepad { "Search" } else { "Search (/)" }).desired_width(120.0));
        if std::mem::take(&mut self.works.wants_search) {
            self.works.search.clear();
            field.request_focus();
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            self.works
                .shown(self.sim)
                .first()
                .into_iter()
                .for_each(|it| self.act(Action::Take(Tool::Place(Plan::new(*it)))));
        }
        ui.add_space(10.0);
        label(ui, "Show", 38.0);
        for (overlay, name, help) in [
            (Overlay::Pace, "Pace", "Colour each building by how near it is to full speed"),
            (Overlay::Power, "Power", "Show what gives, stores and draws power"),
            (Overlay::Yield, "Yield", "Show the tiles on which buildings work faster"),
            (Overlay::FireCover, "Fire cover", "Show what your sprinklers protect"),
        ] {
            let is_on = self.tools.overlay == overlay;
            if self.button(ui, name, is_on, &self.keyed(help, "O", "")) {
                self.act(Action::Show(if is_on { Overlay::Off } else { overlay }));
            }
        }
    }

    /// From right to left.
    fn speed_row(&mut self, ui: &mut Ui) {
        for speed in SPEEDS.into_iter().rev() {
            let help =
                self.keyed("The factory's speed. The tug and the wardens keep their own", "minus and equals", "");
            if self.button(ui, &format!("{speed}×"), self.tools.speed == speed && !self.paused, &help) {
                self.works.orders.extend([Order::Act(Action::Speed(speed)), Order::Pause(false)]);
            }
        }
        if self.button(ui, "Pause", self.paused, &self.keyed("Stop time, and go on building", "Space", "Select")) {
            self.works.orders.push(Order::Pause(!self.paused));
        }
    }

    fn tile(&mut self, ui: &mut Ui, nth: usize, prefab: PrefabId) {
        let (sim, catalog) = (self.sim, self.sim.catalog());
        let Some(design) = design_of(sim, prefab) else { return };
        let (area, response) = ui.allocate_exact_size(TILE, Sense::CLICK);
        backing(ui, &response, self.tools.placing() == Some(prefab));
        let painter = ui.painter().with_clip_rect(area.intersect(ui.clip_rect()));
        if self.tools.placing() != Some(prefab) && sim.objective().is_some_and(|(it, _)| it.prefab == Some(prefab)) {
            painter.rect_stroke(area, 3.0, (1.5, AMBER), egui::StrokeKind::Inside);
        }
        let is_open = design.tier <= sim.tier();
        let (tint, ink) = match (is_open, sim.can_afford(design)) {
            (true, true) => (Color32::WHITE, INK),
            (true, false) => (Color32::from_gray(150), DIM),
            (false, _) => (Color32::from_gray(60), DIM.gamma_multiply(0.7)),
        };
        self.works.icons.paint(
            ui,
            Rect::from_min_size(area.min + vec2(2.0, 1.0), vec2(54.0, 54.0)),
            catalog,
            prefab,
            tint,
        );
        let title = painter.layout_no_wrap(catalog[prefab].title().to_owned(), bold(13.0), ink);
        let font = bold(13.0 * ((TILE.x - 8.0) / title.size().x).clamp(0.75, 1.0));
        painter.text(area.center_bottom() - vec2(0.0, 3.0), Align2::CENTER_BOTTOM, catalog[prefab].title(), font, ink);
        if nth < 9 && !self.gamepad {
            painter.text(area.right_top() + vec2(-6.0, 3.0), Align2::RIGHT_TOP, nth + 1, regular(12.0), DIM);
        }
        if let Some(recipe) = design.recipe.as_ref().filter(|it| it.takes.len() + it.makes.len() > 0) {
            arrow(&painter, area.min + vec2(76.0, 32.0), 3.5, DIM);
            for (x, goods) in [(64.0, &recipe.takes), (88.0, &recipe.makes)] {
                for (row, (resource, _)) in goods.iter().take(3).enumerate() {
                    let y = 32.0 + (row as f32 - (goods.len().min(3) - 1) as f32 / 2.0) * 13.0;
                    theme::resource_icon(&painter, area.min + vec2(x, y), 5.5, &catalog[*resource]);
                }
            }
        }
        if response.hovered() {
            self.help = Some(self.summary(prefab, design));
        }
        if response.clicked() {
            self.act(Action::Toggle(Tool::Place(Plan::new(prefab))));
        }
    }

    pub(super) fn summary(&self, prefab: PrefabId, design: &Building) -> String {
        let (sim, prefab) = (self.sim, &self.sim.catalog()[prefab]);
        let is_free = design.cost.is_empty() || sim.scenario().free_building;
        let facts = [
            Some(if is_free { "Costs nothing".into() } else { format!("Costs {}", words::list(sim, &design.cost)) }),
            design.recipe.as_ref().filter(|_| design.reclaims.is_none()).map(|recipe| words::recipe(sim, recipe)),
            (design.power > 0 && design.tier > 1).then(|| format!("Draws {}", words::kilo(design.power.into(), "W"))),
            (design.tier > sim.tier()).then(|| format!("Opens with tier {}", design.tier)),
        ];
        format!("{}: {}\n{}.", prefab.title(), prefab.about, Vec::from_iter(facts.into_iter().flatten()).join(".  "))
    }

    /// The line over the bar: what the pointer is over, or what a click would do.
    pub(super) fn caption(&mut self, ui: &Ui, bar: Rect, covered: &[Rect]) {
        let (sim, cursor) = (self.sim, &self.view.cursor);
        let allowed = cursor.ghosts.iter().filter(|ghost| ghost.refusal.is_none()).count() + cursor.targets.len();
        let refusal = cursor.ghosts.iter().find_map(|ghost| ghost.refusal).filter(|_| allowed == 0);
        let is_short = cursor.cost.iter().any(|(resource, amount)| sim.owned(*resource) < u64::from(*amount));
        let [click, back, turn] = if self.gamepad {
            ["A", "B", "Press the right stick to turn it"]
        } else {
            ["Click", "The right button", "R turns it"]
        };
        let (words, colour) = match (&self.tools.tool, self.help.take(), refusal) {
            (_, Some(help), _) => (help, INK),
            _ if self.works.window.is_some() => return,
            (Tool::Pin(resource), ..) => {
                (format!("{click} on the source of {}. {back} cancels", words::name(sim, *resource)), INK)
            }
            (_, _, Some(refusal)) => (words::explain(sim, refusal), RED),
            (tool, ..) if !cursor.cost.is_empty() => {
                let what = self.tools.placing().map_or("", |prefab| sim.catalog()[prefab].title());
                let what = if what.is_empty() { words::buildings(allowed) } else { format!("{allowed} × {what}") };
                let short = if is_short { ". You have too little, so it will wait" } else { "" };
                let turn = if matches!(tool, Tool::Paste(_)) { format!(". {turn}") } else { String::new() };
                (format!("{what}: {}{short}{turn}", words::list(sim, &cursor.cost)), if is_short { AMBER } else { INK })
            }
            _ if !cursor.refund.is_empty() => (format!("Gives back {}", words::list(sim, &cursor.refund)), INK),
            (Tool::Paste(_), ..) => (format!("{click} puts it down. {turn}. {back} cancels"), DIM),
            (Tool::Select, ..) if self.tools.overlay != Overlay::Off => {
                (super::marks::legend(self.tools.overlay).into(), DIM)
            }
            (Tool::Select, ..) if !self.tools.selection().is_empty() => return,
            (Tool::Select, ..) if self.gamepad => {
                ("Right stick points    A clicks and drags    D-pad picks    Triggers zoom    Y flies".into(), DIM)
            }
            (Tool::Select, ..) => {
                ("Pick a building, or click one to inspect it    C copies one    Wheel zooms    Tab flies".into(), DIM)
            }
            _ => (format!("{click}, or drag a box. {back} cancels"), DIM),
        };
        let laid_out = ui.painter().layout(words, regular(15.0), colour, bar.width() - 40.0);
        let area = Align2::CENTER_BOTTOM.anchor_size(bar.center_top() - vec2(0.0, 12.0), laid_out.size());
        let over_a_plate = covered.iter().any(|plate| plate.intersects(area));
        theme::on_plate(ui.painter(), area.center(), laid_out, if over_a_plate { WELL } else { theme::PANEL });
    }
}
