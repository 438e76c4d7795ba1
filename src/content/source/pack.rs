//! Finds and reads a pack's RON files.

use super::file_kinds::*;
use super::zip_names::{has_junk, is_in_content};
use super::{Decoded, DiagnosticList, Faults, Source, decode};
use super::{ZipPack, file::read_limited};
use include_dir::{Dir, include_dir};
use std::fs;
use std::io::Error;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

const MAX_MANIFEST_BYTES: usize = 64 << 10;
const MAX_PACK_BYTES: usize = 64 << 20;
const MAX_PACK_FILES: usize = 10_000;
pub const MAX_FOLDER_DEPTH: usize = 8;
pub(super) static BUILT_IN: [Dir; 2] =
    [include_dir!("$CARGO_MANIFEST_DIR/prefabs"), include_dir!("$CARGO_MANIFEST_DIR/chunks")];

/// A set of definitions that is laid over the ones before it.
#[derive(Clone)]
pub enum Pack {
    BuiltIn,
    Folder(PathBuf),
    Zip(Arc<ZipPack>),
    /// One file's text.
    Text(String),
    /// The paths and texts of a pack's files. The models and sounds that they name are in `root`, or else built in.
    Files {
        root: Option<PathBuf>,
        files: Vec<(PathBuf, String)>,
    },
}

impl Pack {
    /// What diagnostics call a [`Pack::Text`].
    pub const TEXT_PATH: &str = "test.ron";

    /// The folder or the zip file at `path`.
    pub fn at(path: &Path) -> Pack {
        if path.is_file() { Pack::Zip(Arc::new(ZipPack::open(path))) } else { Pack::Folder(path.into()) }
    }

    /// Where it is, if it is a folder or a zip file.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Pack::Folder(root) => Some(root),
            Pack::Zip(zip) => Some(zip.path()),
            _ => None,
        }
    }

    /// Its folder's name without the path, or its zip file's without `.zip`. The built-in content has none.
    pub fn name(&self) -> Option<String> {
        let last_part = |path: &Path| path.file_name().map(|name| name.to_string_lossy().into_owned());
        match self {
            Pack::BuiltIn => None,
            // `.` and `..` have no name of their own.
            Pack::Folder(root) | Pack::Files { root: Some(root), .. } => {
                last_part(root).or_else(|| last_part(&root.canonicalize().ok()?))
            }
            Pack::Zip(zip) => zip.path().file_stem().map(|stem| stem.to_string_lossy().into_owned()),
            Pack::Text(_) | Pack::Files { root: None, .. } => Some(Pack::TEXT_PATH.into()),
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
            Pack::Zip(zip) => read_zip(zip, &mut files, errors),
            Pack::Text(text) => files.push((Pack::TEXT_PATH.to_owned(), None, decode(text.as_bytes()))),
            Pack::Files { files: texts, .. } => files.extend(
                texts
                    .iter()
                    .map(|(file, text)| (file.display().to_string(), Some(file.clone()), decode(text.as_bytes()))),
            ),
        }
        files.sort_by_cached_key(|(path, ..)| file_order_key(path));
        let source = |(path, file, Decoded { text, is_lossy })| Source { pack: index, path, file, text, is_lossy };
        sources.extend(files.into_iter().map(source));
    }
    sources
}

/// A pack's files load in this order. It decides ids and so the state hash, which must not depend on the system's separator.
pub fn file_order_key(path: &str) -> String {
    path.replace(MAIN_SEPARATOR, "/")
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
        Ok(_) if root.is_file() => {
            errors.add_for_path(&shown, format_args!("{shown} is a file, and this needs a folder; unzip it first"));
        }
        Ok(_) if folders.is_empty() && manifest_in(root).is_none() => {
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
        let refuse = |why: &str| Err(Error::other(why.to_owned()));
        check_room(files.len(), files.iter().map(|(.., decoded)| decoded.text.len()).sum())?;
        if !real.starts_with(real_root) {
            refuse("it is a link that leads out of the pack")
        } else if real.is_file() {
            read_limited(fs::File::open(path)?)
                .map(|bytes| files.push((shown.clone(), Some(path.into()), decode(&bytes))))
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

pub fn report_if_refused(zip: &ZipPack, errors: &mut DiagnosticList) {
    if let Err(why) = zip.names() {
        let shown = zip.path().display().to_string();
        errors.add_for_path(&shown, format_args!("cannot open the pack {shown}: {why}"));
    }
}

fn read_zip(zip: &ZipPack, files: &mut Files, errors: &mut DiagnosticList) {
    report_if_refused(zip, errors);
    let Ok(names) = zip.names() else { return };
    let mut text_bytes = 0;
    for name in names.filter(|name| is_in_content(name) && is_ron(Path::new(name)) && !has_junk(name)) {
        let path = zip.path().join(name);
        let (shown, room) = (path.display().to_string(), check_room(files.len(), text_bytes));
        let is_full = room.is_err() || errors.is_full();
        let outcome = room.and_then(|()| match name.matches('/').count() > MAX_FOLDER_DEPTH + 1 {
            true => Err(Error::other(format!("a pack's folders cannot nest more than {MAX_FOLDER_DEPTH} deep"))),
            false => zip.read(name),
        });
        match outcome {
            Ok(bytes) => {
                text_bytes += bytes.len();
                files.push((shown, Some(path), decode(&bytes)));
            }
            Err(error) => errors.add_for_path(&shown, format_args!("cannot read this: {error}")),
        }
        if is_full {
            break;
        }
    }
}

/// Whether a pack that has so much already may have another file.
fn check_room(files: usize, text_bytes: usize) -> Result<(), Error> {
    if files >= MAX_PACK_FILES {
        Err(Error::other(format!("the pack is over the limit of {MAX_PACK_FILES} files")))
    } else if text_bytes > MAX_PACK_BYTES {
        Err(Error::other(format!("the pack is over the limit of {} MiB", MAX_PACK_BYTES >> 20)))
    } else {
        Ok(())
    }
}

fn manifest_in(root: &Path) -> Option<PathBuf> {
    let mut paths = fs::read_dir(root).ok()?.flatten().map(|entry| entry.path()).filter(|path| is_manifest(path));
    Some(root.join(MANIFEST)).filter(|usual| usual.exists()).or_else(|| paths.next())
}

/// The text of the manifest of the pack at `index` in the load order, if it has one.
pub fn read_manifest(index: usize, pack: &Pack, errors: &mut DiagnosticList) -> Option<Source> {
    let (file, bytes) = match pack {
        Pack::Folder(root) => manifest_in(root).map(|file| (file.clone(), read_inside(root, &file)))?,
        Pack::Zip(zip) if zip.has(MANIFEST) => (zip.path().join(MANIFEST), zip.read(MANIFEST)),
        _ => return None,
    };
    let path = file.display().to_string();
    let too_long = || Error::other(format!("it is over the limit of {} KiB", MAX_MANIFEST_BYTES >> 10));
    let bytes = bytes.and_then(|bytes| if bytes.len() > MAX_MANIFEST_BYTES { Err(too_long()) } else { Ok(bytes) });
    let bytes = bytes.map_err(|error| errors.add_for_path(&path, format_args!("cannot read this: {error}"))).ok()?;
    let Decoded { text, is_lossy } = decode(&bytes);
    Some(Source { pack: index, path, file: Some(file), text, is_lossy })
}

/// Reads a file of the pack at `root`.
pub(super) fn read_inside(root: &Path, path: &Path) -> Result<Vec<u8>, Error> {
    let real = path.canonicalize()?;
    if !root.canonicalize().is_ok_and(|root| real.starts_with(root)) {
        Err(Error::other("it is a link that leads out of the pack"))
    } else if !real.is_file() {
        Err(Error::other("it is not a plain file"))
    } else {
        read_limited(fs::File::open(real)?)
    }
}
