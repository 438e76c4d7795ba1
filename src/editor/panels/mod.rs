//! The editor's window, in egui: the bars round the viewport, and what is shown over it.

mod canvas;
mod chunk_panel;
mod dialogs;
mod prefab_canvas;
mod prefab_panel;
mod toolbar;

use super::document::DefinitionKey;
use super::document::text::format_point;
use super::inspector::{Inspected, inspect};
use super::state::{AfterSave, Editor, EditorRequest, EditorTab};
use super::tools::ChunkTool;
use super::widgets::{Viewport, navigation_pressed, pressed, style};
use crate::content::EffectId;
use crate::editor::prelude::*;
use egui::{Align2, Sense, vec2};

const LIST_POINTS: f32 = 196.0;
const DETAIL_POINTS: f32 = 324.0;
/// The share of the window that the inspector takes where there is little to see beside it.
const WIDE_SHARE: f32 = 0.44;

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
    (editor.tools.hovered, editor.prefab.hovered) = (None, None);
    let saves = pressed(ui, Modifiers::COMMAND, Key::S);
    finish_typing(ui, saves);
    follow_prefab(editor);
    take_keys(editor, ui);
    if editor.panels {
        show_panels(editor, ui, sim);
    }
    follow_prefab(editor);
    let area = ui.available_rect_before_wrap();
    let response = ui.interact(area, egui::Id::unique("viewport"), Sense::click_and_drag());
    match editor.tab {
        EditorTab::Prefabs => {
            let outcome = prefab_canvas::show(editor, ui, &response, sim, viewport);
            editor.notice.report_error(outcome);
        }
        EditorTab::Chunks => canvas::show(editor, ui, &response, viewport),
        EditorTab::Definitions => viewport.control_camera(ui, &response, &mut editor.browser.orbit, true),
    }
    if !ui.input(|input| input.pointer.primary_down()) {
        editor.draft.end_gesture();
    }
    if saves {
        editor.save(false, AfterSave::Stay);
    }
    captions(editor, ui, area);
    if let Some(Faults(errors)) = editor.draft.faults.as_ref().or(editor.errors.as_ref()) {
        let count = style::counted(errors.len(), "fault");
        let heading = format!("The pack has {count}. What you see is the last content that had none.");
        show_diagnostics(ui, area, &heading, theme::RED, errors);
    } else if editor.shows_warnings && !editor.warnings.is_empty() {
        let heading = "As last saved, the pack works, but perhaps not as you meant.";
        show_diagnostics(ui, area, heading, theme::AMBER, &editor.warnings);
    }
    dialogs::show(editor, ui.ctx());
}

/// An edit or an undo may have changed the prefab, or taken it away.
fn follow_prefab(editor: &mut Editor) {
    let content = &editor.draft.content;
    if content.find("Prefab", &editor.viewer.prefab).is_none() {
        editor.viewer.follow(content, content);
    }
    editor.prefab.follow(&editor.draft, &editor.viewer.prefab);
}

fn show_panels(editor: &mut Editor, ui: &mut Ui, sim: &Sim) {
    Panel::top("tools").frame(style::bar()).show(ui, |ui| ui.horizontal(|ui| toolbar::show(editor, ui)));
    Panel::bottom("status").frame(style::bar()).show(ui, |ui| ui.horizontal(|ui| status_bar(editor, ui)));
    let (tab, width) = (editor.tab, ui.available_width());
    Panel::left("list").frame(style::side()).resizable(false).exact_size(LIST_POINTS).show(ui, |ui| list(editor, ui));
    follow_prefab(editor);
    let points = if tab == EditorTab::Definitions { width * WIDE_SHARE } else { DETAIL_POINTS };
    let detail = Panel::right(("detail", tab as u8)).frame(style::side()).resizable(true).default_size(points);
    let outcome = detail.size_range(DETAIL_POINTS..=(width * 0.6).max(DETAIL_POINTS)).show(ui, |ui| match tab {
        EditorTab::Prefabs => prefab_panel::show(editor, ui),
        EditorTab::Chunks => chunk_panel::show(ui, &mut editor.tools, &mut editor.draft),
        EditorTab::Definitions => definition_panel(editor, ui, sim),
    });
    editor.notice.report_error(outcome.inner).flatten().into_iter().for_each(|key| editor.show(key));
    if tab != EditorTab::Definitions {
        Panel::top("viewport tools").frame(style::bar()).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| match tab {
                EditorTab::Prefabs => prefab_canvas::tool_bar(editor, ui, sim),
                _ => toolbar::chunk_bar(editor, ui),
            })
        });
    }
}

fn definition_panel(editor: &mut Editor, ui: &mut Ui, sim: &Sim) -> Result<Option<DefinitionKey>> {
    let key = editor.browser.key.clone();
    if let Some(effect) = EffectId::named(sim.catalog(), &key.id).filter(|_| key.is("Effect"))
        && ui.button("Play it").clicked()
    {
        editor.requests.push(EditorRequest::Cheat(Cheat::Cue(effect, editor.browser.stage())));
        editor.viewer.wake(sim);
    }
    inspect(ui, &mut editor.draft, Inspected::new(&key, &[]))
}

/// What is drawn between the world and the panels.
pub fn overlay(editor: &Editor, viewport: Viewport) -> Vec<Shape> {
    let debug = &viewport.view.camera.debug;
    let gizmos = debug.lines.iter().filter(|_| debug.x_ray);
    let mut shapes = Vec::from_iter(gizmos.filter_map(|it| viewport.line(it.ends, 1.2, theme::colour_of(it.colour))));
    if editor.tab == EditorTab::Chunks {
        canvas::draw_overlay(&editor.tools, &editor.draft, viewport, &mut shapes);
    }
    shapes
}

fn take_keys(editor: &mut Editor, ui: &Ui) {
    if pressed(ui, Modifiers::COMMAND, Key::Q) {
        editor.ask_to_close();
    }
    for (tab, _, key) in toolbar::TABS {
        if navigation_pressed(ui, Modifiers::NONE, key) {
            editor.tab = tab;
        }
    }
    editor.panels ^= pressed(ui, Modifiers::NONE, Key::H);
    let is_down = ui.input(|input| input.pointer.primary_down());
    if is_down || editor.tools.is_pressed() || editor.prefab.held().is_some() {
        return;
    }
    if pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(ui, Modifiers::COMMAND, Key::Y) {
        editor.undo(true);
    } else if pressed(ui, Modifiers::COMMAND, Key::Z) {
        editor.undo(false);
    } else if pressed(ui, Modifiers::COMMAND, Key::N) {
        editor.dialog = Some(dialogs::new_definition(&editor.draft.content, editor.subject()));
    }
    let outcome = match editor.tab {
        EditorTab::Prefabs => prefab_canvas::take_shortcuts(editor, ui),
        EditorTab::Chunks => canvas::take_shortcuts(editor, ui),
        EditorTab::Definitions => Ok(()),
    };
    editor.notice.report_error(outcome);
}

fn list(editor: &mut Editor, ui: &mut Ui) {
    match editor.tab {
        EditorTab::Prefabs => return editor.viewer.list(ui, &editor.draft.content, editor.prefab.selection.is_empty()),
        EditorTab::Definitions => return editor.browser.show(ui, &editor.draft.content),
        EditorTab::Chunks => {}
    }
    let tools = &mut editor.tools;
    let held = if let ChunkTool::Place { prefab, .. } = &tools.tool { prefab.as_str() } else { "" };
    if let Some(prefab) = tools.palette.show(ui, &editor.draft.content, held, false) {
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
            let unsaved = Vec::from_iter(editor.draft.files.dirty().map(|(path, _)| path.display().to_string()));
            let words = match &editor.draft.pack {
                None => {
                    "No pack, so nothing can be saved. Run `ringbreaker new my-pack`, then `ringbreaker edit my-pack`"
                        .into()
                }
                Some(_) if !unsaved.is_empty() => format!("Unsaved: {}", unsaved.join(", ")),
                Some(pack) => format!("Watching {}: save a file there, and it shows here", pack.display()),
            };
            ui.add(egui::Label::new(style::dim(words)).truncate());
        });
    });
}

fn captions(editor: &Editor, ui: &Ui, area: Rect) {
    let hint = match (editor.tab, &editor.tools.tool) {
        _ if !editor.panels => "H shows the panels",
        (EditorTab::Definitions, _) => "Point at a field's name to read what it does",
        (EditorTab::Prefabs, _) if editor.prefab.mode.is_none() => {
            "Click a piece to knock it out  ·  Shift+R stands it up again"
        }
        (EditorTab::Prefabs, _) if editor.prefab.selection.is_empty() => {
            "Click to select  ·  Drag to orbit  ·  Shift-drag to pan  ·  Wheel to zoom  ·  F frames"
        }
        (EditorTab::Prefabs, _) => "Drag a handle  ·  Click again for what is behind  ·  Shift-click adds  ·  Esc",
        (EditorTab::Chunks, ChunkTool::Area) => "Drag from one corner of the area to the other  ·  Esc cancels",
        (EditorTab::Chunks, ChunkTool::Select) if editor.tools.area.is_some() => {
            "Drag it to move it  ·  Drag a handle to resize it  ·  Ctrl+D duplicates  ·  Delete"
        }
        (EditorTab::Chunks, ChunkTool::Place { .. }) => {
            "Click to place  ·  R turns it  ·  Hold Ctrl to switch snapping  ·  Esc puts it down"
        }
        (EditorTab::Chunks, ChunkTool::Fly) => "Click where the tug is to start  ·  Esc cancels",
        (EditorTab::Chunks, _) if editor.draft.selection.is_empty() => {
            "Click or drag a box to select  ·  Right-drag to orbit  ·  Middle-drag to pan  ·  Wheel to zoom  ·  T top view"
        }
        (EditorTab::Chunks, _) => {
            "Drag or arrows to move  ·  R turns  ·  Ctrl+D duplicates  ·  Delete  ·  Shift-click adds  ·  F frames"
        }
    };
    let (painter, foot) = (ui.painter_at(area), area.center_bottom());
    style::plate(&painter, foot - vec2(0.0, 8.0), Align2::CENTER_BOTTOM, &style::keys(hint), theme::DIM);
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
