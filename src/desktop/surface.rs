//! The window's surface, and the renderer that draws on it.

use crate::draw::Quality;
use crate::render::{Backend, Gpu, Renderer};
use crate::runner::crash;
use crate::runner::fault_injection;
use crate::schedule::Screen;
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use wgpu::CurrentSurfaceTexture;
use winit::dpi::PhysicalSize;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

pub struct WindowSurface {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// The surface must be configured before the next frame.
    outdated: bool,
    /// The window's size at the last frame.
    window_size: [u32; 2],
    gpu: Gpu,
    pub quality: Quality,
}

pub fn fitting_quality(gpu: &Gpu) -> Quality {
    if gpu.is_software() { Quality::Low } else { Quality::High }
}

impl WindowSurface {
    pub fn open(
        window: &Arc<Window>,
        handle: &OwnedDisplayHandle,
        backend: Option<Backend>,
        quality: Option<Quality>,
    ) -> Result<WindowSurface> {
        let (gpu, surface) = Gpu::open(backend, |backends| {
            // GL finds no adapter for a window unless the instance knows the display.
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(handle.clone()));
            let instance = Gpu::instance(wgpu::InstanceDescriptor { backends, ..descriptor });
            let surface = instance.create_surface(window.clone())?;
            Ok((instance, Some(surface)))
        })?;
        crash::note_adapter(&gpu);
        let surface = surface.context("the window has no surface")?;
        let mut config = surface
            .get_default_config(&gpu.adapter, 1, 1)
            .context("the graphics adapter cannot draw on this window")?;
        let eight_bits = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format =
            formats.into_iter().find(|it| eight_bits.contains(&it.remove_srgb_suffix())).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let quality = quality.unwrap_or(fitting_quality(&gpu));
        Ok(WindowSurface {
            renderer: crash::drawing(&gpu, || Ok(Renderer::new(&gpu, config.format, quality)))?,
            surface,
            config,
            outdated: true,
            window_size: [0; 2],
            gpu,
            quality,
        })
    }

    /// Takes effect with the next frame. Without a `quality`, the adapter decides.
    pub fn adjust(&mut self, quality: Option<Quality>, render_scale: f32, vsync: bool) {
        self.quality = quality.unwrap_or(fitting_quality(&self.gpu));
        self.renderer.scale = render_scale;
        let mode = if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.outdated |= std::mem::replace(&mut self.config.present_mode, mode) != mode;
    }

    /// The size of the picture. A window that is larger than any picture can be is asked to shrink.
    pub fn fit(&mut self, window: &Window) -> [u32; 2] {
        let (whole, limit): ([u32; 2], _) = (window.inner_size().into(), self.gpu.max_side());
        let size = whole.map(|pixels| pixels.clamp(2, limit));
        if std::mem::replace(&mut self.window_size, whole) != whole && whole.iter().any(|side| *side > limit) {
            let _ = window.request_inner_size(PhysicalSize::<u32>::from(size));
        }
        self.outdated |= size != [self.config.width, self.config.height];
        [self.config.width, self.config.height] = size;
        size
    }

    /// Calls `draw` and shows the result. `None` if the window has no picture to give just now.
    /// After an error, this display is of no more use.
    pub fn show<T>(&mut self, window: &Window, draw: impl FnOnce(Screen) -> T) -> Result<Option<T>> {
        crash::drawing(&self.gpu.clone(), || self.present(window, draw))
    }

    fn next_picture(&self) -> CurrentSurfaceTexture {
        match [fault_injection::is_due("outdated"), fault_injection::is_due("surface")] {
            [true, _] => CurrentSurfaceTexture::Outdated,
            [_, true] => CurrentSurfaceTexture::Lost,
            _ => self.surface.get_current_texture(),
        }
    }

    fn present<T>(&mut self, window: &Window, draw: impl FnOnce(Screen) -> T) -> Result<Option<T>> {
        self.renderer.set_quality(self.quality);
        if std::mem::take(&mut self.outdated) {
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check()?;
        let texture = match self.next_picture() {
            CurrentSurfaceTexture::Success(texture) => texture,
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.outdated = true;
                texture
            }
            CurrentSurfaceTexture::Outdated => {
                self.outdated = true;
                return Ok(None);
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(None),
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                self.gpu.check()?;
                bail!("the window's surface was lost")
            }
        };
        fault_injection::gpu_faults(&self.gpu);
        let drawn = draw(Screen {
            renderer: &mut self.renderer,
            picture: &texture.texture.create_view(&Default::default()),
            panel: None,
        });
        // On Wayland, no more frames would be asked for if this one were announced and never came.
        self.gpu.check()?;
        window.pre_present_notify();
        self.gpu.queue.present(texture);
        Ok(Some(drawn))
    }
}
