//! What a value starts as, when a field or an entry is added.

use super::pack_content::PackContent;
use super::text::quoted;
use crate::content::{FieldType, ValueType};

/// Records whose required fields alone would show nothing.
const EXAMPLES: [(&str, &str); 8] = [
    ("Part", "(size: (2, 2, 2))"),
    ("Collider", "(size: (4, 4, 4))"),
    ("Storey", r#"(cube: "cube", size: (6, 6, 6))"#),
    ("Row", "(count: 3, step: (16, 0))"),
    ("Grid", "(count: (2, 2), step: (16, 16))"),
    ("Circle", "(count: 6, radius: 24)"),
    ("Scatter", "(count: 6, size: (64, 64), gap: 16)"),
    ("Sway", "(by: (0, 12), seconds: 4)"),
];

/// RON that the reader of `kind` accepts, for the field called `name`. A list or a map has one entry.
pub fn starter(content: &PackContent, name: &str, kind: &ValueType) -> String {
    let inner = |kind: &ValueType| starter(content, name, kind);
    match kind {
        ValueType::Number(number) if *number.range.start() < 0.0 => "0".into(),
        ValueType::Number(number) => 1f64.clamp(*number.range.start(), *number.range.end()).to_string(),
        ValueType::Bool => "true".into(),
        ValueType::Text | ValueType::Path => quoted(""),
        ValueType::Colour => quoted("#ffffff"),
        ValueType::Tag => quoted("new"),
        ValueType::Id(kind) => {
            let named_so = content.ids(kind).find(|id| *id == name);
            quoted(named_so.or(content.ids(kind).next()).unwrap_or("none"))
        }
        ValueType::Word(words) => words.first().map_or("None", |(word, _)| word).into(),
        ValueType::Tuple(length, entry) => format!("({})", vec![inner(entry); *length].join(", ")),
        ValueType::List(entry) => format!("[{}]", inner(entry)),
        ValueType::Map(pair) => format!("{{{}: {}}}", inner(&pair[0]), inner(&pair[1])),
        ValueType::Record(record) => match EXAMPLES.iter().find(|(name, _)| *name == record.name) {
            Some((_, example)) => example.to_string(),
            None => format!("({})", required_fields(content, record.fields()).join(", ")),
        },
        ValueType::Other => "()".into(),
    }
}

/// Each as `name: value`.
pub fn required_fields(content: &PackContent, fields: &[FieldType]) -> Vec<String> {
    let required = fields.iter().filter(|field| field.default.is_none());
    required.map(|field| format!("{}: {}", field.name, starter(content, field.name, &field.value))).collect()
}
