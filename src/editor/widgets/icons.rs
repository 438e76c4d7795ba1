//! Small icons, drawn as lines, since the fonts have none.

use crate::editor::prelude::*;
use egui::vec2;

#[derive(Clone, Copy)]
pub enum Icon {
    Add,
    Remove,
    Reset,
    Menu,
    GoTo,
    Down,
    Right,
}

impl Icon {
    /// It is about 10 points across.
    pub fn paint(self, painter: &egui::Painter, centre: Pos2, colour: Color32) {
        let at = |points: &[(f32, f32)]| Vec::from_iter(points.iter().map(|(x, y)| centre + vec2(*x, *y)));
        let line = |points: &[(f32, f32)]| _ = painter.line(at(points), (1.4, colour));
        let fill =
            |points: &[(f32, f32)]| _ = painter.add(Shape::convex_polygon(at(points), colour, egui::Stroke::NONE));
        match self {
            Icon::Add => [[(-5.0, 0.0), (5.0, 0.0)], [(0.0, -5.0), (0.0, 5.0)]].iter().for_each(|it| line(it)),
            Icon::Remove => [-3.5, 3.5].into_iter().for_each(|y| line(&[(-3.5, y), (3.5, -y)])),
            Icon::Menu => [-3.5, 0.0, 3.5].into_iter().for_each(|y| line(&[(-4.5, y), (4.5, y)])),
            Icon::Down => fill(&[(-4.0, -2.5), (4.0, -2.5), (0.0, 3.0)]),
            Icon::Right => fill(&[(-2.5, -4.0), (3.0, 0.0), (-2.5, 4.0)]),
            Icon::GoTo => {
                line(&[(-4.0, 4.0), (4.0, -4.0)]);
                line(&[(-1.5, -4.0), (4.0, -4.0), (4.0, 1.5)]);
            }
            Icon::Reset => {
                line(&Vec::from_iter((0..=12).map(|nth| (Vec2::from_angle(nth as f32 * 0.42 - 2.4) * 4.5).into())));
                fill(&[(-6.0, -6.0), (-0.5, -1.0), (-6.0, -0.5)]);
            }
        }
    }
}
