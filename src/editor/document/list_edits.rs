//! What an `edit_` list makes of the list that it inherits, and which edit wrote each entry.

use super::text::{entries, parse, quoted, splice};
use crate::content::syntax::{field, tokens};
use crate::content::{EDIT_PREFIX, KEY_FIELDS};

pub struct EditedEntry {
    /// With every `Change` made.
    pub text: String,
    /// `None` if no edit has touched it.
    pub source: Option<EntrySource>,
}

/// The last edit that wrote to an entry.
pub struct EntrySource {
    pub edit: usize,
    /// Its position between that edit's brackets.
    pub argument: usize,
    pub text: String,
    /// For a `Change`, the entry as it was before.
    pub changes: Option<String>,
}

pub fn edits_key(name: &str) -> String {
    format!("{EDIT_PREFIX}{name}")
}

/// Such as `Append`.
pub fn word_of(edit: &str) -> &str {
    &edit[tokens(edit).next().unwrap_or_default()]
}

fn key_of(entry: &str) -> Option<String> {
    parse(KEY_FIELDS.into_iter().find_map(|name| field(entry, name)).unwrap_or(entry))
}

fn find(list: &[EditedEntry], target: &str) -> Option<usize> {
    if let Some(position) = parse::<f64>(target) {
        let from_start = position as i64 + if position < 0.0 { list.len() as i64 } else { 0 };
        return usize::try_from(from_start).ok().filter(|nth| *nth < list.len());
    }
    let key = Some(parse::<String>(target)?);
    list.iter().position(|entry| key_of(&entry.text) == key)
}

/// What a new edit calls an entry: its id if no other has that, since another pack may move the positions.
pub fn target_of(list: &[EditedEntry], nth: usize) -> String {
    let is_only = |key: &String| list.iter().filter(|it| key_of(&it.text).as_ref() == Some(key)).count() == 1;
    key_of(&list[nth].text).filter(is_only).map_or(nth.to_string(), |key| quoted(&key))
}

/// `merge` lays the fields of a `Change` over an entry. An edit that cannot be made is left out.
pub fn edited_entries(inherited: &str, edits: &str, merge: impl Fn(&str, &str) -> String) -> Vec<EditedEntry> {
    let mut list = Vec::from_iter(entries(inherited).map(|text| EditedEntry { text: text.into(), source: None }));
    for (edit, text) in entries(edits).enumerate() {
        let (word, arguments) = (word_of(text), Vec::from_iter(entries(text)));
        let range = match (word, arguments.first().and_then(|target| find(&list, target))) {
            ("Append", _) => list.len()..list.len(),
            ("InsertBefore", Some(nth)) => nth..nth,
            ("InsertAfter", Some(nth)) => nth + 1..nth + 1,
            ("Replace" | "Change" | "Remove", Some(nth)) => nth..nth + 1,
            _ => continue,
        };
        let changes = (word == "Change").then(|| list[range.start].text.clone());
        let new = arguments.iter().enumerate().skip(usize::from(word != "Append")).map(|(argument, own)| EditedEntry {
            text: changes.as_ref().map_or_else(|| splice::on_one_line(own), |before| merge(own, before)),
            source: Some(EntrySource { edit, argument, text: own.to_string(), changes: changes.clone() }),
        });
        list.splice(range, new);
    }
    list
}
