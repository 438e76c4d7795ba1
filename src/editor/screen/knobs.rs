//! The fields of a line that the inspector offers.

use crate::editor::text::Key;
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Scale {
    pub range: RangeInclusive<f32>,
    /// For each point that the pointer is dragged.
    pub speed: f32,
    pub whole: bool,
    pub unit: &'static str,
}

const OFFSET: Scale = Scale { range: -4096.0..=4096.0, speed: 0.25, whole: false, unit: " m" };
const DISTANCE: Scale = Scale { range: 0.0..=4096.0, ..OFFSET };
const LENGTH: Scale = Scale { range: 0.01..=4096.0, ..OFFSET };
const DEGREES: Scale = Scale { range: -360.0..=360.0, speed: 1.0, whole: false, unit: "°" };
const FRACTION: Scale = Scale { range: 0.0..=1.0, speed: 0.01, whole: false, unit: "" };
const COUNT: Scale = Scale { range: 1.0..=1000.0, speed: 0.1, whole: true, unit: "" };

pub enum Kind {
    /// With its default, if it can be left out.
    Number(Scale, Option<f32>),
    Pair(Scale),
    Flag(bool),
}

pub struct Knob(pub Key, pub Kind);

pub const OWN: &[Knob] = &[
    Knob("at", Kind::Pair(OFFSET)),
    Knob("height", Kind::Number(OFFSET, Some(0.0))),
    Knob("turn", Kind::Number(DEGREES, Some(0.0))),
    Knob("scale", Kind::Number(Scale { range: 0.05..=20.0, ..FRACTION }, Some(1.0))),
    Knob("vary", Kind::Number(FRACTION, Some(0.0))),
];

pub const FLAGS: &[Knob] = &[Knob("collidable", Kind::Flag(true)), Knob("mirror", Kind::Flag(false))];

pub const OF_BUILDINGS: &[Knob] = &[Knob("level", Kind::Number(Scale { range: 1.0..=9.0, ..COUNT }, Some(1.0)))];

/// Each group of fields, with what it starts as.
pub const GROUPS: [(Key, &str, &[Knob]); 5] = [
    (
        "row",
        "(count: 3, step: (16, 0))",
        &[
            Knob("row.count", Kind::Number(COUNT, None)),
            Knob("row.step", Kind::Pair(OFFSET)),
            Knob("row.wave", Kind::Number(OFFSET, Some(0.0))),
            Knob("row.wavelength", Kind::Number(Scale { unit: "", ..LENGTH }, Some(8.0))),
        ],
    ),
    (
        "grid",
        "(count: (2, 2), step: (16, 16))",
        &[Knob("grid.count", Kind::Pair(COUNT)), Knob("grid.step", Kind::Pair(OFFSET))],
    ),
    (
        "ring",
        "(count: 6, radius: 24)",
        &[
            Knob("ring.count", Kind::Number(COUNT, None)),
            Knob("ring.radius", Kind::Number(LENGTH, None)),
            Knob("ring.from", Kind::Number(DEGREES, Some(0.0))),
            Knob("ring.arc", Kind::Number(DEGREES, Some(360.0))),
        ],
    ),
    (
        "scatter",
        "(count: 6, size: (64, 64), gap: 16)",
        &[
            Knob("scatter.count", Kind::Number(COUNT, None)),
            Knob("scatter.size", Kind::Pair(DISTANCE)),
            Knob("scatter.gap", Kind::Number(DISTANCE, Some(0.0))),
        ],
    ),
    (
        "sway",
        "(by: (0, 12), seconds: 4)",
        &[
            Knob("sway.by", Kind::Pair(OFFSET)),
            Knob(
                "sway.seconds",
                Kind::Number(Scale { range: 0.02..=3600.0, speed: 0.05, whole: false, unit: " s" }, None),
            ),
            Knob("sway.stagger", Kind::Number(FRACTION, Some(0.0))),
            Knob("sway.circles", Kind::Flag(false)),
        ],
    ),
];
