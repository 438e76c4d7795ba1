//! Bloom, and the pass that puts an eye's finished picture in its place.

use super::pipelines::{self, Depth, Pipeline, group, group_layout, linear_sampler, target, uniform_buffer};
use super::shaders::{Programs, Shader, Shaders};
use super::targets::{Frame, HDR_FORMAT, Targets, attachment};
use super::uniforms::MAX_EYES;
use crate::draw::{Channels, Grade, Quality};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec4Swizzles};
use wgpu::{BindGroup, BindingResource, ColorWrites, RenderPassDescriptor, RenderPassTimestampWrites, RenderPipeline};

/// The share of the bright light that is spread into bloom.
const BLOOM: f32 = 0.62;

/// The twin of `Grade` in `post.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct GradeUniform {
    interface_from_picture: Mat4,
    ahead: Vec2,
    reticle: Vec2,
    fade: f32,
    hurt: f32,
    vignette: f32,
    bloom: f32,
    has_interface: f32,
    has_reticle: f32,
    unused: Vec2,
}

pub struct PostPasses {
    first: RenderPipeline,
    down: RenderPipeline,
    up: RenderPipeline,
    /// In the order of `Channels`.
    composite: [RenderPipeline; 3],
    /// For a plain eye: without the interface's texture, and with it.
    plain: [RenderPipeline; 2],
    layouts: [wgpu::BindGroupLayout; 2],
    sampler: wgpu::Sampler,
    uniforms: [wgpu::Buffer; MAX_EYES],
}

/// For one set of targets.
pub struct PostBindings {
    scene: BindGroup,
    bloom: Vec<BindGroup>,
    extras: [BindGroup; MAX_EYES],
}

impl PostPasses {
    pub fn new(
        device: &wgpu::Device,
        format: wgpu::TextureFormat,
        quality: Quality,
        samples: u32,
        sources: &Shaders,
    ) -> PostPasses {
        let source = group_layout(device, &[pipelines::TEXTURE, pipelines::SAMPLER]);
        let extras =
            group_layout(device, &[pipelines::TEXTURE, pipelines::TEXTURE, pipelines::uniform::<GradeUniform>()]);
        let programs = Programs::new(device, sources);
        let shader = programs.get(Shader::Post);
        let constants = &[
            ("LOW_QUALITY", f64::from(quality == Quality::Low)),
            ("SMOOTHS_EDGES", f64::from(quality != Quality::Low && samples == 1)),
            ("TARGET_IS_SRGB", format.is_srgb().into()),
        ];
        let build = |fragment, groups: &[_], target| {
            let (entries, targets, depth) = (["vertex_main", fragment], &[target], Depth::None);
            Pipeline {
                shader,
                entries,
                constants,
                groups,
                buffers: &[],
                draws_meshes: false,
                targets,
                depth,
                samples: 1,
            }
            .build(device)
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
            plain: ["composite_bare", "composite_plain"].map(|it| build(it, &[&source, &extras], target(format, None))),
            layouts: [source, extras],
            sampler: linear_sampler(device, None),
            uniforms: std::array::from_fn(|_| uniform_buffer::<GradeUniform>(device)),
        }
    }

    pub fn bind(&self, device: &wgpu::Device, targets: &Targets) -> PostBindings {
        let sampler = BindingResource::Sampler(&self.sampler);
        let source = |view| group(device, &self.layouts[0], [BindingResource::TextureView(view), sampler.clone()]);
        let extras = |uniform: &wgpu::Buffer| {
            let [bloom, interface] = [&targets.bloom[0], &targets.interface].map(BindingResource::TextureView);
            group(device, &self.layouts[1], [bloom, interface, uniform.as_entire_binding()])
        };
        PostBindings {
            scene: source(&targets.scene.view),
            bloom: targets.bloom.iter().map(source).collect(),
            extras: self.uniforms.each_ref().map(extras),
        }
    }

    pub fn grade(&self, queue: &wgpu::Queue, frame: &Frame, has_interface: bool) {
        let (list, targets) = (frame.list, frame.targets);
        let Grade { fade, hurt, vignette } = list.grade;
        let in_picture = |clip: Vec2| clip * Vec2::new(0.5, -0.5) + 0.5;
        for (buffer, eye) in self.uniforms.iter().zip(&list.eyes) {
            let reticle = list.reticle.map(|at| eye.clip_from_world() * at.extend(1.0)).filter(|clip| clip.w > 0.0);
            let uniform = GradeUniform {
                interface_from_picture: Mat4::from_mat3(eye.interface_from_picture),
                ahead: in_picture(-eye.clip_from_view.z_axis.xy()),
                reticle: reticle.map_or(Vec2::ZERO, |clip| in_picture(clip.xy() / clip.w)),
                fade,
                hurt,
                vignette,
                bloom: BLOOM / targets.bloom.len() as f32,
                has_interface: f32::from(has_interface),
                has_reticle: f32::from(reticle.is_some()),
                unused: Vec2::ZERO,
            };
            queue.write_buffer(buffer, 0, bytemuck::bytes_of(&uniform));
        }
    }

    /// Draws the `nth` eye. The first clears the picture.
    pub fn draw(
        &self,
        frame: &mut Frame,
        groups: &PostBindings,
        nth: usize,
        has_overlay: bool,
        stop: Option<RenderPassTimestampWrites>,
    ) {
        let is_plain = frame.is_plain(&frame.list.eyes[nth]);
        let Frame { encoder, list, targets, picture } = frame;
        let mut blur = |pipeline: &RenderPipeline, source: &BindGroup, level: usize, clear: bool| {
            let color_attachments = &[Some(attachment(&targets.bloom[level], clear))];
            let mut pass = encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..Default::default() });
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, source, &[]);
            pass.draw(0..4, 0..1);
        };
        blur(&self.first, &groups.scene, 0, true);
        (1..targets.bloom.len()).for_each(|level| blur(&self.down, &groups.bloom[level - 1], level, true));
        (1..targets.bloom.len()).rev().for_each(|level| blur(&self.up, &groups.bloom[level], level - 1, false));

        let color_attachments = &[Some(attachment(picture, nth == 0))];
        let descriptor = RenderPassDescriptor { color_attachments, timestamp_writes: stop, ..Default::default() };
        let (mut pass, eye) = (encoder.begin_render_pass(&descriptor), &list.eyes[nth]);
        let ([x, y], [width, height]) = (eye.corner.map(|it| it as f32), targets.size.map(|it| it as f32));
        pass.set_viewport(x, y, width, height, 0.0, 1.0);
        pass.set_pipeline(if is_plain {
            &self.plain[usize::from(has_overlay)]
        } else {
            &self.composite[eye.channels as usize]
        });
        pass.set_bind_group(0, &groups.scene, &[]);
        pass.set_bind_group(1, &groups.extras[nth], &[]);
        pass.draw(0..4, 0..1);
    }
}
