//! `list`: prints a line for each definition.

use super::pack_io::print;
use super::prelude::*;
use crate::content::{Resolution, Resolved, syntax};
use crate::runner::packs::packs_of;

pub fn list(word: Option<&str>, folders: &[PathBuf]) -> Result<()> {
    let line = |kind: &str, id: &str, name: &str, files: &str| {
        ((kind.to_owned(), id.to_owned()), format!("{kind:<9} {id:<26} {name:<20} {files}\n"))
    };
    let mut all: Vec<_> = if folders.is_empty() {
        let written = |it: &Listed| {
            let name = syntax::field(it.text(), "name").unwrap_or_default().trim_matches('"');
            line(&it.kind, &it.id, name, &it.source.path)
        };
        list_definitions(&[Pack::BuiltIn]).iter().map(written).collect()
    } else {
        let resolved = |it: &Resolved| line(it.kind, it.id, it.name(), &it.places().join(", patched at "));
        Resolution::of(&packs_of(folders))?.definitions().iter().map(resolved).collect()
    };
    all.sort();
    let word = word.unwrap_or_default().to_lowercase();
    let lines: String = all.into_iter().map(|(_, line)| line).filter(|it| it.to_lowercase().contains(&word)).collect();
    let scope = if folders.is_empty() { "built-in " } else { "" };
    ensure!(!lines.is_empty(), "no {scope}definition has `{word}` in its kind, id, name or file");
    print(&lines)
}
