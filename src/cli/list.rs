//! `list`: prints a line for each built-in definition.

use super::pack_io::print;
use crate::content::{Listed, Pack, list_definitions, syntax};
use anyhow::{Result, ensure};

pub fn list(word: Option<&str>) -> Result<()> {
    let mut all = list_definitions(&[Pack::BuiltIn]);
    all.sort_by(|a, b| (&a.kind, &a.id).cmp(&(&b.kind, &b.id)));
    let line = |it: &Listed| {
        let name = syntax::field(it.text(), "name").unwrap_or_default().trim_matches('"');
        format!("{:<9} {:<26} {name:<20} {}\n", it.kind, it.id, it.source.path)
    };
    let word = word.unwrap_or_default().to_lowercase();
    let lines: String = all.iter().map(line).filter(|line| line.to_lowercase().contains(&word)).collect();
    ensure!(!lines.is_empty(), "no built-in definition has `{word}` in its kind, id, name or file");
    print(&lines)
}
