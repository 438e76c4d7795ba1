//! The window's surface, and the renderer that draws on it.

use crate::draw::Quality;
use crate::platform::Picture;
use crate::render::{Backend, Gpu, Renderer};
use crate::runner::{crash, fault_injection, offscreen};
use crate::schedule::Screen;
use crate::view::View;
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use wgpu::CurrentSurfaceTexture::{self, Lost, Occluded, Outdated, Suboptimal, Success, Timeout, Validation};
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
    window: Arc<Window>,
    pub quality: Quality,
}

pub fn default_quality(gpu: &Gpu) -> Quality {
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
        let config = surface.get_default_config(&gpu.adapter, 1, 1);
        let mut config = config.context("the graphics adapter cannot draw on this window")?;
        let eight_bits = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format =
            formats.into_iter().find(|it| eight_bits.contains(&it.remove_srgb_suffix())).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let quality = quality.unwrap_or(default_quality(&gpu));
        let renderer = crash::drawing(&gpu, || Ok(Renderer::new(&gpu, config.format, quality)))?;
        let window = window.clone();
        Ok(WindowSurface { renderer, surface, config, outdated: true, window_size: [0; 2], gpu, window, quality })
    }

    /// Takes effect with the next frame. Without a `quality`, the adapter decides.
    pub fn adjust(&mut self, quality: Option<Quality>, render_scale: f32, vsync: bool) {
        self.quality = quality.unwrap_or(default_quality(&self.gpu));
        self.renderer.scale = render_scale;
        let mode = if vsync { wgpu::PresentMode::AutoVsync } else { wgpu::PresentMode::AutoNoVsync };
        self.outdated |= std::mem::replace(&mut self.config.present_mode, mode) != mode;
    }

    /// The size of the picture. A window that is larger than any picture can be is asked to shrink.
    pub fn fit(&mut self) -> [u32; 2] {
        let (whole, limit): ([u32; 2], _) = (self.window.inner_size().into(), self.gpu.max_side());
        let size = whole.map(|pixels| pixels.clamp(2, limit));
        if std::mem::replace(&mut self.window_size, whole) != whole && whole.iter().any(|side| *side > limit) {
            let _ = self.window.request_inner_size(PhysicalSize::<u32>::from(size));
        }
        self.outdated |= size != [self.config.width, self.config.height];
        [self.config.width, self.config.height] = size;
        size
    }

    /// Calls `draw` and shows the result. If the window has no texture just now, `draw` gets no screen and this is false.
    /// After an error, this surface is of no more use.
    pub fn show(&mut self, mut draw: impl FnMut(Option<Screen>)) -> Result<bool> {
        let is_shown = crash::drawing(&self.gpu.clone(), || self.present(|screen| draw(Some(screen))))?;
        if !is_shown {
            draw(None);
        }
        Ok(is_shown)
    }

    /// The last frame that was shown, without the interface.
    pub fn photograph(&mut self, view: &View) -> Result<Picture> {
        offscreen::photograph(&self.gpu, &mut self.renderer, self.config.format, view)
    }

    fn next_texture(&self) -> CurrentSurfaceTexture {
        match [fault_injection::is_due("outdated"), fault_injection::is_due("surface")] {
            [true, _] => Outdated,
            [_, true] => Lost,
            _ => self.surface.get_current_texture(),
        }
    }

    fn present(&mut self, draw: impl FnOnce(Screen)) -> Result<bool> {
        self.renderer.set_quality(self.quality);
        if std::mem::take(&mut self.outdated) {
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check()?;
        let next = self.next_texture();
        self.outdated = matches!(next, Suboptimal(_) | Outdated);
        let texture = match next {
            Success(texture) | Suboptimal(texture) => texture,
            Outdated | Timeout | Occluded => return Ok(false),
            Lost | Validation => {
                self.gpu.check()?;
                bail!("the window's surface was lost")
            }
        };
        fault_injection::gpu_faults(&self.gpu);
        let picture = texture.texture.create_view(&Default::default());
        draw(Screen { renderer: &mut self.renderer, picture: &picture, panel: None });
        drop(picture);
        // On Wayland, no more frames would be asked for if this one were announced and never came.
        self.gpu.check()?;
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
        Ok(true)
    }
}
