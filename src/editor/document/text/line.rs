//! One entry of a chunk's `place`, as text.

use super::splice;
use super::values::*;
use crate::content::{DefinitionType, RecordType};
use glam::Vec2;
use serde::de::DeserializeOwned;

/// Names a field of a line, such as `turn`, or of a group in it, such as `row.step`.
pub type FieldPath = &'static str;

/// The order that new fields go in, in the group that a field is in.
fn order_of(key: FieldPath) -> Vec<&'static str> {
    let inside = |record: RecordType, name: &str| record.field(name)?.value.record();
    let place = DefinitionType::named("Chunk").and_then(|chunk| chunk.fields.iter().find(|it| it.name == "place"));
    let line = place.and_then(|place| place.value.record());
    let group = key.split_once('.').map_or(line, |(outer, _)| line.and_then(|line| inside(line, outer)));
    group.iter().flat_map(|group| group.fields()).map(|field| field.name).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacementText(pub String);

impl PlacementText {
    pub fn new(prefab: &str, at: Vec2, turn: f32) -> PlacementText {
        let mut line = PlacementText(format!("(prefab: {}, at: {})", quoted(prefab), format_point(at)));
        line.set_angle("turn", turn);
        line
    }

    fn text_of(&self, key: FieldPath) -> Option<&str> {
        key.split('.').try_fold(self.0.as_str(), |group, field| Some(&group[splice::value_span(group, field)?]))
    }

    pub fn has(&self, key: FieldPath) -> bool {
        self.text_of(key).is_some()
    }

    pub fn get<T: DeserializeOwned>(&self, key: FieldPath) -> Option<T> {
        parse(self.text_of(key)?)
    }

    pub fn pair(&self, key: FieldPath) -> Vec2 {
        self.get::<(f32, f32)>(key).map_or(Vec2::ZERO, Vec2::from)
    }

    /// Does nothing if the group that the field is in is absent.
    fn in_group_of(&mut self, key: FieldPath, change: impl FnOnce(&mut String, &str)) {
        let Some((outer, field)) = key.split_once('.') else { return change(&mut self.0, key) };
        if let Some(span) = splice::value_span(&self.0, outer) {
            splice::within(&mut self.0, span, |group| change(group, field));
        }
    }

    /// `None` takes the field out, so that it has its default.
    pub fn set(&mut self, key: FieldPath, value: Option<&str>) {
        self.in_group_of(key, |group, field| match value {
            Some(value) => splice::set_field(group, field, value, &order_of(key)),
            None => splice::unset_field(group, field),
        });
    }

    /// A number that stays the same keeps its spelling.
    pub fn set_pair(&mut self, key: FieldPath, pair: Vec2) {
        let before = self.pair(key);
        let changed = [0, 1].into_iter().filter(|axis| rounded(before[*axis]) != rounded(pair[*axis]));
        for axis in changed {
            if !self.has(key) {
                self.set(key, Some("(0, 0)"));
            }
            self.in_group_of(key, |group, field| {
                if let Some(span) = splice::value_span(group, field) {
                    splice::within(group, span, |numbers| splice::set_nth(numbers, axis, &format_number(pair[axis])));
                }
            });
        }
    }

    /// In degrees, from 0 up to 360. Zero is the default, so it removes the field.
    pub fn set_angle(&mut self, key: FieldPath, degrees: f32) {
        let degrees = rounded(degrees.rem_euclid(360.0)) % 360.0;
        self.set(key, (degrees != 0.0).then(|| format_number(degrees)).as_deref());
    }

    /// Its prefab, or those that it draws from.
    pub fn prefabs(&self) -> Vec<String> {
        self.get("prefab").map(|one| vec![one]).or_else(|| self.get("one_of")).unwrap_or_default()
    }

    /// Its sides are square to the ring, so it can turn only by right angles.
    pub fn is_axis_aligned(&self) -> bool {
        self.has("grid") || self.has("scatter")
    }

    /// Turns all that it places about a point, as one.
    pub fn rotate(&mut self, degrees: f32, pivot: Vec2) {
        // A positive turn takes +x towards -y.
        let turned = |vector: Vec2| Vec2::from_angle(-degrees.to_radians()).rotate(vector);
        self.set_pair("at", pivot + turned(self.pair("at") - pivot));
        // What stands in a ring faces outward, and so turns with it.
        let heading = if self.has("ring") { "ring.from" } else { "turn" };
        self.set_angle(heading, self.get::<f32>(heading).unwrap_or(0.0) + degrees);
        for key in ["row.step", "sway.by", "grid.step", "link"] {
            self.set_pair(key, turned(self.pair(key)));
        }
        for key in ["grid.count", "scatter.size"] {
            self.set_pair(key, turned(self.pair(key)).abs());
        }
    }
}
