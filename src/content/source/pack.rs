//! Finds and reads a pack's RON files.

use super::{Decoded, DiagnosticList, Faults, Source, decode};
use include_dir::{Dir, include_dir};
use std::fs;
use std::io::Read;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_PACK_BYTES: usize = 64 << 20;
const MAX_PACK_FILES: usize = 10_000;
pub const MAX_FOLDER_DEPTH: usize = 8;
pub const FOLDERS: [&str; 2] = ["prefabs", "chunks"];
pub(super) static BUILT_IN: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/prefabs"), include_dir!("$CARGO_MANIFEST_DIR/chunks")];

/// A set of definitions that is laid over the ones before it.
#[derive(Clone)]
pub enum Pack {
    BuiltIn,
    Folder(PathBuf),
    /// One file's text.
    Text(String),
    /// The same, for a file of the pack at `root`, from which the paths in it lead.
    FileOf {
        root: PathBuf,
        file: PathBuf,
        text: String,
    },
}

impl Pack {
    /// What diagnostics call a [`Pack::Text`].
    pub const TEXT_PATH: &str = "test.ron";

    /// What players and saves call it: its folder's name, without the path. The built-in content has none.
    pub fn name(&self) -> Option<String> {
        let last_part = |path: &Path| path.file_name().map(|name| name.to_string_lossy().into_owned());
        match self {
            Pack::BuiltIn => None,
            // `.` and `..` have no name of their own.
            Pack::Folder(root) | Pack::FileOf { root, .. } => {
                last_part(root).or_else(|| last_part(&root.canonicalize().ok()?))
            }
            Pack::Text(_) => Some(Pack::TEXT_PATH.into()),
        }
    }
}

/// The files of a pack's folder that the game reads.
pub fn pack_files(root: &Path) -> Result<Vec<PathBuf>, Faults> {
    let mut errors = DiagnosticList::default();
    let sources = read_packs(&[Pack::Folder(root.into())], &mut errors);
    errors.to_result(&sources)?;
    Ok(sources.into_iter().filter_map(|source| source.file).collect())
}

pub fn read_packs(packs: &[Pack], errors: &mut DiagnosticList) -> Vec<Source> {
    let mut sources = Vec::new();
    for (index, pack) in packs.iter().enumerate() {
        let mut files = Vec::new();
        match pack {
            Pack::BuiltIn => FOLDERS.iter().zip(&BUILT_IN).for_each(|(name, dir)| read_embedded(name, dir, &mut files)),
            Pack::Folder(root) => read_pack(root, &mut files, errors),
            Pack::Text(text) => files.push((Pack::TEXT_PATH.to_owned(), None, decode(text.as_bytes()))),
            Pack::FileOf { file, text, .. } => {
                files.push((file.display().to_string(), Some(file.clone()), decode(text.as_bytes())))
            }
        }
        // The order decides ids and so the state hash, which must not depend on the system's separator.
        files.sort_by_cached_key(|(path, ..)| path.replace(MAIN_SEPARATOR, "/"));
        let source = |(path, file, Decoded { text, is_lossy })| Source { pack: index, path, file, text, is_lossy };
        sources.extend(files.into_iter().map(source));
    }
    sources
}

type Files = Vec<(String, Option<PathBuf>, Decoded)>;

fn read_embedded(folder: &str, dir: &Dir, files: &mut Files) {
    for file in dir.files().filter(|file| is_ron(file.path()) && !is_editor_junk(file.path())) {
        files.push((format!("{folder}/{}", file.path().display()), None, decode(file.contents())));
    }
    dir.dirs().for_each(|inner| read_embedded(folder, inner, files));
}

fn read_pack(root: &Path, files: &mut Files, errors: &mut DiagnosticList) {
    let folders: Vec<_> = FOLDERS.iter().map(|name| root.join(name)).filter(|folder| folder.is_dir()).collect();
    let shown = root.display().to_string();
    match root.canonicalize() {
        Err(error) => errors.add_for_path(&shown, format_args!("cannot open the pack {shown}: {error}")),
        Ok(_) if folders.is_empty() => {
            errors.add_for_path(&shown, format_args!("{shown} is not a pack: it has no `prefabs` or `chunks` folder"));
        }
        Ok(real_root) => folders.iter().for_each(|folder| read_entry(folder, &real_root, 0, files, errors)),
    }
}

fn read_entry(path: &Path, real_root: &Path, depth: usize, files: &mut Files, errors: &mut DiagnosticList) {
    let shown = path.display().to_string();
    if is_editor_junk(path) || !(path.is_dir() || is_ron(path)) {
        return;
    }
    let outcome = path.canonicalize().and_then(|real| {
        let refuse = |why: &str| Err(std::io::Error::other(why.to_owned()));
        if !real.starts_with(real_root) {
            refuse("it is a link that leads out of the pack")
        } else if files.len() >= MAX_PACK_FILES {
            refuse(&format!("the pack is over the limit of {MAX_PACK_FILES} files"))
        } else if files.iter().map(|(.., decoded)| decoded.text.len()).sum::<usize>() > MAX_PACK_BYTES {
            refuse(&format!("the pack is over the limit of {} MiB", MAX_PACK_BYTES >> 20))
        } else if real.is_file() {
            read_limited(path).map(|bytes| files.push((shown.clone(), Some(path.into()), decode(&bytes))))
        } else if !real.is_dir() {
            refuse("it is not a plain file")
        } else if depth > MAX_FOLDER_DEPTH || (depth > 0 && path.is_symlink()) {
            refuse("a pack's folders cannot be links, or nest more than 8 deep")
        } else {
            fs::read_dir(path)?
                .try_for_each(|entry| entry.map(|entry| read_entry(&entry.path(), real_root, depth + 1, files, errors)))
        }
    });
    if let Err(error) = outcome {
        errors.add_for_path(&shown, format_args!("cannot read this: {error}"));
    }
}

pub(super) fn read_limited(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(std::io::Error::other(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(bytes)
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Hidden, lock and autosave files. Backups such as `a.ron~` already fail on their extension.
pub fn is_editor_junk(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == "__MACOSX" || name.to_string_lossy().starts_with(['.', '#', '~']))
}
