//! Converts between interface points and the world, and moves the orbit camera.

use crate::editor::prelude::*;
use egui::Response;

/// egui's points for one notch of a wheel.
const NOTCH_POINTS: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Viewport<'a> {
    pub view: &'a View,
    /// Of an eye, in points.
    pub size: Vec2,
}

impl Viewport<'_> {
    pub fn ray(&self, at: Pos2) -> Ray {
        self.view.ray((Vec2::new(at.x, at.y) / self.size * 2.0 - 1.0) * Vec2::new(1.0, -1.0))
    }

    /// `None` behind the camera.
    pub fn point(&self, point: Vec3) -> Option<Pos2> {
        let (at, in_front) = self.view.project(point);
        in_front.then(|| Pos2::from(((at * Vec2::new(0.5, -0.5) + 0.5) * self.size).to_array()))
    }

    /// The part of a line that is in front of the camera.
    pub fn line(&self, ends: [Vec3; 2], width: f32, colour: Color32) -> Option<Shape> {
        const NEAREST_METRES: f32 = 0.5;
        let depths = ends.map(|end| self.view.camera.head().inverse_transform_point(end).x - NEAREST_METRES);
        let cut = ends[0].lerp(ends[1], depths[0] / (depths[0] - depths[1]));
        let [from, to] = [0, 1].map(|nth| self.point(if depths[nth] > 0.0 { ends[nth] } else { cut }));
        (depths[0].max(depths[1]) > 0.0).then_some(Shape::line_segment([from?, to?], (width, colour)))
    }

    /// The right button orbits, and pans with Shift, as the middle one does. The wheel zooms.
    /// `is_viewer` is for a view with nothing to pick: the left button works too, and zooming keeps to the middle.
    pub fn control_camera(&self, ui: &Ui, response: &Response, orbit: &mut Orbit, is_viewer: bool) {
        let (moved, shift) = ui.input(|input| (input.pointer.delta(), input.modifiers.shift));
        let is_dragging = response.is_pointer_button_down_on() && !ui.input(|input| input.pointer.any_pressed());
        let held = |button| is_dragging && ui.input(|input| input.pointer.button_down(button));
        let drag = Vec2::new(moved.x, moved.y) / self.size.y;
        let turning = held(PointerButton::Secondary) || (is_viewer && held(PointerButton::Primary));
        if held(PointerButton::Middle) || (turning && shift) {
            orbit.pan(drag);
        } else if turning {
            orbit.turn(drag);
        }
        let notches = |event: &egui::Event| match *event {
            egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / NOTCH_POINTS,
            egui::Event::MouseWheel { delta, .. } => delta.y,
            _ => 0.0,
        };
        let notches: f32 = ui.input(|input| input.events.iter().map(notches).sum());
        if let Some(pointer) = response.hover_pos().filter(|_| notches != 0.0) {
            let ground = self.ray(pointer).at_height(orbit.target.y);
            let ground = ground.filter(|at| !is_viewer && at.distance(orbit.target) < orbit.distance * 2.0);
            orbit.zoom(notches, ground.unwrap_or(orbit.target));
        }
    }
}
