//! Draws egui into a texture of its own, which is then laid over each eye.

use super::Gpu;
use super::targets::{INTERFACE_FORMAT, begin_cleared_pass};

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

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        interface: Interface,
    ) {
        let Interface { shapes, textures, pixels_per_point } = interface;
        for (id, changes) in &textures.set {
            changes.iter().for_each(|change| self.0.update_texture(&gpu.device, &gpu.queue, *id, change));
        }
        let size_in_pixels = [target.texture().width(), target.texture().height()];
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point };
        self.0.update_buffers(&gpu.device, &gpu.queue, encoder, &shapes, &screen);
        self.0.render(&mut begin_cleared_pass(encoder, target).forget_lifetime(), &shapes, &screen);
        textures.free.iter().for_each(|id| self.0.free_texture(id));
        textures.clear();
    }
}
