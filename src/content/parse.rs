//! Parses one RON file, and rewords the parser's errors for a designer.

use super::diagnostic::{FaultList, Place, nearest_name};
use super::schema::*;
use super::source::Source;
use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;

/// A file is a list of these.
#[derive(serde::Deserialize)]
pub enum Entry {
    Prefab(Box<PrefabText>),
    Resource(Box<ResourceText>),
    Effect(Box<EffectText>),
    Sound(Box<SoundText>),
    Tuning(Box<TuningText>),
    Chunk(Box<ChunkText>),
    Scenario(Box<ScenarioText>),
}

pub fn parse(source: &Source, faults: &mut FaultList) -> Vec<Entry> {
    let text = &*source.text;
    if text.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with("//")) {
        faults.add_for_path(&source.path, "the file is empty; it should hold a list of definitions, or at least `[]`");
        return Vec::new();
    }
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions).from_str(text).unwrap_or_else(|error: SpannedError| {
        let (from, to) = (offset_of(text, error.span.start), offset_of(text, error.span.end));
        let blamed = text[from.min(to)..to].trim();
        let rest = text[to..].trim_start();
        let (place, ahead) = match error.code {
            Error::Message(_)
            | Error::NoSuchStructField { .. }
            | Error::NoSuchEnumVariant { .. }
            | Error::DuplicateStructField { .. }
            | Error::MissingStructField { .. } => (blamed, rest),
            _ => (&rest[..rest.chars().next().map_or(0, char::len_utf8)], rest),
        };
        faults.add(explain(&error.code, &text[..to], ahead), Place::of(place));
        Vec::new()
    })
}

fn offset_of(text: &str, position: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let column = text[line_start..].char_indices().nth(position.col.saturating_sub(1));
    column.map_or(text.len(), |(offset, _)| line_start + offset)
}

fn explain(error: &Error, behind: &str, ahead: &str) -> String {
    let choices = |what: &str, found: &str, expected: &[&str]| match nearest_name(found, expected.iter().copied()) {
        Some(near) => format!("there is no {what} `{found}` here; did you mean `{near}`?"),
        None => format!("there is no {what} `{found}` here; the choices are {}", expected.join(", ")),
    };
    let digit = |letter: char| letter.is_ascii_digit();
    let splits_a_number = |head: &str| head.strip_suffix(',').is_some_and(|head| head.ends_with(digit));
    match error {
        Error::NoSuchStructField { expected, found, .. } => choices("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => choices("word", found, expected),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::Message(message) => message.clone(),
        _ if ahead.starts_with(['“', '”', '‘', '’', '„']) => {
            "this is a curly quote; use a straight one: \"".into()
        }
        _ if ahead.is_empty() => "the file ends too soon; a closing bracket or quote is missing".into(),
        _ if ahead.starts_with(digit) && splits_a_number(behind) => {
            "there is one number too many here; decimals take a point (1.5), not a comma (1,5)".into()
        }
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) if ahead.starts_with('[') => {
            "a vector or a group of fields takes round brackets, as in (1, 2, 3)".into()
        }
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "expected round brackets here, as in (1, 2, 3) or (field: 1)".into()
        }
        Error::ExpectedArray => "expected a list in square brackets; a whole file is one too: [ Prefab(...), ]".into(),
        Error::ExpectedFloat => "expected a number".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        other => other.to_string(),
    }
}
