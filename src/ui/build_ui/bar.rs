//! The bar along the bottom: under the palette, the overlays, the factory's speed and the tools.

use super::widgets::{CHIP_HEIGHT, label, squeeze};
use super::{BuildRequest, BuildWindow, Page};
use crate::build_tools::{Action, Overlay, SPEEDS, Tool};
use crate::view::DotMode;
use egui::{Align, Layout, Ui, vec2};

pub const SIZE: egui::Vec2 = vec2(972.0, 176.0);

/// Between groups of chips.
const GAP: f32 = 10.0;

/// What a chip does, the keys of its label and of its help, and the slot of the control that does the same.
type Chip<T> = (T, &'static str, &'static str, &'static str);

const TOOLS: [Chip<Tool>; 5] = [
    (Tool::Select, "works.tool.select", "works.tool.select.help", ""),
    (Tool::Upgrade, "works.tool.upgrade", "works.tool.upgrade.help", "upgrade"),
    (Tool::Downgrade, "works.tool.downgrade", "works.tool.downgrade.help", ""),
    (Tool::Demolish, "works.tool.demolish", "works.tool.demolish.help", "demolish"),
    (Tool::Mark, "works.tool.mark", "works.tool.mark.help", "mark"),
];

const EDITS: [Chip<Action>; 4] = [
    (Action::Copy, "works.edit.copy", "works.edit.copy.help", ""),
    (Action::Paste, "works.edit.paste", "works.edit.paste.help", ""),
    (Action::Undo, "works.edit.undo", "works.edit.undo.help", "undo"),
    (Action::Redo, "works.edit.redo", "works.edit.redo.help", "redo"),
];

/// From right to left.
const WINDOWS: [Chip<BuildWindow>; 3] = [
    (BuildWindow::Graphs, "works.graphs", "works.graphs.help", "graphs"),
    (BuildWindow::Book, "works.book", "works.book.help", "book"),
    (BuildWindow::Library, "works.library", "works.library.help", "library"),
];

const OVERLAYS: [Chip<Overlay>; 4] = [
    (Overlay::Pace, "works.show.pace", "works.show.pace.help", "overlay"),
    (Overlay::Power, "works.show.power", "works.show.power.help", "overlay"),
    (Overlay::Yield, "works.show.yield", "works.show.yield.help", "overlay"),
    (Overlay::FireCover, "works.show.fire", "works.show.fire.help", "overlay"),
];

impl Page<'_> {
    pub(super) fn bar(&mut self, ui: &mut Ui) {
        self.tiles(ui);
        ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
        ui.horizontal(|ui| {
            self.tier_chips(ui);
            ui.add_space(GAP);
            let words = OVERLAYS.map(|it| it.1).into_iter().chain(["works.show", "works.pause"]).map(|it| self.tr(it));
            let speeds = SPEEDS.map(|speed| format!("{speed}×"));
            squeeze(ui, words.chain(speeds.iter().map(String::as_str)), GAP);
            self.overlay_chips(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.speed_chips(ui, &speeds));
        });
        ui.horizontal(|ui| self.tool_row(ui));
        ui.horizontal(|ui| self.hint_row(ui));
    }

    /// A line of help, with the control that is a shorter way, if this device has one.
    fn keyed(&self, help: &'static str, control: Option<&str>) -> String {
        match control {
            Some(control) => {
                self.sim.catalog().tr_with("works.keyed", &[("help", &self.tr(help)), ("control", &control)])
            }
            None => self.tr(help).to_owned(),
        }
    }

    /// A shortcut that is held down with another key, and so cannot be bound.
    fn chord(&self, key: &'static str) -> Option<String> {
        (!self.gamepad).then(|| self.params.controls.fill(self.tr(key)))
    }

    fn tool_row(&mut self, ui: &mut Ui) {
        let dots = self.view.settings.dots;
        let dots_key = ["works.dots.all", "works.dots.selected", "works.dots.lines", "works.dots.off"][dots as usize];
        let keys = [&TOOLS.map(|it| it.1)[..], &EDITS.map(|it| it.1), &WINDOWS.map(|it| it.1), &[dots_key]].concat();
        squeeze(ui, keys.into_iter().map(|key| self.tr(key)), GAP * 3.0);
        for (tool, key, help, slot) in TOOLS {
            let chord = match tool {
                Tool::Select => self.chord("works.chord.select"),
                Tool::Downgrade => self.params.controls.name("upgrade").and(self.chord("works.chord.downgrade")),
                _ => None,
            };
            let help = self.keyed(help, self.params.controls.name(slot).or(chord.as_deref()));
            if self.button(ui, self.tr(key), self.tools.tool == tool, &help) {
                self.act(Action::Toggle(tool));
            }
        }
        ui.add_space(GAP);
        for (action, key, help, slot) in EDITS {
            let chord = match action {
                Action::Copy => self.chord("works.chord.copy"),
                Action::Paste => self.chord("works.chord.paste"),
                _ => None,
            };
            let help = self.keyed(help, self.params.controls.name(slot).or(chord.as_deref()));
            if ui.add_enabled_ui(self.tools.can(&action), |ui| self.button(ui, self.tr(key), false, &help)).inner {
                self.act(action);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (window, key, help, slot) in WINDOWS {
                let help = self.keyed(help, self.params.controls.name(slot));
                if self.button(ui, self.tr(key), self.build_ui.window == Some(window), &help) {
                    self.build_ui.toggle(window);
                }
            }
            ui.add_space(GAP);
            let help = self.keyed("works.dots.help", self.params.controls.name("dots"));
            if self.button(ui, self.tr(dots_key), dots != DotMode::All, &help) {
                self.build_ui.orders.push(BuildRequest::NextDotMode);
            }
        });
    }

    fn overlay_chips(&mut self, ui: &mut Ui) {
        label(ui, self.tr("works.show"), 0.0);
        for (overlay, key, help, slot) in OVERLAYS {
            let is_on = self.tools.overlay == overlay;
            if self.button(ui, self.tr(key), is_on, &self.keyed(help, self.params.controls.name(slot))) {
                self.act(Action::Show(if is_on { Overlay::Off } else { overlay }));
            }
        }
    }

    /// From right to left.
    fn speed_chips(&mut self, ui: &mut Ui, labels: &[String]) {
        let has_keys = self.params.controls.name("slower").or(self.params.controls.name("faster")).is_some();
        let keys = has_keys.then(|| self.params.controls.fill(self.tr("works.speed.keys")));
        let help = self.keyed("works.speed.help", keys.as_deref());
        for (speed, label) in SPEEDS.into_iter().zip(labels).rev() {
            if self.button(ui, label, self.tools.speed == speed && !self.params.paused, &help) {
                self.build_ui.orders.extend([BuildRequest::Act(Action::Speed(speed)), BuildRequest::Pause(false)]);
            }
        }
        let help = self.keyed("works.pause.help", self.params.controls.name("pause"));
        if self.button(ui, self.tr("works.pause"), self.params.paused, &help) {
            self.build_ui.orders.push(BuildRequest::Pause(!self.params.paused));
        }
    }
}
