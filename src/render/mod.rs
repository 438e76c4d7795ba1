//! Draws a [`DrawList`] with wgpu, within the limits of WebGL2 so that GL 3.3 works. It never sees a window.

mod buffers;
mod gpu;
mod gpu_timer;
mod interface;
mod layouts;
mod models;
mod noise;
mod offscreen;
mod pipelines;
mod post;
mod shaders;
mod stats;
mod targets;
mod textures;
mod uniforms;
mod world;
mod world_pipelines;

pub use gpu::{Backend, Gpu};
pub use interface::{Interface, InterfacePass};
pub use models::vertex_layers;
pub use offscreen::Offscreen;
pub use pipelines::{group, linear_sampler};
pub use shaders::Shaders;
pub use stats::RenderStats;
pub use targets::{INTERFACE_FORMAT, attachment, begin_cleared_pass, sampled, target_descriptor};
pub use uniforms::frame_uniform;

use crate::draw::{DrawList, Quality};
use gpu_timer::GpuTimer;
use targets::{Frame, Targets, interface_format};
use wgpu::TextureView;

pub struct Renderer {
    gpu: Gpu,
    world: world::WorldPasses,
    post: post::PostPasses,
    interface: InterfacePass,
    timer: Option<GpuTimer>,
    /// Made for the first frame, and again when an eye changes size.
    targets: Option<(Targets, post::PostBindings, Option<world::EffectBindings>)>,
    quality: Quality,
    samples: u32,
    /// The world's pixels to one of the picture's, along each side.
    pub scale: f32,
    format: wgpu::TextureFormat,
    shaders: Shaders,
}

fn samples_for(gpu: &Gpu, quality: Quality) -> u32 {
    if quality == Quality::High && gpu.can_multisample() { 4 } else { 1 }
}

impl Renderer {
    /// `format` is that of the pictures that it will be asked to draw into.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Renderer {
        let samples = samples_for(gpu, quality);
        let shaders = Shaders::default();
        Renderer {
            world: world::WorldPasses::new(gpu, quality, samples, &shaders),
            post: post::PostPasses::new(&gpu.device, format, quality, samples, &shaders),
            interface: InterfacePass::new(&gpu.device, interface_format(format)),
            timer: GpuTimer::new(gpu),
            targets: None,
            gpu: gpu.clone(),
            quality,
            samples,
            scale: 1.0,
            format,
            shaders,
        }
    }

    pub fn set_quality(&mut self, quality: Quality) {
        if quality != self.quality {
            (self.quality, self.samples, self.targets) = (quality, samples_for(&self.gpu, quality), None);
            self.world = world::WorldPasses::new(&self.gpu, quality, self.samples, &self.shaders);
            self.post = post::PostPasses::new(&self.gpu.device, self.format, quality, self.samples, &self.shaders);
        }
    }

    pub fn shaders(&self) -> &Shaders {
        &self.shaders
    }

    /// Draws with these from now on. If the device refuses them, nothing changes, and the error says why.
    pub fn use_shaders(&mut self, shaders: &Shaders) -> Result<(), String> {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        if *shaders == self.shaders {
            return Ok(());
        }
        let scopes = [Validation, Internal, OutOfMemory].map(|kind| self.gpu.device.push_error_scope(kind));
        let world = world::WorldPasses::new(&self.gpu, self.quality, self.samples, shaders);
        let post = post::PostPasses::new(&self.gpu.device, self.format, self.quality, self.samples, shaders);
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        if let Some(error) = errors.first() {
            return Err(format!("error: the shaders do not fit the renderer: {}", error.to_string().trim_end()));
        }
        (self.world, self.post, self.targets, self.shaders) = (world, post, None, shaders.clone());
        Ok(())
    }

    pub fn render(&mut self, list: &DrawList, interface: Option<Interface>, picture: &TextureView) -> RenderStats {
        let (gpu, quality) = (&self.gpu, self.quality);
        let scaled = list.eye_size.map(|side| (side as f32 * self.scale).round() as u32);
        let world_size = list.full_size.unwrap_or(scaled).map(|side| side.clamp(1, gpu.max_side()));
        self.targets.take_if(|(targets, ..)| [targets.size, targets.world_size] != [list.eye_size, world_size]);
        let (targets, bindings, effects) = self.targets.get_or_insert_with(|| {
            let targets = Targets::new(
                &gpu.device,
                [list.eye_size, world_size],
                quality,
                self.samples,
                interface_format(self.format),
            );
            let (bindings, effects) = (self.post.bind(&gpu.device, &targets), self.world.bind(&gpu.device, &targets));
            (targets, bindings, effects)
        });
        let gpu_microseconds = self.timer.as_mut().and_then(|timer| timer.collect(gpu));
        let mut stats = RenderStats { gpu_microseconds, pixels: world_size[0] * world_size[1], ..Default::default() };
        let timer = self.timer.as_mut().filter(|timer| timer.is_free());
        let encoder = gpu.device.create_command_encoder(&Default::default());
        let mut frame = Frame { encoder, list, targets, picture };

        let is_direct = interface_format(self.format) == self.format && frame.fits_interface();
        let (direct, overlay) = if is_direct { (interface, None) } else { (None, interface) };
        let has_overlay = overlay.is_some();
        self.post.grade(&gpu.queue, &frame, has_overlay);
        if let Some(interface) = overlay {
            self.interface.draw(gpu, &mut frame.encoder, attachment(&frame.targets.interface, true), interface);
        }
        self.world.upload(gpu, list, world_size[1]);
        self.world.draw_maps(&mut frame, timer.as_deref().map(GpuTimer::start), &mut stats);
        for nth in 0..list.eyes.len() {
            let mut uncounted = RenderStats::default();
            self.world.draw_eye(&mut frame, effects.as_ref(), nth, if nth == 0 { &mut stats } else { &mut uncounted });
            let stop = timer.as_deref().filter(|_| nth + 1 == list.eyes.len()).map(GpuTimer::stop);
            self.post.draw(&mut frame, bindings, nth, has_overlay, stop);
        }
        if let Some(interface) = direct {
            self.interface.draw(gpu, &mut frame.encoder, attachment(picture, false), interface);
        }
        timer.into_iter().for_each(|timer| timer.read_back(&mut frame.encoder));
        gpu.queue.submit([frame.encoder.finish()]);
        stats
    }
}
