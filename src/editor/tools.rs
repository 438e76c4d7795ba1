//! The chunk editor's tools, and what the pointer does with them.

use super::areas::{Area, Grip, areas_of, path_of_area};
use super::document::{ChunkEdit, ChunkLayout, Draft, FieldEdit, Operation, Selection, text::PlacementText};
use super::prelude::*;
use super::widgets::{PrefabList, Snap, Viewport};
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
    /// A drag draws a trigger area.
    Area,
    /// The next click starts a flight.
    Fly,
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

pub enum AreaDrag {
    /// Between these corners.
    New([Vec2; 2]),
    /// With the area as it was, and the point of the floor that was pressed.
    Held(Grip, Area, Vec2),
}

pub struct ChunkTools {
    pub orbit: Orbit,
    pub palette: PrefabList,
    pub tool: ChunkTool,
    pub snap: Snap,
    /// The line under the pointer, in the picture or in the list.
    pub hovered: Option<usize>,
    /// Where a click would put something.
    pub spot: Option<Vec2>,
    pub selection_box: Option<Rect>,
    /// The area that is selected, in place of any lines.
    pub area: Option<usize>,
    pub area_drag: Option<AreaDrag>,
    press: Option<PointerPress>,
}

impl ChunkTools {
    pub fn new() -> ChunkTools {
        let (orbit, tool, snap) = (OVERVIEW, ChunkTool::Select, Snap { on: true, metres: 2.0, degrees: 15.0 });
        let (palette, hovered, spot, selection_box, area, area_drag, press) = Default::default();
        ChunkTools { orbit, palette, tool, snap, hovered, spot, selection_box, area, area_drag, press }
    }

    /// For another chunk.
    pub fn start_afresh(&mut self) {
        (self.area, self.orbit, self.tool) = (None, OVERVIEW, ChunkTool::Select);
        self.end_drag();
    }

    /// Ends a drag where it is.
    pub fn end_drag(&mut self) {
        (self.press, self.selection_box, self.area_drag) = (None, None, None);
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some() || self.area_drag.is_some()
    }

    fn held_prefab(&self, layout: &ChunkLayout) -> Option<(PrefabId, f32)> {
        let ChunkTool::Place { prefab, degrees } = &self.tool else { return None };
        Some((PrefabId::named(&layout.catalog, prefab)?, *degrees))
    }

    /// What a click would place, or the tug that it would start.
    pub fn ghost(&self, layout: &ChunkLayout) -> Option<(PrefabId, Pose)> {
        let tug = layout.tug().filter(|_| self.tool == ChunkTool::Fly).map(|tug| (tug.prefab, 0.0, tug.hover));
        let (prefab, degrees, height) =
            self.held_prefab(layout).map(|(id, turn)| (id, turn, layout.catalog[id].height)).or(tug)?;
        let pose = Pose::upright(raised(self.spot?, height), degrees.to_radians());
        Some((prefab, snap_to_tiles(&layout.catalog[prefab], pose)))
    }

    /// The tiles that the prefab being placed would cover.
    pub fn held_tiles(&self, layout: &ChunkLayout) -> Option<TileBox> {
        let (prefab, degrees) = self.held_prefab(layout)?;
        TileBox::of(&layout.catalog[prefab], self.spot.unwrap_or_default(), degrees.to_radians())
    }

    fn snapped(&self, point: Vec2, tiles: Option<TileBox>, keys: Modifiers) -> Vec2 {
        let point = point.clamp(Vec2::splat(-FARTHEST_METRES), Vec2::splat(FARTHEST_METRES));
        match (tiles, self.snap.is_on(keys)) {
            (Some(tiles), _) => tiles.nearest_to(point).centre(),
            (None, true) => (point / self.snap.metres).round() * self.snap.metres,
            (None, false) => (point * 10.0).round() / 10.0,
        }
    }

    fn hit(draft: &Draft, viewport: Viewport, pointer: Pos2) -> Option<Hit> {
        let (ray, layout) = (viewport.ray(pointer), &draft.layout);
        let hits = layout.things.iter().filter_map(|thing| Some((layout.raycast(thing, ray)?, thing)));
        let (metres, thing) = hits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (tiles, point) = (layout.tiles_of(thing), ray.from + ray.way * metres);
        Some(Hit { line: thing.line, is_twin: thing.is_twin, tiles, point })
    }

    pub fn hover(&mut self, draft: &Draft, viewport: Viewport, pointer: Option<Pos2>, keys: Modifiers) {
        let prefab = self.held_prefab(&draft.layout).map(|(id, _)| &draft.layout.catalog[id]);
        let ground = pointer.and_then(|at| viewport.ray(at).at_height(prefab.map_or(0.0, |it| it.height)));
        self.spot = ground.map(|at| self.snapped(flat(at), self.held_tiles(&draft.layout), keys));
        if let Some(pointer) = pointer.filter(|_| self.tool == ChunkTool::Select && self.press.is_none()) {
            self.hovered = ChunkTools::hit(draft, viewport, pointer).map(|hit| hit.line);
        }
    }

    pub fn press(&mut self, draft: &mut Draft, viewport: Viewport, pointer: Pos2, keys: Modifiers) -> Result<()> {
        if let ChunkTool::Place { prefab, degrees } = &self.tool {
            let line = self.spot.map(|spot| PlacementText::new(prefab, spot, *degrees));
            return line.map_or(Ok(()), |line| draft.apply(&ChunkEdit::Add(line), None));
        }
        if self.press_area(draft, viewport, pointer) {
            draft.selection.clear();
            return Ok(());
        }
        let (hit, selection) = (ChunkTools::hit(draft, viewport, pointer), &mut draft.selection);
        match hit {
            Some(hit) if keys.shift && selection.remove(&hit.line) => return Ok(()),
            Some(hit) if keys.shift || selection.contains(&hit.line) => drop(selection.insert(hit.line)),
            Some(hit) => *selection = [hit.line].into(),
            None if keys.shift => {}
            None => selection.clear(),
        }
        let held = hit.and_then(|hit| Some((hit, draft.layout.lines.get(hit.line)?.pair("at"))));
        self.press = Some(PointerPress { from: pointer, is_drag: false, held, kept: selection.clone() });
        Ok(())
    }

    pub fn drag(&mut self, draft: &mut Draft, viewport: Viewport, pointer: Pos2, keys: Modifiers) -> Result<()> {
        if self.area_drag.is_some() {
            return self.drag_area(draft, viewport, pointer, keys);
        }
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
                draft.apply(&edit, Some(egui::Id::unique("move")))
            }
            None => {
                let (area, layout) = (Rect::from_two_pos(press.from, pointer), &draft.layout);
                let inside = |at| viewport.point(at).is_some_and(|at| area.contains(at));
                let boxed = layout.things.iter().filter(|it| inside(layout.bounds_of(it).centre())).map(|it| it.line);
                (draft.selection, self.selection_box) = (boxed.chain(press.kept.clone()).collect(), Some(area));
                Ok(())
            }
        }
    }

    /// True if the press starts a new area, or takes hold of one.
    fn press_area(&mut self, draft: &Draft, viewport: Viewport, pointer: Pos2) -> bool {
        let (areas, ground) = (areas_of(draft), viewport.ray(pointer).at_height(0.0).map(flat));
        let grip_of = |nth: usize| {
            let (area, is_selected) = (areas.get(nth)?, self.area == Some(nth));
            let is_inside = is_selected && area.contains(ground?) && self.hovered.is_none();
            let grip = area.grip_at(viewport, pointer, is_selected).or(is_inside.then_some(Grip::Whole))?;
            Some((nth, AreaDrag::Held(grip, area.clone(), ground?)))
        };
        (self.area, self.area_drag) = match self.tool {
            ChunkTool::Area => (None, self.spot.map(|spot| AreaDrag::New([spot; 2]))),
            _ => self.area.into_iter().chain(0..areas.len()).find_map(grip_of).unzip(),
        };
        self.area_drag.is_some()
    }

    fn drag_area(&mut self, draft: &mut Draft, viewport: Viewport, pointer: Pos2, keys: Modifiers) -> Result<()> {
        let Some(ground) = viewport.ray(pointer).at_height(0.0).map(flat) else { return Ok(()) };
        let (spot, snapped) = (self.snapped(ground, None, keys), |by| self.snapped(by, None, keys));
        let (before, after) = match &self.area_drag {
            Some(AreaDrag::Held(Grip::Whole, area, from)) => {
                (area, Area { at: area.at + snapped(ground - *from), ..area.clone() })
            }
            Some(AreaDrag::Held(Grip::Sides(sides), area, _)) => (area, area.resized(*sides, spot)),
            Some(AreaDrag::New([from, _])) => {
                self.area_drag = Some(AreaDrag::New([*from, spot]));
                return Ok(());
            }
            None => return Ok(()),
        };
        let edits = after.edits_from(before, self.area.unwrap_or_default());
        draft.edit(&draft.chunk_key(), &edits, Some(egui::Id::unique("area")))
    }

    fn add_area(&mut self, draft: &mut Draft, area: &Area) -> Result<()> {
        draft.edit(&draft.chunk_key(), &[area.edit_to_add()], None)?;
        (self.tool, self.area) = (ChunkTool::Select, areas_of(draft).len().checked_sub(1));
        Ok(())
    }

    fn selected_area(&self, draft: &Draft) -> Option<(usize, Area)> {
        Some((self.area?, areas_of(draft).into_iter().nth(self.area?)?))
    }

    /// A click on one of several, without a drag, picks it out alone.
    pub fn release(&mut self, draft: &mut Draft, keys: Modifiers) -> Result<()> {
        if let Some(AreaDrag::New(corners)) = self.area_drag.take() {
            // A click alone makes one that can be seen.
            let corners =
                if corners[0] == corners[1] { [corners[0] - TILE_METRES, corners[0] + TILE_METRES] } else { corners };
            return self.add_area(draft, &Area::between(corners, &areas_of(draft)));
        }
        if !keys.shift
            && let Some(PointerPress { is_drag: false, held: Some((hit, _)), .. }) = &self.press
        {
            draft.selection = [hit.line].into();
        }
        self.end_drag();
        Ok(())
    }

    /// Turns the prefab being placed, or else the selection, by one step. Positive is anticlockwise from above.
    pub fn rotate(&mut self, draft: &mut Draft, sign: f32) -> Result<()> {
        let step = if self.snap.on { self.snap.degrees } else { 1.0 };
        let holds_large = self.held_tiles(&draft.layout).is_some_and(TileBox::is_large);
        if let ChunkTool::Place { degrees, .. } = &mut self.tool {
            *degrees += sign * if holds_large { 90.0 } else { step };
            return Ok(());
        }
        let has_large = ChunkTools::selected_tiles(draft).any(TileBox::is_large);
        let is_square = has_large || draft.selected().any(PlacementText::is_axis_aligned);
        let degrees = sign * if is_square { 90.0 } else { step };
        let pivot = draft.layout.centre_of(draft.selection.iter().copied());
        draft.apply(&ChunkEdit::Rotate { degrees, pivot }, None)
    }

    fn selected_tiles(draft: &Draft) -> impl Iterator<Item = TileBox> {
        draft.selected_entities().filter_map(|thing| draft.layout.tiles_of(thing))
    }

    /// Moves the selection by the least that shows: a step of the grid, or a whole tile.
    pub fn nudge(&mut self, draft: &mut Draft, way: Vec2) -> Result<()> {
        let on_tiles = ChunkTools::selected_tiles(draft).next().is_some();
        let by = way * if on_tiles { TILE_METRES } else { self.snap.step_metres() };
        match self.selected_area(draft) {
            Some((nth, area)) => {
                draft.edit(&draft.chunk_key(), &Area { at: area.at + by, ..area.clone() }.edits_from(&area, nth), None)
            }
            None => draft.apply(&ChunkEdit::Move { by, by_twin: false }, None),
        }
    }

    /// The copies are a tile nearer the middle on each axis, where they can be seen and can stand.
    pub fn duplicate(&mut self, draft: &mut Draft) -> Result<()> {
        if let Some((_, area)) = self.selected_area(draft) {
            let corners = [-Vec2::ONE, Vec2::ONE].map(|side| area.point(side) - area.at.signum() * TILE_METRES);
            return self.add_area(draft, &Area::between(corners, &areas_of(draft)));
        }
        let centre = draft.layout.centre_of(draft.selection.iter().copied());
        draft.apply(&ChunkEdit::Duplicate(-centre.signum() * TILE_METRES), None)
    }

    pub fn delete(&mut self, draft: &mut Draft) -> Result<()> {
        match self.area.take() {
            Some(nth) => draft.edit(&draft.chunk_key(), &[FieldEdit::new(&path_of_area(nth), Operation::Remove)], None),
            None => draft.apply(&ChunkEdit::Delete, None),
        }
    }

    /// Shows the selection, or else the whole chunk.
    pub fn frame(&mut self, draft: &Draft) {
        const LEAST_METRES: f32 = 24.0;
        let selected = draft.selected_entities().map(|it| draft.layout.bounds_of(it));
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
