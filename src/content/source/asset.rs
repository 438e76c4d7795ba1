//! Finds and reads the files that definitions name, such as models and sounds. None may lie outside its pack.

use super::pack::{BUILT_IN, read_inside};
use super::{FOLDERS, Pack, Source, Span, ZipPack, did_you_mean};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A path that starts with this is in the folder below, of its own pack or else of the game.
const GAME_PREFIX: &str = "game:";
const GAME_FOLDER: [&str; 2] = ["prefabs", "models"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct AssetPath {
    root: Root,
    steps: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Root {
    BuiltIn,
    Folder(PathBuf),
    Zip(Arc<ZipPack>),
}

impl AssetPath {
    /// The file that `written` means, in the RON file that has `field`.
    pub fn of_field(field: Span, written: &str, packs: &[Pack], sources: &[Source]) -> Result<AssetPath, String> {
        let source = field.source(sources).ok_or("it is in no file")?;
        let (root, folder) = match &packs[source.pack] {
            Pack::Folder(root) | Pack::Files { root: Some(root), .. } => {
                (Root::Folder(root.clone()), Some(root.as_path()))
            }
            Pack::Zip(zip) => (Root::Zip(zip.clone()), Some(zip.path())),
            Pack::BuiltIn | Pack::Text(_) | Pack::Files { root: None, .. } => (Root::BuiltIn, None),
        };
        if let Some(name) = written.strip_prefix(GAME_PREFIX) {
            let own = AssetPath { root, steps: GAME_FOLDER.map(String::from).into() }.join(name)?;
            return Ok(if own.is_in_pack() { own } else { AssetPath { root: Root::BuiltIn, ..own } });
        }
        let inside = folder.and_then(|folder| source.file.as_ref()?.strip_prefix(folder).ok());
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
        self.root == Root::BuiltIn
    }

    fn is_in_pack(&self) -> bool {
        match &self.root {
            Root::BuiltIn => false,
            Root::Folder(root) => root.join(PathBuf::from_iter(&self.steps)).exists(),
            Root::Zip(zip) => zip.has(&self.steps.join("/")),
        }
    }

    pub fn read(&self) -> Result<Cow<'static, [u8]>, String> {
        let inner = PathBuf::from_iter(&self.steps);
        let bytes = match &self.root {
            Root::BuiltIn => return self.read_built_in().map(Cow::from),
            Root::Folder(root) if self.is_in_pack() => read_inside(root, &root.join(inner)),
            Root::Zip(zip) if self.is_in_pack() || zip.may_misread(&self.steps.join("/")) => {
                zip.read(&self.steps.join("/"))
            }
            Root::Folder(root) => {
                let path = root.join(inner);
                let entries = path.parent().into_iter().flat_map(std::fs::read_dir).flatten().flatten();
                return Err(missing(&path, entries.map(|entry| entry.path())));
            }
            Root::Zip(zip) => {
                let names = zip.names().into_iter().flatten().map(PathBuf::from);
                return Err(missing(&zip.path().join(&inner), names.filter(|it| it.parent() == inner.parent())));
            }
        };
        bytes.map(Cow::from).map_err(|error| error.to_string())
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
