//! An id as it is written, before it is resolved to an index.

use crate::content::source::Span;
use serde::de::{self, Deserialize, Deserializer, Visitor};
use std::fmt;

const MAX_ID_BYTES: usize = 100;

/// An id, and where it was written.
#[derive(Clone, Debug, Default)]
pub struct RawId {
    pub text: String,
    pub span: Span,
}

pub fn is_id(text: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&text.len()) && text.chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
}

impl<'de> Deserialize<'de> for RawId {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct IdVisitor;
        impl<'de> Visitor<'de> for IdVisitor {
            type Value = RawId;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("an id in quotes")
            }

            fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<RawId, E> {
                if !is_id(text) {
                    return self.visit_str(text);
                }
                Ok(RawId { text: text.to_owned(), span: Span::of(text) })
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<RawId, E> {
                let advice = format_args!("use 1 to {MAX_ID_BYTES} letters, digits, `.`, `_` and `-`");
                Err(E::custom(format!("\"{text:.40}\" is not an id: {advice}")))
            }
        }
        reader.deserialize_str(IdVisitor)
    }
}
