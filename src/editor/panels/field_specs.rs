//! The fields of a line that the inspector offers.

use crate::editor::document::text::FieldPath;
use FieldKind::{Flag, Number, Pair};
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct DragRange {
    pub range: RangeInclusive<f32>,
    /// For each point that the pointer is dragged.
    pub speed: f32,
    pub whole: bool,
    pub unit: &'static str,
}

const OFFSET: DragRange = DragRange { range: -4096.0..=4096.0, speed: 0.25, whole: false, unit: " m" };
const DISTANCE: DragRange = DragRange { range: 0.0..=4096.0, ..OFFSET };
const LENGTH: DragRange = DragRange { range: 0.01..=4096.0, ..OFFSET };
const DEGREES: DragRange = DragRange { range: -360.0..=360.0, speed: 1.0, whole: false, unit: "°" };
const FRACTION: DragRange = DragRange { range: 0.0..=1.0, speed: 0.01, whole: false, unit: "" };
const COUNT: DragRange = DragRange { range: 1.0..=1000.0, speed: 0.1, whole: true, unit: "" };
const SECONDS: DragRange = DragRange { range: 0.02..=3600.0, speed: 0.05, whole: false, unit: " s" };

pub enum FieldKind {
    /// With its default, if it can be left out.
    Number(DragRange, Option<f32>),
    Pair(DragRange),
    Flag(bool),
}

pub struct FieldSpec(pub FieldPath, pub FieldKind);

pub const COMMON: &[FieldSpec] = &[
    FieldSpec("at", Pair(OFFSET)),
    FieldSpec("height", Number(OFFSET, Some(0.0))),
    FieldSpec("turn", Number(DEGREES, Some(0.0))),
    FieldSpec("scale", Number(DragRange { range: 0.05..=20.0, ..FRACTION }, Some(1.0))),
    FieldSpec("vary", Number(FRACTION, Some(0.0))),
];
pub const FLAGS: &[FieldSpec] = &[FieldSpec("collidable", Flag(true)), FieldSpec("mirror", Flag(false))];
pub const LEVEL: FieldSpec = FieldSpec("level", Number(DragRange { range: 1.0..=9.0, ..COUNT }, Some(1.0)));
pub const LINK: FieldSpec = FieldSpec("link", Pair(DragRange { speed: 0.5, whole: true, ..OFFSET }));
/// What a `link` starts as.
pub const FIRST_LINK: &str = "(64, 0)";

const ROW: &[FieldSpec] = &[
    FieldSpec("row.count", Number(COUNT, None)),
    FieldSpec("row.step", Pair(OFFSET)),
    FieldSpec("row.wave", Number(OFFSET, Some(0.0))),
    FieldSpec("row.wavelength", Number(DragRange { unit: "", ..LENGTH }, Some(8.0))),
];
const GRID: &[FieldSpec] = &[FieldSpec("grid.count", Pair(COUNT)), FieldSpec("grid.step", Pair(OFFSET))];
const RING: &[FieldSpec] = &[
    FieldSpec("ring.count", Number(COUNT, None)),
    FieldSpec("ring.radius", Number(LENGTH, None)),
    FieldSpec("ring.from", Number(DEGREES, Some(0.0))),
    FieldSpec("ring.arc", Number(DEGREES, Some(360.0))),
];
const SCATTER: &[FieldSpec] = &[
    FieldSpec("scatter.count", Number(COUNT, None)),
    FieldSpec("scatter.size", Pair(DISTANCE)),
    FieldSpec("scatter.gap", Number(DISTANCE, Some(0.0))),
];
const SWAY: &[FieldSpec] = &[
    FieldSpec("sway.by", Pair(OFFSET)),
    FieldSpec("sway.seconds", Number(SECONDS, None)),
    FieldSpec("sway.stagger", Number(FRACTION, Some(0.0))),
    FieldSpec("sway.circles", Flag(false)),
];

/// Each group of fields, with what it starts as.
pub const GROUPS: [(FieldPath, &str, &[FieldSpec]); 5] = [
    ("row", "(count: 3, step: (16, 0))", ROW),
    ("grid", "(count: (2, 2), step: (16, 16))", GRID),
    ("ring", "(count: 6, radius: 24)", RING),
    ("scatter", "(count: 6, size: (64, 64), gap: 16)", SCATTER),
    ("sway", "(by: (0, 12), seconds: 4)", SWAY),
];
