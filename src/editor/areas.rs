//! A chunk's trigger areas, and drawing, moving and resizing them with the pointer.

use super::document::text::{format_number, format_point, quoted, rounded};
use super::document::{Draft, FieldEdit, Operation, Step};
use super::prelude::*;
use super::widgets::Viewport;
use crate::content::ValueType;

const AREAS: Step = Step::Field("areas");
/// The pointer takes an edge or a corner from this far off.
const REACH_POINTS: f32 = 7.0;
const LEAST_METRES: f32 = 1.0;

#[derive(Clone)]
pub struct Area {
    pub name: String,
    pub at: Vec2,
    pub size: Vec2,
}

/// What of an area the pointer holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Whole,
    /// Each axis is -1 or 1 for the side that moves, or 0 if neither does.
    Sides(Vec2),
}

pub fn path_of_area(nth: usize) -> Vec<Step> {
    vec![AREAS, Step::Entry(nth)]
}

/// Of the open chunk, as they are written.
pub fn areas_of(draft: &Draft) -> Vec<Area> {
    let key = draft.chunk_key();
    let list = draft.content.value_of(&key).and_then(|chunk| chunk.at(&key.kind.fields, &[AREAS]));
    let Some((list, ValueType::List(entry))) = list else { return Vec::new() };
    let areas = list.entries(entry).into_iter().map(|area| {
        let pair = |name| area.get::<(f32, f32)>(name).map_or(Vec2::ZERO, Vec2::from);
        Area { name: area.get("name").unwrap_or_default(), at: pair("at"), size: pair("size") }
    });
    areas.collect()
}

impl Area {
    /// With a name that none of the `others` has.
    pub fn between(corners: [Vec2; 2], others: &[Area]) -> Area {
        let name = (1..).map(|nth| format!("area-{nth}")).find(|name| others.iter().all(|it| it.name != *name));
        let size = (corners[0] - corners[1]).abs().max(Vec2::splat(LEAST_METRES));
        Area { name: name.unwrap_or_default(), at: corners[0].midpoint(corners[1]), size }
    }

    /// `side` is as in a [`Grip`].
    pub fn point(&self, side: Vec2) -> Vec2 {
        self.at + self.size / 2.0 * side
    }

    /// The four corners and the middles of the four sides, in order round it.
    pub fn handles() -> [Vec2; 8] {
        [(1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1)]
            .map(|(x, y)| Vec2::new(x as f32, y as f32))
    }

    /// An area is taken by its outline, so that what stands in it can still be clicked. A selected one has handles.
    pub fn grip_at(&self, viewport: Viewport, pointer: Pos2, is_selected: bool) -> Option<Grip> {
        let on_screen = |side: Vec2| viewport.point(raised(self.point(side), 0.0)).map(|it| Vec3::new(it.x, it.y, 0.0));
        let (sides, pointer) = (Area::handles(), Vec3::new(pointer.x, pointer.y, 0.0));
        let is_near = |ends: [Vec2; 2]| {
            let ends = on_screen(ends[0]).zip(on_screen(ends[1]));
            ends.is_some_and(|ends| crate::math::from_line_squared(ends.into(), pointer) <= REACH_POINTS.powi(2))
        };
        let handle = sides.into_iter().find(|side| is_selected && is_near([*side; 2])).map(Grip::Sides);
        handle.or((0..8).any(|nth| is_near([sides[nth], sides[(nth + 1) % 8]])).then_some(Grip::Whole))
    }

    pub fn contains(&self, point: Vec2) -> bool {
        (point - self.at).abs().cmple(self.size / 2.0).all()
    }

    /// With some sides at a point, and the opposite ones where they were.
    pub fn resized(&self, sides: Vec2, to: Vec2) -> Area {
        let (fixed, moves) = (self.point(-sides), sides.cmpne(Vec2::ZERO));
        let size = Vec2::select(moves, ((to - fixed) * sides).max(Vec2::splat(LEAST_METRES)), self.size);
        Area { name: self.name.clone(), at: fixed + size / 2.0 * sides, size }
    }

    pub fn edit_to_add(&self) -> FieldEdit {
        let (name, at, size) = (quoted(&self.name), format_point(self.at), format_point(self.size));
        FieldEdit::new(&[AREAS], Operation::Push(format!("(name: {name}, at: {at}, size: {size})")))
    }

    /// Writes only the numbers that differ.
    pub fn edits_from(&self, before: &Area, nth: usize) -> Vec<FieldEdit> {
        let pairs = [("at", before.at, self.at), ("size", before.size, self.size)];
        let numbers =
            pairs.into_iter().flat_map(|(name, old, new)| [0, 1].map(|axis| (name, axis, old[axis], new[axis])));
        let set = |(name, axis, _, new)| {
            FieldEdit::new(&[Step::Field(name), Step::Entry(axis)], Operation::Set(format_number(new)))
        };
        numbers
            .filter(|(.., old, new)| rounded(*old) != rounded(*new))
            .map(|it| set(it).under(&path_of_area(nth)))
            .collect()
    }
}
