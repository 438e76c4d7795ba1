//! The interface's icons, drawn from strokes so that they are sharp at any scale.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Hull,
    Boost,
    Hold,
    Alarm,
    Objective,
    Beacon,
    Dock,
    Tug,
    Warden,
    Leviathan,
    Clock,
    Check,
    Warning,
    Lock,
    Upgrade,
    Ring,
    Tower,
    Magnet,
    Flame,
    Lane,
    Medal,
    NoMedal,
    Shadow,
}

/// On a grid from -10 to 10, with y down.
pub enum Figure {
    Line(&'static [(i8, i8)]),
    Loop(&'static [(i8, i8)]),
    /// It must be convex.
    Fill(&'static [(i8, i8)]),
    Circle((i8, i8), i8),
    Disc((i8, i8), f32),
}

impl Icon {
    fn figures(self) -> &'static [Figure] {
        use Figure::{Circle, Disc, Fill, Line, Loop};
        match self {
            Icon::Hull => &[
                Loop(&[(0, -9), (8, -6), (7, 3), (0, 9), (-7, 3), (-8, -6)]),
                Fill(&[(0, -5), (4, -3), (3, 2), (0, 5)]),
            ],
            Icon::Boost => &[Fill(&[(3, -10), (1, 2), (-7, 2)]), Fill(&[(-1, -2), (7, -2), (-3, 10)])],
            Icon::Hold => &[
                Loop(&[(0, -9), (8, -5), (8, 5), (0, 9), (-8, 5), (-8, -5)]),
                Fill(&[(0, -9), (8, -5), (0, -1), (-8, -5)]),
                Line(&[(0, -1), (0, 9)]),
            ],
            Icon::Alarm => &[
                Fill(&[(-5, 5), (-4, -2), (-2, -4), (2, -4), (4, -2), (5, 5)]),
                Line(&[(-8, 8), (8, 8)]),
                Line(&[(0, -7), (0, -10)]),
                Line(&[(-6, -5), (-9, -8)]),
                Line(&[(6, -5), (9, -8)]),
            ],
            Icon::Objective => &[Loop(&[(0, -9), (9, 0), (0, 9), (-9, 0)]), Fill(&[(0, -4), (4, 0), (0, 4), (-4, 0)])],
            Icon::Beacon => &[
                Fill(&[(0, -10), (3, -6), (0, -2), (-3, -6)]),
                Fill(&[(-1, 0), (1, 0), (4, 8), (-4, 8)]),
                Line(&[(-7, 9), (7, 9)]),
                Line(&[(-6, -9), (-8, -6), (-6, -3)]),
                Line(&[(6, -9), (8, -6), (6, -3)]),
            ],
            Icon::Dock => &[
                Fill(&[(0, -9), (4, -4), (0, 1), (-4, -4)]),
                Line(&[(-9, 0), (-6, 6), (6, 6), (9, 0)]),
                Fill(&[(-6, 5), (6, 5), (4, 9), (-4, 9)]),
            ],
            Icon::Tug => &[
                Fill(&[(-2, -9), (2, -9), (4, -2), (3, 6), (-3, 6), (-4, -2)]),
                Fill(&[(-9, 1), (-7, -2), (-5, 1), (-5, 9), (-9, 9)]),
                Fill(&[(5, 1), (7, -2), (9, 1), (9, 9), (5, 9)]),
            ],
            Icon::Warden => &[Loop(&[(-9, -7), (9, -7), (0, 9)]), Disc((0, -2), 3.3)],
            Icon::Leviathan => &[
                Loop(&[(10, 0), (5, -5), (-1, -5), (-6, 0), (-1, 5), (5, 5)]),
                Fill(&[(-5, 0), (-10, 6), (-10, -6)]),
                Fill(&[(3, -5), (-2, -5), (-3, -10)]),
                Disc((4, -1), 2.2),
            ],
            Icon::Clock => &[Circle((0, 0), 8), Line(&[(0, -5), (0, 0), (4, 2)])],
            Icon::Check => &[Line(&[(-8, 0), (-3, 6), (8, -6)])],
            Icon::Warning => &[Loop(&[(0, -9), (10, 8), (-10, 8)]), Line(&[(0, -3), (0, 2)]), Disc((0, 5), 1.1)],
            Icon::Lock => &[
                Fill(&[(-7, -1), (7, -1), (7, 9), (-7, 9)]),
                Line(&[(-4, -1), (-4, -6), (-2, -8), (2, -8), (4, -6), (4, -1)]),
            ],
            Icon::Upgrade => &[Line(&[(-7, -1), (0, -8), (7, -1)]), Line(&[(-7, 7), (0, 0), (7, 7)])],
            Icon::Ring => &[Circle((0, 0), 7), Disc((0, -7), 3.3), Disc((0, 0), 2.2)],
            Icon::Tower => &[
                Fill(&[(-4, 4), (3, 4), (3, 10), (-4, 10)]),
                Fill(&[(-3, -4), (4, -3), (3, 3), (-4, 2)]),
                Fill(&[(1, -11), (7, -8), (5, -4), (-2, -6)]),
            ],
            Icon::Magnet => &[
                Line(&[(-6, -3), (-6, 3), (-3, 8), (3, 8), (6, 3), (6, -3)]),
                Fill(&[(-8, -9), (-4, -9), (-4, -3), (-8, -3)]),
                Fill(&[(4, -9), (8, -9), (8, -3), (4, -3)]),
            ],
            Icon::Lane => &[Line(&[(-7, 9), (-7, -5), (7, -5), (7, 9)]), Disc((-7, -5), 3.3), Disc((7, -5), 3.3)],
            Icon::Medal => &[Line(&[(-5, -10), (0, -2), (5, -10)]), Disc((0, 3), 7.0)],
            Icon::NoMedal => &[Line(&[(-5, -10), (-1, -3)]), Line(&[(5, -10), (1, -3)]), Circle((0, 3), 6)],
            Icon::Shadow => &[Circle((0, 0), 8), Fill(&[(0, -8), (0, 8), (-6, 6), (-8, 0), (-6, -6)])],
            Icon::Flame => &[
                Loop(&[(1, -10), (7, 1), (6, 6), (2, 9), (-3, 9), (-7, 5), (-6, -3), (-3, -1)]),
                Fill(&[(0, 1), (3, 6), (0, 9), (-3, 6)]),
            ],
        }
    }

    pub fn draw(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        draw_figures(painter, self.figures(), centre, radius, Stroke::new((radius / 10.0 * 1.7).max(1.2), colour));
    }
}

pub fn draw_figures(painter: &Painter, figures: &[Figure], centre: Pos2, radius: f32, stroke: Stroke) {
    let unit = radius / 10.0;
    let point = |(x, y): &(i8, i8)| centre + vec2(f32::from(*x), f32::from(*y)) * unit;
    let points = |all: &[(i8, i8)]| all.iter().map(point).collect();
    painter.extend(figures.iter().map(|figure| match figure {
        Figure::Line(all) => Shape::line(points(all), stroke),
        Figure::Loop(all) => Shape::closed_line(points(all), stroke),
        Figure::Fill(all) => Shape::convex_polygon(points(all), stroke.color, Stroke::NONE),
        Figure::Circle(at, radius) => Shape::circle_stroke(point(at), f32::from(*radius) * unit, stroke),
        Figure::Disc(at, radius) => Shape::circle_filled(point(at), radius * unit, stroke.color),
    }));
}
