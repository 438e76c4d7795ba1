//! The names in a zip file: which are safe, where the pack is among them, and which one a path in RON means.

use super::{FOLDERS, is_editor_junk, is_manifest};
use std::collections::BTreeSet;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const MAX_NAME_BYTES: usize = 1000;

/// With `/` between its steps, whichever separator it was written with.
pub fn normalise(name: &str) -> Result<String, String> {
    let steps = Vec::from_iter(name.split(['/', '\\']).filter(|step| !["", "."].contains(step)));
    let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if name.len() > MAX_NAME_BYTES {
        Err(format!("is over the limit of {MAX_NAME_BYTES} bytes for a path"))
    } else if name.starts_with(['/', '\\']) || has_drive {
        Err("is an absolute path".into())
    } else if steps.contains(&"..") {
        Err("has `..` in its path".into())
    } else {
        Ok(steps.join("/"))
    }
}

/// Whether it, or a folder that it is in, is an editor's or the system's.
pub fn has_junk(name: &str) -> bool {
    name.split('/').any(|step| is_editor_junk(Path::new(step)))
}

/// Under `prefabs` or `chunks`.
pub fn is_in_content(name: &str) -> bool {
    name.split_once('/').is_some_and(|(top, _)| FOLDERS.iter().any(|folder| folder.eq_ignore_ascii_case(top)))
}

/// What the names of the pack's files start with: nothing, or the one folder that holds the pack, and a `/`.
pub fn pack_prefix<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Result<String, String> {
    let marks_pack = |name: &str| is_in_content(name) || !name.contains('/') && is_manifest(Path::new(name));
    if names.clone().any(|name| marks_pack(name) && !has_junk(name)) {
        return Ok(String::new());
    }
    // A folder's name may start with what marks a file as an editor's, as in `#1 mod`.
    let is_pack = |(folder, inner): &(&str, &str)| {
        !folder.starts_with('.') && *folder != "__MACOSX" && marks_pack(inner) && !has_junk(inner)
    };
    let nested = names.filter_map(|name| name.split_once('/')).filter(is_pack);
    match Vec::from_iter(BTreeSet::from_iter(nested.map(|(folder, _)| folder)))[..] {
        [] => Err("it has no `prefabs` or `chunks` folder, at its top or one folder down".into()),
        [folder] => Ok(format!("{folder}/")),
        [one, other, ..] => Err(format!("it holds several packs, such as {one:?} and {other:?}; zip each by itself")),
    }
}

/// The same for all spellings of a name that one disk or another takes to be the same. Finder stores accents apart.
pub fn folded(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}
