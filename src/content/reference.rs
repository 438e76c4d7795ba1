//! Writes the reference of every field from the declarations in `schema`, so that it cannot drift.

use super::catalog::describe_kinds;
use std::fmt::Write;

const OPENING: &str = include_str!("reference.md");

pub struct FieldEntry {
    pub name: &'static str,
    pub meaning: &'static str,
    pub describe: fn(&mut Reference) -> String,
    /// `None` if it is required.
    pub default: Option<String>,
}

/// The sections so far, each with its name.
#[derive(Default)]
pub struct Reference(Vec<(&'static str, String)>);

/// In Markdown.
pub fn reference() -> String {
    let mut reference = Reference::default();
    let kinds = describe_kinds(&mut reference).join(", ");
    let sections: String = reference.0.into_iter().map(|(_, text)| text).collect();
    OPENING.replace("{kinds}", &kinds) + &sections
}

impl Reference {
    pub fn record(&mut self, name: &'static str, meaning: &str, fields: fn() -> Vec<FieldEntry>) -> String {
        self.section(name, meaning, "| Field | Value | Default | Meaning |\n|---|---|---|---|", |reference| {
            let row = |FieldEntry { name, meaning, describe, default }| {
                let default = default.map_or("required".into(), |default| format!("`{default}`"));
                format!("`{name}` | {} | {default} |{meaning}", describe(reference))
            };
            fields().into_iter().map(row).collect()
        })
    }

    pub fn words(&mut self, name: &'static str, meaning: &str, words: &[(&str, &str)]) -> String {
        let rows = |_: &mut Self| words.iter().map(|(word, meaning)| format!("`{word}` |{meaning}")).collect();
        self.section(name, meaning, "| Word | Meaning |\n|---|---|", rows)
    }

    /// Returns a link to it. It comes before the sections that its rows lead to.
    fn section(
        &mut self,
        name: &'static str,
        meaning: &str,
        head: &str,
        rows: impl FnOnce(&mut Self) -> Vec<String>,
    ) -> String {
        if self.0.iter().all(|(known, _)| *known != name) {
            let index = self.0.len();
            self.0.push((name, format!("\n## {name}\n\n{}\n\n{head}\n", meaning.trim())));
            for row in rows(self) {
                let _ = writeln!(self.0[index].1, "| {row} |");
            }
        }
        format!("[{name}](#{})", name.to_lowercase())
    }
}
