//! Parses one RON file.

use super::explain::{explain, is_punctuation, report_earlier_cause};
use super::tables::RawDefinition;
use crate::content::source::{syntax::*, *};
use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;

pub fn parse(source: &Source, pack: &Pack, errors: &mut DiagnosticList) -> Vec<RawDefinition> {
    let text = &*source.text;
    if tokens(text).next().is_none() && unclosed_comment(text).is_none() {
        errors.add_for_path(&source.path, "the file is empty; it should hold a list of definitions, or at least `[]`");
        return Vec::new();
    }
    if !is_text(source, pack, errors) {
        return Vec::new();
    }
    read(text, errors).unwrap_or_else(|ParseFailure { offset, is_punctuation }| {
        // The parser stops at its first error. While brackets and quotes can be trusted, later definitions are read alone.
        let later = items(text).into_iter().filter(|item| !is_punctuation && item.start > offset);
        for item in later {
            if errors.is_full() || read::<RawDefinition>(&text[item], errors).is_err_and(|it| it.is_punctuation) {
                break;
            }
        }
        Vec::new()
    })
}

/// Reports what is wrong with its encoding, if anything.
pub fn is_text(source: &Source, pack: &Pack, errors: &mut DiagnosticList) -> bool {
    let text = &*source.text;
    if text.contains('\0') {
        let message = "the file is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";
        errors.add_for_path(&source.path, message);
        return false;
    }
    if let Some(invalid) = invalid_bytes(text, source.is_lossy) {
        let pack = if let Pack::Folder(root) = pack { as_argument(root) } else { "PACK".into() };
        let message = format!(
            "this is not valid UTF-8; save the file as UTF-8, or convert the pack from the encoding that it is in: \
            `ringbreaker convert {pack} --from windows-1252`"
        );
        errors.add(message, Span::of(invalid));
        return false;
    }
    true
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

pub struct ParseFailure {
    offset: usize,
    /// The error is in the punctuation, rather than in a name or a value.
    is_punctuation: bool,
}

pub fn read<'a, T: serde::Deserialize<'a>>(text: &'a str, errors: &mut DiagnosticList) -> Result<T, ParseFailure> {
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions).from_str(text).map_err(|error: SpannedError| {
        let (from, to) = (offset_of(text, error.span.start), offset_of(text, error.span.end));
        let is_punctuation = is_punctuation(&error.code);
        if report_earlier_cause(&error.code, text, to, errors) {
            return ParseFailure { offset: to, is_punctuation: true };
        }
        let ahead = text[to..].trim_start();
        let reported = match error.code {
            Error::MissingStructField { .. } => {
                let is_file = matches!(first_token(text), "[" | "#");
                let definition = items(text).into_iter().rfind(|item| item.start < to && is_file);
                let start = definition.map_or(0, |item| item.start);
                first_token(&text[start..])
            }
            _ if is_punctuation => first_token(ahead),
            _ => text[from.min(to)..to].trim(),
        };
        errors.add(explain(&error.code, text, to), Span::of(reported));
        ParseFailure { offset: to, is_punctuation }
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
