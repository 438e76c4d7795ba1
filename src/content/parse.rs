//! Parses one RON file.

use super::diagnostic::{FaultList, Place};
use super::explain::{explain, report_earlier_cause};
use super::schema::*;
use super::source::{Pack, Source, as_argument, decode};
use super::syntax::{items, tokens, unclosed_comment};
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

pub fn parse(source: &Source, pack: &Pack, faults: &mut FaultList) -> Vec<Entry> {
    let text = &*source.text;
    if tokens(text).next().is_none() && unclosed_comment(text).is_none() {
        faults.add_for_path(&source.path, "the file is empty; it should hold a list of definitions, or at least `[]`");
        return Vec::new();
    }
    if text.contains('\0') {
        let message = "the file is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";
        faults.add_for_path(&source.path, message);
        return Vec::new();
    }
    if let Some(invalid) = invalid_bytes(text, source.is_lossy) {
        let pack = if let Pack::Folder(root) = pack { as_argument(root) } else { "PACK".into() };
        let message = format!(
            "this is not valid UTF-8; save the file as UTF-8, or convert the pack from the encoding that it is in: \
            `ringbreaker convert {pack} --from windows-1252`"
        );
        faults.add(message, Place::of(invalid));
        return Vec::new();
    }
    read(text, faults).unwrap_or_else(|Slip { offset, is_of_form }| {
        // The parser stops at one slip. While brackets and quotes can be trusted, later definitions are read alone.
        let later = items(text).into_iter().filter(|item| !is_of_form && item.start > offset);
        for item in later {
            if faults.is_full() || read::<Entry>(&text[item], faults).is_err_and(|slip| slip.is_of_form) {
                break;
            }
        }
        Vec::new()
    })
}

/// Whether a file's encoding lets it load.
pub fn is_readable(bytes: &[u8]) -> bool {
    let decoded = decode(bytes);
    !decoded.text.contains('\0') && invalid_bytes(&decoded.text, decoded.is_lossy).is_none()
}

/// The first that are outside a comment.
fn invalid_bytes(text: &str, is_lossy: bool) -> Option<&str> {
    is_lossy.then(|| tokens(text))?.find_map(|token| text[token].matches(char::REPLACEMENT_CHARACTER).next())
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
        if report_earlier_cause(&error.code, is_of_form, text, to, faults) {
            return Slip { offset: to, is_of_form: true };
        }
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
        faults.add(explain(&error.code, text, to), Place::of(blamed));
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
