//! The passes that draw the world: the maps of light and shadow once, and then the scene for each eye.

use super::buffers::{InstanceBuffer, MeshBuffers, Primitive};
use super::layouts::Layouts;
use super::models::bind_models;
use super::pipelines::{group, linear_sampler, tiling_sampler, uniform_buffer};
use super::shaders::Programs;
use super::targets::{DEPTH_FORMAT, EffectTargets, Frame, HDR_FORMAT, Targets, attachment, depth_attachment, sampled};
use super::uniforms::{FrameUniform, MAX_EYES};
use super::world_pipelines::{
    EffectPipelines, MeshPipelines, PipelineBuilder, SolidFeatures, SpritePipelines, WorldPipelines,
};
use super::{Gpu, RenderStats, Shaders, noise, textures};
use crate::draw::{Dot, DrawList, Mesh, ModelSet, Quality};
use std::sync::Arc;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::{BindGroup, CommandEncoder, Device, RenderPass, RenderPassColorAttachment, RenderPassDescriptor};
use wgpu::{RenderPassTimestampWrites, StoreOp};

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
    builder: PipelineBuilder,
    pipelines: WorldPipelines,
    meshes: [MeshBuffers; Mesh::COUNT],
    models: (Arc<ModelSet>, BindGroup),
    buffers: Buffers,
    /// The serial of the last list that was uploaded.
    uploaded: Option<u64>,
    /// Each eye's uniform, and that of its reflection.
    eyes: [[(wgpu::Buffer, BindGroup); 2]; MAX_EYES],
    light_map: wgpu::TextureView,
    shadow_map: wgpu::TextureView,
    /// Its width in texels; `None` without shadows.
    shadow_side: Option<u32>,
    maps: BindGroup,
    /// Bound in place of the scene's depth, where that is not read.
    no_scene_depth: BindGroup,
}

/// For one set of `EffectTargets`.
pub struct EffectBindings {
    scene_depth: BindGroup,
    atmosphere: [BindGroup; 2],
    lighting: BindGroup,
}

impl WorldPasses {
    pub fn new(gpu: &Gpu, quality: Quality, samples: u32, sources: &Shaders) -> WorldPasses {
        let device = &gpu.device;
        let (light_side, shadow_side) = match quality {
            Quality::Low => (128, None),
            Quality::Medium => (256, Some(1024)),
            Quality::High => (512, Some(gpu.max_side().min(4096))),
        };
        let (layouts, programs, models) = (Layouts::new(device), Programs::new(device, sources), Arc::default());
        let builder = PipelineBuilder {
            device: device.clone(),
            layouts,
            programs,
            quality,
            samples,
            features: Default::default(),
        };
        let (layouts, light_map) = (&builder.layouts, sampled(device, [light_side; 2], HDR_FORMAT));
        let noise = textures::mipmapped(gpu, noise::SIDE, &[&noise::PIXELS]);
        let (clamped, tiling) = (linear_sampler(device, None), tiling_sampler(device));
        let bound_uniform = || {
            let uniform = uniform_buffer::<FrameUniform>(device);
            let bound = group(device, &layouts.frame, [uniform.as_entire_binding()]);
            (uniform, bound)
        };
        WorldPasses {
            pipelines: builder.build(),
            meshes: Mesh::ALL.map(|mesh| MeshBuffers::new(device, mesh)),
            models: (Arc::clone(&models), bind_models(gpu, &layouts.models, &models)),
            buffers: Buffers::default(),
            uploaded: None,
            eyes: std::array::from_fn(|_| [bound_uniform(), bound_uniform()]),
            maps: group(
                device,
                &layouts.maps,
                [TextureView(&light_map), Sampler(&clamped), TextureView(&noise), Sampler(&tiling)],
            ),
            no_scene_depth: group(device, &layouts.picture, [TextureView(&sampled(device, [1; 2], HDR_FORMAT))]),
            shadow_map: sampled(device, [shadow_side.unwrap_or(1); 2], DEPTH_FORMAT),
            light_map,
            shadow_side,
            builder,
        }
    }

    pub fn bind(&self, device: &Device, targets: &Targets) -> Option<EffectBindings> {
        let (targets, layouts) = (targets.effects.as_ref()?, &self.builder.layouts);
        let comparing = linear_sampler(device, Some(wgpu::CompareFunction::LessEqual));
        let lighting = [TextureView(&self.shadow_map), Sampler(&comparing), TextureView(&targets.reflection)];
        Some(EffectBindings {
            scene_depth: group(device, &layouts.picture, [TextureView(&targets.scene_depth.view)]),
            atmosphere: targets.atmosphere.each_ref().map(|it| group(device, &layouts.picture, [TextureView(it)])),
            lighting: group(device, &layouts.lighting, lighting),
        })
    }

    /// `height` is that of the world's picture, in pixels.
    pub fn upload(&mut self, gpu: &Gpu, list: &DrawList, height: u32) {
        let features =
            SolidFeatures { has_textures: self.use_models(gpu, &list.models), marks_too_near: list.too_near > 0.0 };
        if features != self.builder.features {
            self.builder.use_features(features, &mut self.pipelines);
        }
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
        for ([(uniform, _), (mirrored, _)], eye) in self.eyes.iter().zip(&list.eyes) {
            let frame = FrameUniform::of(list, eye, height, self.shadow_side);
            gpu.queue.write_buffer(uniform, 0, bytemuck::bytes_of(&frame));
            if self.pipelines.effects.is_some() {
                gpu.queue.write_buffer(mirrored, 0, bytemuck::bytes_of(&frame.mirrored()));
            }
        }
    }

    /// Returns whether any has textures.
    fn use_models(&mut self, gpu: &Gpu, models: &Arc<ModelSet>) -> bool {
        let before = std::mem::replace(&mut self.models.0, models.clone());
        if Arc::ptr_eq(&before, models) || before.is_same_as(models) {
            return self.builder.features.has_textures;
        }
        self.models.1 = bind_models(gpu, &self.builder.layouts.models, models);
        models.is_mapped()
    }

    pub fn draw_maps(&self, frame: &mut Frame, start: Option<RenderPassTimestampWrites>, stats: &mut RenderStats) {
        let (Frame { encoder, list, .. }, (_, uniform)) = (frame, &self.eyes[0][0]);
        let color_attachments = &[Some(attachment(&self.light_map, true))];
        let descriptor = RenderPassDescriptor { color_attachments, timestamp_writes: start, ..Default::default() };
        let mut pass = encoder.begin_render_pass(&descriptor);
        pass.set_bind_group(0, uniform, &[]);
        pass.set_pipeline(&self.pipelines.lights);
        self.buffers.lamps.draw(&mut pass, &list.lamps, Primitive::Quad, stats);
        self.buffers.lights.draw(&mut pass, &list.lights, Primitive::Quad, stats);
        drop(pass);
        if let Some(effects) = &self.pipelines.effects {
            let mut pass = self.begin(encoder, uniform, &[], Some((&self.shadow_map, StoreOp::Store)));
            self.draw_solids(&mut pass, list, [&effects.shadow; 2], stats);
        }
    }

    pub fn draw_eye(&self, frame: &mut Frame, bindings: Option<&EffectBindings>, eye: usize, stats: &mut RenderStats) {
        let (Frame { encoder, list, targets, .. }, [(_, uniform), (_, mirrored)]) = (frame, &self.eyes[eye]);
        let depth = Some((&targets.depth, StoreOp::Discard));
        let Some(((pipelines, effects), bindings)) =
            self.pipelines.effects.as_ref().zip(targets.effects.as_ref()).zip(bindings)
        else {
            let mut pass = self.begin(encoder, uniform, &[Some(targets.scene.attachment())], depth);
            self.draw_opaque(&mut pass, list, stats);
            self.draw_sky(&mut pass, list, eye, stats);
            pass.set_bind_group(2, &self.no_scene_depth, &[]);
            return self.draw_transparent(&mut pass, list, stats);
        };
        self.draw_reflection(encoder, mirrored, list, (pipelines, effects), stats);

        let colours = [&targets.scene, &effects.scene_depth].map(|it| Some(it.attachment()));
        let mut pass = self.begin(encoder, uniform, &colours, depth);
        pass.set_bind_group(3, &bindings.lighting, &[]);
        self.draw_opaque(&mut pass, list, stats);
        drop(pass);

        let mut pass = self.begin(encoder, uniform, &[Some(attachment(&effects.atmosphere[0], true))], None);
        pass.set_bind_group(2, &bindings.scene_depth, &[]);
        pass.set_pipeline(&pipelines.gather_atmosphere);
        pass.draw(0..4, 0..1);
        drop(pass);

        let mut pass = self.begin(encoder, uniform, &[Some(attachment(&effects.atmosphere[1], true))], None);
        pass.set_bind_group(2, &bindings.scene_depth, &[]);
        pass.set_bind_group(3, &bindings.atmosphere[0], &[]);
        pass.set_pipeline(&pipelines.blur_atmosphere);
        pass.draw(0..4, 0..1);
        drop(pass);

        let mut pass = self.begin(encoder, uniform, &[Some(attachment(&targets.scene.view, false))], None);
        self.draw_sky(&mut pass, list, eye, stats);
        pass.set_bind_group(2, &bindings.scene_depth, &[]);
        pass.set_bind_group(3, &bindings.atmosphere[1], &[]);
        pass.set_pipeline(&pipelines.apply_atmosphere);
        pass.draw(0..4, 0..1);
        self.draw_transparent(&mut pass, list, stats);
    }

    /// With the groups that every pass has, and with its depth cleared.
    fn begin<'a>(
        &self,
        encoder: &'a mut CommandEncoder,
        uniform: &BindGroup,
        color_attachments: &[Option<RenderPassColorAttachment>],
        depth: Option<(&wgpu::TextureView, StoreOp)>,
    ) -> RenderPass<'a> {
        let depth_stencil_attachment = depth.map(|(view, store)| depth_attachment(view, store));
        let descriptor = RenderPassDescriptor { color_attachments, depth_stencil_attachment, ..Default::default() };
        let mut pass = encoder.begin_render_pass(&descriptor);
        pass.set_bind_group(0, uniform, &[]);
        pass.set_bind_group(1, &self.maps, &[]);
        pass
    }

    fn draw_reflection(
        &self,
        encoder: &mut CommandEncoder,
        uniform: &BindGroup,
        list: &DrawList,
        (pipelines, targets): (&EffectPipelines, &EffectTargets),
        stats: &mut RenderStats,
    ) {
        let (colour, depth) = (attachment(&targets.reflection, true), (&targets.reflection_depth, StoreOp::Discard));
        let mut pass = self.begin(encoder, uniform, &[Some(colour)], Some(depth));
        // In the middle of a span there is no floor.
        if list.world.openness < 1.0 {
            self.draw_solids(&mut pass, list, [&pipelines.mirrored_solids; 2], stats);
            pass.set_bind_group(2, &self.no_scene_depth, &[]);
            self.draw_sprites(&mut pass, list, &pipelines.mirrored_sprites, stats);
        }
    }

    /// `with` is for what moves, and for what is still. Floors go last, since much of them is hidden by then.
    fn draw_solids(&self, pass: &mut RenderPass, list: &DrawList, with: [&MeshPipelines; 2], stats: &mut RenderStats) {
        pass.set_bind_group(2, &self.models.1, &[]);
        let moving_then_still = [(&self.buffers.moving, &list.moving), (&self.buffers.still, &list.still)];
        for (pipelines, (buffers, sources)) in with.iter().zip(moving_then_still) {
            for nth in (0..Mesh::COUNT).rev().filter(|nth| sources[*nth].drawn_count() > 0) {
                if let Some(pipeline) = pipelines.of(Mesh::ALL[nth]) {
                    pass.set_pipeline(pipeline);
                    buffers[nth].draw(pass, &sources[nth], Primitive::Mesh(&self.meshes[nth]), stats);
                }
            }
        }
    }

    fn draw_opaque(&self, pass: &mut RenderPass, list: &DrawList, stats: &mut RenderStats) {
        // A shader that can discard costs more, and defeats some adapters' early depth test.
        let moving = if list.has_see_through() { &self.pipelines.see_through } else { &self.pipelines.opaque };
        self.draw_solids(pass, list, [moving, &self.pipelines.opaque], stats);
        pass.set_pipeline(&self.pipelines.debris);
        self.buffers.debris.draw(pass, &list.debris, Primitive::Shard, stats);
    }

    fn draw_sky(&self, pass: &mut RenderPass, list: &DrawList, eye: usize, stats: &mut RenderStats) {
        for (pipeline, quads) in if list.sees_only_haze(eye) { &self.pipelines.haze } else { &self.pipelines.sky } {
            pass.set_pipeline(pipeline);
            pass.draw(0..quads * 2 + 2, 0..1);
            stats.draws += 1;
            stats.triangles += u64::from(*quads) * 2;
        }
    }

    fn draw_transparent(&self, pass: &mut RenderPass, list: &DrawList, stats: &mut RenderStats) {
        pass.set_pipeline(&self.pipelines.sprites.covering);
        self.buffers.particles[0].draw(pass, &list.particles[0], Primitive::Quad, stats);
        pass.set_pipeline(&self.pipelines.markings);
        self.buffers.markings.draw(pass, &list.markings, Primitive::Quad, stats);
        self.draw_sprites(pass, list, &self.pipelines.sprites, stats);
    }

    fn draw_sprites(&self, pass: &mut RenderPass, list: &DrawList, with: &SpritePipelines, stats: &mut RenderStats) {
        pass.set_pipeline(&with.dots);
        for (buffer, source) in self.buffers.dots.iter().zip(&list.dots) {
            buffer.draw(pass, source, Primitive::Triangle, stats);
        }
        for (nth, pipeline) in [(1, &with.covering), (2, &with.glowing)] {
            pass.set_pipeline(pipeline);
            self.buffers.particles[nth].draw(pass, &list.particles[nth], Primitive::Quad, stats);
        }
        pass.set_pipeline(&with.streaks);
        self.buffers.streaks.draw(pass, &list.streaks, Primitive::Quad, stats);
    }
}
