//! Generates the reference of every field from the declarations, so that it cannot go out of date.

use super::{field::*, *};

macro_rules! describe_kinds {
    ($($table:ident: $kind:ident / $raw:ident, $id:ident, $word:literal, $limit:literal;)*) => { [$($raw::describe),*] };
}

/// In Markdown.
pub fn reference() -> String {
    let mut writer = ReferenceWriter::default();
    let kinds = with_kinds!(describe_kinds).map(|describe| describe(&mut writer)).join(", ");
    let sections: String = writer.0.into_iter().map(|(_, text)| text).collect();
    include_str!("reference.md").replace("{kinds}", &kinds) + &sections
}
