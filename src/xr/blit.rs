//! Copies the game's finished pictures to the headset and to the mirror.

use crate::render::Gpu;
use glam::{Mat3, Vec2};
use wgpu::{TextureFormat, util::DeviceExt};

pub struct BlitLayer<'a> {
    pub source: &'a wgpu::TextureView,
    /// Both run from 0 to 1, with y down.
    pub source_from_target: Mat3,
}

/// A pass that starts by making `target` transparent.
pub fn begin_cleared_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT), store: wgpu::StoreOp::Store };
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops })];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() })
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

pub struct Blitter {
    gpu: Gpu,
    pipeline: wgpu::RenderPipeline,
    sampler: wgpu::Sampler,
}

impl Blitter {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Blitter {
        let module = &gpu.device.create_shader_module(wgpu::include_wgsl!("blit.wgsl"));
        let matrix = wgpu::VertexBufferLayout {
            array_stride: size_of::<Mat3>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3],
        };
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(matrix)],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })],
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let smooth = wgpu::FilterMode::Linear;
        let sampler = wgpu::SamplerDescriptor { mag_filter: smooth, min_filter: smooth, ..Default::default() };
        Blitter { gpu: gpu.clone(), pipeline, sampler: gpu.device.create_sampler(&sampler) }
    }

    /// Clears `target`, and lays each over the one before, on this share of its width and height, in the middle.
    pub fn blit(&self, layers: &[BlitLayer], share: Vec2, target: &wgpu::TextureView) {
        let device = &self.gpu.device;
        let matrices = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(&Vec::from_iter(layers.iter().map(|layer| layer.source_from_target))),
            usage: wgpu::BufferUsages::VERTEX,
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = begin_cleared_pass(&mut encoder, target);
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, matrices.slice(..));
        let whole = Vec2::new(target.texture().width() as f32, target.texture().height() as f32);
        let (corner, size) = (whole * (1.0 - share) / 2.0, whole * share);
        pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
        for (nth, BlitLayer { source, .. }) in (0..).zip(layers) {
            let entries = &[
                wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(source) },
                wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&self.sampler) },
            ];
            let layout = &self.pipeline.get_bind_group_layout(0);
            let group = device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries });
            pass.set_bind_group(0, &group, &[]);
            pass.draw(0..4, nth..nth + 1);
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}
