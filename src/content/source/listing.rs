//! Which definitions some packs hold, and where each is written.

use super::syntax::{field, items, tokens};
use super::{DiagnosticList, Pack, Source, read_packs};
use std::ops::Range;
use std::sync::Arc;

/// One definition, as it is written.
#[derive(Clone)]
pub struct Listed {
    /// The word that it starts with, such as `Prefab`.
    pub kind: String,
    pub id: String,
    pub source: Arc<Source>,
    /// In `source.text`, from the word for its kind to its closing bracket.
    pub range: Range<usize>,
}

impl Listed {
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }
}

/// The id in the text of a definition.
pub fn id_of(definition: &str) -> Option<&str> {
    field(definition, "id")?.split('"').nth(1)
}

/// In the order of loading, so the last with a kind and an id is the one that counts. Nothing is checked: a broken
/// file gives what can be made out of it, and one that cannot be read gives nothing.
pub fn list_definitions(packs: &[Pack]) -> Vec<Listed> {
    let mut listed = Vec::new();
    for source in read_packs(packs, &mut DiagnosticList::default()).into_iter().map(Arc::new) {
        listed.extend(items(&source.text).into_iter().filter_map(|range| {
            let text = &source.text[range.clone()];
            let (kind, id) = (&text[tokens(text).next()?], id_of(text)?);
            Some(Listed { kind: kind.into(), id: id.into(), source: source.clone(), range })
        }));
    }
    listed
}
