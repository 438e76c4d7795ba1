//! A blueprint as the library lists it.

use super::Blueprint;
use crate::content::Catalog;

pub struct LibraryEntry {
    /// Identifies it in the blueprint store.
    pub key: String,
    /// Or why it cannot be used with today's content.
    pub blueprint: Result<Blueprint, String>,
}

impl LibraryEntry {
    /// Reads each key's text, and sorts them by name, with those that cannot be used last.
    pub fn list(catalog: &Catalog, texts: Vec<(String, anyhow::Result<String>)>) -> Vec<LibraryEntry> {
        let parse = |text: String| Blueprint::from_text(catalog, &text);
        let read = |text: anyhow::Result<String>| text.and_then(parse).map_err(|error| format!("{error:#}"));
        let mut all = Vec::from_iter(texts.into_iter().map(|(key, text)| LibraryEntry { key, blueprint: read(text) }));
        let name = |it: &LibraryEntry| it.blueprint.as_ref().map(|it| it.name.to_lowercase()).map_err(drop);
        all.sort_by_cached_key(|it| (name(it), it.key.clone()));
        all
    }
}
