//! Values in their raw form: as a designer wrote them, with their spans, and ready to be merged.

use super::{Link, Linker, ReferenceWriter};
use crate::content::source::Span;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use std::fmt;
use std::rc::Rc;

/// One step from a definition towards something inside it.
#[derive(Clone, Copy)]
pub enum PathStep {
    Field(&'static str),
    Entry(usize),
}

/// How a list merges with the one that it extends or patches.
#[derive(Clone, Copy, PartialEq)]
pub enum ListMerge {
    Replace,
    Append,
}

/// A value as a designer writes it.
pub trait RawValue: Sized {
    /// Describes it for the reference, and adds a section for each record and enum that it is made of.
    fn describe(reference: &mut ReferenceWriter) -> String;

    /// Merges it onto the value that it extends or patches; `None` if it replaces that value.
    fn merge_onto(&self, _base: &Self, _lists: ListMerge) -> Option<Self> {
        None
    }

    /// The path to each field that it can have, at any depth.
    fn field_paths() -> Vec<Vec<&'static str>> {
        Vec::new()
    }

    /// The span of the deepest part of `path` that was written.
    fn locate(&self, _path: &[PathStep]) -> Option<Span> {
        None
    }
}

/// The paths to the fields of `T`, each starting with `name`.
pub fn paths_under<T: RawValue>(name: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    T::field_paths().into_iter().map(move |path| [&[name], &path[..]].concat())
}

impl<T: RawValue + Clone> RawValue for Vec<T> {
    fn describe(reference: &mut ReferenceWriter) -> String {
        format!("list of {}", T::describe(reference))
    }

    fn merge_onto(&self, base: &Self, lists: ListMerge) -> Option<Self> {
        (lists == ListMerge::Append).then(|| base.iter().chain(self).cloned().collect())
    }

    fn field_paths() -> Vec<Vec<&'static str>> {
        T::field_paths()
    }

    fn locate(&self, path: &[PathStep]) -> Option<Span> {
        let [PathStep::Entry(nth), rest @ ..] = path else { return None };
        self.get(*nth)?.locate(rest)
    }
}

impl<T: RawValue> RawValue for (T, T) {
    fn describe(reference: &mut ReferenceWriter) -> String {
        format!("2 × {}", T::describe(reference))
    }
}

impl<T: RawValue> RawValue for (T, T, T) {
    fn describe(reference: &mut ReferenceWriter) -> String {
        format!("3 × {}", T::describe(reference))
    }
}

/// A field that was written. Its value is shared with all that inherit it, and `None` takes an inherited one away.
#[derive(Clone)]
pub struct Field<T> {
    pub key: Span,
    pub value: Option<Rc<T>>,
}

impl<T: RawValue + Clone> Field<T> {
    pub fn merge_onto(own: &Option<Self>, base: &Option<Self>, lists: ListMerge) -> Option<Self> {
        let Some(own) = own else { return base.clone() };
        let both = own.value.as_ref().zip(base.as_ref().and_then(|base| base.value.as_ref()));
        let merged = both.and_then(|(own, base)| own.merge_onto(base, lists)).map(Rc::new);
        Some(Field { key: own.key, value: merged.or_else(|| own.value.clone()) })
    }

    pub fn locate(&self, path: &[PathStep]) -> Span {
        self.value.as_ref().filter(|_| !path.is_empty()).and_then(|value| value.locate(path)).unwrap_or(self.key)
    }

    pub fn link<Linked>(field: &Option<Self>, linker: &mut Linker) -> Option<Linked>
    where
        T: Link<Linked>,
    {
        let field = field.as_ref()?;
        let outer = std::mem::replace(&mut linker.within, field.key);
        let linked = field.value.as_deref().map(|value| Link::<Linked>::link(value, linker));
        linker.within = outer;
        linked
    }
}

/// Reads the name of a field. The parser reports a wrong or repeated one where it stands.
pub struct FieldKey<'a> {
    pub known: &'static [&'static str],
    pub seen: &'a mut u128,
}

impl<'de> DeserializeSeed<'de> for FieldKey<'_> {
    type Value = &'de str;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<&'de str, D::Error> {
        reader.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for FieldKey<'_> {
    type Value = &'de str;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the name of a field")
    }

    fn visit_borrowed_str<E: de::Error>(self, key: &'de str) -> Result<&'de str, E> {
        let nth = self.known.iter().position(|known| *known == key).ok_or_else(|| E::unknown_field(key, self.known))?;
        let repeated = *self.seen & 1 << nth != 0;
        *self.seen |= 1 << nth;
        if repeated { Err(E::duplicate_field(self.known[nth])) } else { Ok(key) }
    }
}
