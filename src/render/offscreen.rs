//! A picture to draw into when there is no window, and to read back.

use super::Gpu;
use super::pipelines::buffer;
use anyhow::{Result, ensure};

const PIXEL_BYTES: u32 = 4;

pub struct Offscreen {
    gpu: Gpu,
    pub view: wgpu::TextureView,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu, size: [u32; 2], format: wgpu::TextureFormat) -> Result<Offscreen> {
        let limit = gpu.max_side();
        ensure!(size[0].max(size[1]) <= limit, "this graphics adapter draws at most {limit} pixels a side");
        let view = super::targets::texture(&gpu.device, size, format, 1, wgpu::TextureUsages::COPY_SRC);
        Ok(Offscreen { gpu: gpu.clone(), view })
    }

    /// Waits for the GPU to finish what it has been given.
    pub fn finish(&self) -> Result<()> {
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
        self.gpu.check()
    }

    /// Red, green and blue bytes, row by row from the top.
    pub fn read(&self) -> Result<Vec<u8>> {
        let texture = self.view.texture();
        let row_bytes = (texture.width() * PIXEL_BYTES).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = row_bytes as usize * texture.height() as usize;
        let readable = buffer(&self.gpu.device, bytes, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &readable, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        // A failure to map shows below, when the range is asked for.
        encoder.map_buffer_on_submit(&readable, wgpu::MapMode::Read, .., drop);
        self.gpu.queue.submit([encoder.finish()]);
        self.finish()?;
        let padded = readable.get_mapped_range(..)?;
        let rows = padded.chunks(row_bytes as usize);
        let pixels = rows.flat_map(|row| row.chunks(PIXEL_BYTES as usize).take(texture.width() as usize));
        Ok(pixels.flat_map(|pixel| &pixel[..3]).copied().collect())
    }
}
