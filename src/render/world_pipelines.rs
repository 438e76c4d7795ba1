//! The pipelines that the world is drawn with.

use super::pipelines::{self, Depth, Pipeline, group_layout, target};
use super::shaders::{Shader, Shaders};
use super::targets::HDR_FORMAT;
use super::uniforms::FrameUniform;
use crate::draw::{Dot, Instance, Marking, Mesh, Particle, PointLight, Quality, Shard, Streak, Vertex};
use wgpu::{BindGroupLayout, Device, RenderPipeline, VertexAttribute, VertexStepMode, vertex_attr_array};

const VERTEX: [VertexAttribute; 3] = vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3];
const INSTANCE: [VertexAttribute; 8] = vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Unorm8x4, 7 => Unorm8x4, 8 => Uint8x4, 9 => Unorm8x4, 10 => Uint32];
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

pub struct Layouts {
    /// Group 0.
    pub frame: BindGroupLayout,
    /// Group 1: the light map and the noise.
    pub maps: BindGroupLayout,
    /// Group 2, for solids.
    pub models: BindGroupLayout,
    /// Group 2, for what follows them: the scene's depth. Group 3: the atmosphere.
    pub picture: BindGroupLayout,
    /// Group 3, for solids in full: the shadow map and the reflection.
    pub lighting: BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &Device) -> Layouts {
        use pipelines::{DATA_LAYERS, DEPTH_SAMPLER, DEPTH_TEXTURE, SAMPLER, TEXTURE, TEXTURE_LAYERS};
        Layouts {
            frame: group_layout(device, &[pipelines::uniform::<FrameUniform>()]),
            maps: group_layout(device, &[TEXTURE, SAMPLER, TEXTURE, SAMPLER]),
            models: group_layout(device, &[DATA_LAYERS, TEXTURE_LAYERS, SAMPLER]),
            picture: group_layout(device, &[TEXTURE]),
            lighting: group_layout(device, &[DEPTH_TEXTURE, DEPTH_SAMPLER, TEXTURE]),
        }
    }
}

#[derive(Clone)]
pub struct MeshPipelines {
    shapes: RenderPipeline,
    models: RenderPipeline,
    /// `None` in a pass that leaves floors out.
    floors: Option<RenderPipeline>,
}

impl MeshPipelines {
    pub fn of(&self, mesh: Mesh) -> Option<&RenderPipeline> {
        match mesh {
            Mesh::Floor => self.floors.as_ref(),
            _ => Some(if mesh.is_batch() { &self.models } else { &self.shapes }),
        }
    }
}

/// For what moves, and for what is still.
pub type SolidPipelines = [MeshPipelines; 2];

/// What gives light or is partly clear, and shows in reflections.
pub struct SpritePipelines {
    pub dots: RenderPipeline,
    /// Particles that cover what is behind them, and those that add light.
    pub covering: RenderPipeline,
    pub glowing: RenderPipeline,
    pub streaks: RenderPipeline,
}

/// What medium and high quality add.
pub struct EffectPipelines {
    pub shadow: SolidPipelines,
    pub mirrored_solids: SolidPipelines,
    pub mirrored_sprites: SpritePipelines,
    pub gather_atmosphere: RenderPipeline,
    pub blur_atmosphere: RenderPipeline,
    pub apply_atmosphere: RenderPipeline,
}

pub struct WorldPipelines {
    pub lights: RenderPipeline,
    pub solids: SolidPipelines,
    pub debris: RenderPipeline,
    pub sky: RenderPipeline,
    pub haze: RenderPipeline,
    pub markings: RenderPipeline,
    pub sprites: SpritePipelines,
    pub effects: Option<EffectPipelines>,
}

/// All that the pipelines depend on.
pub struct PipelineBuilder {
    pub device: Device,
    pub layouts: Layouts,
    pub sources: Shaders,
    pub quality: Quality,
    pub samples: u32,
    /// Some model has textures or a cutoff. A software adapter would pay for them in every pixel, even unused.
    pub has_textures: bool,
}

impl PipelineBuilder {
    pub fn build(&self) -> WorldPipelines {
        let (Layouts { frame, maps, models, picture, lighting }, quality) = (&self.layouts, self.quality);
        let (is_low, each, hdr) = (quality == Quality::Low, VertexStepMode::Instance, || target(HDR_FORMAT, None));
        let [solid_low, solid, shadow, debris, lights, sky, atmosphere] = [
            Shader::SolidLow,
            Shader::Solid,
            Shader::Shadow,
            Shader::Debris,
            Shader::Lights,
            Shader::Sky,
            Shader::Atmosphere,
        ]
        .map(|shader| self.sources.module(&self.device, shader));
        let plain = Pipeline {
            shader: &solid_low,
            entries: ["vertex_main", "fragment_main"],
            constants: &[],
            groups: &[frame, maps, models],
            buffers: &[layout::<Instance>(each, &INSTANCE), layout::<Vertex>(VertexStepMode::Vertex, &VERTEX)],
            draws_meshes: true,
            targets: &[hdr()],
            depth: Depth::Write,
            samples: 1,
        };
        let (groups, targets) = (&[frame, maps, models, lighting], &[hdr(), hdr()]);
        let full = Pipeline { shader: &solid, groups, targets, samples: self.samples, ..plain.clone() };
        let opaque = if is_low { &plain } else { &full };
        let quad =
            Pipeline { groups: &[frame], buffers: &[], draws_meshes: false, depth: Depth::None, ..plain.clone() };
        let blended = |like: &Pipeline, fragment, blend| {
            let targets = &[target(HDR_FORMAT, blend)];
            Pipeline { entries: ["vertex_main", fragment], targets, ..like.clone() }.build(&self.device)
        };
        let sky = Pipeline { shader: &sky, depth: if is_low { Depth::Test } else { Depth::None }, ..quad.clone() };
        let lights = Pipeline { shader: &lights, buffers: &[layout::<PointLight>(each, &LIGHT)], ..quad.clone() };
        let gather = Pipeline { shader: &atmosphere, groups: &[frame, maps, picture], ..quad.clone() };
        let apply = Pipeline { groups: &[frame, maps, picture, picture], ..gather.clone() };
        let entries = ["vertex_main", if is_low { "fragment_low" } else { "fragment_main" }];
        let shards = &[layout::<Shard>(each, &SHARD)];
        WorldPipelines {
            lights: blended(&lights, "fragment_main", Some(pipelines::ADD)),
            solids: ["fragment_moving", "fragment_main"].map(|fragment| self.solids(opaque, fragment, true)),
            debris: Pipeline { shader: &debris, entries, buffers: shards, draws_meshes: false, ..opaque.clone() }
                .build(&self.device),
            sky: blended(&sky, "fragment_main", Some(pipelines::BEHIND)),
            haze: blended(&sky, "fragment_haze", Some(pipelines::BEHIND)),
            markings: self.sprite::<Marking>(Shader::Markings, &MARKING, is_low, true),
            sprites: self.sprites(is_low),
            effects: (!is_low).then(|| {
                let shadow =
                    self.solids(&Pipeline { shader: &shadow, targets: &[], ..plain.clone() }, "fragment_main", false);
                let mirrored = self.solids(&plain, "fragment_moving", false);
                EffectPipelines {
                    shadow: [shadow.clone(), shadow],
                    mirrored_solids: [mirrored.clone(), mirrored],
                    mirrored_sprites: self.sprites(true),
                    gather_atmosphere: blended(&gather, "gather", None),
                    blur_atmosphere: blended(&apply, "blur", None),
                    apply_atmosphere: blended(&apply, "apply", Some(pipelines::THROUGH)),
                }
            }),
        }
    }

    fn solids(&self, like: &Pipeline, fragment: &str, has_floors: bool) -> MeshPipelines {
        let build = |is_model: bool, is_floor: bool| {
            let flags =
                [("IS_MODEL", is_model), ("IS_FLOOR", is_floor), ("HAS_TEXTURES", is_model && self.has_textures)];
            let (vertex, buffers) =
                if is_model { ("vertex_model", &like.buffers[..1]) } else { ("vertex_main", like.buffers) };
            let constants = &flags.map(|(name, is_set)| (name, f64::from(is_set)));
            // Only what is cut out needs a fragment stage to cast its shadow.
            let fragment = if like.targets.is_empty() && !(is_model && self.has_textures) { "" } else { fragment };
            Pipeline { entries: [vertex, fragment], constants, buffers, ..like.clone() }.build(&self.device)
        };
        MeshPipelines {
            shapes: build(false, false),
            models: build(true, false),
            floors: has_floors.then(|| build(false, true)),
        }
    }

    fn sprites(&self, is_plain: bool) -> SpritePipelines {
        SpritePipelines {
            dots: self.sprite::<Dot>(Shader::Dots, &DOT, is_plain, false),
            covering: self.sprite::<Particle>(Shader::Particles, &PARTICLE, is_plain, true),
            glowing: self.sprite::<Particle>(Shader::Particles, &PARTICLE, is_plain, false),
            streaks: self.sprite::<Streak>(Shader::Streaks, &STREAK, is_plain, false),
        }
    }

    /// A plain one is cut off by the depth buffer. The others read the scene's depth, and fade as they near it.
    fn sprite<T>(
        &self,
        shader: Shader,
        attributes: &[VertexAttribute],
        is_plain: bool,
        covers: bool,
    ) -> RenderPipeline {
        let Layouts { frame, maps, picture, .. } = &self.layouts;
        let pipeline = Pipeline {
            shader: &self.sources.module(&self.device, shader),
            entries: ["vertex_main", "fragment_main"],
            constants: &[("LOW_QUALITY", f64::from(is_plain)), ("COVERS", f64::from(covers))],
            groups: &[frame, maps, picture],
            buffers: &[layout::<T>(VertexStepMode::Instance, attributes)],
            draws_meshes: false,
            targets: &[target(HDR_FORMAT, Some(pipelines::OVER))],
            depth: if is_plain { Depth::Test } else { Depth::None },
            samples: 1,
        };
        pipeline.build(&self.device)
    }
}
