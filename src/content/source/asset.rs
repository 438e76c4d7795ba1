//! Finds and reads the files that definitions name, such as models and sounds. None may lie outside its pack.

use super::pack::{BUILT_IN, FOLDERS, read_limited};
use super::{Pack, Source, Span, did_you_mean};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// A path that starts with this is in the folder below, of its own pack or else of the game.
const GAME_PREFIX: &str = "game:";
const GAME_FOLDER: [&str; 2] = ["prefabs", "models"];

/// Of models, their buffers and textures, and sounds.
const EXTENSIONS: [&str; 9] = ["glb", "gltf", "bin", "png", "jpg", "jpeg", "ogg", "wav", "flac"];

pub fn is_asset(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AssetPath {
    /// Its pack's folder; `None` for the built-in content.
    root: Option<PathBuf>,
    steps: Vec<String>,
}

impl AssetPath {
    /// The file that `written` means, in the RON file that has `field`.
    pub fn of_field(field: Span, written: &str, packs: &[Pack], sources: &[Source]) -> Result<AssetPath, String> {
        let source = field.source(sources).ok_or("it is in no file")?;
        let root = if let Pack::Folder(root) | Pack::FileOf { root, .. } = &packs[source.pack] {
            Some(root.clone())
        } else {
            None
        };
        if let Some(name) = written.strip_prefix(GAME_PREFIX) {
            let own = AssetPath { root, steps: GAME_FOLDER.map(String::from).into() }.join(name)?;
            let is_there = own.on_disk().is_some_and(|path| path.exists());
            return Ok(if is_there { own } else { AssetPath { root: None, ..own } });
        }
        let inside = root.as_ref().and_then(|root| source.file.as_ref()?.strip_prefix(root).ok());
        let steps = inside.unwrap_or(Path::new(&source.path)).iter().map(|it| it.to_string_lossy().into()).collect();
        AssetPath { root, steps }.beside(written)
    }

    /// The file that `relative` means in this one.
    pub fn beside(&self, relative: &str) -> Result<AssetPath, String> {
        let mut folder = self.clone();
        folder.steps.pop();
        folder.join(relative)
    }

    fn join(mut self, relative: &str) -> Result<AssetPath, String> {
        if relative.starts_with(['/', '\\']) || relative.contains(':') {
            return Err("its path must be relative, and stay inside the pack".into());
        }
        for step in relative.split(['/', '\\']) {
            match step {
                "" | "." => {}
                ".." => drop(self.steps.pop().ok_or("its path leads out of the pack")?),
                name => self.steps.push(name.into()),
            }
        }
        Ok(self)
    }

    pub fn is_built_in(&self) -> bool {
        self.root.is_none()
    }

    fn on_disk(&self) -> Option<PathBuf> {
        Some(self.root.as_ref()?.join(PathBuf::from_iter(&self.steps)))
    }

    pub fn read(&self) -> Result<Cow<'static, [u8]>, String> {
        let (Some(root), Some(path)) = (&self.root, self.on_disk()) else { return self.read_built_in().map(Cow::from) };
        let Ok(real) = path.canonicalize() else {
            let entries = path.parent().into_iter().flat_map(std::fs::read_dir).flatten().flatten();
            return Err(missing(&path, entries.map(|entry| entry.path())));
        };
        if !root.canonicalize().is_ok_and(|root| real.starts_with(root)) {
            return Err("it is a link that leads out of the pack".into());
        } else if !real.is_file() {
            return Err("it is not a plain file".into());
        }
        read_limited(&real).map(Cow::from).map_err(|error| error.to_string())
    }

    fn read_built_in(&self) -> Result<&'static [u8], String> {
        let path = PathBuf::from_iter(&self.steps);
        let mut folders = FOLDERS.iter().zip(&BUILT_IN);
        let found = folders.find_map(|(name, folder)| Some((folder, path.strip_prefix(name).ok()?)));
        let file = found.and_then(|(folder, inner)| folder.get_file(inner));
        file.map(|file| file.contents()).ok_or_else(|| {
            let beside = found.and_then(|(folder, inner)| folder.get_dir(inner.parent()?));
            missing(&path, beside.into_iter().flat_map(|it| it.files()).map(|file| file.path().to_owned()))
        })
    }
}

fn missing(path: &Path, neighbours: impl Iterator<Item = PathBuf>) -> String {
    const MAX_NEIGHBOURS: usize = 1000;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let kind = |path: &Path| path.extension().map(|it| it.to_ascii_lowercase());
    let names = Vec::from_iter(neighbours.take(MAX_NEIGHBOURS).filter(|it| kind(it) == kind(path)).map(|it| name(&it)));
    format!("there is no file {}{}", path.display(), did_you_mean(&name(path), names.iter()))
}
