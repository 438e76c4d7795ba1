//! What each value of the schema is, as data. The editor's inspector is made from this.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

#[derive(Clone)]
pub enum ValueType {
    Number(NumberType),
    Bool,
    Text,
    Colour,
    Path,
    /// Spelt as an id is, but names no definition.
    Tag,
    /// Of a definition of this kind.
    Id(&'static str),
    /// One of these words, each with its meaning.
    Word(&'static [(&'static str, &'static str)]),
    /// So many values in round brackets.
    Tuple(usize, Box<ValueType>),
    List(Box<ValueType>),
    /// Keys and values in curly brackets.
    Map(Box<[ValueType; 2]>),
    Record(RecordType),
    /// Only its own reader knows its form.
    Other,
}

#[derive(Clone)]
pub struct NumberType {
    pub unit: &'static str,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct RecordType {
    pub name: &'static str,
    pub meaning: &'static str,
    /// Lazy, since a record may hold its own kind.
    pub fields: &'static LazyLock<Vec<FieldType>>,
}

#[derive(Clone)]
pub struct FieldType {
    pub name: &'static str,
    pub meaning: &'static str,
    pub value: ValueType,
    /// As it would be written. `None` if the field is required.
    pub default: Option<String>,
}

impl FieldType {
    /// Unless it is given, it has no value at all.
    pub fn is_optional(&self) -> bool {
        self.default.as_deref() == Some("None")
    }
}

impl RecordType {
    pub fn fields(&self) -> &'static [FieldType] {
        LazyLock::force(self.fields).as_slice()
    }

    pub fn field(&self, name: &str) -> Option<&'static FieldType> {
        self.fields().iter().find(|field| field.name == name)
    }
}

impl ValueType {
    /// The record that it is, or is a list of.
    pub fn record(&self) -> Option<RecordType> {
        match self {
            ValueType::Record(record) => Some(*record),
            ValueType::List(entry) => entry.record(),
            _ => None,
        }
    }
}
