//! The pipelines that the world is drawn with.

use super::layouts::*;
use super::pipelines::{self, Depth, Pipeline, target};
use super::shaders::{Programs, Shader};
use super::targets::HDR_FORMAT;
use crate::draw::{Dot, Instance, Marking, Mesh, Particle, PointLight, Quality, RING_QUADS, Shard, Streak, Vertex};
use wgpu::{BindGroupLayout, Device, RenderPipeline, VertexAttribute, VertexStepMode};

const MAIN: [&str; 2] = ["vertex_main", "fragment_main"];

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

/// Each of the ways that solids are drawn.
#[derive(Clone, Copy, PartialEq)]
enum SolidPass {
    Opaque,
    SeeThrough,
    Shadow,
    Mirrored,
}

/// What some frames need in the pipelines of solids. A software adapter would pay for it in every pixel, even unused.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SolidFeatures {
    /// Some model has textures or a cutoff.
    pub has_textures: bool,
    pub marks_too_near: bool,
}

/// Each has so many quads, and is drawn behind the one before it.
pub type SkyLayers = Vec<(RenderPipeline, u32)>;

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
    pub shadow: MeshPipelines,
    pub mirrored_solids: MeshPipelines,
    pub mirrored_sprites: SpritePipelines,
    pub gather_atmosphere: RenderPipeline,
    pub blur_atmosphere: RenderPipeline,
    pub apply_atmosphere: RenderPipeline,
}

pub struct WorldPipelines {
    pub lights: RenderPipeline,
    pub see_through: MeshPipelines,
    pub opaque: MeshPipelines,
    pub debris: RenderPipeline,
    pub sky: SkyLayers,
    /// For an eye that sees no more of the sky than that.
    pub haze: SkyLayers,
    pub markings: RenderPipeline,
    pub sprites: SpritePipelines,
    pub effects: Option<EffectPipelines>,
}

/// All that the pipelines depend on.
pub struct PipelineBuilder {
    pub device: Device,
    pub layouts: Layouts,
    pub programs: Programs,
    pub quality: Quality,
    pub samples: u32,
    pub features: SolidFeatures,
}

impl PipelineBuilder {
    pub fn build(&self) -> WorldPipelines {
        let (Layouts { frame, maps, picture, .. }, is_low) = (&self.layouts, self.quality == Quality::Low);
        let quad = |shader, entries, groups: &[_], buffers: &[_], blend, depth| {
            let (shader, targets) = (self.programs.get(shader), &[target(HDR_FORMAT, blend)]);
            Pipeline {
                shader,
                entries,
                constants: &[],
                groups,
                buffers,
                draws_meshes: false,
                targets,
                depth,
                samples: 1,
            }
            .build(&self.device)
        };
        let sky = |entries| {
            let depth = if is_low { Depth::Test } else { Depth::None };
            quad(Shader::Sky, entries, &[frame], &[], Some(pipelines::BEHIND), depth)
        };
        let atmosphere = |fragment, groups: &[_], blend| {
            quad(Shader::Atmosphere, ["vertex_main", fragment], groups, &[], blend, Depth::None)
        };
        let lights = &[layout::<PointLight>(VertexStepMode::Instance, &LIGHT)];
        WorldPipelines {
            lights: quad(Shader::Lights, MAIN, &[frame], lights, Some(pipelines::ADD), Depth::None),
            see_through: self.solids(SolidPass::SeeThrough),
            opaque: self.solids(SolidPass::Opaque),
            debris: self.debris(),
            sky: match is_low {
                true => vec![
                    (sky(["vertex_ring", "fragment_ring"]), RING_QUADS as u32),
                    (sky(["vertex_planet", "fragment_planet"]), 1),
                    (sky(["vertex_main", "fragment_stars"]), 1),
                ],
                // These have no draws to spare.
                false => vec![(sky(MAIN), 1)],
            },
            haze: vec![(sky(["vertex_main", "fragment_haze"]), 1)],
            markings: self.sprite::<Marking>(Shader::Markings, &MARKING, is_low, &[]),
            sprites: self.sprites(is_low),
            effects: (!is_low).then(|| EffectPipelines {
                shadow: self.solids(SolidPass::Shadow),
                mirrored_solids: self.solids(SolidPass::Mirrored),
                mirrored_sprites: self.sprites(true),
                gather_atmosphere: atmosphere("gather", &[frame, maps, picture], None),
                blur_atmosphere: atmosphere("blur", &[frame, maps, picture, picture], None),
                apply_atmosphere: atmosphere("apply", &[frame, maps, picture, picture], Some(pipelines::THROUGH)),
            }),
        }
    }

    /// Rebuilds only the pipelines that differ with these.
    pub fn use_features(&mut self, features: SolidFeatures, pipelines: &mut WorldPipelines) {
        let before = std::mem::replace(&mut self.features, features);
        let mut passes =
            vec![(SolidPass::SeeThrough, &mut pipelines.see_through), (SolidPass::Opaque, &mut pipelines.opaque)];
        if let Some(EffectPipelines { shadow, mirrored_solids, .. }) = &mut pipelines.effects {
            passes.extend([(SolidPass::Shadow, shadow), (SolidPass::Mirrored, mirrored_solids)]);
        }
        for (pass, pipelines) in passes {
            // The other qualities look at the uniform.
            if self.quality == Quality::Low && features.marks_too_near != before.marks_too_near {
                *pipelines = self.solids(pass);
            } else if features.has_textures != before.has_textures {
                pipelines.models = self.solid(pass, Mesh::Batch4);
            }
        }
    }

    fn solids(&self, pass: SolidPass) -> MeshPipelines {
        MeshPipelines {
            shapes: self.solid(pass, Mesh::Cube),
            models: self.solid(pass, Mesh::Batch4),
            floors: matches!(pass, SolidPass::SeeThrough | SolidPass::Opaque).then(|| self.solid(pass, Mesh::Floor)),
        }
    }

    /// For all meshes that are drawn as `like` is.
    fn solid(&self, pass: SolidPass, like: Mesh) -> RenderPipeline {
        let has_textures = like.is_batch() && self.features.has_textures;
        let in_full = self.quality != Quality::Low && matches!(pass, SolidPass::SeeThrough | SolidPass::Opaque);
        let lit = if in_full { Shader::Solid } else { Shader::SolidLow };
        let (shader, fragment) = match pass {
            SolidPass::SeeThrough | SolidPass::Mirrored => (lit, "fragment_dithered"),
            SolidPass::Opaque => (lit, "fragment_main"),
            // Only what is cut out needs a fragment stage to cast its shadow.
            SolidPass::Shadow => (Shader::Shadow, if has_textures { "fragment_main" } else { "" }),
        };
        let flags = [
            ("IS_MODEL", like.is_batch()),
            ("IS_FLOOR", like == Mesh::Floor),
            ("HAS_TEXTURES", has_textures),
            ("IS_MIRRORED", pass == SolidPass::Mirrored),
            ("MARKS_TOO_NEAR", self.quality == Quality::Low && self.features.marks_too_near),
        ];
        let buffers = [
            layout::<Instance>(VertexStepMode::Instance, &INSTANCE),
            layout::<Vertex>(VertexStepMode::Vertex, &VERTEX),
        ];
        let (groups, targets, samples) = self.opaque_pass(in_full);
        let pipeline = Pipeline {
            shader: self.programs.get(shader),
            entries: [if like.is_batch() { "vertex_model" } else { "vertex_main" }, fragment],
            constants: &flags.map(|(name, is_set)| (name, f64::from(is_set))),
            groups: &groups,
            buffers: if like.is_batch() { &buffers[..1] } else { &buffers },
            draws_meshes: true,
            targets: if pass == SolidPass::Shadow { &[] } else { &targets },
            depth: Depth::Write,
            samples,
        };
        pipeline.build(&self.device)
    }

    fn debris(&self) -> RenderPipeline {
        let in_full = self.quality != Quality::Low;
        let (groups, targets, samples) = self.opaque_pass(in_full);
        let pipeline = Pipeline {
            shader: self.programs.get(Shader::Debris),
            entries: ["vertex_main", if in_full { "fragment_main" } else { "fragment_low" }],
            constants: &[],
            groups: &groups,
            buffers: &[layout::<Shard>(VertexStepMode::Instance, &SHARD)],
            draws_meshes: false,
            targets: &targets,
            depth: Depth::Write,
            samples,
        };
        pipeline.build(&self.device)
    }

    /// Its groups, targets and samples. In full, it reads the shadows and the reflection, and writes the scene's depth.
    fn opaque_pass(&self, in_full: bool) -> (Vec<&BindGroupLayout>, Vec<Option<wgpu::ColorTargetState>>, u32) {
        let (Layouts { frame, maps, models, lighting, .. }, hdr) = (&self.layouts, target(HDR_FORMAT, None));
        match in_full {
            true => (vec![frame, maps, models, lighting], vec![hdr; 2], self.samples),
            false => (vec![frame, maps, models], vec![hdr], 1),
        }
    }

    fn sprites(&self, is_plain: bool) -> SpritePipelines {
        let particles = |covers| self.sprite::<Particle>(Shader::Particles, &PARTICLE, is_plain, &[("COVERS", covers)]);
        SpritePipelines {
            dots: self.sprite::<Dot>(Shader::Dots, &DOT, is_plain, &[]),
            covering: particles(1.0),
            glowing: particles(0.0),
            streaks: self.sprite::<Streak>(Shader::Streaks, &STREAK, is_plain, &[]),
        }
    }

    /// A plain one is cut off by the depth buffer. The others read the scene's depth, and fade as they near it.
    fn sprite<T>(
        &self,
        shader: Shader,
        attributes: &[VertexAttribute],
        is_plain: bool,
        constants: &[(&str, f64)],
    ) -> RenderPipeline {
        let Layouts { frame, maps, picture, .. } = &self.layouts;
        let pipeline = Pipeline {
            shader: self.programs.get(shader),
            entries: MAIN,
            constants: &[&[("LOW_QUALITY", f64::from(is_plain))], constants].concat(),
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
