//! Reads and writes single values as RON.

use crate::content::syntax::{items, tokens, unclosed_comment};
use glam::Vec2;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

/// To the nearest hundredth, which is finer than anything that can be seen.
pub fn rounded(number: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}

pub fn format_number(number: f32) -> String {
    rounded(number).to_string()
}

pub fn format_point(at: Vec2) -> String {
    format!("({}, {})", format_number(at.x), format_number(at.y))
}

/// Any text, as a RON string.
pub fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_else(|_| "\"\"".into())
}

/// `None` if it is written `None`, or is of another type.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions).from_str::<Option<T>>(text).ok()?
}

/// The text of each item between a pair of brackets.
pub fn entries(group: &str) -> impl Iterator<Item = &str> {
    items(group).into_iter().map(|span| &group[span])
}

pub fn is_group(value: &str) -> bool {
    value.ends_with([')', ']', '}'])
}

/// Every bracket is closed by its own kind, so that the text can be spliced.
pub fn is_balanced(text: &str) -> bool {
    let mut open = Vec::new();
    let matches = tokens(text).all(|token| {
        let token = &text[token];
        open.extend([("(", ")"), ("[", "]"), ("{", "}")].iter().find(|it| it.0 == token).map(|it| it.1));
        !matches!(token, ")" | "]" | "}") || open.pop() == Some(token)
    });
    matches && open.is_empty() && unclosed_comment(text).is_none()
}
