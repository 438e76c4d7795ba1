//! `show`: prints a built-in definition as a file to start from.

use super::pack_io::{print, write_with_folders};
use super::prelude::*;

pub fn show(id: &str, kind: Option<&str>, out: Option<&Path>) -> Result<()> {
    let mut all = list_definitions(&[Pack::BuiltIn]);
    all.retain(|it| kind.is_none_or(|kind| it.kind.eq_ignore_ascii_case(kind)));
    let texts: Vec<String> = all.iter().filter(|it| it.id == id).map(with_comments).collect();
    if texts.is_empty() {
        let hint = nearest_name(id, all.iter().map(|it| &*it.id)).map(|near| format!(" Did you mean `{near}`?"));
        let kind = kind.unwrap_or("definition");
        bail!("there is no built-in {kind} `{id}`.{} `ringbreaker list` shows them all", hint.unwrap_or_default());
    }
    let advice = "// In a pack, this replaces the built-in one. To add a new one beside that, change the id.";
    let file = format!("{advice}\n[\n{}]\n", texts.join("\n"));
    let Some(path) = out else { return print(&file) };
    ensure!(path.symlink_metadata().is_err(), "{} exists already, and is left as it is", path.display());
    write_with_folders(path, &file)?;
    print(&format!("Wrote {}\n", path.display()))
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
