//! Parses one RON file, and rewords the parser's errors for a designer.

use super::diagnostic::{FaultList, Place, nearest_name};
use super::schema::*;
use super::source::Source;
use super::syntax::{items, tokens};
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
    Sector(Box<SectorText>),
    Upgrade(Box<UpgradeText>),
    Difficulty(Box<DifficultyText>),
    Headset(Box<HeadsetText>),
    Text(Box<TextText>),
}

pub fn parse(source: &Source, faults: &mut FaultList) -> Vec<Entry> {
    let text = &*source.text;
    if tokens(text).next().is_none() {
        faults.add_for_path(&source.path, "the file is empty; it should hold a list of definitions, or at least `[]`");
        return Vec::new();
    }
    if text.contains('\0') {
        let message = "the file is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";
        faults.add_for_path(&source.path, message);
        return Vec::new();
    }
    read(text, faults).unwrap_or_else(|Slip { offset, is_of_form }| {
        // The parser stops at one slip. While brackets and quotes can be trusted, later definitions are read alone.
        let later = items(text).into_iter().filter(|item| !is_of_form && item.start > offset);
        for item in later {
            if read::<Entry>(&text[item], faults).is_err_and(|slip| slip.is_of_form) {
                break;
            }
        }
        Vec::new()
    })
}

struct Slip {
    offset: usize,
    /// It is in the punctuation, rather than a name or a value.
    is_of_form: bool,
}

fn read<'a, T: serde::Deserialize<'a>>(text: &'a str, faults: &mut FaultList) -> Result<T, Slip> {
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions).from_str(text).map_err(|error: SpannedError| {
        let (from, to) = (offset_of(text, error.span.start), offset_of(text, error.span.end));
        let is_of_form = !matches!(
            error.code,
            Error::Message(_)
                | Error::NoSuchStructField { .. }
                | Error::NoSuchEnumVariant { .. }
                | Error::DuplicateStructField { .. }
                | Error::MissingStructField { .. }
        );
        let ahead = text[to..].trim_start();
        let blamed = match error.code {
            Error::MissingStructField { .. } => {
                let is_file = matches!(first_token(text), "[" | "#");
                let definition = items(text).into_iter().rfind(|item| item.start < to && is_file);
                let start = definition.map_or(0, |item| item.start);
                first_token(&text[start..])
            }
            _ if is_of_form => first_token(ahead),
            _ => text[from.min(to)..to].trim(),
        };
        faults.add(explain(&error.code, &text[..to], &text[to..]), Place::of(blamed));
        Slip { offset: to, is_of_form }
    })
}

fn first_token(text: &str) -> &str {
    &text[tokens(text).next().unwrap_or(0..0)]
}

fn offset_of(text: &str, position: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let column = text[line_start..].char_indices().nth(position.col.saturating_sub(1));
    column.map_or(text.len(), |(offset, _)| line_start + offset)
}

fn explain(error: &Error, behind: &str, rest: &str) -> String {
    let ahead = rest.trim_start();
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
        _ if ahead.starts_with('\'') => "text takes double quotes, not single ones".into(),
        _ if ahead.starts_with(['−', '–', '—']) => "this is a dash; use the keyboard's minus: -".into(),
        _ if rest.starts_with(['\u{a0}', '\u{202f}']) => "there is a no-break space here; type a plain one".into(),
        _ if ahead.starts_with(char::is_control) => "there is an invisible control character here; delete it".into(),
        Error::ExpectedStringEnd => "this text has no closing quote".into(),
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
        Error::ExpectedMap => "expected goods in curly brackets, as in {\"scrap\": 2}".into(),
        Error::ExpectedMapColon => "expected a colon after the name, as in `height: 1`".into(),
        Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd | Error::ExpectedMapEnd => {
            "expected a comma or a closing bracket here; is one missing, or is there a value too many?".into()
        }
        Error::ExpectedDifferentLength { expected, found } => {
            format!("expected {} numbers here, found {found}", expected.trim_start_matches("a tuple of size "))
        }
        Error::ExpectedBoolean => "expected `true` or `false`".into(),
        Error::ExpectedIdentifier => "expected the name of a field, or a word without quotes".into(),
        Error::TrailingCharacters => "the file's list has ended; definitions go before its closing `]`".into(),
        Error::ExpectedFloat => "expected a number".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        other => other.to_string(),
    }
}
