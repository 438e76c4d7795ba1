//! The chunk editor's tools, and what the pointer does with them.

use super::document::{ChunkEdit, Draft, Selection, text::PlacementText};
use super::prelude::*;
use super::widgets::{PrefabList, Viewport};
use crate::content::{TILE_METRES, TileBox, snap_to_tiles};
use std::f32::consts::FRAC_PI_2;

/// The tug arrives from the left, and across the ring is down the picture.
const OVERVIEW: Orbit = Orbit { target: Vec3::new(12.0, 0.0, 16.0), yaw: FRAC_PI_2, pitch: 1.0, distance: 460.0 };

/// The pointer puts nothing further than this from the chunk's centre.
const FARTHEST_METRES: f32 = CHUNK_METRES;

/// A press becomes a drag after this many points.
const DRAG_POINTS: f32 = 4.0;

#[derive(Clone, PartialEq)]
pub enum ChunkTool {
    /// Clicks select lines, and drags move them.
    Select,
    /// Each click adds a line with this prefab.
    Place { prefab: String, degrees: f32 },
    /// The next click starts a flight.
    Fly,
}

pub struct Snap {
    pub on: bool,
    pub metres: f32,
    pub degrees: f32,
}

/// A thing under the pointer.
#[derive(Clone, Copy)]
pub struct Hit {
    pub line: usize,
    is_twin: bool,
    tiles: Option<TileBox>,
    point: Vec3,
}

struct PointerPress {
    from: Pos2,
    is_drag: bool,
    /// What is held, with its line's `at`. Otherwise a box is being drawn.
    held: Option<(Hit, Vec2)>,
    /// What a box adds to.
    kept: Selection,
}

pub struct ChunkTools {
    pub draft: Draft,
    pub orbit: Orbit,
    pub palette: PrefabList,
    pub tool: ChunkTool,
    pub snap: Snap,
    /// The line under the pointer, in the picture or in the list.
    pub hovered: Option<usize>,
    /// Where a click would put something.
    pub spot: Option<Vec2>,
    pub selection_box: Option<Rect>,
    press: Option<PointerPress>,
}

impl ChunkTools {
    pub fn new(draft: Draft) -> ChunkTools {
        let (orbit, tool, snap) = (OVERVIEW, ChunkTool::Select, Snap { on: true, metres: 2.0, degrees: 15.0 });
        let (palette, hovered, spot, selection_box, press) = Default::default();
        ChunkTools { draft, orbit, palette, tool, snap, hovered, spot, selection_box, press }
    }

    pub fn open(&mut self, draft: Draft) {
        (self.draft, self.orbit, self.tool) = (draft, OVERVIEW, ChunkTool::Select);
        self.end_drag();
    }

    /// Ends a drag where it is.
    pub fn end_drag(&mut self) {
        (self.press, self.selection_box) = (None, None);
        self.draft.end_gesture();
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    fn held_prefab(&self) -> Option<(PrefabId, f32)> {
        let ChunkTool::Place { prefab, degrees } = &self.tool else { return None };
        Some((PrefabId::named(&self.draft.layout.catalog, prefab)?, *degrees))
    }

    /// What a click would place, or the tug that it would start.
    pub fn ghost(&self) -> Option<(PrefabId, Pose)> {
        let layout = &self.draft.layout;
        let tug = layout.tug().filter(|_| self.tool == ChunkTool::Fly).map(|tug| (tug.prefab, 0.0, tug.hover));
        let (prefab, degrees, height) =
            self.held_prefab().map(|(id, turn)| (id, turn, layout.catalog[id].height)).or(tug)?;
        let pose = Pose::upright(raised(self.spot?, height), degrees.to_radians());
        Some((prefab, snap_to_tiles(&layout.catalog[prefab], pose)))
    }

    /// The tiles that the prefab being placed would cover.
    pub fn held_tiles(&self) -> Option<TileBox> {
        let (prefab, degrees) = self.held_prefab()?;
        TileBox::of(&self.draft.layout.catalog[prefab], self.spot.unwrap_or_default(), degrees.to_radians())
    }

    /// Ctrl turns snapping on or off for as long as it is held.
    fn snapped(&self, point: Vec2, tiles: Option<TileBox>, keys: Modifiers) -> Vec2 {
        let point = point.clamp(Vec2::splat(-FARTHEST_METRES), Vec2::splat(FARTHEST_METRES));
        match (tiles, self.snap.on != keys.command) {
            (Some(tiles), _) => tiles.nearest_to(point).centre(),
            (None, true) => (point / self.snap.metres).round() * self.snap.metres,
            (None, false) => (point * 10.0).round() / 10.0,
        }
    }

    fn hit(&self, viewport: Viewport, pointer: Pos2) -> Option<Hit> {
        let (ray, layout) = (viewport.ray(pointer), &self.draft.layout);
        let hits = layout.things.iter().filter_map(|thing| Some((layout.raycast(thing, ray)?, thing)));
        let (metres, thing) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (tiles, point) = (layout.tiles_of(thing), ray.from + ray.way * metres);
        Some(Hit { line: thing.line, is_twin: thing.is_twin, tiles, point })
    }

    pub fn hover(&mut self, viewport: Viewport, pointer: Option<Pos2>, keys: Modifiers) {
        let prefab = self.held_prefab().map(|(id, _)| &self.draft.layout.catalog[id]);
        let ground = pointer.and_then(|at| viewport.ray(at).at_height(prefab.map_or(0.0, |it| it.height)));
        self.spot = ground.map(|at| self.snapped(flat(at), self.held_tiles(), keys));
        if let Some(pointer) = pointer.filter(|_| self.tool == ChunkTool::Select && self.press.is_none()) {
            self.hovered = self.hit(viewport, pointer).map(|hit| hit.line);
        }
    }

    pub fn press(&mut self, viewport: Viewport, pointer: Pos2, keys: Modifiers) -> Result<()> {
        if let ChunkTool::Place { prefab, degrees } = &self.tool {
            let line = self.spot.map(|spot| PlacementText::new(prefab, spot, *degrees));
            return line.map_or(Ok(()), |line| self.draft.apply(&ChunkEdit::Add(line), None));
        }
        let (hit, selection) = (self.hit(viewport, pointer), &mut self.draft.selection);
        match hit {
            Some(hit) if keys.shift && selection.remove(&hit.line) => return Ok(()),
            Some(hit) if keys.shift || selection.contains(&hit.line) => drop(selection.insert(hit.line)),
            Some(hit) => *selection = [hit.line].into(),
            None if keys.shift => {}
            None => selection.clear(),
        }
        let held = hit.and_then(|hit| Some((hit, self.draft.layout.lines.get(hit.line)?.pair("at"))));
        self.press = Some(PointerPress { from: pointer, is_drag: false, held, kept: selection.clone() });
        Ok(())
    }

    pub fn drag(&mut self, viewport: Viewport, pointer: Pos2, keys: Modifiers) -> Result<()> {
        let Some(press) = &mut self.press else { return Ok(()) };
        press.is_drag |= press.from.distance(pointer) > DRAG_POINTS;
        match press.held {
            _ if !press.is_drag => Ok(()),
            Some((hit, from)) => {
                let Some(ground) = viewport.ray(pointer).at_height(hit.point.y) else { return Ok(()) };
                let side = Vec2::new(1.0, if hit.is_twin { -1.0 } else { 1.0 });
                let middle = hit.tiles.map_or(from, |tiles| tiles.placed_at(from).centre());
                let to = self.snapped(middle + flat(ground - hit.point) * side, hit.tiles, keys);
                let edit = ChunkEdit::Move { by: (to - from) * side, by_twin: hit.is_twin };
                self.draft.apply(&edit, Some(egui::Id::unique("move")))
            }
            None => {
                let (area, layout) = (Rect::from_two_pos(press.from, pointer), &self.draft.layout);
                let inside = |at| viewport.point(at).is_some_and(|at| area.contains(at));
                let boxed = layout.things.iter().filter(|it| inside(layout.bounds_of(it).centre())).map(|it| it.line);
                (self.draft.selection, self.selection_box) = (boxed.chain(press.kept.clone()).collect(), Some(area));
                Ok(())
            }
        }
    }

    /// A click on one of several, without a drag, picks it out alone.
    pub fn release(&mut self, keys: Modifiers) {
        if !keys.shift
            && let Some(PointerPress { is_drag: false, held: Some((hit, _)), .. }) = &self.press
        {
            self.draft.selection = [hit.line].into();
        }
        self.end_drag();
    }

    /// Turns the prefab being placed, or else the selection, by one step. Positive is anticlockwise from above.
    pub fn rotate(&mut self, sign: f32) -> Result<()> {
        let step = if self.snap.on { self.snap.degrees } else { 1.0 };
        let holds_large = self.held_tiles().is_some_and(TileBox::is_large);
        if let ChunkTool::Place { degrees, .. } = &mut self.tool {
            *degrees += sign * if holds_large { 90.0 } else { step };
            return Ok(());
        }
        let has_large = self.selected_tiles().any(TileBox::is_large);
        let is_square = has_large || self.draft.selected().any(PlacementText::is_axis_aligned);
        let degrees = sign * if is_square { 90.0 } else { step };
        let pivot = self.draft.layout.centre_of(self.draft.selection.iter().copied());
        self.draft.apply(&ChunkEdit::Rotate { degrees, pivot }, None)
    }

    fn selected_tiles(&self) -> impl Iterator<Item = TileBox> {
        self.draft.selected_entities().filter_map(|thing| self.draft.layout.tiles_of(thing))
    }

    /// The least move that shows: a step of the grid, or a whole tile.
    fn step_metres(&self) -> f32 {
        let on_tiles = self.selected_tiles().next().is_some();
        let grid = if self.snap.on { self.snap.metres } else { 0.1 };
        if on_tiles { TILE_METRES } else { grid }
    }

    /// `way` has x to the right of the picture and y up it. The move is along or across the ring, whichever is nearer.
    pub fn nudge(&mut self, way: Vec2) -> Result<()> {
        let ahead = crate::math::direction((self.orbit.yaw / FRAC_PI_2).round() * FRAC_PI_2).round();
        let by = (ahead * way.y + ahead.perp() * way.x) * self.step_metres();
        self.draft.apply(&ChunkEdit::Move { by, by_twin: false }, None)
    }

    /// The copies are a tile nearer the middle on each axis, where they can be seen and can stand.
    pub fn duplicate(&mut self) -> Result<()> {
        let centre = self.draft.layout.centre_of(self.draft.selection.iter().copied());
        self.draft.apply(&ChunkEdit::Duplicate(-centre.signum() * TILE_METRES), None)
    }

    /// Shows the selection, or else the whole chunk.
    pub fn frame(&mut self) {
        const LEAST_METRES: f32 = 24.0;
        let selected = self.draft.selected_entities().map(|it| self.draft.layout.bounds_of(it));
        match selected.fold(Aabb::default(), |all, one| all.union(&one)) {
            bounds if bounds.is_empty() => self.orbit = OVERVIEW,
            bounds => self.orbit.frame(&Aabb::around(bounds.centre(), bounds.half().max(Vec3::splat(LEAST_METRES)))),
        }
    }

    /// Looks straight down on the whole chunk, or goes back to the overview from there.
    pub fn switch_top_view(&mut self) {
        let top = Orbit { target: OVERVIEW.target.with_z(0.0), pitch: 1.56, ..OVERVIEW };
        self.orbit = if self.orbit == top { OVERVIEW } else { top };
    }
}
