//! The small pictures beside the menus' rows, on the same grid as the other icons.

use crate::ui::icons::Icon;
use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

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
        let (unit, stroke) = (radius / 10.0, Stroke::new(radius * 0.17, colour));
        let point = |(x, y): (i8, i8)| centre + vec2(x.into(), y.into()) * unit;
        let points = |all: &[(i8, i8)]| all.iter().copied().map(point).collect();
        let line = |all: &[_]| Shape::line(points(all), stroke);
        let outline = |all: &[_]| Shape::closed_line(points(all), stroke);
        let fill = |all: &[_]| Shape::convex_polygon(points(all), colour, Stroke::NONE);
        let disc = |at, radius: u8| Shape::circle_filled(point(at), f32::from(radius) * unit, colour);
        let tray = line(&[(-9, 2), (-9, 8), (9, 8), (9, 2)]);
        painter.extend(match self {
            MenuIcon::Of(icon) => return icon.draw(painter, centre, radius, colour),
            MenuIcon::Play => vec![fill(&[(-6, -9), (9, 0), (-6, 9)])],
            MenuIcon::Plus => vec![
                Shape::circle_stroke(centre, unit * 9.0, stroke),
                line(&[(-5, 0), (5, 0)]),
                line(&[(0, -5), (0, 5)]),
            ],
            MenuIcon::Save => vec![tray, line(&[(0, -10), (0, -2)]), fill(&[(-5, -3), (5, -3), (0, 4)])],
            MenuIcon::Load => vec![tray, line(&[(0, -4), (0, 4)]), fill(&[(0, -10), (5, -3), (-5, -3)])],
            MenuIcon::Flag => vec![line(&[(-7, -10), (-7, 10)]), fill(&[(-7, -9), (9, -4), (-7, 2)])],
            MenuIcon::Sliders => vec![
                line(&[(-10, -7), (10, -7)]),
                line(&[(-10, 0), (10, 0)]),
                line(&[(-10, 7), (10, 7)]),
                disc((4, -7), 3),
                disc((-4, 0), 3),
                disc((2, 7), 3),
            ],
            MenuIcon::Goggles => vec![
                outline(&[(-10, -6), (10, -6), (10, 6), (3, 6), (0, 3), (-3, 6), (-10, 6)]),
                disc((-5, 0), 2),
                disc((5, 0), 2),
            ],
            MenuIcon::Layers => vec![
                fill(&[(0, -10), (10, -5), (0, 0), (-10, -5)]),
                line(&[(-10, -1), (0, 4), (10, -1)]),
                line(&[(-10, 4), (0, 9), (10, 4)]),
            ],
            MenuIcon::Moon => vec![outline(&CRESCENT)],
            MenuIcon::Retry => vec![
                line(&[(-6, -5), (-2, -8), (3, -8), (7, -4), (8, 1), (6, 6), (1, 8), (-4, 7), (-8, 3)]),
                fill(&[(-9, -10), (-1, -2), (-9, -2)]),
            ],
            MenuIcon::Die => {
                vec![
                    outline(&[(-8, -8), (8, -8), (8, 8), (-8, 8)]),
                    disc((-4, -4), 2),
                    disc((0, 0), 2),
                    disc((4, 4), 2),
                ]
            }
            MenuIcon::Home => {
                vec![outline(&[(0, -9), (8, -2), (8, 8), (-8, 8), (-8, -2)]), fill(&[(-2, 1), (2, 1), (2, 8), (-2, 8)])]
            }
            MenuIcon::Power => vec![
                line(&[(5, -6), (8, -2), (8, 3), (5, 7), (0, 9), (-5, 7), (-8, 3), (-8, -2), (-5, -6)]),
                line(&[(0, -10), (0, 0)]),
            ],
            MenuIcon::Back => vec![line(&[(-1, -7), (-8, 0), (-1, 7)]), line(&[(-8, 0), (9, 0)])],
            MenuIcon::Cross => vec![line(&[(-7, -7), (7, 7)]), line(&[(-7, 7), (7, -7)])],
            MenuIcon::Rank(0 | 1) => vec![line(&[(-8, 3), (0, -3), (8, 3)])],
            MenuIcon::Rank(2) => vec![line(&[(-8, 0), (0, -6), (8, 0)]), line(&[(-8, 6), (0, 0), (8, 6)])],
            MenuIcon::Rank(_) => vec![
                line(&[(-8, -3), (0, -9), (8, -3)]),
                line(&[(-8, 3), (0, -3), (8, 3)]),
                line(&[(-8, 9), (0, 3), (8, 9)]),
            ],
        });
    }
}
