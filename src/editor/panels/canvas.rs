//! The chunk's viewport: its shortcuts, its pointer and its overlay.

use crate::content::{ChunkKind, TileBox};
use crate::editor::areas::{Area, areas_of};
use crate::editor::document::{ChunkEdit, ChunkLayout, Draft, LayoutItem, solid_bounds, text::splice::on_one_line};
use crate::editor::prelude::*;
use crate::editor::state::{Editor, EditorRequest};
use crate::editor::tools::{AreaDrag, ChunkTool, ChunkTools};
use crate::editor::widgets::{Viewport, arrow_pressed, has_keys, pressed, style};
use crate::view::debug::box_edges;
use egui::Response;

/// More would hide the chunk, and slow the drag.
const MAX_OUTLINES: usize = 2000;

/// A flight that is given no point starts where the tug would arrive.
const ENTRANCE: Vec2 = Vec2::new(-120.0, 0.0);

const AREA_COLOUR: Color32 = Color32::from_rgb(214, 140, 255);

pub fn take_shortcuts(editor: &mut Editor, ui: &Ui) -> Result<()> {
    if pressed(ui, Modifiers::NONE, Key::F5) {
        fly(editor, editor.tools.spot.unwrap_or(ENTRANCE));
    }
    take_keys(ui, &mut editor.tools, &mut editor.draft).and_then(|()| use_clipboard(ui, &mut editor.draft))
}

fn fly(editor: &mut Editor, from: Vec2) {
    editor.tools.end_drag();
    editor.tools.tool = ChunkTool::Select;
    editor.requests.extend(editor.notice.report_error(editor.draft.playtest(from)).map(EditorRequest::Fly));
}

pub fn show(editor: &mut Editor, ui: &Ui, response: &Response, viewport: Viewport) {
    viewport.control_camera(ui, response, &mut editor.tools.orbit, false);
    let (keys, pointer) = ui.input(|input| (input.modifiers, input.pointer.clone()));
    editor.tools.hover(&editor.draft, viewport, response.hover_pos(), keys);
    if response.secondary_clicked() {
        editor.tools.tool = ChunkTool::Select;
    }
    let (tools, draft) = (&mut editor.tools, &mut editor.draft);
    let outcome = match (pointer.latest_pos(), tools.spot) {
        (_, Some(spot)) if tools.tool == ChunkTool::Fly && response.clicked() => return fly(editor, spot),
        _ if tools.tool == ChunkTool::Fly => Ok(()),
        (Some(at), _) if response.hovered() && pointer.primary_pressed() => tools.press(draft, viewport, at, keys),
        (Some(at), _) if pointer.delta() != egui::Vec2::ZERO => tools.drag(draft, viewport, at, keys),
        _ => Ok(()),
    };
    editor.notice.report_error(outcome);
    if !pointer.button_down(PointerButton::Primary) {
        editor.notice.report_error(tools.release(draft, keys));
    }
    draw_areas(tools, draft, &ui.painter_at(response.rect), viewport);
}

fn draw_areas(tools: &ChunkTools, draft: &Draft, painter: &egui::Painter, viewport: Viewport) {
    let mut areas = areas_of(draft);
    if let Some(AreaDrag::New(corners)) = tools.area_drag {
        areas.push(Area::between(corners, &areas));
    }
    for (nth, area) in areas.iter().enumerate() {
        let colour = if tools.area == Some(nth) { theme::AMBER } else { AREA_COLOUR };
        let points =
            Vec::from_iter(Area::handles().into_iter().filter_map(|it| viewport.point(raised(area.point(it), 0.0))));
        if points.len() == Area::handles().len() {
            let corners = points.iter().copied().step_by(2).collect();
            painter.add(Shape::convex_polygon(corners, colour.gamma_multiply(0.13), egui::Stroke::NONE));
        }
        painter.extend(outline(area.at, area.size / 2.0).filter_map(|ends| viewport.line(ends, 1.8, colour)));
        for handle in points.iter().filter(|_| tools.area == Some(nth)) {
            painter.rect_filled(Rect::from_center_size(*handle, egui::Vec2::splat(8.0)), 1.0, colour);
        }
        if let Some(middle) = viewport.point(raised(area.at, 0.0)).filter(|it| painter.clip_rect().contains(*it)) {
            style::plate(painter, middle, egui::Align2::CENTER_CENTER, &area.name, colour);
        }
    }
}

fn take_keys(ui: &Ui, tools: &mut ChunkTools, draft: &mut Draft) -> Result<()> {
    let (plain, shift, command) = (Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND);
    let key = |modifiers, key| pressed(ui, modifiers, key);
    if key(command, Key::A) {
        draft.selection = (0..draft.layout.lines.len()).collect();
    } else if key(command, Key::D) {
        tools.duplicate(draft)?;
    } else if key(plain, Key::Delete) || key(plain, Key::Backspace) {
        tools.delete(draft)?;
    } else if key(shift, Key::R) {
        tools.rotate(draft, -1.0)?;
    } else if key(plain, Key::R) {
        tools.rotate(draft, 1.0)?;
    } else if key(plain, Key::A) {
        tools.tool = ChunkTool::Area;
    } else if key(plain, Key::G) {
        tools.snap.on ^= true;
    } else if key(plain, Key::F) {
        tools.frame(draft);
    } else if key(plain, Key::T) {
        tools.switch_top_view();
    } else if !egui::Popup::is_any_open(ui.ctx())
        && key(plain, Key::Escape)
        && std::mem::replace(&mut tools.tool, ChunkTool::Select) == ChunkTool::Select
    {
        (draft.selection, tools.area) = Default::default();
    }
    arrow_pressed(ui, &tools.orbit).map_or(Ok(()), |way| tools.nudge(draft, way))
}

/// Lines are copied as RON, so that they can go to another chunk, or to and from a text editor.
fn use_clipboard(ui: &Ui, draft: &mut Draft) -> Result<()> {
    for event in ui.input(|input| input.events.clone()).into_iter().filter(|_| has_keys(ui)) {
        if matches!(event, Event::Copy | Event::Cut) && !draft.selection.is_empty() {
            ui.ctx().copy_text(draft.selected().map(|line| format!("{},\n", on_one_line(&line.0))).collect());
        }
        match event {
            Event::Cut => draft.apply(&ChunkEdit::Delete, None)?,
            Event::Paste(text) => {
                draft.apply(&ChunkEdit::Paste(text), None).context("The clipboard's lines do not fit")?
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn draw_overlay(tools: &ChunkTools, draft: &Draft, viewport: Viewport, shapes: &mut Vec<Shape>) {
    let (layout, selection) = (&draft.layout, &draft.selection);
    draw_ground(layout.chunk().kind, viewport, shapes);
    draw_links(layout, viewport, shapes);
    let colour_of = |line: usize| match (selection.contains(&line), tools.hovered == Some(line)) {
        (true, _) => Some(theme::AMBER),
        (_, true) => Some(theme::INK),
        _ => layout.unreachable.contains(&line).then_some(theme::CYAN.gamma_multiply(0.5)),
    };
    for (thing, colour) in layout.things.iter().filter_map(|it| Some((it, colour_of(it.line)?))).take(MAX_OUTLINES) {
        let prefab = &layout.catalog[thing.prefab];
        let colour = colour.gamma_multiply(if thing.is_twin { 0.55 } else { 1.0 });
        // Bounds leave room for parts to spin, so what it collides as fits it better.
        let bounds = Some(solid_bounds(prefab)).filter(|solid| !solid.is_empty()).unwrap_or(prefab.bounds);
        let edges =
            box_edges(|corner| thing.pose.transform_point((bounds.centre() + bounds.half() * corner) * thing.scale));
        // A line to the floor shows where a thing that floats is.
        let plumb = [thing.pose.at, thing.pose.at.with_y(0.0)];
        shapes.extend(edges.into_iter().chain([plumb]).filter_map(|ends| viewport.line(ends, 1.3, colour)));
        shapes.extend(footprint(layout.tiles_of(thing)).filter_map(|ends| viewport.line(ends, 1.0, colour)));
    }
    let held = footprint(tools.spot.and(tools.held_tiles(layout)));
    shapes.extend(held.filter_map(|ends| viewport.line(ends, 1.3, theme::CYAN)));
    for line in draft.selected().filter(|line| line.has("scatter")) {
        let (at, half) = (line.pair("at"), line.pair("scatter.size") / 2.0);
        shapes.extend(outline(at, half).filter_map(|ends| viewport.line(ends, 1.0, theme::AMBER.gamma_multiply(0.5))));
    }
    if let Some(spot) = tools.spot.filter(|_| tools.tool != ChunkTool::Select) {
        let arms =
            [Vec3::X, Vec3::Z].map(|arm| [-1.0, 1.0].map(|end| raised(spot, 0.0) + arm * end * CHUNK_METRES / 16.0));
        shapes.extend(arms.into_iter().filter_map(|ends| viewport.line(ends, 1.0, theme::CYAN)));
    }
    if let Some(area) = tools.selection_box {
        shapes.push(Shape::rect_filled(area, 0.0, theme::AMBER.gamma_multiply(0.08)));
        shapes.push(Shape::rect_stroke(area, 0.0, (1.0, theme::AMBER), egui::StrokeKind::Middle));
    }
}

fn footprint(tiles: Option<TileBox>) -> impl Iterator<Item = [Vec3; 2]> {
    tiles.into_iter().flat_map(|tiles| outline(tiles.centre(), tiles.metres() / 2.0))
}

/// A link is green up to the mast that it reaches. Otherwise it ends on the floor: red, unless it leaves the chunk.
fn draw_links(layout: &ChunkLayout, viewport: Viewport, shapes: &mut Vec<Shape>) {
    let is_mast = |it: &&LayoutItem| layout.catalog[it.prefab].building.as_ref().is_some_and(|it| it.relay.is_some());
    let masts = Vec::from_iter(layout.things.iter().filter(is_mast).take(MAX_OUTLINES));
    let top = |mast: &LayoutItem| mast.pose.at.with_y(layout.catalog[mast.prefab].bounds.max.y);
    for (mast, point) in masts.iter().filter_map(|mast| Some((mast, mast.link?))) {
        let is_reached = |other: &&&LayoutItem| layout.tiles_of(other).is_some_and(|it| it.placed_at(point) == it);
        let (end, colour) = match masts.iter().find(is_reached) {
            Some(other) => (top(other), theme::GREEN),
            None if point.x.abs() > CHUNK_METRES / 2.0 => (raised(point, 0.0), theme::DIM),
            None => (raised(point, 0.0), theme::RED),
        };
        shapes.extend(viewport.line([top(mast), end], 1.3, colour));
    }
}

fn outline(centre: Vec2, half: Vec2) -> impl Iterator<Item = [Vec3; 2]> {
    let signs = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
    let corners = signs.map(|sign| raised(centre + half * Vec2::from(sign), 0.0));
    (0..4).map(move |nth| [corners[nth], corners[(nth + 1) % 4]])
}

/// The chunk's edges, an arrow where the tug arrives, and a grid where there is no floor to go by.
fn draw_ground(kind: ChunkKind, viewport: Viewport, shapes: &mut Vec<Shape>) {
    const GRID_METRES: f32 = 32.0;
    let half = CHUNK_METRES / 2.0;
    let mut draw = |ends, width, colour: Color32| shapes.extend(viewport.line(ends, width, colour));
    outline(Vec2::ZERO, Vec2::splat(half)).for_each(|ends| draw(ends, 1.0, theme::CYAN.gamma_multiply(0.35)));
    let tip = Vec3::X * (-half - 4.0);
    for tail in [Vec3::new(-18.0, 0.0, 0.0), Vec3::new(-7.0, 0.0, 6.0), Vec3::new(-7.0, 0.0, -6.0)] {
        draw([tip + tail, tip], 2.0, theme::CYAN);
    }
    let cells = if kind == ChunkKind::Span { (CHUNK_METRES / GRID_METRES) as u32 } else { 0 };
    for offset in (1..cells).map(|nth| nth as f32 * GRID_METRES - half) {
        for (along, across) in [(Vec3::X, Vec3::Z), (Vec3::Z, Vec3::X)] {
            draw([-half, half].map(|end| along * end + across * offset), 1.0, theme::CYAN.gamma_multiply(0.12));
        }
    }
}
