//! Runs egui for the editor. Passes are apart from frames, so that no click is lost to a slow picture.

use crate::desktop::Clipboard;
use crate::editor::prelude::*;
use crate::editor::widgets::style::apply_style;
use crate::render::Interface;
use egui::epaint::ClippedShape;
use glam::UVec2;
use std::time::Instant;

/// The panels shrink in a picture that is smaller than this, in points.
const LEAST_POINTS: Vec2 = Vec2::new(1040.0, 600.0);

pub struct EguiHost {
    pub modifiers: Modifiers,
    pub clipboard: Clipboard,
    /// Of an eye, in points.
    pub size: Vec2,
    /// When egui next has something new to show.
    pub due: Option<Instant>,
    context: egui::Context,
    events: Vec<Event>,
    pub pixels_per_point: f32,
    /// For the window, since it last took it.
    pub output: egui::PlatformOutput,
    opened: Instant,
    shapes: Vec<ClippedShape>,
    textures: egui::TexturesDelta,
    fonts_are_lost: bool,
}

impl Drop for EguiHost {
    fn drop(&mut self) {
        // egui asserts that no change is dropped unseen.
        self.textures.clear();
    }
}

impl EguiHost {
    pub fn new() -> EguiHost {
        let context = egui::Context::default();
        apply_style(&context);
        EguiHost {
            modifiers: Modifiers::NONE,
            clipboard: Clipboard::default(),
            size: LEAST_POINTS,
            due: None,
            context,
            events: Vec::new(),
            pixels_per_point: 1.0,
            output: Default::default(),
            opened: Instant::now(),
            shapes: Vec::new(),
            textures: Default::default(),
            fonts_are_lost: false,
        }
    }

    /// `scale` is the system's pixels to a point.
    pub fn fit(&mut self, eye: [u32; 2], scale: f32) {
        let pixels = UVec2::from(eye).as_vec2();
        self.pixels_per_point = (pixels / LEAST_POINTS).min_element().min(scale).clamp(0.25, 8.0);
        self.size = pixels / self.pixels_per_point;
    }

    pub fn point(&self, pixel: Vec2) -> Pos2 {
        Pos2::from((pixel / self.pixels_per_point).to_array())
    }

    pub fn is_over_viewport(&self) -> bool {
        self.context.read_response(egui::Id::unique("viewport")).is_some_and(|viewport| viewport.hovered())
    }

    pub fn push(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.extend(events);
    }

    /// The renderer has been given another interface's fonts, or is a new one.
    pub fn invalidate_fonts(&mut self) {
        self.fonts_are_lost = true;
    }

    /// Fails if text was to be copied, and the system refused it.
    pub fn pass(&mut self, show: impl FnMut(&mut Ui)) -> anyhow::Result<()> {
        let screen = Rect::from_min_size(Pos2::ZERO, self.size.to_array().into());
        let (time, events) = (Some(self.opened.elapsed().as_secs_f64()), std::mem::take(&mut self.events));
        let mut input = egui::RawInput { screen_rect: Some(screen), time, events, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.pixels_per_point);
        let output = self.context.run_ui(input, show);
        self.output.append(output.platform_output);
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        self.due = delay.and_then(|delay| Instant::now().checked_add(delay));
        self.textures.append(output.textures_delta);
        self.shapes = output.shapes;
        self.clipboard.copy_from(&mut self.output)
    }

    /// Tessellates the last pass, with `overlay` under it.
    pub fn interface(&mut self, overlay: Vec<Shape>) -> Interface<'_> {
        if std::mem::take(&mut self.fonts_are_lost) {
            self.textures.push(egui::TextureId::default(), theme::all_fonts(&self.context));
        }
        let clip_rect = Rect::from_min_size(Pos2::ZERO, self.size.to_array().into());
        let shapes = overlay.into_iter().map(|shape| ClippedShape::new(clip_rect, shape)).chain(self.shapes.drain(..));
        let shapes = self.context.tessellate(shapes.collect(), self.pixels_per_point);
        Interface { shapes, textures: &mut self.textures, pixels_per_point: self.pixels_per_point }
    }
}
