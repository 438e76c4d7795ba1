//! What the game draws on for a headset: both eyes side by side, and the interface apart from them.

use crate::render::{Gpu, INTERFACE_FORMAT, Interface, InterfacePass, attachment, sampled};
use egui::epaint::{CircleShape, Mesh, Primitive, Tessellator};
use egui::{Color32, Rect, Stroke};
use glam::Vec2;

/// Of the pointer on the panel, in points.
const POINTER_RADIUS: f32 = 6.0;

pub struct XrTargets {
    gpu: Gpu,
    painter: InterfacePass,
    pub eyes: wgpu::TextureView,
    pub panel: wgpu::TextureView,
}

impl XrTargets {
    pub const FORMAT: wgpu::TextureFormat = INTERFACE_FORMAT;

    /// The interface is laid out for one eye's picture, so the panel has as many pixels.
    pub fn new(gpu: &Gpu, [width, height]: [u32; 2]) -> XrTargets {
        let [eyes, panel] = [width * 2, width].map(|width| sampled(&gpu.device, [width, height], XrTargets::FORMAT));
        XrTargets { gpu: gpu.clone(), painter: InterfacePass::new(&gpu.device, INTERFACE_FORMAT), eyes, panel }
    }

    /// The panel hides the reticle in the eyes' pictures, so a `pointer` on it is drawn here. It is in pixels.
    pub fn paint_panel(&mut self, mut interface: Interface, pointer: Option<Vec2>) {
        let pixels_per_point = interface.pixels_per_point;
        interface.shapes.extend(pointer.map(|pixel| {
            let (center, mut mesh) = (egui::pos2(pixel.x, pixel.y) / pixels_per_point, Mesh::default());
            let stroke = Stroke::new(POINTER_RADIUS / 3.0, Color32::BLACK);
            let dot = CircleShape { center, radius: POINTER_RADIUS, fill: Color32::WHITE, stroke };
            Tessellator::new(pixels_per_point, Default::default(), [1, 1], Vec::new())
                .tessellate_circle(dot, &mut mesh);
            egui::ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) }
        }));
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.painter.draw(&self.gpu, &mut encoder, attachment(&self.panel, true), interface);
        self.gpu.queue.submit([encoder.finish()]);
    }
}
