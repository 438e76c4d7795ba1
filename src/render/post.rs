//! Bloom, and the pass that puts an eye's finished picture in its place.

use super::pipelines::{self, Depth, Pipeline, group, group_layout, module, smooth_sampler, target};
use super::shaders::{self, Shaders};
use super::targets::{HDR_FORMAT, Targets, attachment};
use crate::draw::{Channels, Eye, Grade};
use wgpu::{BindGroup, BindingResource, ColorWrites, RenderPipeline};

/// The share of the bright light that is spread into bloom.
const BLOOM: f32 = 0.62;

/// The twin of `Grade` in `post.wgsl`.
type GradeUniform = [f32; 8];

pub struct PostPasses {
    first: RenderPipeline,
    down: RenderPipeline,
    up: RenderPipeline,
    /// In the order of `Channels`.
    composite: [RenderPipeline; 3],
    layouts: [wgpu::BindGroupLayout; 2],
    sampler: wgpu::Sampler,
    uniform: wgpu::Buffer,
    target_is_srgb: bool,
}

/// For one set of targets.
pub struct PostBindings {
    scene: BindGroup,
    bloom: Vec<BindGroup>,
    extras: BindGroup,
}

pub struct Output<'a> {
    pub picture: &'a wgpu::TextureView,
    pub eye: &'a Eye,
    /// The first eye clears the picture.
    pub is_first: bool,
    pub stop: Option<wgpu::RenderPassTimestampWrites<'a>>,
}

impl PostPasses {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, sources: &Shaders) -> PostPasses {
        let source = group_layout(device, &[pipelines::TEXTURE, pipelines::SAMPLER]);
        let extras =
            group_layout(device, &[pipelines::TEXTURE, pipelines::TEXTURE, pipelines::uniform::<GradeUniform>()]);
        let shader = &module(device, sources.source(shaders::POST));
        let build = |fragment, groups: &[_], target| {
            Pipeline { shader, fragment, groups, buffers: &[], target, depth: Depth::None, samples: 1 }.build(device)
        };
        let composite = [Channels::All, Channels::Red, Channels::Cyan].map(|channels| {
            let (fragment, write_mask) = match channels {
                Channels::All => ("composite", ColorWrites::ALL),
                Channels::Red => ("composite_grey", ColorWrites::RED | ColorWrites::ALPHA),
                Channels::Cyan => ("composite", ColorWrites::GREEN | ColorWrites::BLUE),
            };
            build(fragment, &[&source, &extras], Some(wgpu::ColorTargetState { format, blend: None, write_mask }))
        });
        PostPasses {
            first: build("bloom_first", &[&source], target(HDR_FORMAT, None)),
            down: build("bloom_step", &[&source], target(HDR_FORMAT, None)),
            up: build("bloom_step", &[&source], target(HDR_FORMAT, Some(pipelines::ADD))),
            composite,
            layouts: [source, extras],
            sampler: smooth_sampler(device, None),
            uniform: pipelines::buffer(device, size_of::<GradeUniform>(), wgpu::BufferUsages::UNIFORM),
            target_is_srgb: format.is_srgb(),
        }
    }

    pub fn bind(&self, device: &wgpu::Device, targets: &Targets) -> PostBindings {
        let source = |view| {
            group(
                device,
                &self.layouts[0],
                [BindingResource::TextureView(view), BindingResource::Sampler(&self.sampler)],
            )
        };
        let [bloom, interface] = [&targets.bloom[0], &targets.interface].map(BindingResource::TextureView);
        PostBindings {
            scene: source(&targets.scene),
            bloom: targets.bloom.iter().map(source).collect(),
            extras: group(device, &self.layouts[1], [bloom, interface, self.uniform.as_entire_binding()]),
        }
    }

    pub fn grade(&self, queue: &wgpu::Queue, grade: Grade, smooth_edges: bool, has_interface: bool, targets: &Targets) {
        let [smooth_edges, has_interface, srgb] = [smooth_edges, has_interface, self.target_is_srgb].map(f32::from);
        let bloom = BLOOM / targets.bloom.len() as f32;
        let uniform: GradeUniform = [grade.fade, grade.hurt, bloom, smooth_edges, has_interface, srgb, 0.0, 0.0];
        queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&uniform));
    }

    pub fn draw(&self, encoder: &mut wgpu::CommandEncoder, targets: &Targets, bindings: &PostBindings, output: Output) {
        let mut blur = |pipeline: &RenderPipeline, source: &BindGroup, level: usize, clear: bool| {
            let color_attachments = &[Some(attachment(&targets.bloom[level], clear))];
            let mut pass =
                encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, source, &[]);
            pass.draw(0..4, 0..1);
        };
        blur(&self.first, &bindings.scene, 0, true);
        (1..targets.bloom.len()).for_each(|level| blur(&self.down, &bindings.bloom[level - 1], level, true));
        (1..targets.bloom.len()).rev().for_each(|level| blur(&self.up, &bindings.bloom[level], level - 1, false));

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment(output.picture, output.is_first))],
            timestamp_writes: output.stop,
            ..Default::default()
        });
        let ([x, y], [width, height]) = (output.eye.corner.map(|it| it as f32), targets.size.map(|it| it as f32));
        pass.set_viewport(x, y, width, height, 0.0, 1.0);
        pass.set_pipeline(&self.composite[output.eye.channels as usize]);
        pass.set_bind_group(0, &bindings.scene, &[]);
        pass.set_bind_group(1, &bindings.extras, &[]);
        pass.draw(0..4, 0..1);
    }
}
