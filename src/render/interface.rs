//! Draws egui straight on to the picture, or into a texture of its own that is then laid over each eye.

use super::Gpu;

/// One frame of the interface.
pub struct Interface<'a> {
    pub shapes: Vec<egui::ClippedPrimitive>,
    /// Emptied when it is drawn. It gathers over frames that are not.
    pub textures: &'a mut egui::TexturesDelta,
    pub pixels_per_point: f32,
}

pub struct InterfacePass(egui_wgpu::Renderer);

impl InterfacePass {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> InterfacePass {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        InterfacePass(egui_wgpu::Renderer::new(device, format, options))
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        target: wgpu::RenderPassColorAttachment,
        interface: Interface,
    ) {
        let Interface { shapes, textures, pixels_per_point } = interface;
        for (id, changes) in &textures.set {
            changes.iter().for_each(|change| self.0.update_texture(&gpu.device, &gpu.queue, *id, change));
        }
        let size_in_pixels = [target.view.texture().width(), target.view.texture().height()];
        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels, pixels_per_point };
        self.0.update_buffers(&gpu.device, &gpu.queue, encoder, &shapes, &screen);
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..Default::default() };
        self.0.render(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), &shapes, &screen);
        textures.free.iter().for_each(|id| self.0.free_texture(id));
        textures.clear();
    }
}
