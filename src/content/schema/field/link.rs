//! Fills in defaults, and turns names into indices.

use super::{RawId, ValueType};
use crate::content::source::{DiagnosticList, Span, did_you_mean};
use std::collections::BTreeMap;

/// The longest chain of `extends` or `contains`.
pub const MAX_DEPTH: usize = 32;

/// Turns a raw value into its linked form. On an error it records the error and returns a placeholder.
pub trait Link<Linked> {
    fn link(&self, linker: &mut Linker) -> Linked;

    /// A default, as a designer would write it.
    fn show(_linked: &Linked) -> String {
        "()".into()
    }

    /// The editor offers what does not say as plain RON.
    fn value_type() -> ValueType {
        ValueType::Other
    }
}

impl<Raw: Link<Linked>, Linked> Link<Option<Linked>> for Raw {
    fn value_type() -> ValueType {
        <Raw as Link<Linked>>::value_type()
    }

    fn link(&self, linker: &mut Linker) -> Option<Linked> {
        Some(Link::<Linked>::link(self, linker))
    }

    fn show(linked: &Option<Linked>) -> String {
        linked.as_ref().map_or("None".into(), <Raw as Link<Linked>>::show)
    }
}

impl<Raw: Link<Linked>, Linked> Link<Vec<Linked>> for Vec<Raw> {
    fn value_type() -> ValueType {
        ValueType::List(Box::new(<Raw as Link<Linked>>::value_type()))
    }

    fn link(&self, linker: &mut Linker) -> Vec<Linked> {
        linker.bytes += self.len() * size_of::<Linked>();
        let list = linker.within;
        let link_entry = |raw| {
            linker.within = list;
            let outside = linker.missing_fields.len();
            let linked = Link::<Linked>::link(raw, linker);
            // An entry inherits nothing, so `patch` would not give it these.
            linker.missing_fields.drain(outside..).for_each(|it| it.report(&mut linker.errors));
            linked
        };
        self.iter().map(link_entry).collect()
    }

    fn show(linked: &Vec<Linked>) -> String {
        format!("[{}]", linked.iter().map(<Raw as Link<Linked>>::show).collect::<Vec<_>>().join(", "))
    }
}

/// The ids of one kind of definition.
#[derive(Default)]
pub struct Ids {
    /// Sorted; an id's position is its index.
    pub present: Vec<String>,
    pub removed: BTreeMap<String, Span>,
    /// From each id in a `was` list to the id that it now means.
    pub renamed: BTreeMap<String, String>,
}

/// A field that names a file. `Linker::files` has the path that is written there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileField(pub Span);

#[derive(Default)]
pub struct Linker {
    pub errors: DiagnosticList,
    pub warnings: DiagnosticList,
    pub ids: BTreeMap<&'static str, Ids>,
    /// The path that is written in each field that names a file.
    pub files: BTreeMap<FileField, String>,
    /// What is being linked, for errors that have no span of their own.
    pub within: Span,
    /// The size of the lists and text linked so far. `extends` can make it far larger than the files.
    pub bytes: usize,
    /// Required fields that were not given, and have not been reported yet.
    pub missing_fields: Vec<MissingField>,
}

pub struct MissingField {
    record: &'static str,
    pub field: &'static str,
    span: Span,
}

impl MissingField {
    pub fn report(self, errors: &mut DiagnosticList) {
        errors.add(format!("the `{}` field is missing from this {}", self.field, self.record), self.span);
    }
}

impl Linker {
    pub fn missing<T: Default>(&mut self, record: &'static str, field: &'static str) -> T {
        self.missing_fields.push(MissingField { record, field, span: self.within });
        T::default()
    }

    /// The id that `id` means after any rename.
    pub fn current_id<'a>(&'a self, kind: &str, id: &'a String) -> &'a String {
        self.ids.get(kind).and_then(|ids| ids.renamed.get(id)).unwrap_or(id)
    }

    pub fn index_of(&mut self, kind: &'static str, name: &RawId) -> u16 {
        let Some(ids) = self.ids.get(kind) else { return 0 };
        let id = self.current_id(kind, &name.text);
        let found = ids.present.binary_search(id);
        // Looking for the nearest name is slow, and many definitions can inherit one typo.
        if found.is_err() && self.errors.is_first_at(name.span) {
            match ids.removed.get(id) {
                Some(removal) => {
                    let message = format!("the {kind} `{}` is used here, but a pack removes it", name.text);
                    self.errors.add_with(message, name.span, *removal, "removed here");
                }
                None => self.errors.add(unknown_id(kind, &name.text, ids.present.iter()), name.span),
            }
        }
        found.unwrap_or(0) as u16
    }
}

pub fn unknown_id<'a>(kind: &str, id: &str, known: impl Iterator<Item = &'a String>) -> String {
    format!("there is no {kind} `{id}`{}", did_you_mean(id, known))
}
