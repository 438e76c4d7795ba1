//! Draws egui into a texture of its own, which is then laid over each eye.

use super::Gpu;
use super::targets::{Frame, INTERFACE_FORMAT, attachment};

/// One frame of the interface.
pub struct Interface<'a> {
    pub shapes: Vec<egui::ClippedPrimitive>,
    /// Emptied when it is drawn. It gathers over frames that are not.
    pub textures: &'a mut egui::TexturesDelta,
    pub pixels_per_point: f32,
}

pub struct InterfacePass(egui_wgpu::Renderer);

impl InterfacePass {
    pub fn new(device: &wgpu::Device) -> InterfacePass {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        InterfacePass(egui_wgpu::Renderer::new(device, INTERFACE_FORMAT, options))
    }

    pub fn draw(&mut self, gpu: &Gpu, Frame { encoder, targets, .. }: &mut Frame, interface: Interface) {
        let Interface { shapes, textures, pixels_per_point } = interface;
        for (id, changes) in &textures.set {
            changes.iter().for_each(|change| self.0.update_texture(&gpu.device, &gpu.queue, *id, change));
        }
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels: targets.size, pixels_per_point };
        self.0.update_buffers(&gpu.device, &gpu.queue, encoder, &shapes, &screen);
        let color_attachments = &[Some(attachment(&targets.interface, true))];
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        self.0.render(&mut pass.forget_lifetime(), &shapes, &screen);
        textures.free.iter().for_each(|id| self.0.free_texture(id));
        textures.clear();
    }
}
