//! One entry of a chunk's `place`, as text.

use super::splice;
use glam::Vec2;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// The order that new fields go in.
#[rustfmt::skip]
const ORDER: [&str; 31] = [
    "prefab", "one_of", "at", "height", "turn", "scale", "vary", "level", "recipe", "link", "filter", "finished", "row",
    "grid", "ring", "scatter", "sway", "mirror", "collidable", "count", "step", "wave", "wavelength", "radius", "from",
    "arc", "size", "gap", "by", "seconds", "stagger",
];

/// Names a field of a line, such as `turn`, or of a group in it, such as `row.step`.
pub type FieldPath = &'static str;

/// To the nearest hundredth, which is finer than anything that can be seen.
pub fn rounded(number: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}

pub fn format_number(number: f32) -> String {
    rounded(number).to_string()
}

pub fn format_point(at: Vec2) -> String {
    format!("({}, {})", format_number(at.x), format_number(at.y))
}

/// Any text, as a RON string.
pub fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_else(|_| "\"\"".into())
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
        let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
        ron::Options::default().with_default_extension(extensions).from_str::<Option<T>>(self.text_of(key)?).ok()?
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
            Some(value) => splice::set_field(group, field, value, &ORDER),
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

    pub fn set_prefabs(&mut self, ids: &[String]) {
        let names = ids.iter().map(|id| quoted(id)).collect::<Vec<_>>().join(", ");
        let (key, other, value) =
            if ids.len() == 1 { ("prefab", "one_of", names) } else { ("one_of", "prefab", format!("[{names}]")) };
        if !self.has(key) {
            splice::unset_field(&mut self.0, key);
            splice::rename_field(&mut self.0, other, key);
        }
        self.set(key, Some(&value));
        self.set(other, None);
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
