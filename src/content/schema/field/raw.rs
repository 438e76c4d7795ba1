//! Values in their raw form: as a designer wrote them, with their spans, and ready to be merged.

use super::{Link, Linker, Outline, OutlineField, ReferenceWriter};
use crate::content::source::Span;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, Visitor};
use std::fmt;
use std::rc::Rc;

/// Before the name of a list field, it makes the key under which that list is edited.
pub const EDIT_PREFIX: &str = "edit_";

/// What a field holds in place of its value, until it is merged onto the list that it inherits.
pub trait EditList<List> {
    /// `base` is `None` if no list is inherited. An edit that cannot be made is reported, and left out.
    fn apply(&self, base: Option<&List>, merge: &mut Merge) -> List;
}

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

/// The state of merging one definition onto what it extends or patches.
pub struct Merge<'a> {
    pub lists: ListMerge,
    pub linker: &'a mut Linker,
}

/// A value as a designer writes it.
pub trait RawValue: Sized {
    /// It is the id of something else, which `was` may rename.
    const IS_ID: bool = false;

    /// Describes it for the reference, and adds a section for each record and enum that it is made of.
    fn describe(reference: &mut ReferenceWriter) -> String;

    /// Merges it onto the value that it extends or patches; `None` if it replaces that value.
    fn merge_onto(&self, _base: &Self, _merge: &mut Merge) -> Option<Self> {
        None
    }

    /// Reads the value of `key`, which starts with [`EDIT_PREFIX`].
    fn read_edits<'de, M: MapAccess<'de>>(key: &str, _map: &mut M) -> Result<Rc<dyn EditList<Self>>, M::Error> {
        Err(cannot_edit(key))
    }

    /// What an edit calls it, as an entry of a list.
    fn key(&self) -> Option<&str> {
        None
    }

    /// What it is made of, once it is merged.
    fn outline(&self) -> Outline {
        Outline::AsWritten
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

pub fn cannot_edit<E: de::Error>(key: &str) -> E {
    let field = key.trim_start_matches(EDIT_PREFIX);
    E::custom(format!("`{field}` is not an inherited list, so it has no edits; write `{field}` itself"))
}

/// The paths to the fields of `T`, each starting with `name`.
pub fn paths_under<T: RawValue>(name: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    T::field_paths().into_iter().map(move |path| [&[name], &path[..]].concat())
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
    /// In place of `value`, until it is merged.
    edits: Option<Rc<dyn EditList<T>>>,
}

impl<T: RawValue + Clone> Field<T> {
    /// `key` is the field's name, with or without [`EDIT_PREFIX`].
    pub fn read<'de, M: MapAccess<'de>>(key: &str, map: &mut M) -> Result<Self, M::Error>
    where
        T: de::Deserialize<'de>,
    {
        let edits = key.starts_with(EDIT_PREFIX).then(|| T::read_edits(key, map)).transpose()?;
        let value = if edits.is_none() { map.next_value()? } else { None };
        Ok(Field { key: Span::of_field(key), value, edits })
    }

    pub fn merge_onto(own: &Option<Self>, base: &Option<Self>, merge: &mut Merge) -> Option<Self> {
        // Edits that had nothing to be merged onto stay, so that linking reports them.
        let Some(own) = own.as_ref().filter(|_| base.as_ref().is_none_or(|it| it.edits.is_none())) else {
            return base.clone();
        };
        let base = base.as_ref().and_then(|base| base.value.as_deref());
        let merged = match &own.edits {
            Some(edits) => Some(edits.apply(base, merge)),
            None => own.value.as_ref().zip(base).and_then(|(own, base)| own.merge_onto(base, merge)),
        };
        Some(Field { key: own.key, value: merged.map(Rc::new).or_else(|| own.value.clone()), edits: None })
    }

    /// Its value as a key, if its name is the one wanted.
    pub fn key_of<'a>(field: &'a Option<Self>, name: &str, wanted: &str) -> Option<&'a str> {
        field.as_ref().filter(|_| name == wanted)?.value.as_ref()?.key()
    }

    pub fn outline(field: &Option<Self>, name: &'static str) -> Option<OutlineField> {
        let field = field.as_ref()?;
        let value = field.value.as_ref().map_or(Outline::AsWritten, |value| value.outline());
        Some(OutlineField { name: name.into(), span: field.key, value })
    }

    pub fn locate(&self, path: &[PathStep]) -> Span {
        self.value.as_ref().filter(|_| !path.is_empty()).and_then(|value| value.locate(path)).unwrap_or(self.key)
    }

    pub fn link<Linked>(field: &Option<Self>, linker: &mut Linker) -> Option<Linked>
    where
        T: Link<Linked>,
    {
        let field = field.as_ref()?;
        if field.edits.is_some() {
            let message =
                "there is no inherited list to edit here; add `patch: true` or `extends`, or write the whole list";
            linker.errors.add(message.into(), field.key);
        }
        let outer = std::mem::replace(&mut linker.within, field.key);
        let linked = field.value.as_deref().map(|value| Link::<Linked>::link(value, linker));
        linker.within = outer;
        linked
    }
}

/// The field that a key sets or edits.
pub fn field_name(key: &str) -> &str {
    key.strip_prefix(EDIT_PREFIX).unwrap_or(key)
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
        let field = field_name(key);
        let nth =
            self.known.iter().position(|known| *known == field).ok_or_else(|| E::unknown_field(key, self.known))?;
        let repeated = *self.seen & 1 << nth != 0;
        *self.seen |= 1 << nth;
        if repeated { Err(E::duplicate_field(self.known[nth])) } else { Ok(key) }
    }
}
