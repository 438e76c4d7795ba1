//! The macros that declare a definition's text form and linked form together.

use super::diagnostic::Place;
use super::link::{Link, Linker};
use super::reference::Reference;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use std::fmt;
use std::rc::Rc;

/// One step from a definition towards something inside it.
#[derive(Clone, Copy)]
pub enum Step {
    Field(&'static str),
    Entry(usize),
}

/// What a list does to the one that it extends or patches.
#[derive(Clone, Copy, PartialEq)]
pub enum Lists {
    Replace,
    Append,
}

/// A value as a designer writes it.
pub trait Written: Sized {
    /// Says what may be written, and gives any records and words that it is made of their own sections.
    fn describe(reference: &mut Reference) -> String;

    /// This laid over the value that it extends or patches; `None` if it replaces that whole.
    fn over(&self, _base: &Self, _lists: Lists) -> Option<Self> {
        None
    }

    /// The path to each field that it can have, at any depth.
    fn field_paths() -> Vec<Vec<&'static str>> {
        Vec::new()
    }

    /// Follows `path` as far as it was written.
    fn locate(&self, _path: &[Step]) -> Option<Place> {
        None
    }
}

/// The paths to the fields of `T`, each starting with `name`.
pub fn paths_under<T: Written>(name: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    T::field_paths().into_iter().map(move |path| [&[name], &path[..]].concat())
}

impl<T: Written + Clone> Written for Vec<T> {
    fn describe(reference: &mut Reference) -> String {
        format!("list of {}", T::describe(reference))
    }

    fn over(&self, base: &Self, lists: Lists) -> Option<Self> {
        (lists == Lists::Append).then(|| base.iter().chain(self).cloned().collect())
    }

    fn field_paths() -> Vec<Vec<&'static str>> {
        T::field_paths()
    }

    fn locate(&self, path: &[Step]) -> Option<Place> {
        let [Step::Entry(nth), rest @ ..] = path else { return None };
        self.get(*nth)?.locate(rest)
    }
}

impl<T: Written> Written for (T, T) {
    fn describe(reference: &mut Reference) -> String {
        format!("2 × {}", T::describe(reference))
    }
}

impl<T: Written> Written for (T, T, T) {
    fn describe(reference: &mut Reference) -> String {
        format!("3 × {}", T::describe(reference))
    }
}

/// A field that was written. Its value is shared with all that inherit it, and `None` takes an inherited one away.
#[derive(Clone)]
pub struct Field<T> {
    pub key: Place,
    pub value: Option<Rc<T>>,
}

impl<T: Written + Clone> Field<T> {
    pub fn over(own: &Option<Self>, base: &Option<Self>, lists: Lists) -> Option<Self> {
        let Some(own) = own else { return base.clone() };
        let both = own.value.as_ref().zip(base.as_ref().and_then(|base| base.value.as_ref()));
        let merged = both.and_then(|(own, base)| own.over(base, lists)).map(Rc::new);
        Some(Field { key: own.key, value: merged.or_else(|| own.value.clone()) })
    }

    pub fn locate(&self, path: &[Step]) -> Place {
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
pub struct Key<'a> {
    pub known: &'static [&'static str],
    pub seen: &'a mut u128,
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = &'de str;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<&'de str, D::Error> {
        reader.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Key<'_> {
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

/// Declares an enum of bare words. The first is the default.
macro_rules! words {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $word_doc:literal])* $word:ident),* $(,)? })*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
        pub enum $name { #[default] $($(#[doc = $word_doc])* $word),* }

        const _: () = {
            use $crate::content::{link::*, record::*, reference::*};

            impl Written for $name {
                fn describe(reference: &mut Reference) -> String {
                    let words = [$((stringify!($word), concat!($($word_doc),*))),*];
                    reference.words(stringify!($name), concat!($($doc),*), &words)
                }
            }

            impl Link<$name> for $name {
                fn link(&self, _: &mut Linker) -> $name {
                    *self
                }

                fn show(linked: &$name) -> String {
                    format!("{linked:?}")
                }
            }
        };
    )*};
}

/// Declares records. A field reads `name: Linked as Text = default`, and is required if it has no default. Its comment
/// is its meaning in the reference. `[id, extends]` after the names makes a record a top-level definition.
macro_rules! records {
    (@absent $linker:ident, $name:ident, $field:ident) => { $linker.missing(stringify!($name), stringify!($field)) };
    (@absent $linker:ident, $name:ident, $field:ident, $default:expr) => { $default };
    (@default $linked:ty, $written:ty) => { None };
    (@default $linked:ty, $written:ty, $default:expr) => { Some(<$written as Link<$linked>>::show(&$default)) };
    ($(
        $(#[doc = $doc:literal])* $name:ident / $text:ident $([$id:ident, $extends:ident])? {
            $($(#[doc = $field_doc:literal])* $field:ident: $linked:ty as $written:ty $(= $default:expr)?,)*
        }
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default)]
        pub struct $name {
            $(pub $id: String,)?
            $($(#[doc = $field_doc])* pub $field: $linked,)*
        }

        #[derive(Clone, Default)]
        pub struct $text {
            $($id: $crate::content::shelf::Heading,)?
            /// Its opening bracket, unless it has no fields.
            bracket: Option<$crate::content::diagnostic::Place>,
            $($field: Option<$crate::content::record::Field<$written>>,)*
        }

        const _: () = {
            use $crate::content::{diagnostic::Place, link::*, record::*, reference::*};
            use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

            const KEYS: &[&str] =
                &[$(stringify!($id), stringify!($extends), "was", "patch", "append", "remove",)? $(stringify!($field)),*];
            const { assert!(KEYS.len() <= u128::BITS as usize) };

            impl<'de> Deserialize<'de> for $text {
                fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                    reader.deserialize_struct(stringify!($name), KEYS, Self::default())
                }
            }

            impl<'de> Visitor<'de> for $text {
                type Value = Self;

                fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                    out.write_str("fields in round brackets")
                }

                fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
                    let mut seen = 0;
                    while let Some(name) = map.next_key_seed(Key { known: KEYS, seen: &mut seen })? {
                        let key = Place::of_field(name);
                        self.bracket.get_or_insert(Place::of_group(name));
                        match name {
                            $(stringify!($field) => self.$field = Some(Field { key, value: map.next_value()? }),)*
                            _ => { $(self.$id.read(name, &mut map)?;)? }
                        }
                    }
                    $(self.$id.require_id::<M::Error>()?;)?
                    Ok(self)
                }
            }

            impl Written for $text {
                fn describe(reference: &mut Reference) -> String {
                    reference.record(stringify!($name), concat!($($doc),*), || vec![$(FieldEntry {
                        name: stringify!($field),
                        meaning: concat!($($field_doc),*),
                        describe: <$written as Written>::describe,
                        default: records!(@default $linked, $written $(, $default)?),
                    }),*])
                }

                fn over(&self, base: &Self, lists: Lists) -> Option<Self> {
                    Some(Self {
                        $($id: self.$id.clone(),)?
                        bracket: self.bracket,
                        $($field: Field::over(&self.$field, &base.$field, lists),)*
                    })
                }

                fn field_paths() -> Vec<Vec<&'static str>> {
                    let mut paths: Vec<_> = KEYS.iter().map(|key| vec![*key]).collect();
                    $(paths.extend(paths_under::<$written>(stringify!($field)));)*
                    paths
                }

                fn locate(&self, path: &[Step]) -> Option<Place> {
                    let inner = match path {
                        $([Step::Field(stringify!($field)), rest @ ..] => self.$field.as_ref().map(|it| it.locate(rest)),)*
                        _ => None,
                    };
                    inner $(.or(Some(self.$id.name.place)))? .or(self.bracket)
                }
            }

            impl Link<$name> for $text {
                #[allow(clippy::unnecessary_lazy_evaluations, clippy::redundant_closure)]
                fn link(&self, linker: &mut Linker) -> $name {
                    linker.within = self.locate(&[]).unwrap_or(linker.within);
                    $name {
                        $($id: self.$id.name.text.clone(),)?
                        $($field: Field::link(&self.$field, linker)
                            .unwrap_or_else(|| records!(@absent linker, $name, $field $(, $default)?)),)*
                    }
                }
            }

            impl Record for $text {
                fn forget(&mut self, field: &str) {
                    match field {
                        $(stringify!($field) => self.$field = None,)*
                        _ => {}
                    }
                }

                fn written_fields(&self) -> Vec<&'static str> {
                    [$(self.$field.as_ref().map(|_| stringify!($field))),*].into_iter().flatten().collect()
                }
            }

            $(impl $crate::content::shelf::Definition for $text {
                fn heading(&self) -> &$crate::content::shelf::Heading {
                    &self.$id
                }

                fn heading_mut(&mut self) -> &mut $crate::content::shelf::Heading {
                    &mut self.$id
                }
            })?
        };
    )*};
}

pub trait Record: Written + Clone {
    /// As if the field had not been written.
    fn forget(&mut self, field: &str);

    /// A field that is written as `None` counts.
    fn written_fields(&self) -> Vec<&'static str>;
}

pub(super) use {records, words};
