//! Converts world positions and directions to the screen.

use crate::math::flat;
use crate::view::View;
use egui::{Pos2, Rect, vec2};
use glam::{Vec2, Vec3};

/// Where a point of the world is in the picture, if it is in it.
pub fn on_screen(screen: Rect, view: &View, point: Vec3) -> Option<Pos2> {
    let (at, in_front) = view.project(point);
    (in_front && at.abs().max_element() < 0.97).then(|| screen.center() + vec2(at.x, -at.y) * screen.size() / 2.0)
}

/// A direction on the ground as a direction on the screen, with ahead at the top.
pub fn bearing(view: &View, way: Vec2) -> egui::Vec2 {
    let right = flat(view.camera.right());
    vec2(way.dot(right), way.dot(right.perp())).normalized()
}
