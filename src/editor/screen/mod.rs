//! The editor's window, in egui: the bars round the picture, and what is shown over it.

mod canvas;
mod chunk_panel;
mod inspector;
mod knobs;
mod picture;
mod questions;
mod shelf;
mod style;
mod toolbar;
mod viewer;

pub use picture::Picture;
pub use questions::Question;
pub use shelf::Shelf;
pub use style::dress;
pub use viewer::Viewer;

use super::bench::Tool;
use super::{Editor, Next, Tab};
use crate::content::{Diagnostic, Faults};
use crate::sim::Sim;
use crate::ui::theme;
use crate::view::StereoMode;
use crate::view::debug::Gizmos;
use egui::{Align, Align2, Key, Layout, Modifiers, Panel, Rect, RichText, Sense, Shape, Ui, vec2};

const LIST_POINTS: f32 = 208.0;
const DETAIL_POINTS: f32 = 272.0;

const STEREO_MODES: [(StereoMode, &str); 5] = [
    (StereoMode::Off, "Stereo off"),
    (StereoMode::SideBySide, "Side by side"),
    (StereoMode::Cross, "Cross-eyed"),
    (StereoMode::TopBottom, "Top and bottom"),
    (StereoMode::Anaglyph, "Anaglyph"),
];

fn is_asking(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}

/// No question is up, and nothing is being typed.
fn has_keys(ui: &Ui) -> bool {
    !is_asking(ui) && !ui.ctx().text_edit_focused()
}

/// Takes a key. Saving, searching, quitting and the tabs work while typing too.
fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    let while_typing = matches!((modifiers.command, key), (true, Key::S | Key::F | Key::Q) | (_, Key::F1 | Key::F2));
    (has_keys(ui) || (while_typing && !is_asking(ui))) && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// What has been typed counts before a save, and before a press elsewhere can select another line for it to go to.
fn finish_typing(ui: &Ui, saves: bool) {
    let Some(field) = ui.memory(|memory| memory.focused()) else { return };
    let press = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.any_pressed()));
    if saves || press.zip(ui.ctx().read_response(field)).is_some_and(|(at, field)| !field.rect.contains(at)) {
        ui.memory_mut(|memory| memory.surrender_focus(field));
    }
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, sim: &Sim, picture: Picture) {
        let acts = |event: &egui::Event| {
            matches!(event, egui::Event::Key { pressed: true, .. } | egui::Event::PointerButton { pressed: true, .. })
        };
        if ui.input(|input| input.events.iter().any(acts)) {
            self.notice.0 = None;
        }
        self.bench.hovered = None;
        let saves = pressed(ui, Modifiers::COMMAND, Key::S);
        finish_typing(ui, saves);
        self.take_keys(ui);
        if self.panels {
            Panel::top("tools").frame(style::bar()).show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui)));
            Panel::bottom("status").frame(style::bar()).show(ui, |ui| ui.horizontal(|ui| self.status_bar(ui)));
            let side = |panel: Panel, points| panel.frame(style::side()).resizable(false).exact_size(points);
            side(Panel::left("list"), LIST_POINTS).show(ui, |ui| self.list(ui));
            side(Panel::right("detail"), DETAIL_POINTS).show(ui, |ui| match self.tab {
                Tab::Prefabs => self.viewer.panel(ui, &self.library, sim, &mut self.requests),
                Tab::Chunks => drop(self.notice.unless(chunk_panel::show(ui, &mut self.bench))),
            });
        }
        let area = ui.available_rect_before_wrap();
        let response = ui.interact(area, egui::Id::unique("picture"), Sense::click_and_drag());
        match self.tab {
            Tab::Prefabs => picture.steer(ui, &response, &mut self.viewer.orbit, true),
            Tab::Chunks => self.canvas(ui, &response, picture),
        }
        if saves && (self.tab == Tab::Chunks || self.bench.draft.is_dirty()) {
            self.save(false, Next::Stay);
        }
        self.captions(ui, area);
        if let Some(Faults(faults)) = &self.faults {
            let count = style::counted(faults.len(), "fault");
            let heading = format!("The pack has {count}. What you see is the last content that had none.");
            show_diagnostics(ui, area, &heading, theme::RED, faults);
        } else if self.shows_warnings && !self.warnings.is_empty() {
            let heading = "As last saved, the pack works, but perhaps not as you meant.";
            show_diagnostics(ui, area, heading, theme::AMBER, &self.warnings);
        }
        self.ask(ui.ctx());
    }

    /// What is drawn between the world and the panels.
    pub fn marks(&self, picture: Picture) -> Vec<Shape> {
        let debug = &picture.view.camera.debug;
        let gizmos = debug.lines.iter().filter(|_| debug.x_ray);
        let mut shapes: Vec<Shape> =
            gizmos.filter_map(|it| picture.line(it.ends, 1.2, theme::colour_of(it.colour))).collect();
        if self.tab == Tab::Chunks {
            canvas::mark(&self.bench, picture, &mut shapes);
        }
        shapes
    }

    fn take_keys(&mut self, ui: &Ui) {
        if pressed(ui, Modifiers::COMMAND, Key::Q) {
            self.ask_to_close();
        }
        for (key, tab) in [(Key::F1, Tab::Prefabs), (Key::F2, Tab::Chunks)] {
            if pressed(ui, Modifiers::NONE, key) {
                self.tab = tab;
            }
        }
        self.panels ^= pressed(ui, Modifiers::NONE, Key::H);
        match self.tab {
            Tab::Prefabs => self.viewer.take_keys(ui, &self.library),
            Tab::Chunks => self.take_chunk_keys(ui),
        }
    }

    fn list(&mut self, ui: &mut Ui) {
        if self.tab == Tab::Prefabs {
            return self.viewer.list(ui, &self.library);
        }
        let in_hand = if let Tool::Place { prefab, .. } = &self.bench.tool { prefab.clone() } else { String::new() };
        if let Some(prefab) = self.bench.palette.show(ui, &self.library, &in_hand, false) {
            self.bench.tool = if prefab == in_hand { Tool::Select } else { Tool::Place { prefab, degrees: 0.0 } };
        }
    }

    fn status_bar(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            style::choice(ui, "stereo", 130.0, &mut self.stereo, STEREO_MODES.map(|(mode, name)| (mode, name.to_owned())));
            for (on, name, colour) in [
                (&mut self.gizmos.emitters, "Emitters", Gizmos::EMITTER),
                (&mut self.gizmos.bounds, "Bounds", Gizmos::BOUNDS),
                (&mut self.gizmos.colliders, "Colliders", Gizmos::COLLIDER),
            ] {
                ui.checkbox(on, RichText::new(name).color(theme::colour_of(colour)));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let warnings = &self.warnings;
                if !warnings.is_empty() {
                    let words = RichText::new(style::counted(warnings.len(), "warning")).color(theme::AMBER);
                    self.shows_warnings ^= ui.add(egui::Button::new(words).selected(self.shows_warnings)).clicked();
                }
                let draft = &self.bench.draft;
                let words = match (&self.pack, &draft.file) {
                    (Some(pack), _) if self.tab == Tab::Prefabs => format!("Watching {}: save a file there, and it shows here", pack.display()),
                    (_, Some(file)) if file.known.is_some() => file.path.display().to_string(),
                    (_, Some(file)) => format!("Saving makes {}", file.path.display()),
                    _ => "No pack, so nothing can be saved. Run `ringbreaker new my-pack`, then `ringbreaker edit my-pack`".into(),
                };
                ui.add(egui::Label::new(style::dim(words)).truncate());
            });
        });
    }

    fn captions(&self, ui: &Ui, area: Rect) {
        let hint = match (self.tab, &self.bench.tool) {
            _ if !self.panels => "H shows the panels",
            (Tab::Prefabs, _) => {
                "Drag to orbit  ·  Shift-drag to pan  ·  Wheel to zoom  ·  F frames it  ·  H hides the panels"
            }
            (Tab::Chunks, Tool::Place { .. }) => {
                "Click to place  ·  R turns it  ·  Hold Ctrl to switch snapping  ·  Esc puts it down"
            }
            (Tab::Chunks, Tool::Fly) => "Click where the tug is to start  ·  Esc cancels",
            (Tab::Chunks, _) if self.bench.draft.selection.is_empty() => {
                "Click or drag a box to select  ·  Right-drag to orbit  ·  Middle-drag to pan  ·  Wheel to zoom  ·  T top view"
            }
            (Tab::Chunks, _) => {
                "Drag or arrows to move  ·  R turns  ·  Ctrl+D duplicates  ·  Delete  ·  Shift-click adds  ·  F frames"
            }
        };
        let (painter, foot) = (ui.painter_at(area), area.center_bottom());
        let hint = painter.layout(style::keys(hint), theme::regular(13.0), theme::DIM, area.width() - 24.0);
        let plate = Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, 8.0), hint.size());
        painter.rect_filled(plate.expand2(vec2(8.0, 3.0)), 3.0, theme::PANEL);
        painter.galley(plate.min, hint, theme::DIM);
        if let Some(spot) = self.bench.spot.filter(|_| self.tab == Tab::Chunks) {
            let place = format!("({}, {})", super::text::short(spot.x), super::text::short(spot.y));
            theme::text(
                &painter,
                area.right_top() + vec2(-10.0, 8.0),
                Align2::RIGHT_TOP,
                &place,
                theme::regular(13.0),
                theme::DIM,
            );
        }
        if let Some((words, colour)) = &self.notice.0 {
            theme::caption(&painter, foot - vec2(0.0, 62.0), words, *colour);
        }
    }
}

fn show_diagnostics(ui: &Ui, area: Rect, heading: &str, colour: egui::Color32, faults: &[Diagnostic]) {
    const MARGIN_POINTS: f32 = 10.0;
    let frame = style::side().stroke((1.5, colour)).corner_radius(3.0);
    egui::Area::new(egui::Id::unique("faults")).fixed_pos(area.min + egui::Vec2::splat(MARGIN_POINTS)).show(
        ui.ctx(),
        |ui| {
            frame.show(ui, |ui| {
                ui.set_width((area.width() - MARGIN_POINTS * 2.0 - frame.total_margin().sum().x).max(0.0));
                ui.set_max_height(area.height() * 0.4);
                ui.label(RichText::new(heading).font(theme::bold(15.0)).color(colour));
                egui::ScrollArea::both().auto_shrink([false, true]).show(ui, |ui| {
                    for fault in faults {
                        let (message, quote) = fault.rendered.split_once('\n').unwrap_or((&fault.rendered, ""));
                        ui.add(egui::Label::new(message).wrap().selectable(true));
                        let text = RichText::new(quote).font(egui::FontId::monospace(12.0)).color(theme::DIM);
                        ui.add(egui::Label::new(text).extend().selectable(true));
                    }
                });
            });
        },
    );
}
