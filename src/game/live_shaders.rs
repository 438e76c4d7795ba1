//! The shaders of a checkout, followed as they are edited.

use crate::content::{has_extension, is_litter};
use crate::platform::Watch;
use crate::render::{Renderer, Shaders};
use std::path::{Path, PathBuf};

pub struct LiveShaders {
    pub fault: Option<String>,
    /// The newest that have not failed.
    wanted: Shaders,
    edits: Watch<Result<Shaders, String>>,
}

/// An ordinary pack holds only data, and never gives the graphics device code.
fn is_checkout(folder: &Path) -> bool {
    let manifest = folder.join("Cargo.toml");
    let is_this_game = |text: String| {
        let mut package =
            text.lines().skip_while(|it| it.trim() != "[package]").skip(1).take_while(|it| !it.starts_with('['));
        package.any(|line| line.replace(' ', "") == concat!("name=\"", env!("CARGO_PKG_NAME"), "\""))
    };
    ["shaders", "prefabs"].iter().all(|inner| folder.join(inner).is_dir())
        && manifest.is_file()
        && std::fs::read_to_string(manifest).is_ok_and(is_this_game)
}

fn is_shader(path: &Path) -> bool {
    has_extension(path, &["wgsl"])
}

impl LiveShaders {
    /// `None` unless one of the `--content` folders is a checkout of the game.
    pub fn of_checkout(given: &[PathBuf]) -> Option<LiveShaders> {
        let folder = given.iter().rfind(|folder| is_checkout(folder))?.join("shaders");
        let watched = folder.clone();
        let edits = Watch::new(&[(folder.clone(), is_shader)], is_litter, move || Shaders::read(&watched), || ());
        let mut live = LiveShaders { fault: None, wanted: Shaders::default(), edits };
        live.take(Shaders::read(&folder));
        Some(live)
    }

    /// Before each frame. A renderer that was opened again gets them too.
    pub fn apply(&mut self, renderer: &mut Renderer) {
        self.edits.take().into_iter().for_each(|read| self.take(read));
        if let Err(fault) = renderer.use_shaders(&self.wanted) {
            self.wanted = renderer.shaders().clone();
            self.take(Err(fault));
        }
    }

    fn take(&mut self, read: Result<Shaders, String>) {
        self.fault = read.map(|shaders| self.wanted = shaders).err();
        self.fault.iter().for_each(|fault| tracing::warn!("{fault}"));
    }
}
