//! A merged value as a tree, which says where each part of it was written.

use crate::content::source::Span;

pub enum Outline {
    /// Nothing was merged into it, so the text after its key is its value.
    AsWritten,
    /// A number, a word or an id, as RON.
    Value(String),
    Group(Vec<OutlineField>),
    Goods(Vec<OutlineField>),
    /// Each entry, with its place if that is known.
    List(Vec<(Option<Span>, Outline)>),
}

pub struct OutlineField {
    pub name: String,
    /// Where it was last set.
    pub span: Span,
    pub value: Outline,
}
