//! The fields of a line that the inspector offers.

use crate::editor::document::text::FieldPath;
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

pub enum FieldKind {
    /// With its default, if it can be left out.
    Number(DragRange, Option<f32>),
    Pair(DragRange),
    Flag(bool),
}

pub struct FieldSpec(pub FieldPath, pub FieldKind);

pub const COMMON: &[FieldSpec] = &[
    FieldSpec("at", FieldKind::Pair(OFFSET)),
    FieldSpec("height", FieldKind::Number(OFFSET, Some(0.0))),
    FieldSpec("turn", FieldKind::Number(DEGREES, Some(0.0))),
    FieldSpec("scale", FieldKind::Number(DragRange { range: 0.05..=20.0, ..FRACTION }, Some(1.0))),
    FieldSpec("vary", FieldKind::Number(FRACTION, Some(0.0))),
];

pub const FLAGS: &[FieldSpec] =
    &[FieldSpec("collidable", FieldKind::Flag(true)), FieldSpec("mirror", FieldKind::Flag(false))];

pub const OF_BUILDINGS: &[FieldSpec] =
    &[FieldSpec("level", FieldKind::Number(DragRange { range: 1.0..=9.0, ..COUNT }, Some(1.0)))];

/// Each group of fields, with what it starts as.
pub const GROUPS: [(FieldPath, &str, &[FieldSpec]); 5] = [
    (
        "row",
        "(count: 3, step: (16, 0))",
        &[
            FieldSpec("row.count", FieldKind::Number(COUNT, None)),
            FieldSpec("row.step", FieldKind::Pair(OFFSET)),
            FieldSpec("row.wave", FieldKind::Number(OFFSET, Some(0.0))),
            FieldSpec("row.wavelength", FieldKind::Number(DragRange { unit: "", ..LENGTH }, Some(8.0))),
        ],
    ),
    (
        "grid",
        "(count: (2, 2), step: (16, 16))",
        &[FieldSpec("grid.count", FieldKind::Pair(COUNT)), FieldSpec("grid.step", FieldKind::Pair(OFFSET))],
    ),
    (
        "ring",
        "(count: 6, radius: 24)",
        &[
            FieldSpec("ring.count", FieldKind::Number(COUNT, None)),
            FieldSpec("ring.radius", FieldKind::Number(LENGTH, None)),
            FieldSpec("ring.from", FieldKind::Number(DEGREES, Some(0.0))),
            FieldSpec("ring.arc", FieldKind::Number(DEGREES, Some(360.0))),
        ],
    ),
    (
        "scatter",
        "(count: 6, size: (64, 64), gap: 16)",
        &[
            FieldSpec("scatter.count", FieldKind::Number(COUNT, None)),
            FieldSpec("scatter.size", FieldKind::Pair(DISTANCE)),
            FieldSpec("scatter.gap", FieldKind::Number(DISTANCE, Some(0.0))),
        ],
    ),
    (
        "sway",
        "(by: (0, 12), seconds: 4)",
        &[
            FieldSpec("sway.by", FieldKind::Pair(OFFSET)),
            FieldSpec(
                "sway.seconds",
                FieldKind::Number(DragRange { range: 0.02..=3600.0, speed: 0.05, whole: false, unit: " s" }, None),
            ),
            FieldSpec("sway.stagger", FieldKind::Number(FRACTION, Some(0.0))),
            FieldSpec("sway.circles", FieldKind::Flag(false)),
        ],
    ),
];
