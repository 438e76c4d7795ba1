//! `show`: prints a built-in definition as a file to start from, or any definition as packs leave it.

use super::pack_io::{print, write_with_folders};
use super::prelude::*;
use crate::content::{Resolution, Resolved};
use crate::runner::packs::packs_of;

/// With `folders`, even none, it is resolved.
pub fn show(id: &str, kind: Option<&str>, folders: Option<&[PathBuf]>, out: Option<&Path>) -> Result<()> {
    let file = folders.map_or_else(|| as_written(id, kind), |folders| resolved(id, kind, folders))?;
    let Some(path) = out else { return print(&file) };
    ensure!(path.symlink_metadata().is_err(), "{} exists already, and is left as it is", path.display());
    write_with_folders(path, &file)?;
    print(&format!("Wrote {}\n", path.display()))
}

fn as_written(id: &str, kind: Option<&str>) -> Result<String> {
    let mut all = list_definitions(&[Pack::BuiltIn]);
    all.retain(|it| kind.is_none_or(|kind| it.kind.eq_ignore_ascii_case(kind)));
    let texts: Vec<String> = all.iter().filter(|it| it.id == id).map(with_comments).collect();
    let (kind, hint) = (kind.unwrap_or("definition"), || hint(id, all.iter().map(|it| &*it.id)));
    ensure!(!texts.is_empty(), "there is no built-in {kind} `{id}`.{} `ringbreaker list` shows them all", hint());
    let advice = "// In a pack, this replaces the built-in one. To add a new one beside that, change the id.";
    Ok(format!("{advice}\n[\n{}]\n", texts.join("\n")))
}

fn resolved(id: &str, kind: Option<&str>, folders: &[PathBuf]) -> Result<String> {
    let resolution = Resolution::of(&packs_of(folders))?;
    let mut all = resolution.definitions();
    all.retain(|it| kind.is_none_or(|kind| it.kind.eq_ignore_ascii_case(kind)));
    let texts: Vec<String> = all.iter().filter(|it| it.id == id).map(Resolved::text).collect();
    let (kind, hint) = (kind.unwrap_or("definition"), || hint(id, all.iter().map(|it| it.id)));
    ensure!(
        !texts.is_empty(),
        "there is no {kind} `{id}`.{} `ringbreaker list` shows them all, with the same `--content`",
        hint()
    );
    let advice = "// Each comment gives the file and line that set that line. [0] is a position in a list.";
    Ok(format!("{advice}\n[\n{}]\n", texts.join("\n")))
}

fn hint<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> String {
    nearest_name(id, known).map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default()
}

/// As an entry of a list, with the comments that stand just above it and at the end of its last line.
fn with_comments(definition: &Listed) -> String {
    let (text, range) = (&definition.source.text, &definition.range);
    let before = text[..range.start].trim_end_matches([' ', '\t']);
    let mut above: Vec<&str> = before.lines().rev().take_while(|line| line.trim_start().starts_with("//")).collect();
    above.reverse();
    let rest = text[range.end..].lines().next().unwrap_or_default().trim_start_matches(',');
    let beside = if rest.trim_start().starts_with("//") { rest } else { "" };
    above.iter().flat_map(|line| [line, "\n"]).chain(["    ", definition.text(), ",", beside, "\n"]).collect()
}
