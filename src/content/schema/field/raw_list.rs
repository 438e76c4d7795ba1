//! Lists in their raw form, and edits of an inherited one, written as `edit_route: [Remove("a"), Append((kind: Span))]`.

use super::{EditList, Linker, ListMerge, Merge, Outline, PathStep, RawValue, ReferenceWriter};
use crate::content::source::{Span, nearest_name};
use serde::de::{
    self, Deserialize, DeserializeOwned, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

pub const EDIT_WORDS: &[&str] = &["Append", "InsertBefore", "InsertAfter", "Replace", "Change", "Remove"];

/// An edit calls a record by the first of these that it has.
pub const KEY_FIELDS: [&str; 3] = ["id", "name", "chunk"];

/// Each edit searches the list, so this bounds the work.
const MAX_EDITS: usize = 256;

impl<T: RawValue + Clone + DeserializeOwned + 'static> RawValue for Vec<T> {
    fn describe(reference: &mut ReferenceWriter) -> String {
        format!("list of {}", T::describe(reference))
    }

    fn merge_onto(&self, base: &Self, merge: &mut Merge) -> Option<Self> {
        (merge.lists == ListMerge::Append).then(|| base.iter().chain(self).cloned().collect())
    }

    fn read_edits<'de, M: MapAccess<'de>>(_: &str, map: &mut M) -> Result<Rc<dyn EditList<Self>>, M::Error> {
        Ok(Rc::new(map.next_value::<ListEdits<T>>()?))
    }

    fn outline(&self) -> Outline {
        let entries = Vec::from_iter(self.iter().map(|entry| (entry.locate(&[]), entry.outline())));
        let is_known = entries.iter().all(|(_, entry)| !matches!(entry, Outline::AsWritten));
        if is_known { Outline::List(entries) } else { Outline::AsWritten }
    }

    fn field_paths() -> Vec<Vec<&'static str>> {
        T::field_paths()
    }

    fn locate(&self, path: &[PathStep]) -> Option<Span> {
        let [PathStep::Entry(nth), rest @ ..] = path else { return None };
        self.get(*nth)?.locate(rest)
    }
}

/// The entry that an edit is about.
enum Target {
    Key(String),
    /// From 0; or from the end, where -1 is the last.
    Position(i64),
}

enum Operation<T> {
    Append(Vec<T>),
    InsertBefore(Target, Vec<T>),
    InsertAfter(Target, Vec<T>),
    Replace(Target, Vec<T>),
    Change(Target, T),
    Remove(Target),
}

struct Edit<T> {
    span: Span,
    operation: Operation<T>,
}

/// They are made in order, each on the list as those before it leave it.
pub struct ListEdits<T>(Vec<Edit<T>>);

impl<T: RawValue + Clone> EditList<Vec<T>> for ListEdits<T> {
    fn apply(&self, base: Option<&Vec<T>>, merge: &mut Merge) -> Vec<T> {
        let mut list = base.cloned().unwrap_or_default();
        for Edit { span, operation } in &self.0 {
            let mut find = |target: &Target| target.find(&list, *span, merge.linker);
            let change = match operation {
                Operation::Append(new) => Some((list.len()..list.len(), new.clone())),
                Operation::InsertBefore(target, new) => find(target).map(|nth| (nth..nth, new.clone())),
                Operation::InsertAfter(target, new) => find(target).map(|nth| (nth + 1..nth + 1, new.clone())),
                Operation::Replace(target, new) => find(target).map(|nth| (nth..nth + 1, new.clone())),
                Operation::Remove(target) => find(target).map(|nth| (nth..nth + 1, Vec::new())),
                Operation::Change(target, fields) => find(target).map(|nth| {
                    (nth..nth + 1, vec![fields.merge_onto(&list[nth], merge).unwrap_or_else(|| fields.clone())])
                }),
            };
            if let Some((range, new)) = change {
                list.splice(range, new);
            }
        }
        list
    }
}

impl Target {
    fn find<T: RawValue>(&self, list: &[T], span: Span, linker: &mut Linker) -> Option<usize> {
        let found = match self {
            Target::Position(position) => {
                let from_start = if *position < 0 { position + list.len() as i64 } else { *position };
                Vec::from_iter(usize::try_from(from_start).ok().filter(|nth| *nth < list.len()))
            }
            Target::Key(key) => positions_of(key, list, linker),
        };
        if let [nth] = found[..] {
            return Some(nth);
        }
        // Looking for the nearest name is slow, and only the first error at a place is of use.
        if linker.errors.is_first_at(span) {
            linker.errors.add(self.why_not_found(list, &found), span);
        }
        None
    }

    fn why_not_found<T: RawValue>(&self, list: &[T], found: &[usize]) -> String {
        const MAX_NAMED: usize = 12;
        let keys = || list.iter().filter_map(T::key);
        let positions = match list.len() {
            0 => return format!("there is no entry {self}: the inherited list is empty; use `Append`"),
            1 => "the only position is 0".to_owned(),
            length => format!("the positions are 0 to {}, or -{length} to -1 from the end", length - 1),
        };
        let Target::Key(key) = self else { return format!("there is no entry {self} in this list; {positions}") };
        if let [first, second, ..] = found {
            return format!("{} entries are called {self}; give a position, such as {first} or {second}", found.len());
        }
        let named = Vec::from_iter(keys().take(MAX_NAMED).map(|key| format!("`{key}`")));
        let advice = match nearest_name(key, keys()) {
            Some(near) => format!("did you mean `{near}`?"),
            None if named.is_empty() => format!("none has an `id` or a `name`, and {positions}"),
            None => format!("it has {}{}", named.join(", "), keys().nth(MAX_NAMED).map_or("", |_| " and more")),
        };
        format!("there is no entry {self} in this list; {advice}")
    }
}

/// In a list of ids, an id that was renamed by `was` still finds its entry.
fn positions_of<T: RawValue>(key: &str, list: &[T], linker: &Linker) -> Vec<usize> {
    let matching = |matches: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..list.len()).filter(|nth| list[*nth].key().is_some_and(matches)))
    };
    let exact = matching(&|own| own == key);
    if !exact.is_empty() || !T::IS_ID {
        return exact;
    }
    let tables = Vec::from_iter(linker.ids.values().map(|ids| &ids.renamed).filter(|it| !it.is_empty()));
    matching(&|own| tables.iter().any(|it| it.get(own).map_or(own, |it| it) == it.get(key).map_or(key, |it| it)))
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Target::Key(key) => write!(out, "`{key:.100}`"),
            Target::Position(position) => write!(out, "at position {position}"),
        }
    }
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct TargetVisitor;
        impl Visitor<'_> for TargetVisitor {
            type Value = Target;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an entry's id in quotes, or its position as a whole number")
            }

            fn visit_str<E: de::Error>(self, key: &str) -> Result<Target, E> {
                Ok(Target::Key(key.into()))
            }

            fn visit_i64<E: de::Error>(self, position: i64) -> Result<Target, E> {
                Ok(Target::Position(position))
            }

            fn visit_u64<E: de::Error>(self, position: u64) -> Result<Target, E> {
                self.visit_i64(position.try_into().unwrap_or(i64::MAX))
            }

            fn visit_f64<E: de::Error>(self, position: f64) -> Result<Target, E> {
                if position.fract() != 0.0 {
                    return Err(E::invalid_value(de::Unexpected::Float(position), &self));
                }
                self.visit_i64(position as i64)
            }
        }
        reader.deserialize_any(TargetVisitor)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for ListEdits<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let edits = Vec::deserialize(reader)?;
        if edits.len() > MAX_EDITS {
            return Err(de::Error::custom(format!("the limit is {MAX_EDITS} edits of one list")));
        }
        Ok(ListEdits(edits))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Edit<T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_enum("Edit", EDIT_WORDS, EditVisitor { word: "", entry: PhantomData })
    }
}

/// Reads an edit's word, and then what is in its brackets.
struct EditVisitor<'de, T> {
    word: &'de str,
    entry: PhantomData<T>,
}

impl<'de, T: DeserializeOwned> Visitor<'de> for EditVisitor<'de, T> {
    type Value = Edit<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an edit, such as Remove(\"id\")")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, edit: A) -> Result<Edit<T>, A::Error> {
        let (Identifier::Other(word), brackets) = edit.variant()?;
        if !EDIT_WORDS.contains(&word) {
            return Err(de::Error::unknown_variant(word, EDIT_WORDS));
        }
        brackets.tuple_variant(2, EditVisitor { word, ..self })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Edit<T>, A::Error> {
        let word = self.word;
        let target = if word == "Append" { None } else { values.next_element()? };
        let mut new: Vec<T> = std::iter::from_fn(|| values.next_element().transpose()).collect::<Result<_, _>>()?;
        let operation = match (word, target, new.len()) {
            ("Append", _, 1..) => Operation::Append(new),
            ("InsertBefore", Some(target), 1..) => Operation::InsertBefore(target, new),
            ("InsertAfter", Some(target), 1..) => Operation::InsertAfter(target, new),
            ("Replace", Some(target), 1..) => Operation::Replace(target, new),
            ("Change", Some(target), 1) => Operation::Change(target, new.remove(0)),
            ("Remove", Some(target), 0) => Operation::Remove(target),
            _ => return Err(de::Error::custom(usage(word))),
        };
        Ok(Edit { span: Span::of_field(word), operation })
    }
}

/// How an edit is written.
pub fn usage(word: &str) -> String {
    let (what, example) = match word {
        "Append" => ("one new entry or more", "(count: 2)"),
        "Change" => ("an id or a position, and then the fields to change", "\"id\", (count: 2)"),
        "Remove" => ("one id or position", "\"id\""),
        _ => ("an id or a position, and then one new entry or more", "\"id\", (count: 2)"),
    };
    format!("`{word}` takes {what}, as in {word}({example})")
}

/// A word without quotes, as a slice of the source.
#[derive(serde::Deserialize)]
#[serde(field_identifier)]
enum Identifier<'a> {
    Other(&'a str),
}
