//! The macros that declare a type's raw form and linked form together. They need `schema::prelude` in scope.

/// Declares enums without data. The first variant is the default.
macro_rules! enums {
    ($($(#[doc = $doc:literal])* $name:ident { $($(#[doc = $word_doc:literal])* $word:ident),* $(,)? })*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { #[default] $($(#[doc = $word_doc])* $word),* }

        impl RawValue for $name {
            fn describe(reference: &mut ReferenceWriter) -> String {
                let words = [$((stringify!($word), concat!($($word_doc),*))),*];
                reference.variants(stringify!($name), concat!($($doc),*), &words)
            }

            fn outline(&self) -> Outline {
                Outline::Value(format!("{self:?}"))
            }
        }

        impl Link<$name> for $name {
            fn value_type() -> ValueType {
                ValueType::Word(&[$((stringify!($word), concat!($($word_doc),*))),*])
            }

            fn link(&self, _: &mut Linker) -> $name {
                *self
            }

            fn show(linked: &$name) -> String {
                format!("{linked:?}")
            }
        }
    )*};
}

/// Declares records. A field reads `name: Linked as Raw = default`, and is required if it has no default. Its comment
/// is its meaning in the reference. `[id, extends]` after the names makes a record a top-level definition.
macro_rules! records {
    (@absent $linker:ident, $name:ident, $field:ident) => { $linker.missing(stringify!($name), stringify!($field)) };
    (@absent $linker:ident, $name:ident, $field:ident, $default:expr) => { $default };
    (@default $linked:ty, $written:ty) => { None };
    (@default $linked:ty, $written:ty, $default:expr) => { Some(<$written as Link<$linked>>::show(&$default)) };
    ($(
        $(#[doc = $doc:literal])* $name:ident / $raw:ident $([$id:ident, $extends:ident])? {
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
        pub struct $raw {
            $($id: DefinitionHeader,)?
            /// Its opening bracket, unless it has no fields.
            bracket: Option<$crate::content::source::Span>,
            $($field: Option<Field<$written>>,)*
        }

        const _: () = {
            use $crate::content::source::Span;
            use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

            const KEYS: &[&str] =
                &[$(stringify!($id), stringify!($extends), "was", "patch", "append", "remove",)? $(stringify!($field)),*];
            const { assert!(KEYS.len() <= u128::BITS as usize) };

            impl<'de> Deserialize<'de> for $raw {
                fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                    reader.deserialize_struct(stringify!($name), KEYS, Self::default())
                }
            }

            impl<'de> Visitor<'de> for $raw {
                type Value = Self;

                fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                    out.write_str("fields in round brackets")
                }

                fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
                    let mut seen = 0;
                    while let Some(name) = map.next_key_seed(FieldKey { known: KEYS, seen: &mut seen })? {
                        self.bracket.get_or_insert(Span::of_group(name));
                        match field_name(name) {
                            $(stringify!($field) => self.$field = Some(Field::read(name, &mut map)?),)*
                            _ => { $(self.$id.read(name, &mut map)?;)? }
                        }
                    }
                    $(self.$id.require_id::<M::Error>()?;)?
                    Ok(self)
                }
            }

            impl RawValue for $raw {
                fn describe(reference: &mut ReferenceWriter) -> String {
                    reference.record(stringify!($name), concat!($($doc),*), || vec![$(FieldDoc {
                        name: stringify!($field),
                        meaning: concat!($($field_doc),*),
                        describe: <$written as RawValue>::describe,
                        default: records!(@default $linked, $written $(, $default)?),
                    }),*])
                }

                fn merge_onto(&self, base: &Self, merge: &mut Merge) -> Option<Self> {
                    Some(Self {
                        $($id: self.$id.clone(),)?
                        bracket: self.bracket,
                        $($field: Field::merge_onto(&self.$field, &base.$field, merge),)*
                    })
                }

                fn key(&self) -> Option<&str> {
                    let find = |wanted| None$(.or(Field::key_of(&self.$field, stringify!($field), wanted)))*;
                    KEY_FIELDS.into_iter().find_map(find)
                }

                fn outline(&self) -> Outline {
                    Outline::Group([$(Field::outline(&self.$field, stringify!($field))),*].into_iter().flatten().collect())
                }

                fn field_paths() -> Vec<Vec<&'static str>> {
                    let mut paths: Vec<_> = KEYS.iter().map(|key| vec![*key]).collect();
                    $(paths.extend(paths_under::<$written>(stringify!($field)));)*
                    paths
                }

                fn locate(&self, path: &[PathStep]) -> Option<Span> {
                    let inner = match path {
                        $([PathStep::Field(stringify!($field)), rest @ ..] => self.$field.as_ref().map(|it| it.locate(rest)),)*
                        _ => None,
                    };
                    inner $(.or(Some(self.$id.name.span)))? .or(self.bracket)
                }
            }

            impl Link<$name> for $raw {
                fn value_type() -> ValueType {
                    static FIELDS: std::sync::LazyLock<Vec<FieldType>> = std::sync::LazyLock::new(|| vec![$(FieldType {
                        name: stringify!($field),
                        meaning: concat!($($field_doc),*),
                        value: <$written as Link<$linked>>::value_type(),
                        default: records!(@default $linked, $written $(, $default)?),
                    }),*]);
                    ValueType::Record(RecordType { name: stringify!($name), meaning: concat!($($doc),*), fields: &FIELDS })
                }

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

            impl Record for $raw {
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

            $(impl Definition for $raw {
                fn header(&self) -> &DefinitionHeader {
                    &self.$id
                }

                fn header_mut(&mut self) -> &mut DefinitionHeader {
                    &mut self.$id
                }
            })?
        };
    )*};
}

pub(crate) use {enums, records};
