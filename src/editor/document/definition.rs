//! What a definition is called, and the text that a new one starts as.

use super::text::{quoted, splice};
use crate::content::syntax::{field, items, tokens};
use crate::content::{DefinitionType, Listed, id_of};
use std::ops::Range;

#[derive(Clone)]
pub struct DefinitionKey {
    pub kind: &'static DefinitionType,
    pub id: String,
}

impl PartialEq for DefinitionKey {
    fn eq(&self, other: &Self) -> bool {
        self.kind.name == other.kind.name && self.id == other.id
    }
}

impl DefinitionKey {
    /// `kind` is the name or the word of one.
    pub fn new(kind: &str, id: &str) -> DefinitionKey {
        DefinitionKey { kind: DefinitionType::named(kind).unwrap_or(&DefinitionType::all()[0]), id: id.into() }
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind.name == kind
    }

    /// The folder of a pack that a new file of it goes in.
    pub fn folder(&self) -> &'static str {
        if self.is("Chunk") || self.is("Scenario") { "chunks" } else { "prefabs" }
    }

    /// Where it is in the text of a file.
    pub fn find_in(&self, file: &str) -> Option<Range<usize>> {
        items(file).into_iter().find(|span| {
            let item = &file[span.clone()];
            tokens(item).next().is_some_and(|word| item[word] == *self.kind.name) && id_of(item) == Some(&self.id)
        })
    }

    /// A file that holds only it. `header` follows its id, and each of `fields` has a line.
    pub fn file_text(&self, header: &str, fields: &[String]) -> String {
        let lines = String::from_iter(fields.iter().map(|field| format!("        {field},\n")));
        format!("[\n    {}(\n        id: {},{header}\n{lines}    ),\n]\n", self.kind.name, quoted(&self.id))
    }

    /// The file that the first edit of a built-in definition starts from: a patch, or a chunk's copy with its comment.
    pub fn overriding_text(&self, built_in: &Listed) -> String {
        if !self.is("Chunk") {
            return self.file_text(" patch: true,", &[]);
        }
        let before = built_in.source.text[..built_in.range.start].trim_end_matches([' ', '\t']);
        let comment: usize =
            before.split_inclusive('\n').rev().take_while(|it| it.starts_with("    //")).map(str::len).sum();
        format!("[\n{}    {},\n]\n", &before[before.len() - comment..], built_in.text())
    }
}

/// It has only its id and `patch: true`, and so does nothing.
pub fn is_bare_patch(definition: &str) -> bool {
    items(definition).len() == 2
        && field(definition, "patch") == Some("true")
        && splice::comments(definition).is_empty()
}
