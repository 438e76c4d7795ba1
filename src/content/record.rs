//! The macros that declare a definition's text form and linked form together.

/// Fills the gaps in a text value from the one that it extends or patches. Lists and numbers replace whole.
pub trait Merge {
    fn inherit(&mut self, _base: &Self) {}
}

impl<T: Merge + Clone> Merge for Option<T> {
    fn inherit(&mut self, base: &Self) {
        match (self.as_mut(), base) {
            (Some(own), Some(base)) => own.inherit(base),
            (None, _) => self.clone_from(base),
            (Some(_), None) => {}
        }
    }
}

impl<T> Merge for Vec<T> {}
impl<T> Merge for (T, T) {}
impl<T> Merge for (T, T, T) {}

/// Declares types that are the same in text and once linked.
macro_rules! literal {
    ($($kind:ty),*) => {$(
        impl $crate::content::record::Merge for $kind {}
        impl $crate::content::link::Link<$kind> for $kind {
            fn link(&self, _: &mut $crate::content::link::Linker) -> $kind {
                <$kind>::clone(self)
            }
        }
    )*};
}

literal!(bool, String);

/// Declares an enum of bare words. The first is the default.
macro_rules! words {
    ($($(#[$doc:meta])* $name:ident { $($(#[$word_doc:meta])* $word:ident),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
        pub enum $name { #[default] $($(#[$word_doc])* $word),* }
        $crate::content::record::literal!($name);
    )*};
}

/// Declares records. A field reads `name: Linked as Text = default`, and is required if it has no default.
/// `[id, extends]` after the names makes a record a top-level definition.
macro_rules! records {
    (@absent $linker:ident, $field:ident) => { $linker.missing(stringify!($field)) };
    (@absent $linker:ident, $field:ident, $default:expr) => { $default };
    ($(
        $(#[$doc:meta])* $name:ident / $text:ident $([$id:ident, $extends:ident])? {
            $($(#[$field_doc:meta])* $field:ident: $linked:ty as $written:ty $(= $default:expr)?,)*
        }
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default)]
        pub struct $name {
            $(pub $id: String,)?
            $($(#[$field_doc])* pub $field: $linked,)*
        }

        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $text {
            $(
                $id: $crate::content::values::Name,
                $extends: Option<$crate::content::values::Name>,
                patch: Option<bool>,
            )?
            $($field: Option<$written>,)*
        }

        impl $crate::content::record::Merge for $text {
            fn inherit(&mut self, base: &Self) {
                $($crate::content::record::Merge::inherit(&mut self.$extends, &base.$extends);)?
                $($crate::content::record::Merge::inherit(&mut self.$field, &base.$field);)*
            }
        }

        impl $crate::content::link::Link<$name> for $text {
            fn link(&self, linker: &mut $crate::content::link::Linker) -> $name {
                $name {
                    $($id: self.$id.text.clone(),)?
                    $($field: match &self.$field {
                        Some(written) => $crate::content::link::Link::<$linked>::link(written, linker),
                        None => records!(@absent linker, $field $(, $default)?),
                    },)*
                }
            }
        }

        $(impl $crate::content::link::Definition for $text {
            fn name(&self) -> &$crate::content::values::Name {
                &self.$id
            }

            fn parent(&self) -> Option<&$crate::content::values::Name> {
                self.$extends.as_ref()
            }

            fn is_patch(&self) -> bool {
                self.patch == Some(true)
            }
        })?
    )*};
}

pub(super) use {literal, records, words};
