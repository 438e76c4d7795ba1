//! Warns of files that were meant to be part of a pack, and that the game does not read.

use crate::content::KINDS;
use crate::content::source::zip_names::{has_junk, is_in_content};
use crate::content::source::{syntax::tokens, *};
use std::fs;
use std::io::Read;
use std::path::Path;

/// Bounds on the search outside `prefabs` and `chunks`: a pack may be a whole source checkout.
const MAX_OUTER_DEPTH: usize = 3;
const MAX_ENTRIES: usize = 100_000;

/// Enough to get past a file's opening comments.
const SAMPLE_BYTES: u64 = 64 << 10;

pub fn unread_files(packs: &[Pack]) -> Vec<Diagnostic> {
    let mut warnings = DiagnosticList::default();
    for pack in packs {
        match pack {
            Pack::Folder(root) => search(root, &mut warnings),
            Pack::Zip(zip) => search_zip(zip, &mut warnings),
            _ => {}
        }
    }
    warnings.describe(Severity::Warning, &[])
}

fn search(root: &Path, warnings: &mut DiagnosticList) {
    let (mut folders, mut budget) = (std::collections::VecDeque::from([root.to_owned()]), MAX_ENTRIES);
    while let Some(folder) = folders.pop_front() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(budget) {
            budget -= 1;
            let path = entry.path();
            let Ok(inner) = path.strip_prefix(root) else { continue };
            let top = inner.iter().next().unwrap_or_default().to_string_lossy();
            let is_in_place = FOLDERS.contains(&&*top);
            let max_depth = if is_in_place { MAX_FOLDER_DEPTH + 1 } else { MAX_OUTER_DEPTH };
            match entry.file_type() {
                _ if is_editor_junk(&path) || is_backup(&path) => {}
                Ok(kind) if kind.is_dir() => folders.extend((inner.iter().count() <= max_depth).then_some(path)),
                Ok(kind) if kind.is_file() => {
                    let sample = |bytes: &mut Vec<u8>| {
                        _ = fs::File::open(&path).and_then(|file| file.take(SAMPLE_BYTES).read_to_end(bytes));
                    };
                    warn_if_unread(root, inner, is_in_place, sample, warnings);
                }
                _ => {}
            }
        }
    }
}

fn search_zip(zip: &ZipPack, warnings: &mut DiagnosticList) {
    for name in zip.names().into_iter().flatten().filter(|name| !has_junk(name) && !is_backup(Path::new(name))) {
        let sample = |bytes: &mut Vec<u8>| *bytes = zip.read_start(name, SAMPLE_BYTES).unwrap_or_default();
        warn_if_unread(zip.path(), Path::new(name), is_in_content(name), sample, warnings);
    }
}

/// `sample` reads the start of the file.
fn warn_if_unread(
    root: &Path,
    inner: &Path,
    is_in_place: bool,
    sample: impl FnOnce(&mut Vec<u8>),
    warnings: &mut DiagnosticList,
) {
    let is_at_root = inner.iter().count() == 1;
    if is_asset(inner) || is_in_place && is_ron(inner) || is_at_root && is_manifest(inner) {
        return;
    }
    let name = inner.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let cause = match guess_kind(&name, is_in_place, sample) {
        Some(Kind::Definitions) => cause(inner, &inner.iter().next().unwrap_or_default().to_string_lossy()),
        // It is that of another pack, such as an example.
        Some(Kind::Manifest) if !is_in_place && inner.iter().count() > 2 => return,
        Some(Kind::Manifest) => format!("a manifest is named `{MANIFEST}`, and lies beside `prefabs` and `chunks`"),
        None => return,
    };
    warnings.add_for_path(&root.join(inner).display().to_string(), format_args!("this file is not read: {cause}"));
}

fn cause(path: &Path, top_folder: &str) -> String {
    let folder = match FOLDERS.iter().find(|name| name.eq_ignore_ascii_case(top_folder)) {
        Some(name) if *name == top_folder => None,
        Some(name) => Some(format!("rename the folder `{top_folder}` to `{name}`, as some systems tell them apart")),
        None => Some("move it under the pack's `prefabs` or `chunks` folder".into()),
    };
    let name = (!is_ron(path)).then(|| "its name must end in `.ron`".into());
    Vec::from_iter(name.into_iter().chain(folder)).join("; ")
}

enum Kind {
    Definitions,
    Manifest,
}

/// By its name, in lower case, or by how it starts.
fn guess_kind(name: &str, is_in_place: bool, sample: impl FnOnce(&mut Vec<u8>)) -> Option<Kind> {
    let is_named = name.split('.').skip(1).any(|extension| extension.trim() == "ron");
    if !(is_named || is_in_place || name.ends_with(".txt")) {
        return None;
    }
    let mut bytes = Vec::new();
    sample(&mut bytes);
    let text = decode(&bytes).text;
    match Vec::from_iter(tokens(&text).take(3).map(|token| &text[token]))[..] {
        ["[", kind, "("] | [kind, "(", _] if KINDS.contains(&&*kind.to_lowercase()) => Some(Kind::Definitions),
        ["Pack", "(", _] => Some(Kind::Manifest),
        ["(", ..] if name.starts_with(MANIFEST) => Some(Kind::Manifest),
        // Settings and scores are RON too.
        ["(", ..] => None,
        _ => is_named.then_some(Kind::Definitions),
    }
}
