//! Copies the game's finished pictures to the headset and to the mirror.

use crate::render::{Gpu, begin_cleared_pass, group, linear_sampler};
use glam::{Mat3, Vec2};
use wgpu::{BindingResource, TextureFormat, util::DeviceExt};

pub struct BlitLayer<'a> {
    pub source: &'a wgpu::TextureView,
    /// Both run from 0 to 1, with y down.
    pub source_from_target: Mat3,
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
        Blitter { gpu: gpu.clone(), pipeline, sampler: linear_sampler(&gpu.device, None) }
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
            let resources = [BindingResource::TextureView(source), BindingResource::Sampler(&self.sampler)];
            pass.set_bind_group(0, &group(device, &self.pipeline.get_bind_group_layout(0), resources), &[]);
            pass.draw(0..4, nth..nth + 1);
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }
}
