//! The desktop's window while a headset is in use: what the left eye sees.

use super::blit::{BlitLayer, Blitter};
use super::{XrImages, XrSession};
use crate::render::Gpu;
use anyhow::{Context, Result};
use glam::{Mat3, UVec2, Vec2};
use wgpu::CurrentSurfaceTexture;

pub struct Mirror {
    blitter: Blitter,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    outdated: bool,
    gpu: Gpu,
}

/// The most of a window's width and height that a picture can fill, and keep its shape.
fn share_of(window: Vec2, picture: Vec2) -> Vec2 {
    (picture * (window / picture).min_element() / window).min(Vec2::ONE)
}

impl Mirror {
    pub fn open(headset: &XrSession, window: impl Into<wgpu::SurfaceTarget<'static>>) -> Result<Mirror> {
        let (gpu, surface) = (headset.gpu(), headset.graphics().create_surface(window)?);
        let format = surface.get_capabilities(&gpu.adapter).formats.into_iter().find(|format| format.is_srgb());
        let supported = surface.get_default_config(&gpu.adapter, 1, 1).zip(format);
        let (config, format) = supported.context("the headset's graphics adapter cannot draw on this window")?;
        // The headset sets the pace, and must not wait for the monitor.
        let config = wgpu::SurfaceConfiguration { format, present_mode: wgpu::PresentMode::AutoNoVsync, ..config };
        Ok(Mirror { blitter: Blitter::new(gpu, format), surface, config, outdated: true, gpu: gpu.clone() })
    }

    /// The pixel of a panel that lies under a pixel of the window.
    pub fn pixel_on_panel(pixel: Vec2, window: [u32; 2], panel: [u32; 2]) -> Vec2 {
        let [window, panel] = [window, panel].map(|size| UVec2::from(size).as_vec2().max(Vec2::ONE));
        (((pixel / window - 0.5) / share_of(window, panel) + 0.5) * panel).clamp(Vec2::ZERO, panel - 0.5)
    }

    /// A window that has no picture to give is passed over: the game goes on in the headset.
    pub fn show(&mut self, pictures: XrImages, panel_from_eye: Mat3, window: [u32; 2]) {
        let size = window.map(|pixels| pixels.clamp(2, self.gpu.max_side()));
        if std::mem::take(&mut self.outdated) || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let texture = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => texture,
            CurrentSurfaceTexture::Outdated => return self.outdated = true,
            _ => return,
        };
        let layers = [
            BlitLayer { source: pictures.eyes, source_from_target: Mat3::from_scale(Vec2::new(0.5, 1.0)) },
            BlitLayer { source: pictures.panel, source_from_target: panel_from_eye },
        ];
        let eye = UVec2::new(pictures.eyes.texture().width() / 2, pictures.eyes.texture().height());
        let share = share_of(UVec2::from(size).as_vec2(), eye.as_vec2());
        self.blitter.blit(&layers, share, &texture.texture.create_view(&Default::default()));
        self.gpu.queue.present(texture);
    }
}
