//! Builds the Markdown sections of the reference, one for each record and enum.

use std::fmt::Write;

pub struct FieldDoc {
    pub name: &'static str,
    pub meaning: &'static str,
    pub describe: fn(&mut ReferenceWriter) -> String,
    /// `None` if it is required.
    pub default: Option<String>,
}

/// The sections so far, each with its name.
#[derive(Default)]
pub struct ReferenceWriter(pub Vec<(&'static str, String)>);

impl ReferenceWriter {
    pub fn record(&mut self, name: &'static str, meaning: &str, fields: fn() -> Vec<FieldDoc>) -> String {
        self.section(name, meaning, "| Field | Value | Default | Meaning |\n|---|---|---|---|", |reference| {
            let row = |FieldDoc { name, meaning, describe, default }| {
                let default = default.map_or("required".into(), |default| format!("`{default}`"));
                format!("`{name}` | {} | {default} |{meaning}", describe(reference))
            };
            fields().into_iter().map(row).collect()
        })
    }

    pub fn variants(&mut self, name: &'static str, meaning: &str, words: &[(&str, &str)]) -> String {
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
