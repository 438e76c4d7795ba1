//! The handles that move, turn and scale the selection.

use super::transform::Transform;
use crate::editor::document::text::format_number;
use crate::editor::prelude::*;
use crate::editor::widgets::{Viewport, style};
use glam::Quat;
use std::f32::consts::TAU;

const LENGTH_POINTS: f32 = 84.0;
/// The pointer takes a handle from this far off.
const REACH_POINTS: f32 = 9.0;
/// A plane that is seen at a smaller sine than this cannot be dragged over.
const EDGE_ON: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GizmoMode {
    Move,
    Turn,
    Scale,
}

/// Each number is an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Arrow(usize),
    /// Moves across the other two axes.
    Plane(usize),
    Ring(usize),
    Stretch(usize),
    Scale,
}

/// What a drag is rounded to.
#[derive(Clone, Copy)]
pub struct Steps {
    pub metres: f32,
    pub degrees: f32,
}

#[derive(Clone, Copy)]
pub struct Gizmo {
    pub mode: GizmoMode,
    /// Where the prefab's frame is in the world.
    pub origin: Vec3,
    /// In the prefab's frame.
    pub pivot: Vec3,
    /// The turn and the size of the first selected item, which is scaled along its own axes.
    pub turn: Quat,
    pub size: Vec3,
}

fn snapped(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

impl Gizmo {
    fn centre(&self) -> Vec3 {
        self.origin + self.pivot
    }

    fn axis(&self, nth: usize) -> Vec3 {
        if self.mode == GizmoMode::Scale { self.turn * Vec3::AXES[nth % 3] } else { Vec3::AXES[nth % 3] }
    }

    /// In metres, so that it is as large in the picture at any distance.
    fn length(&self, viewport: Viewport) -> f32 {
        let depth = viewport.view.camera.head().inverse_transform_point(self.centre()).x;
        depth * 2.0 * (Orbit::FIELD_OF_VIEW / 2.0).tan() * LENGTH_POINTS / viewport.size.y
    }

    /// Each handle that can be dragged from this side, as a line in the picture.
    pub fn handles(&self, viewport: Viewport) -> Vec<(Handle, Vec<Pos2>)> {
        let sight = (self.centre() - viewport.view.camera.head().at).normalize_or(Vec3::X);
        let mut handles = Vec::from_iter((self.mode == GizmoMode::Scale).then(|| (Handle::Scale, vec![Vec3::ZERO; 2])));
        for nth in 0..3 {
            let [axis, one, other] = [0, 1, 2].map(|turn| self.axis(nth + turn));
            let (facing, arm) = (axis.dot(sight).abs(), vec![axis * 0.18, axis]);
            let ring =
                (0..=48).map(|nth| Vec2::from_angle(TAU * nth as f32 / 48.0)).map(|it| one * it.x + other * it.y);
            let square =
                [(0.28, 0.28), (0.5, 0.28), (0.5, 0.5), (0.28, 0.5), (0.28, 0.28)].map(|(a, b)| one * a + other * b);
            match self.mode {
                GizmoMode::Turn => handles.push((Handle::Ring(nth), ring.collect())),
                GizmoMode::Scale => handles.extend((facing < 0.98).then_some((Handle::Stretch(nth), arm))),
                GizmoMode::Move => {
                    handles.extend((facing < 0.98).then_some((Handle::Arrow(nth), arm)));
                    handles.extend((facing > EDGE_ON * 1.5).then_some((Handle::Plane(nth), square.into())));
                }
            }
        }
        let length = self.length(viewport);
        let project = |line: Vec<Vec3>| {
            line.into_iter().map(|it| viewport.point(self.centre() + it * length)).collect::<Option<_>>()
        };
        handles.into_iter().filter_map(|(handle, line)| Some((handle, project(line)?))).collect()
    }

    pub fn handle_at(&self, viewport: Viewport, pointer: Pos2) -> Option<Handle> {
        let lifted = |at: Pos2| Vec3::new(at.x, at.y, 0.0);
        let distance = |line: &[Pos2]| {
            let squares =
                line.windows(2).map(|it| crate::math::from_line_squared([it[0], it[1]].map(lifted), lifted(pointer)));
            squares.fold(f32::INFINITY, f32::min).sqrt()
        };
        let near = self.handles(viewport).into_iter().map(|(handle, line)| (distance(&line), handle));
        near.filter(|(points, _)| *points <= REACH_POINTS).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, handle)| handle)
    }

    /// How far along an axis a ray passes nearest to it.
    fn along(&self, nth: usize, ray: Ray) -> f32 {
        let (axis, from) = (self.axis(nth), ray.from - self.centre());
        let cosine = axis.dot(ray.way);
        (axis.dot(from) - cosine * ray.way.dot(from)) / (1.0 - cosine * cosine).max(1e-3)
    }

    /// Where a ray meets the plane across an axis, from the centre.
    fn across(&self, nth: usize, ray: Ray) -> Option<Vec3> {
        let (axis, from) = (self.axis(nth), ray.from - self.centre());
        let metres = -axis.dot(from) / axis.dot(ray.way);
        (0.0..4000.0).contains(&metres).then(|| from + ray.way * metres)
    }

    /// What a drag between two points of the picture does, and that in words.
    pub fn drag(
        &self,
        handle: Handle,
        viewport: Viewport,
        ends: [Pos2; 2],
        steps: Steps,
    ) -> Option<(Transform, String)> {
        let ([from, to], pivot) = (ends.map(|it| viewport.ray(it)), self.pivot);
        let moved = |by: Vec3| {
            let by = by.map(|it| snapped(it, steps.metres));
            (Transform::Move(by), format!("{} m", format_number(by.length())))
        };
        Some(match handle {
            Handle::Arrow(nth) => moved(self.axis(nth) * (self.along(nth, to) - self.along(nth, from))),
            Handle::Plane(nth) => moved(self.across(nth, to)? - self.across(nth, from)?),
            Handle::Ring(nth) => {
                let axis = self.axis(nth);
                let radians = if axis.dot(from.way).abs() > EDGE_ON {
                    let [from, to] = [self.across(nth, from)?, self.across(nth, to)?];
                    axis.dot(from.cross(to)).atan2(from.dot(to))
                } else {
                    // Seen edge on, it is rolled by its near side.
                    let near_side = self.centre() + from.way.cross(axis) * self.length(viewport);
                    let way = (viewport.point(near_side)? - viewport.point(self.centre())?).normalized();
                    (ends[1] - ends[0]).dot(way) / LENGTH_POINTS
                };
                let degrees = snapped(radians.to_degrees(), steps.degrees);
                let by = Quat::from_axis_angle(axis, degrees.to_radians());
                (Transform::Turn { by, pivot }, format!("{}°", format_number(degrees)))
            }
            Handle::Stretch(nth) => {
                let (size, mut by) = (self.size[nth], Vec3::ONE);
                let growth = size * (self.along(nth, to) - self.along(nth, from)) / self.length(viewport);
                by[nth] = (size + snapped(growth, steps.metres)).max(steps.metres.min(size)) / size;
                (Transform::Stretch(by), format!("{} m", format_number(size * by[nth])))
            }
            Handle::Scale => {
                let (way, step) = (ends[1] - ends[0], steps.metres.min(0.1));
                let by = 1.0 + snapped(((way.x - way.y) / LENGTH_POINTS / 2.0).exp2() - 1.0, step).max(step - 1.0);
                (Transform::Scale { by, pivot }, format!("×{}", format_number(by)))
            }
        })
    }

    pub fn draw(&self, painter: &egui::Painter, viewport: Viewport, active: Option<Handle>) {
        for (handle, line) in self.handles(viewport) {
            let colour = match handle {
                _ if Some(handle) == active => Color32::WHITE,
                Handle::Arrow(nth) | Handle::Plane(nth) | Handle::Ring(nth) | Handle::Stretch(nth) => style::AXES[nth],
                Handle::Scale => theme::AMBER,
            };
            let (tip, way) = (line[1], (line[1] - line[0]).normalized());
            // The dark edge keeps it clear over a bright part.
            painter.line(line.clone(), (4.5, Color32::from_black_alpha(140)));
            painter.line(line.clone(), (2.5, colour));
            let filled = |corners: Vec<Pos2>, colour| Shape::convex_polygon(corners, colour, egui::Stroke::NONE);
            painter.add(match handle {
                Handle::Arrow(_) => filled(
                    vec![tip + way * 9.0, tip - way * 6.0 + way.rot90() * 6.0, tip - way * 6.0 - way.rot90() * 6.0],
                    colour,
                ),
                Handle::Plane(_) => filled(line[..4].into(), colour.gamma_multiply(0.35)),
                Handle::Stretch(_) | Handle::Scale => {
                    Shape::rect_filled(Rect::from_center_size(tip, egui::Vec2::splat(12.0)), 1.0, colour)
                }
                Handle::Ring(_) => Shape::Noop,
            });
        }
    }
}
