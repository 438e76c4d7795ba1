//! Renders a session into a texture, for screenshots, photos, films and benchmarks.

use super::args::ViewArgs;
use super::session::Session;
use super::{crash, fault_injection};
use crate::build_tools::Tools;
use crate::platform::Picture;
use crate::render::{Gpu, Offscreen, Renderer};
use crate::schedule::Screen;
use crate::ui::{BuildContext, Ui, UiParams};
use crate::view::{FrameTime, View};
use anyhow::{Result, bail};
use std::path::Path;
use wgpu::TextureFormat;

pub struct OffscreenRenderer {
    gpu: Gpu,
    renderer: Renderer,
    picture: Offscreen,
    pub ui: Option<Ui>,
}

impl OffscreenRenderer {
    pub fn new(view: &ViewArgs, session: &Session) -> Result<OffscreenRenderer> {
        let (gpu, settings) = (Gpu::without_window(view.backend)?, session.view.settings);
        crash::note_adapter(&gpu);
        let picture = Offscreen::new(&gpu, settings.size, Offscreen::FORMAT)?;
        let renderer = Renderer::new(&gpu, Offscreen::FORMAT, settings.quality);
        Ok(OffscreenRenderer { gpu, renderer, picture, ui: (!view.no_hud && settings.shows_aids()).then(Ui::new) })
    }

    pub fn render(&mut self, session: &mut Session, moment: FrameTime) -> Result<()> {
        let build = BuildContext { tools: &Tools::default(), library: &[] };
        let controls = super::control_names::usual_names(session.sim.catalog(), false);
        let showing = UiParams::plain(build, &controls);
        let screen = Screen { renderer: &mut self.renderer, picture: &self.picture.view, panel: None };
        crash::drawing(&self.gpu, || {
            fault_injection::gpu_faults(&self.gpu);
            session.frame(moment, Some(screen), self.ui.as_mut().map(|ui| (ui, showing)));
            self.picture.finish()
        })
    }

    pub fn adapter(&self) -> String {
        let adapter = self.gpu.adapter.get_info();
        format!("{} ({})", adapter.name, adapter.backend)
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        read(&self.picture)?.save(path)
    }
}

/// Draws the view's last frame again, without the interface. `format` is the one that `renderer` was made for.
pub fn photograph(gpu: &Gpu, renderer: &mut Renderer, format: TextureFormat, view: &View) -> Result<Picture> {
    crash::drawing(gpu, || {
        let target = Offscreen::new(gpu, view.settings.size, format)?;
        renderer.render(view.list(), None, &target.view);
        read(&target)
    })
}

fn read(target: &Offscreen) -> Result<Picture> {
    let texture = target.view.texture();
    let pixels = match texture.format().remove_srgb_suffix() {
        TextureFormat::Rgba8Unorm => target.read()?,
        TextureFormat::Bgra8Unorm => target.read()?.chunks(3).flat_map(|it| [it[2], it[1], it[0]]).collect(),
        other => bail!("the display's format, {other:?}, cannot be saved"),
    };
    Ok(Picture { size: [texture.width(), texture.height()], pixels })
}
