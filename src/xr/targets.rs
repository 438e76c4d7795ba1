//! What the game draws on for a headset: both eyes side by side, and the interface apart from them.

use super::blit::{begin_cleared_pass, target_descriptor};
use crate::render::{Gpu, Interface};
use egui::epaint::{CircleShape, Mesh, Primitive, Tessellator};
use egui::{Color32, Rect, Stroke};
use glam::Vec2;

/// Of the pointer on the panel, in points.
const POINTER_RADIUS: f32 = 6.0;

pub struct XrTargets {
    gpu: Gpu,
    painter: egui_wgpu::Renderer,
    pub eyes: wgpu::TextureView,
    pub panel: wgpu::TextureView,
}

impl XrTargets {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    /// The interface is laid out for one eye's picture, so the panel has as many pixels.
    pub fn new(gpu: &Gpu, [width, height]: [u32; 2]) -> XrTargets {
        let picture = |width| {
            let mut descriptor = target_descriptor([width, height], XrTargets::FORMAT);
            descriptor.usage |= wgpu::TextureUsages::TEXTURE_BINDING;
            gpu.device.create_texture(&descriptor).create_view(&Default::default())
        };
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        let painter = egui_wgpu::Renderer::new(&gpu.device, XrTargets::FORMAT, options);
        XrTargets { gpu: gpu.clone(), painter, eyes: picture(width * 2), panel: picture(width) }
    }

    /// The panel hides the reticle in the eyes' pictures, so a `pointer` on it is drawn here. It is in pixels.
    pub fn paint_panel(&mut self, interface: Interface, pointer: Option<Vec2>) {
        let (Interface { mut shapes, textures, pixels_per_point }, Gpu { device, queue, .. }) = (interface, &self.gpu);
        shapes.extend(pointer.map(|pixel| {
            let (center, mut mesh) = (egui::pos2(pixel.x, pixel.y) / pixels_per_point, Mesh::default());
            let stroke = Stroke::new(POINTER_RADIUS / 3.0, Color32::BLACK);
            let dot = CircleShape { center, radius: POINTER_RADIUS, fill: Color32::WHITE, stroke };
            Tessellator::new(pixels_per_point, Default::default(), [1, 1], Vec::new())
                .tessellate_circle(dot, &mut mesh);
            egui::ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) }
        }));
        for (id, changes) in &textures.set {
            changes.iter().for_each(|change| self.painter.update_texture(device, queue, *id, change));
        }
        let size_in_pixels = [self.panel.texture().width(), self.panel.texture().height()];
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point };
        let mut encoder = device.create_command_encoder(&Default::default());
        self.painter.update_buffers(device, queue, &mut encoder, &shapes, &screen);
        self.painter.render(&mut begin_cleared_pass(&mut encoder, &self.panel).forget_lifetime(), &shapes, &screen);
        queue.submit([encoder.finish()]);
        textures.free.iter().for_each(|id| self.painter.free_texture(id));
        textures.clear();
    }
}
