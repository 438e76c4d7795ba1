//! The editor's window, in egui: the bars round the viewport, and what is shown over it.

mod building_fields;
mod canvas;
mod chunk_panel;
mod dialogs;
mod field_rows;
mod field_specs;
mod inspector;
mod toolbar;

use super::document::text::format_point;
use super::state::{Editor, EditorRequest, EditorTab, PendingAction};
use super::tools::ChunkTool;
use super::widgets::{Viewport, pressed, style};
use crate::editor::prelude::*;
use egui::{Align2, Sense, vec2};

const LIST_POINTS: f32 = 208.0;
const DETAIL_POINTS: f32 = 272.0;

const STEREO_MODES: [(StereoMode, &str); 5] = [
    (StereoMode::Off, "Stereo off"),
    (StereoMode::SideBySide, "Side by side"),
    (StereoMode::Cross, "Cross-eyed"),
    (StereoMode::TopBottom, "Top and bottom"),
    (StereoMode::Anaglyph, "Anaglyph"),
];

/// What has been typed counts before a save, and before a press elsewhere can select another line for it to go to.
fn finish_typing(ui: &Ui, saves: bool) {
    let Some(field) = ui.memory(|memory| memory.focused()) else { return };
    let press = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.any_pressed()));
    if saves || press.zip(ui.ctx().read_response(field)).is_some_and(|(at, field)| !field.rect.contains(at)) {
        ui.memory_mut(|memory| memory.surrender_focus(field));
    }
}

pub fn show(editor: &mut Editor, ui: &mut Ui, sim: &Sim, viewport: Viewport) {
    let is_press =
        |it: &Event| matches!(it, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. });
    if ui.input(|input| input.events.iter().any(is_press)) {
        editor.notice.0 = None;
    }
    editor.tools.hovered = None;
    let saves = pressed(ui, Modifiers::COMMAND, Key::S);
    finish_typing(ui, saves);
    take_keys(editor, ui);
    if editor.panels {
        Panel::top("tools").frame(style::bar()).show(ui, |ui| ui.horizontal(|ui| toolbar::show(editor, ui)));
        Panel::bottom("status").frame(style::bar()).show(ui, |ui| ui.horizontal(|ui| status_bar(editor, ui)));
        let side = |panel: Panel, points| panel.frame(style::side()).resizable(false).exact_size(points);
        side(Panel::left("list"), LIST_POINTS).show(ui, |ui| list(editor, ui));
        side(Panel::right("detail"), DETAIL_POINTS).show(ui, |ui| match editor.tab {
            EditorTab::Prefabs => {
                let cheats = editor.viewer.panel(ui, &editor.content, sim);
                editor.requests.extend(cheats.into_iter().map(EditorRequest::Cheat));
            }
            EditorTab::Chunks => drop(editor.notice.report_error(chunk_panel::show(ui, &mut editor.tools))),
        });
    }
    let area = ui.available_rect_before_wrap();
    let response = ui.interact(area, egui::Id::unique("viewport"), Sense::click_and_drag());
    match editor.tab {
        EditorTab::Prefabs => viewport.control_camera(ui, &response, &mut editor.viewer.orbit, true),
        EditorTab::Chunks => canvas::show(editor, ui, &response, viewport),
    }
    if saves && (editor.tab == EditorTab::Chunks || editor.tools.draft.is_dirty()) {
        editor.save(false, PendingAction::Stay);
    }
    captions(editor, ui, area);
    if let Some(Faults(errors)) = &editor.errors {
        let count = style::counted(errors.len(), "fault");
        let heading = format!("The pack has {count}. What you see is the last content that had none.");
        show_diagnostics(ui, area, &heading, theme::RED, errors);
    } else if editor.shows_warnings && !editor.warnings.is_empty() {
        let heading = "As last saved, the pack works, but perhaps not as you meant.";
        show_diagnostics(ui, area, heading, theme::AMBER, &editor.warnings);
    }
    dialogs::show(editor, ui.ctx());
}

/// What is drawn between the world and the panels.
pub fn overlay(editor: &Editor, viewport: Viewport) -> Vec<Shape> {
    let debug = &viewport.view.camera.debug;
    let gizmos = debug.lines.iter().filter(|_| debug.x_ray);
    let mut shapes = Vec::from_iter(gizmos.filter_map(|it| viewport.line(it.ends, 1.2, theme::colour_of(it.colour))));
    if editor.tab == EditorTab::Chunks {
        canvas::draw_overlay(&editor.tools, viewport, &mut shapes);
    }
    shapes
}

fn take_keys(editor: &mut Editor, ui: &Ui) {
    if pressed(ui, Modifiers::COMMAND, Key::Q) {
        editor.ask_to_close();
    }
    for (key, tab) in [(Key::F1, EditorTab::Prefabs), (Key::F2, EditorTab::Chunks)] {
        if pressed(ui, Modifiers::NONE, key) {
            editor.tab = tab;
        }
    }
    editor.panels ^= pressed(ui, Modifiers::NONE, Key::H);
    match editor.tab {
        EditorTab::Prefabs => editor.viewer.take_keys(ui, &editor.content),
        EditorTab::Chunks => canvas::take_shortcuts(editor, ui),
    }
}

fn list(editor: &mut Editor, ui: &mut Ui) {
    if editor.tab == EditorTab::Prefabs {
        return editor.viewer.list(ui, &editor.content);
    }
    let tools = &mut editor.tools;
    let held = if let ChunkTool::Place { prefab, .. } = &tools.tool { prefab.as_str() } else { "" };
    if let Some(prefab) = tools.palette.show(ui, &editor.content, held, false) {
        tools.tool = if prefab == held { ChunkTool::Select } else { ChunkTool::Place { prefab, degrees: 0.0 } };
    }
}

fn status_bar(editor: &mut Editor, ui: &mut Ui) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let modes = STEREO_MODES.map(|(mode, name)| (mode, name.to_owned()));
        style::choice(ui, "stereo", 130.0, &mut editor.stereo, modes);
        for (on, name, colour) in [
            (&mut editor.gizmos.emitters, "Emitters", Gizmos::EMITTER),
            (&mut editor.gizmos.bounds, "Bounds", Gizmos::BOUNDS),
            (&mut editor.gizmos.colliders, "Colliders", Gizmos::COLLIDER),
        ] {
            ui.checkbox(on, RichText::new(name).color(theme::colour_of(colour)));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let warnings = &editor.warnings;
            if !warnings.is_empty() {
                let words = RichText::new(style::counted(warnings.len(), "warning")).color(theme::AMBER);
                editor.shows_warnings ^= ui.add(egui::Button::new(words).selected(editor.shows_warnings)).clicked();
            }
            let draft = &editor.tools.draft;
            let words = match (&editor.pack, &draft.file) {
                (Some(pack), _) if editor.tab == EditorTab::Prefabs => {
                    format!("Watching {}: save a file there, and it shows here", pack.display())
                }
                (_, Some(file)) if file.known.is_some() => file.path.display().to_string(),
                (_, Some(file)) => format!("Saving makes {}", file.path.display()),
                _ => "No pack, so nothing can be saved. Run `ringbreaker new my-pack`, then `ringbreaker edit my-pack`"
                    .into(),
            };
            ui.add(egui::Label::new(style::dim(words)).truncate());
        });
    });
}

fn captions(editor: &Editor, ui: &Ui, area: Rect) {
    let hint = match (editor.tab, &editor.tools.tool) {
        _ if !editor.panels => "H shows the panels",
        (EditorTab::Prefabs, _) => {
            "Drag to orbit  ·  Shift-drag to pan  ·  Wheel to zoom  ·  F frames it  ·  H hides the panels"
        }
        (EditorTab::Chunks, ChunkTool::Place { .. }) => {
            "Click to place  ·  R turns it  ·  Hold Ctrl to switch snapping  ·  Esc puts it down"
        }
        (EditorTab::Chunks, ChunkTool::Fly) => "Click where the tug is to start  ·  Esc cancels",
        (EditorTab::Chunks, _) if editor.tools.draft.selection.is_empty() => {
            "Click or drag a box to select  ·  Right-drag to orbit  ·  Middle-drag to pan  ·  Wheel to zoom  ·  T top view"
        }
        (EditorTab::Chunks, _) => {
            "Drag or arrows to move  ·  R turns  ·  Ctrl+D duplicates  ·  Delete  ·  Shift-click adds  ·  F frames"
        }
    };
    let (painter, foot) = (ui.painter_at(area), area.center_bottom());
    let hint = painter.layout(style::keys(hint), theme::regular(13.0), theme::DIM, area.width() - 24.0);
    let plate = Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, 8.0), hint.size());
    painter.rect_filled(plate.expand2(vec2(8.0, 3.0)), 3.0, theme::PANEL);
    painter.galley(plate.min, hint, theme::DIM);
    if let Some(spot) = editor.tools.spot.filter(|_| editor.tab == EditorTab::Chunks) {
        let corner = area.right_top() + vec2(-10.0, 8.0);
        theme::text(&painter, corner, Align2::RIGHT_TOP, &format_point(spot), theme::regular(13.0), theme::DIM);
    }
    if let Some((words, colour)) = &editor.notice.0 {
        theme::caption(&painter, foot - vec2(0.0, 62.0), words, *colour);
    }
}

fn show_diagnostics(ui: &Ui, area: Rect, heading: &str, colour: egui::Color32, errors: &[Diagnostic]) {
    const MARGIN_POINTS: f32 = 10.0;
    let frame = style::side().stroke((1.5, colour)).corner_radius(3.0);
    let corner = area.min + egui::Vec2::splat(MARGIN_POINTS);
    egui::Area::new(egui::Id::unique("faults")).fixed_pos(corner).show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width((area.width() - MARGIN_POINTS * 2.0 - frame.total_margin().sum().x).max(0.0));
            ui.set_max_height(area.height() * 0.4);
            ui.label(RichText::new(heading).font(theme::bold(15.0)).color(colour));
            egui::ScrollArea::both().auto_shrink([false, true]).show(ui, |ui| {
                for error in errors {
                    let (message, quote) = error.rendered.split_once('\n').unwrap_or((&error.rendered, ""));
                    ui.add(egui::Label::new(message).wrap().selectable(true));
                    let text = RichText::new(quote).font(egui::FontId::monospace(12.0)).color(theme::DIM);
                    ui.add(egui::Label::new(text).extend().selectable(true));
                }
            });
        });
    });
}
