//! Textures that are filled from memory.

use super::Gpu;
use super::targets::target_descriptor;
use wgpu::util::{DeviceExt, TextureDataOrder};
use wgpu::{TextureFormat, TextureUsages, TextureView, TextureViewDimension};

fn filled(gpu: &Gpu, size: [u32; 2], format: TextureFormat, [layers, mips]: [u32; 2], bytes: &[u8]) -> TextureView {
    let mut descriptor = target_descriptor(size, format);
    (descriptor.size.depth_or_array_layers, descriptor.mip_level_count) = (layers, mips);
    descriptor.usage = TextureUsages::TEXTURE_BINDING;
    let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, TextureDataOrder::LayerMajor, bytes);
    let dimension = (layers > 1).then_some(TextureViewDimension::D2Array);
    texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() })
}

/// Layers of equal length, of four whole numbers a texel.
pub fn data_layers(gpu: &Gpu, width: u32, layers: &[Vec<[u32; 4]>]) -> TextureView {
    let (size, texels) = ([width, layers[0].len() as u32 / width], layers.concat());
    filled(gpu, size, TextureFormat::Rgba32Uint, [layers.len() as u32, 1], bytemuck::cast_slice(&texels))
}

/// Square pictures of four bytes a pixel, with all their mip levels. Several are an array.
pub fn mipmapped(gpu: &Gpu, side: u32, pictures: &[&[u8]]) -> TextureView {
    let levels = |picture: &&[u8]| {
        std::iter::successors(Some((side as usize, picture.to_vec())), |(side, it)| {
            (*side > 1).then(|| (side / 2, halved(*side, it)))
        })
    };
    let bytes = Vec::from_iter(pictures.iter().flat_map(levels).map(|(_, level)| level)).concat();
    filled(gpu, [side; 2], TextureFormat::Rgba8Unorm, [pictures.len() as u32, side.ilog2() + 1], &bytes)
}

fn halved(side: usize, pixels: &[u8]) -> Vec<u8> {
    let mean = |nth: usize| {
        let corner = (nth / 4 / (side / 2) * side + nth / 4 % (side / 2)) * 8 + nth % 4;
        let sum: u32 = [0, 4, side * 4, side * 4 + 4].into_iter().map(|step| u32::from(pixels[corner + step])).sum();
        ((sum + 2) / 4) as u8
    };
    (0..pixels.len() / 4).map(mean).collect()
}
