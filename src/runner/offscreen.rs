//! Renders a session into a texture, for screenshots, films and benchmarks.

use super::args::ViewArgs;
use super::session::Session;
use super::{crash, fault_injection};
use crate::build_tools::Tools;
use crate::platform::write_whole;
use crate::render::{Gpu, Offscreen, Renderer};
use crate::schedule::Screen;
use crate::ui::{BuildContext, Ui, UiParams};
use crate::view::FrameTime;
use anyhow::Result;
use std::path::Path;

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
        Ok(OffscreenRenderer { gpu, renderer, picture, ui: (!view.no_hud).then(Ui::new) })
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
        let (texture, mut file) = (self.picture.view.texture(), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, texture.width(), texture.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&self.picture.read()?)?;
        write_whole(path, &file)
    }
}
