//! The passes that draw the world: the maps of light and shadow once, and then the scene for each eye.

use super::buffers::{InstanceBuffer, MeshBuffers, Primitive};
use super::pipelines::{self, Depth, Pipeline, group, group_layout, linear_sampler, target, uniform_buffer};
use super::shaders::Shader;
use super::targets::{DEPTH_FORMAT, Frame, HDR_FORMAT, attachment, depth_attachment, sampled};
use super::{Gpu, RenderStats, Shaders};
use crate::draw::{Dot, Instance, Marking, Particle, PointLight, Shard, Streak, Vertex, WorldUniform};
use crate::draw::{DrawList, Eye, Mesh, Quality};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use wgpu::{BindGroupLayout, BindingResource, Device, RenderPass, RenderPassDescriptor, RenderPassTimestampWrites};
use wgpu::{RenderPipeline, VertexAttribute, VertexStepMode, vertex_attr_array};

pub const MAX_EYES: usize = 2;

const VERTEX: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3];
const INSTANCE: [VertexAttribute; 6] =
    vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Unorm8x4, 7 => Unorm8x4, 8 => Uint8x4];
const DOT: [VertexAttribute; 5] =
    vertex_attr_array![0 => Sint32x2, 1 => Sint16x4, 2 => Uint32, 3 => Uint16x2, 4 => Unorm8x4];
const PARTICLE: [VertexAttribute; 7] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Uint32, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4];
const SHARD: [VertexAttribute; 7] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Snorm8x4, 4 => Uint32, 5 => Unorm8x4, 6 => Uint8x4];
const MARKING: [VertexAttribute; 4] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Unorm8x4, 3 => Uint32];
const STREAK: [VertexAttribute; 4] = vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32];
const LIGHT: [VertexAttribute; 2] = vertex_attr_array![0 => Float32x4, 1 => Float32x3];

fn layout<T>(step_mode: VertexStepMode, attributes: &[VertexAttribute]) -> Option<wgpu::VertexBufferLayout<'_>> {
    Some(wgpu::VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

/// The twin of `Frame` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FrameUniform {
    world: WorldUniform,
    clip_from_world: Mat4,
    ray_from_clip: Mat4,
    at: Vec3,
    pixel: f32,
    shadow_texel: f32,
    flashing: f32,
    too_near: f32,
    unused: f32,
}

impl FrameUniform {
    fn of(list: &DrawList, eye: &Eye, height: u32, shadow_side: Option<u32>) -> FrameUniform {
        FrameUniform {
            world: list.world,
            clip_from_world: eye.clip_from_world(),
            ray_from_clip: eye.ray_from_clip(),
            at: eye.at,
            pixel: 2.0 / (eye.clip_from_view.transform_vector3(Vec3::Y).y * height as f32),
            shadow_texel: shadow_side.map_or(0.0, |side| 1.0 / side as f32),
            flashing: f32::from(!list.no_flashing),
            too_near: list.too_near,
            unused: 0.0,
        }
    }
}

/// The bytes that the shaders are given for the first eye, without shadows.
pub fn frame_uniform(list: &DrawList) -> Vec<u8> {
    bytemuck::bytes_of(&FrameUniform::of(list, &list.eyes[0], list.eye_size[1], None)).to_vec()
}

struct Pipelines {
    lights: RenderPipeline,
    shadow: RenderPipeline,
    still: RenderPipeline,
    moving: RenderPipeline,
    debris: RenderPipeline,
    sky: RenderPipeline,
    haze: RenderPipeline,
    markings: RenderPipeline,
    dots: RenderPipeline,
    particles: RenderPipeline,
    streaks: RenderPipeline,
}

#[derive(Default)]
struct Buffers {
    still: [InstanceBuffer; Mesh::COUNT],
    moving: [InstanceBuffer; Mesh::COUNT],
    dots: [InstanceBuffer; Dot::BUFFERS],
    markings: InstanceBuffer,
    particles: [InstanceBuffer; 3],
    debris: InstanceBuffer,
    streaks: InstanceBuffer,
    lamps: InstanceBuffer,
    lights: InstanceBuffer,
}

pub struct WorldPasses {
    pipelines: Pipelines,
    meshes: [MeshBuffers; Mesh::COUNT],
    buffers: Buffers,
    /// The serial of the last list that was uploaded.
    uploaded: Option<u64>,
    eyes: [(wgpu::Buffer, wgpu::BindGroup); MAX_EYES],
    light_map: wgpu::TextureView,
    shadow_map: wgpu::TextureView,
    /// Its width in texels; `None` without shadows.
    shadow_side: Option<u32>,
    maps: wgpu::BindGroup,
}

impl Pipelines {
    fn new(device: &Device, layouts: [&BindGroupLayout; 2], quality: Quality, samples: u32, sources: &Shaders) -> Self {
        let ([frame, maps], each) = (layouts, VertexStepMode::Instance);
        let meshes = [layout::<Instance>(each, &INSTANCE), layout::<Vertex>(VertexStepMode::Vertex, &VERTEX)];
        let solid = Pipeline {
            shader: &sources.module(device, if quality == Quality::Low { Shader::SolidLow } else { Shader::Solid }),
            constants: &[],
            fragment: "fragment_main",
            groups: &[frame, maps],
            buffers: &meshes,
            target: target(HDR_FORMAT, None),
            depth: Depth::Write,
            samples,
        };
        let shaded_quads = |source, fragment, buffers: &[_], blend, depth| {
            let low_quality = [("LOW_QUALITY", f64::from(quality == Quality::Low))];
            let constants: &[_] = if matches!(source, Shader::Particles) { &low_quality } else { &[] };
            let samples = if depth == Depth::None { 1 } else { samples };
            let (shader, target) = (&sources.module(device, source), target(HDR_FORMAT, Some(blend)));
            Pipeline { shader, fragment, constants, groups: &[frame], buffers, target, depth, samples }.build(device)
        };
        let quads = |source, buffers: &[_], blend, depth| shaded_quads(source, "fragment_main", buffers, blend, depth);
        let shadow = &sources.module(device, Shader::Shadow);
        let (debris, shards) = (&sources.module(device, Shader::Debris), [layout::<Shard>(each, &SHARD)]);
        Pipelines {
            lights: quads(Shader::Lights, &[layout::<PointLight>(each, &LIGHT)], pipelines::ADD, Depth::None),
            shadow: Pipeline { shader: shadow, groups: &[frame], target: None, samples: 1, ..solid.clone() }
                .build(device),
            moving: Pipeline { fragment: "fragment_moving", ..solid.clone() }.build(device),
            debris: Pipeline { shader: debris, buffers: &shards, ..solid.clone() }.build(device),
            still: solid.build(device),
            sky: quads(Shader::Sky, &[], pipelines::BEHIND, Depth::Ignore),
            haze: shaded_quads(Shader::Sky, "fragment_haze", &[], pipelines::BEHIND, Depth::Ignore),
            markings: quads(Shader::Markings, &[layout::<Marking>(each, &MARKING)], pipelines::OVER, Depth::Test),
            dots: quads(Shader::Dots, &[layout::<Dot>(each, &DOT)], pipelines::OVER, Depth::Test),
            particles: quads(Shader::Particles, &[layout::<Particle>(each, &PARTICLE)], pipelines::OVER, Depth::Test),
            streaks: quads(Shader::Streaks, &[layout::<Streak>(each, &STREAK)], pipelines::OVER, Depth::Test),
        }
    }
}

impl WorldPasses {
    pub fn new(gpu: &Gpu, quality: Quality, samples: u32, sources: &Shaders) -> WorldPasses {
        let device = &gpu.device;
        let (light_side, shadow_side) = match quality {
            Quality::Low => (128, None),
            Quality::Medium => (256, Some(1024)),
            Quality::High => (512, Some(gpu.max_side().min(4096))),
        };
        let frame = group_layout(device, &[pipelines::uniform::<FrameUniform>()]);
        let map_types = [pipelines::TEXTURE, pipelines::SAMPLER, pipelines::DEPTH_TEXTURE, pipelines::DEPTH_SAMPLER];
        let maps = group_layout(device, &map_types);
        let light_map = sampled(device, [light_side; 2], HDR_FORMAT);
        let shadow_map = sampled(device, [shadow_side.unwrap_or(1); 2], DEPTH_FORMAT);
        let samplers = [None, Some(wgpu::CompareFunction::LessEqual)].map(|compare| linear_sampler(device, compare));
        let map_bindings = [
            BindingResource::TextureView(&light_map),
            BindingResource::Sampler(&samplers[0]),
            BindingResource::TextureView(&shadow_map),
            BindingResource::Sampler(&samplers[1]),
        ];
        WorldPasses {
            pipelines: Pipelines::new(device, [&frame, &maps], quality, samples, sources),
            meshes: Mesh::ALL.map(|mesh| MeshBuffers::new(device, mesh)),
            buffers: Buffers::default(),
            uploaded: None,
            eyes: std::array::from_fn(|_| {
                let uniform = uniform_buffer::<FrameUniform>(device);
                let bound = group(device, &frame, [uniform.as_entire_binding()]);
                (uniform, bound)
            }),
            maps: group(device, &maps, map_bindings),
            light_map,
            shadow_map,
            shadow_side,
        }
    }

    /// `height` is that of the world's picture, in pixels.
    pub fn upload(&mut self, gpu: &Gpu, list: &DrawList, height: u32) {
        let everything = self.uploaded.replace(list.serial).is_none_or(|last| last + 1 != list.serial);
        let Buffers { still, moving, dots, markings, particles, debris, streaks, lamps, lights } = &mut self.buffers;
        for (buffer, source) in still.iter_mut().zip(&list.still).chain(moving.iter_mut().zip(&list.moving)) {
            buffer.upload(gpu, source, everything);
        }
        particles.iter_mut().zip(&list.particles).for_each(|(buffer, source)| buffer.upload(gpu, source, everything));
        dots.iter_mut().zip(&list.dots).for_each(|(buffer, source)| buffer.upload(gpu, source, everything));
        markings.upload(gpu, &list.markings, everything);
        debris.upload(gpu, &list.debris, everything);
        streaks.upload(gpu, &list.streaks, everything);
        lamps.upload(gpu, &list.lamps, everything);
        lights.upload(gpu, &list.lights, everything);
        for ((uniform, _), eye) in self.eyes.iter().zip(&list.eyes) {
            let frame = FrameUniform::of(list, eye, height, self.shadow_side);
            gpu.queue.write_buffer(uniform, 0, bytemuck::bytes_of(&frame));
        }
    }

    pub fn draw_maps(&self, frame: &mut Frame, start: Option<RenderPassTimestampWrites>, stats: &mut RenderStats) {
        let Frame { encoder, list, .. } = frame;
        let color_attachments = &[Some(attachment(&self.light_map, true))];
        let descriptor = RenderPassDescriptor { color_attachments, timestamp_writes: start, ..Default::default() };
        let mut pass = encoder.begin_render_pass(&descriptor);
        pass.set_bind_group(0, &self.eyes[0].1, &[]);
        pass.set_pipeline(&self.pipelines.lights);
        self.buffers.lamps.draw(&mut pass, &list.lamps, Primitive::Quad, stats);
        self.buffers.lights.draw(&mut pass, &list.lights, Primitive::Quad, stats);
        drop(pass);
        if self.shadow_side.is_some() {
            let depth_stencil_attachment = Some(depth_attachment(&self.shadow_map, wgpu::StoreOp::Store));
            let descriptor = RenderPassDescriptor { depth_stencil_attachment, ..Default::default() };
            let mut pass = encoder.begin_render_pass(&descriptor);
            pass.set_bind_group(0, &self.eyes[0].1, &[]);
            self.draw_solids(&mut pass, list, [&self.pipelines.shadow; 2], stats);
        }
    }

    /// `with` has the pipelines for what moves and for what is still.
    /// The cubes go last, since the floor is among them and most of it is hidden by then.
    fn draw_solids(&self, pass: &mut RenderPass, list: &DrawList, with: [&RenderPipeline; 2], stats: &mut RenderStats) {
        let moving_then_still = [(&self.buffers.moving, &list.moving), (&self.buffers.still, &list.still)];
        for (pipeline, (buffers, sources)) in with.into_iter().zip(moving_then_still) {
            pass.set_pipeline(pipeline);
            for mesh in (0..Mesh::COUNT).rev() {
                buffers[mesh].draw(pass, &sources[mesh], Primitive::Mesh(&self.meshes[mesh]), stats);
            }
        }
    }

    pub fn draw_eye(&self, Frame { encoder, list, targets, .. }: &mut Frame, eye: usize, stats: &mut RenderStats) {
        let (pipelines, buffers) = (&self.pipelines, &self.buffers);
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(targets.scene_attachment())],
            depth_stencil_attachment: Some(depth_attachment(&targets.depth, wgpu::StoreOp::Discard)),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.eyes[eye].1, &[]);
        pass.set_bind_group(1, &self.maps, &[]);
        self.draw_solids(&mut pass, list, [&pipelines.moving, &pipelines.still], stats);
        pass.set_pipeline(&pipelines.debris);
        buffers.debris.draw(&mut pass, &list.debris, Primitive::Shard, stats);
        let sees_only_haze = list.world.openness == 0.0 && list.eyes[eye].looks_below_the_horizon();
        pass.set_pipeline(if sees_only_haze { &pipelines.haze } else { &pipelines.sky });
        pass.draw(0..4, 0..1);
        stats.draws += 1;
        stats.triangles += 2;

        let [marks, covering, glowing] = [0, 1, 2].map(|nth| (&buffers.particles[nth], &list.particles[nth]));
        pass.set_pipeline(&pipelines.particles);
        marks.0.draw(&mut pass, marks.1, Primitive::Quad, stats);
        pass.set_pipeline(&pipelines.markings);
        buffers.markings.draw(&mut pass, &list.markings, Primitive::Quad, stats);
        pass.set_pipeline(&pipelines.dots);
        for (buffer, source) in buffers.dots.iter().zip(&list.dots) {
            buffer.draw(&mut pass, source, Primitive::Triangle, stats);
        }
        pass.set_pipeline(&pipelines.particles);
        covering.0.draw(&mut pass, covering.1, Primitive::Quad, stats);
        glowing.0.draw(&mut pass, glowing.1, Primitive::Quad, stats);
        pass.set_pipeline(&pipelines.streaks);
        buffers.streaks.draw(&mut pass, &list.streaks, Primitive::Quad, stats);
    }
}
