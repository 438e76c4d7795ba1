//! Things to start from: a new pack, and the built-in definitions.

use super::pack_io::{in_folder, print, write_with_folders};
use crate::content::{FOLDERS, Listed, Pack, as_argument, list_definitions, nearest_name, syntax};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::Path;

pub const STARTER: [(&str, &str); 4] = [
    ("prefabs/towers.ron", include_str!("starter/prefabs/towers.ron")),
    ("prefabs/factory.ron", include_str!("starter/prefabs/factory.ron")),
    ("chunks/harbour.ron", include_str!("starter/chunks/harbour.ron")),
    ("chunks/scenario.ron", include_str!("starter/chunks/scenario.ron")),
];

pub fn new_pack(folder: &Path) -> Result<()> {
    if let Some(taken) = FOLDERS.iter().find(|name| folder.join(name).symlink_metadata().is_ok()) {
        bail!("{} has `{taken}` in it already, and nothing is ever overwritten; choose another name", folder.display());
    }
    in_folder(folder, || write_starter(folder).with_context(|| format!("cannot write the pack {}", folder.display())))?;
    let pack = as_argument(folder);
    print(&format!(
        "Wrote the pack {pack}:
  prefabs/towers.ron     a tower
  prefabs/factory.ron    a resource, and a building that makes it
  chunks/harbour.ron     a district with both in it
  chunks/scenario.ron    a game that starts there

Play it, and change those files while it runs:
  ringbreaker play --content {pack} --scenario harbour
Look for slips:
  ringbreaker check {pack}
See what else there is to use, and every field:
  ringbreaker list
  ringbreaker reference
"
    ))
}

/// The files are written to a hidden folder and then moved, so that a failure leaves nothing in the way of a retry.
fn write_starter(folder: &Path) -> std::io::Result<()> {
    let staging = tempfile::tempdir_in(folder)?;
    FOLDERS.iter().try_for_each(|name| fs::create_dir(staging.path().join(name)))?;
    STARTER.iter().try_for_each(|(path, text)| fs::write(staging.path().join(path), text))?;
    let [first, second] = FOLDERS;
    let publish = |name| fs::rename(staging.path().join(name), folder.join(name));
    publish(first)?;
    publish(second).inspect_err(|_| _ = fs::remove_dir_all(folder.join(first)))
}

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
