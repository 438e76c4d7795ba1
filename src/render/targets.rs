//! The textures that one eye is drawn through. The eyes take turns with them.

use crate::draw::{Channels, DrawList, Eye, Quality};
use wgpu::{Device, RenderPassColorAttachment, TextureFormat, TextureUsages, TextureView};

pub const HDR_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

/// egui blends in sRGB values, so its texture stores them as they are.
pub const INTERFACE_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// The picture's own format, if egui can draw in that.
pub fn interface_format(picture: TextureFormat) -> TextureFormat {
    if picture == TextureFormat::Bgra8Unorm { picture } else { INTERFACE_FORMAT }
}

pub struct Targets {
    /// The eye's picture, and so the interface.
    pub size: [u32; 2],
    /// All the rest.
    pub world_size: [u32; 2],
    pub scene: Resolved,
    pub depth: TextureView,
    /// `None` at low quality.
    pub effects: Option<EffectTargets>,
    /// Each is half the size of the one before. The first is half the scene's, or a quarter at low quality.
    pub bloom: Vec<TextureView>,
    pub interface: TextureView,
}

/// What medium and high quality add.
pub struct EffectTargets {
    /// See `scene_depth.wgsl`.
    pub scene_depth: Resolved,
    /// Light in the fog, and ambient occlusion, at half size: as they are gathered, and blurred.
    pub atmosphere: [TextureView; 2],
    /// The world as the floor mirrors it.
    pub reflection: TextureView,
    pub reflection_depth: TextureView,
}

/// A texture that shaders read, after it has been drawn with any number of samples.
pub struct Resolved {
    pub view: TextureView,
    /// Drawn into instead of `view`, and resolved to it, when there are several samples.
    multisampled: Option<TextureView>,
}

impl Resolved {
    fn new(device: &Device, size: [u32; 2], samples: u32) -> Resolved {
        let multisampled = (samples > 1).then(|| texture(device, size, HDR_FORMAT, samples, TextureUsages::empty()));
        Resolved { view: sampled(device, size, HDR_FORMAT), multisampled }
    }

    /// Only the resolved picture is read, so the samples are not written back to memory.
    pub fn attachment(&self) -> RenderPassColorAttachment<'_> {
        let mut colour = attachment(self.multisampled.as_ref().unwrap_or(&self.view), true);
        if self.multisampled.is_some() {
            (colour.resolve_target, colour.ops.store) = (Some(&self.view), wgpu::StoreOp::Discard);
        }
        colour
    }
}

/// What the passes of one frame share.
pub struct Frame<'a> {
    pub encoder: wgpu::CommandEncoder,
    pub list: &'a DrawList,
    pub targets: &'a Targets,
    /// Where the finished eyes go.
    pub picture: &'a TextureView,
}

impl Frame<'_> {
    /// The eye has all channels, and no vignette, reticle, head or scaling.
    pub fn is_plain(&self, eye: &Eye) -> bool {
        let is_direct = eye.channels == Channels::All && eye.interface_from_picture == glam::Mat3::IDENTITY;
        let is_bare = self.list.reticle.is_none() && self.list.grade.vignette == 0.0;
        is_direct && is_bare && self.targets.size == self.targets.world_size
    }

    /// One plain eye fills the picture, so the interface needs no texture of its own.
    pub fn fits_interface(&self) -> bool {
        let size = self.picture.texture().size();
        matches!(&self.list.eyes[..], [eye] if self.is_plain(eye)) && [size.width, size.height] == self.targets.size
    }
}

impl Targets {
    pub fn new(
        device: &Device,
        [picture, size]: [[u32; 2]; 2],
        quality: Quality,
        samples: u32,
        interface: TextureFormat,
    ) -> Targets {
        // The smallest level is about the same share of the picture at any size, so the bloom is too.
        let deepest = (size[1] / 8).max(4).ilog2() - u32::from(quality == Quality::Low);
        let shallowest = (if quality == Quality::Low { 2 } else { 1 }).min(deepest);
        let depth = |size, samples| texture(device, size, DEPTH_FORMAT, samples, TextureUsages::empty());
        let bloom_level = |level: u32| sampled(device, size.map(|side| (side >> level).max(1)), HDR_FORMAT);
        let mirror_size = size.map(|side| side.div_ceil(if quality == Quality::High { 2 } else { 3 }));
        Targets {
            size: picture,
            world_size: size,
            scene: Resolved::new(device, size, samples),
            depth: depth(size, samples),
            effects: (quality != Quality::Low).then(|| EffectTargets {
                scene_depth: Resolved::new(device, size, samples),
                atmosphere: [(); 2].map(|()| sampled(device, size.map(|side| side.div_ceil(2)), HDR_FORMAT)),
                reflection: sampled(device, mirror_size, HDR_FORMAT),
                reflection_depth: depth(mirror_size, 1),
            }),
            bloom: (shallowest..=deepest).map(bloom_level).collect(),
            interface: sampled(device, picture, interface),
        }
    }
}

/// A single 2D image that can be drawn into.
pub fn target_descriptor([width, height]: [u32; 2], format: TextureFormat) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    }
}

/// A texture that can be drawn into, with further `usage`.
pub fn texture(
    device: &Device,
    size: [u32; 2],
    format: TextureFormat,
    samples: u32,
    usage: TextureUsages,
) -> TextureView {
    let mut descriptor = target_descriptor(size, format);
    (descriptor.sample_count, descriptor.usage) = (samples, descriptor.usage | usage);
    device.create_texture(&descriptor).create_view(&Default::default())
}

/// A texture that is drawn into, and then read by a shader.
pub fn sampled(device: &Device, size: [u32; 2], format: TextureFormat) -> TextureView {
    texture(device, size, format, 1, TextureUsages::TEXTURE_BINDING)
}

pub fn attachment(view: &TextureView, clear: bool) -> RenderPassColorAttachment<'_> {
    let load = if clear { wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT) } else { wgpu::LoadOp::Load };
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// A pass that starts by making `target` transparent.
pub fn begin_cleared_pass<'a>(encoder: &'a mut wgpu::CommandEncoder, target: &TextureView) -> wgpu::RenderPass<'a> {
    let color_attachments = &[Some(attachment(target, true))];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() })
}

pub fn depth_attachment(view: &TextureView, store: wgpu::StoreOp) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_are_discarded_once_resolved_and_a_plain_scene_is_stored() {
        let gpu = super::super::Gpu::without_window(None).unwrap();
        for (samples, resolves, store) in [(4, true, wgpu::StoreOp::Discard), (1, false, wgpu::StoreOp::Store)] {
            let targets = Targets::new(&gpu.device, [[64; 2]; 2], Quality::High, samples, INTERFACE_FORMAT);
            let colour = targets.scene.attachment();
            assert_eq!((colour.resolve_target.is_some(), colour.ops.store), (resolves, store));
        }
    }
}
