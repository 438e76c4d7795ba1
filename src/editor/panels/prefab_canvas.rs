//! The prefab's viewport: its tools, its shortcuts, its pointer and what is drawn over it.

use crate::editor::prefab::*;
use crate::editor::prelude::*;
use crate::editor::state::{Editor, EditorRequest};
use crate::editor::widgets::{Viewport, arrow_pressed, pressed, style};
use crate::view::debug::box_edges;
use egui::{Align2, Painter, Response, vec2};

const MODES: [(Option<GizmoMode>, &str, Key, &str); 4] = [
    (Some(GizmoMode::Move), "Move", Key::W, "W"),
    (Some(GizmoMode::Turn), "Turn", Key::E, "E"),
    (Some(GizmoMode::Scale), "Scale", Key::R, "R"),
    (None, "Break", Key::B, "B. A click knocks a piece out of the tower, to see what falls. Nothing is saved"),
];

pub fn take_shortcuts(editor: &mut Editor, ui: &Ui) -> Result<()> {
    let (plain, command) = (Modifiers::NONE, Modifiers::COMMAND);
    let key = |modifiers, key| pressed(ui, modifiers, key);
    editor.viewer.paused ^= key(plain, Key::Space);
    editor.viewer.wants_reset |= key(Modifiers::SHIFT, Key::R);
    editor.prefab.shows_load ^= key(plain, Key::L);
    if !ui.input(|input| input.modifiers.command) && key(plain, Key::F) {
        editor.frame_prefab();
    }
    let (tools, draft) = (&mut editor.prefab, &mut editor.draft);
    tools.mode = MODES.iter().find(|it| key(plain, it.2)).map_or(tools.mode, |it| it.0);
    tools.snap.on ^= key(plain, Key::G);
    if key(command, Key::A) {
        tools.selection = tools.items.iter().map(|item| item.id).collect();
    } else if !egui::Popup::is_any_open(ui.ctx()) && key(plain, Key::Escape) {
        tools.selection.clear();
    }
    if tools.selection.is_empty() {
        Ok(())
    } else if key(command, Key::D) {
        tools.duplicate(draft)
    } else if key(plain, Key::Delete) || key(plain, Key::Backspace) {
        tools.delete(draft)
    } else {
        let up = [(Key::PageUp, Vec3::Y), (Key::PageDown, -Vec3::Y)].into_iter().find(|it| key(plain, it.0));
        let way = arrow_pressed(ui, &editor.viewer.orbit).map(|way| raised(way, 0.0)).or(up.map(|it| it.1));
        way.map_or(Ok(()), |way| tools.transform(draft, Transform::Move(way * tools.snap.step_metres())))
    }
}

/// The bar above the picture.
pub fn tool_bar(editor: &mut Editor, ui: &mut Ui, sim: &Sim) {
    let tools = &mut editor.prefab;
    let is_tower = tools.items.iter().any(|it| matches!(it.id.0, ItemKind::Piece | ItemKind::Storey));
    tools.mode = tools.mode.or((!is_tower).then_some(GizmoMode::Move));
    let why_not = "Only a `structure` or a `stack` has pieces";
    for (mode, name, _, hint) in MODES {
        let button = ui.add_enabled(mode.is_some() || is_tower, Button::new(name).selected(tools.mode == mode));
        tools.mode =
            if button.on_hover_text(hint).on_disabled_hover_text(why_not).clicked() { mode } else { tools.mode };
    }
    let load = ui.add_enabled(is_tower, egui::Checkbox::new(&mut tools.shows_load, "Load"));
    load.on_hover_text("L. Colours each column and slab by the weight that it bears").on_disabled_hover_text(why_not);
    ui.add(egui::Separator::default().vertical().shrink(2.0));
    let cheats = editor.viewer.controls(ui, &editor.draft.content, sim);
    editor.requests.extend(cheats.into_iter().map(EditorRequest::Cheat));
}

pub fn show(editor: &mut Editor, ui: &Ui, response: &Response, sim: &Sim, viewport: Viewport) -> Result<()> {
    let (tools, origin) = (&mut editor.prefab, editor.viewer.origin(&editor.draft.content));
    let (keys, pointer) = ui.input(|input| (input.modifiers, input.pointer.clone()));
    let (hover, was_held) = (response.hover_pos(), tools.held().is_some());
    hover.filter(|_| pointer.primary_pressed()).into_iter().for_each(|at| tools.press(viewport, origin, at));
    let moved = pointer.latest_pos().filter(|_| pointer.delta() != egui::Vec2::ZERO);
    let outcome = moved.map_or(Ok(()), |to| tools.drag(&mut editor.draft, viewport, to, keys));
    tools.follow(&editor.draft, &editor.viewer.prefab);
    if !pointer.primary_down() {
        tools.release();
    }
    if tools.held().is_none() {
        viewport.control_camera(ui, response, &mut editor.viewer.orbit, true);
    }

    let (painter, gizmo) = (ui.painter_at(response.rect), tools.gizmo(origin));
    let handle = tools.held().map(|it| it.0).or_else(|| gizmo?.handle_at(viewport, hover?));
    let ray = hover.filter(|_| handle.is_none() && !response.dragged()).map(|at| viewport.ray(at));
    let pieces = if tools.shows_load || tools.mode.is_none() { standing_pieces(sim) } else { Vec::new() };
    let piece = ray.and_then(|ray| piece_at(&pieces, ray));
    if tools.shows_load {
        draw_load(&painter, viewport, response.rect, &pieces);
    }
    match (tools.mode, ray, piece) {
        (None, _, Some((tower, piece))) => {
            outline(&painter, viewport, piece.pose, piece.size / 2.0, theme::RED);
            if response.clicked() {
                editor.requests.push(EditorRequest::Cheat(Cheat::KnockOut(*tower, piece.pose.at)));
                editor.viewer.wake(sim);
            }
        }
        (Some(_), Some(ray), _) if response.clicked() && !was_held => tools.click(ray, origin, keys.shift),
        (Some(_), Some(ray), _) => tools.hovered = tools.items_on(ray, origin).first().copied(),
        _ => {}
    }
    for item in tools.items.iter().filter(|_| tools.mode.is_some()) {
        let colour = match (tools.selection.contains(&item.id), tools.hovered == Some(item.id)) {
            (true, _) => theme::AMBER,
            (_, true) => theme::INK.gamma_multiply(0.7),
            _ => continue,
        };
        for (nth, pose) in item.boxes().enumerate() {
            let colour = colour.gamma_multiply(if nth == 0 { 1.0 } else { 0.55 });
            outline(&painter, viewport, Pose { at: origin + pose.at, ..pose }, item.bounds.half(), colour);
        }
    }
    gizmo.into_iter().for_each(|gizmo| gizmo.draw(&painter, viewport, handle));
    let words = tools.held().map(|it| it.1.to_owned()).or(piece.map(|it| describe_load(&it.1)));
    if let Some((words, at)) = words.zip(pointer.latest_pos()).filter(|it| !it.0.is_empty()) {
        style::plate(&painter, at + vec2(16.0, 22.0), Align2::LEFT_TOP, &words, theme::INK);
    }
    outcome
}

fn outline(painter: &Painter, viewport: Viewport, pose: Pose, half: Vec3, colour: Color32) {
    let edges = box_edges(|corner| pose.transform_point(half * corner));
    painter.extend(edges.into_iter().filter_map(|ends| viewport.line(ends, 1.3, colour)));
}
