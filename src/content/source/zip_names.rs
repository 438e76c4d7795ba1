//! The names in a zip file: which are safe, where the pack is among them, and which one a path in RON means.

use super::{FOLDERS, is_editor_junk, is_manifest};
use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, SHIFT_JIS};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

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
    let names = names.filter(|name| !has_junk(name));
    if names.clone().any(marks_pack) {
        return Ok(String::new());
    }
    let nested = names.filter_map(|name| name.split_once('/')).filter(|(_, inner)| marks_pack(inner));
    match Vec::from_iter(BTreeSet::from_iter(nested.map(|(folder, _)| folder)))[..] {
        [] => Err("it has no `prefabs` or `chunks` folder, at its top or one folder down".into()),
        [folder] => Ok(format!("{folder}/")),
        [one, other, ..] => Err(format!("it holds several packs, such as {one:?} and {other:?}; zip each by itself")),
    }
}

/// Finds an entry by the name that it had on its author's disk, where case may not have counted.
#[derive(Default)]
pub struct NameIndex {
    /// In lower case.
    spellings: BTreeMap<String, usize>,
    /// Finder writes an accent as a character of its own.
    decomposed: Vec<(String, usize)>,
}

impl NameIndex {
    /// `raw` is the whole name as it is stored, and `skip` counts the folders above the pack.
    pub fn add(&mut self, entry: usize, name: &str, raw: &[u8], skip: usize) {
        let name = name.to_lowercase();
        if name.contains(is_combining) {
            self.decomposed.push((name.clone(), entry));
        }
        self.spellings.entry(name).or_insert(entry);
        // Explorer writes names in its system's code page, and does not say which that is.
        if str::from_utf8(raw).is_err() {
            let decoded = [IBM866, GBK, SHIFT_JIS, EUC_KR, BIG5].map(|it| it.decode_without_bom_handling(raw).0);
            for whole in decoded.iter().flat_map(|name| normalise(name)) {
                let inner = whole.splitn(skip + 1, '/').last().unwrap_or_default();
                self.spellings.entry(inner.to_lowercase()).or_insert(entry);
            }
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.spellings.get(&name).copied().or_else(|| {
            let mut alike = self.decomposed.iter().filter(|(stored, _)| is_decomposed_form(stored, &name));
            alike.next().filter(|_| alike.next().is_none()).map(|(_, entry)| *entry)
        })
    }
}

/// Accents, the vowels and last consonants of Hangul, and the voicing marks of kana.
fn is_combining(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{3099}' | '\u{309a}')
}

/// A letter with its marks in `stored` stands for any one letter outside ASCII in `composed`.
fn is_decomposed_form(stored: &str, composed: &str) -> bool {
    let mut stored = stored.chars().peekable();
    let is_next = |letter: char| {
        stored.next().is_some_and(|base| {
            let marks = std::iter::from_fn(|| stored.next_if(|it| is_combining(*it))).count();
            if marks == 0 { base == letter } else { !letter.is_ascii() }
        })
    };
    composed.chars().all(is_next) && stored.next().is_none()
}
