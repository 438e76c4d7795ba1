//! The small pictures beside the menus' rows, on the same grid as the other icons.

use crate::ui::icons::{Figure, draw_figures};
use crate::ui::prelude::*;

const TRAY: Figure = Figure::Line(&[(-9, 2), (-9, 8), (9, 8), (9, 2)]);
const CRESCENT: [(i8, i8); 10] =
    [(-1, -9), (-6, -7), (-9, -1), (-7, 6), (-1, 9), (5, 8), (9, 2), (3, 3), (-2, 0), (-3, -5)];

#[derive(Clone, Copy)]
pub(super) enum MenuIcon {
    Play,
    Plus,
    Save,
    Load,
    Flag,
    Sliders,
    Goggles,
    Camera,
    Layers,
    Moon,
    Retry,
    Die,
    Home,
    Power,
    Back,
    Cross,
    /// So many chevrons, from 1 to 3.
    Rank(usize),
    Of(Icon),
}

impl MenuIcon {
    pub fn draw(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        use Figure::{Circle, Disc, Fill, Line, Loop};
        let figures: &[Figure] = match self {
            MenuIcon::Of(icon) => return icon.draw(painter, centre, radius, colour),
            MenuIcon::Play => &[Fill(&[(-6, -9), (9, 0), (-6, 9)])],
            MenuIcon::Plus => &[Circle((0, 0), 9), Line(&[(-5, 0), (5, 0)]), Line(&[(0, -5), (0, 5)])],
            MenuIcon::Save => &[TRAY, Line(&[(0, -10), (0, -2)]), Fill(&[(-5, -3), (5, -3), (0, 4)])],
            MenuIcon::Load => &[TRAY, Line(&[(0, -4), (0, 4)]), Fill(&[(0, -10), (5, -3), (-5, -3)])],
            MenuIcon::Flag => &[Line(&[(-7, -10), (-7, 10)]), Fill(&[(-7, -9), (9, -4), (-7, 2)])],
            MenuIcon::Sliders => &[
                Line(&[(-10, -7), (10, -7)]),
                Line(&[(-10, 0), (10, 0)]),
                Line(&[(-10, 7), (10, 7)]),
                Disc((4, -7), 3.0),
                Disc((-4, 0), 3.0),
                Disc((2, 7), 3.0),
            ],
            MenuIcon::Goggles => &[
                Loop(&[(-10, -6), (10, -6), (10, 6), (3, 6), (0, 3), (-3, 6), (-10, 6)]),
                Disc((-5, 0), 2.0),
                Disc((5, 0), 2.0),
            ],
            MenuIcon::Camera => &[
                Loop(&[(-10, -5), (-5, -5), (-3, -8), (3, -8), (5, -5), (10, -5), (10, 8), (-10, 8)]),
                Circle((0, 1), 4),
            ],
            MenuIcon::Layers => &[
                Fill(&[(0, -10), (10, -5), (0, 0), (-10, -5)]),
                Line(&[(-10, -1), (0, 4), (10, -1)]),
                Line(&[(-10, 4), (0, 9), (10, 4)]),
            ],
            MenuIcon::Moon => &[Loop(&CRESCENT)],
            MenuIcon::Retry => &[
                Line(&[(-6, -5), (-2, -8), (3, -8), (7, -4), (8, 1), (6, 6), (1, 8), (-4, 7), (-8, 3)]),
                Fill(&[(-9, -10), (-1, -2), (-9, -2)]),
            ],
            MenuIcon::Die => &[
                Loop(&[(-8, -8), (8, -8), (8, 8), (-8, 8)]),
                Disc((-4, -4), 2.0),
                Disc((0, 0), 2.0),
                Disc((4, 4), 2.0),
            ],
            MenuIcon::Home => {
                &[Loop(&[(0, -9), (8, -2), (8, 8), (-8, 8), (-8, -2)]), Fill(&[(-2, 1), (2, 1), (2, 8), (-2, 8)])]
            }
            MenuIcon::Power => &[
                Line(&[(5, -6), (8, -2), (8, 3), (5, 7), (0, 9), (-5, 7), (-8, 3), (-8, -2), (-5, -6)]),
                Line(&[(0, -10), (0, 0)]),
            ],
            MenuIcon::Back => &[Line(&[(-1, -7), (-8, 0), (-1, 7)]), Line(&[(-8, 0), (9, 0)])],
            MenuIcon::Cross => &[Line(&[(-7, -7), (7, 7)]), Line(&[(-7, 7), (7, -7)])],
            MenuIcon::Rank(0 | 1) => &[Line(&[(-8, 3), (0, -3), (8, 3)])],
            MenuIcon::Rank(2) => &[Line(&[(-8, 0), (0, -6), (8, 0)]), Line(&[(-8, 6), (0, 0), (8, 6)])],
            MenuIcon::Rank(_) => &[
                Line(&[(-8, -3), (0, -9), (8, -3)]),
                Line(&[(-8, 3), (0, -3), (8, 3)]),
                Line(&[(-8, 9), (0, 3), (8, 9)]),
            ],
        };
        draw_figures(painter, figures, centre, radius, Stroke::new(radius * 0.17, colour));
    }
}
