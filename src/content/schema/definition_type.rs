//! Each kind of definition, as data.

use super::{field::*, *};
use std::sync::LazyLock;

pub struct DefinitionType {
    /// What its definitions start with, such as `Prefab`.
    pub name: &'static str,
    /// As in [`KINDS`].
    pub word: &'static str,
    pub meaning: &'static str,
    /// Those that every definition has, and then its own.
    pub fields: Vec<FieldType>,
    header_length: usize,
}

macro_rules! definition_types {
    ($($table:ident: $kind:ident / $raw:ident, $id:ident, $word:literal, $limit:literal;)*) => {
        [$(($word, <$raw as Link<$kind>>::value_type())),*]
    };
}

static ALL: LazyLock<Vec<DefinitionType>> = LazyLock::new(|| {
    let describe = |(word, value): (&'static str, ValueType)| {
        let (record, header) = (value.record()?, DefinitionHeader::fields(word));
        let (header_length, fields) = (header.len(), [&header, record.fields()].concat());
        Some(DefinitionType { name: record.name, word, meaning: record.meaning, fields, header_length })
    };
    with_kinds!(definition_types).into_iter().filter_map(describe).collect()
});

impl DefinitionType {
    pub fn all() -> &'static [DefinitionType] {
        &ALL
    }

    /// By its `name` or its `word`.
    pub fn named(name: &str) -> Option<&'static DefinitionType> {
        ALL.iter().find(|kind| kind.name == name || kind.word == name)
    }

    /// `id`, `extends` and the like.
    pub fn header(&self) -> &[FieldType] {
        &self.fields[..self.header_length]
    }

    pub fn own_fields(&self) -> &[FieldType] {
        &self.fields[self.header_length..]
    }
}
