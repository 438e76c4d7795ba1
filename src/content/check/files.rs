//! Warns of files that were meant to be part of a pack, and that the game does not read.

use crate::content::KINDS;
use crate::content::source::{syntax::tokens, *};
use std::fs;
use std::io::Read;
use std::path::Path;

/// Bounds on the search outside `prefabs` and `chunks`: a pack may be a whole source checkout.
const MAX_OUTER_DEPTH: usize = 3;
const MAX_ENTRIES: usize = 100_000;

/// Enough to get past a file's opening comments.
const SAMPLE_BYTES: u64 = 64 << 10;

/// Of copies that editors, version control and `convert` leave.
const BACKUP_EXTENSIONS: [&str; 10] = ["bak", "backup", "old", "orig", "rej", "save", "swo", "swp", "tmp", "unsaved"];

pub fn unread_files(packs: &[Pack]) -> Vec<Diagnostic> {
    let mut warnings = DiagnosticList::default();
    for pack in packs {
        if let Pack::Folder(root) = pack {
            search(root, &mut warnings);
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
                _ if is_asset(&path) => {}
                Ok(kind) if kind.is_file() && !(is_in_place && is_ron(&path)) && is_content(&path, is_in_place) => {
                    let shown = path.display().to_string();
                    warnings.add_for_path(&shown, format_args!("this file is not read: {}", cause(&path, &top)));
                }
                _ => {}
            }
        }
    }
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

fn is_backup(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    BACKUP_EXTENSIONS.contains(&&*extension) || path.to_string_lossy().ends_with('~')
}

/// By its name, or by how it starts.
fn is_content(path: &Path, is_in_place: bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named = name.split('.').skip(1).any(|extension| extension.trim() == "ron");
    if !(is_named || is_in_place || name.ends_with(".txt")) {
        return false;
    }
    let mut bytes = Vec::new();
    let _ = fs::File::open(path).and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut bytes));
    let text = decode(&bytes).text;
    match Vec::from_iter(tokens(&text).take(3).map(|token| &text[token]))[..] {
        ["[", kind, "("] | [kind, "(", _] if KINDS.contains(&&*kind.to_lowercase()) => true,
        // Settings and scores are RON too.
        ["(", ..] => false,
        _ => is_named,
    }
}
