//! A blueprint's line of text: a prefix, a version, base64 of zlib of JSON, and a semicolon.
//!
//! Reading keeps only the characters that the format uses, so wrapping, quoting and invisible characters can be anywhere.
//! zlib finds the end, and its checksum rejects a wrong reading.

use crate::content::Catalog;
use anyhow::{Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Decompress, FlushDecompress, Status};
use std::io::Write;

const PREFIX: &str = "ringbreaker-blueprint-";

/// Version 2 adds turns, footprints, links, filters and conditions.
pub const FIRST_VERSION: u32 = 1;
pub const VERSION: u32 = 2;

/// Packed or unpacked.
const MAX_BYTES: usize = 4 << 20;

/// The longest HTML tag or entity that is recognised.
const MAX_MARKUP_BYTES: usize = 256;

/// Some mail programs put the sender's initials before the `>` of a quotation.
const MAX_INITIALS: usize = 4;

pub fn pack(version: u32, json: &[u8]) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    let packed = packer.write_all(json).and_then(|()| packer.finish()).unwrap_or_default();
    format!("{PREFIX}{version}:{};", BASE64_STANDARD.encode(packed))
}

pub fn damaged(catalog: &Catalog) -> String {
    catalog.tr("blueprint.damaged").to_owned()
}

/// Whether the text has a blueprint's prefix and version.
pub fn has_prefix(text: &str) -> bool {
    let letters = format_letters(&text[..text.floor_char_boundary(MAX_BYTES)]);
    after_each_prefix(&letters).into_iter().any(|rest| split_version(rest).is_some())
}

pub fn unpack(catalog: &Catalog, text: &str) -> Result<Vec<u8>> {
    let over_limit = |key| catalog.tr_with(key, &[("most", &(MAX_BYTES >> 20))]);
    ensure!(text.len() <= MAX_BYTES, over_limit("blueprint.too-long"));
    let letters = format_letters(text);
    let candidates = after_each_prefix(&letters);
    // All candidates share the limit, so that many of them cost no more than one.
    let (mut zlib, mut json, mut room) = (Decompress::new(true), vec![0; MAX_BYTES + 1], MAX_BYTES + 1);
    let is_known = |(version, _): &(u32, &str)| (FIRST_VERSION..=VERSION).contains(version);
    for (_, body) in candidates.iter().filter_map(|rest| split_version(rest)).filter(is_known) {
        zlib.reset(true);
        let status = zlib.decompress(&decode_base64(body), &mut json[..room], FlushDecompress::Finish);
        let length = zlib.total_out() as usize;
        room -= length;
        ensure!(room > 0, over_limit("blueprint.too-large"));
        if matches!(status, Ok(Status::StreamEnd)) {
            json.truncate(length);
            return Ok(json);
        }
    }
    // The longest is the likeliest to be the blueprint, and not a mention of the prefix.
    let Some(rest) = candidates.into_iter().max_by_key(|rest| (split_version(rest).is_some(), rest.len())) else {
        bail!(catalog.tr_with("blueprint.not-one", &[("prefix", &PREFIX)]));
    };
    bail!(match split_version(rest) {
        Some((version, _)) if version > VERSION => catalog.tr_with("blueprint.newer", &[("version", &version)]),
        _ if rest.contains(';') => damaged(catalog),
        _ => catalog.tr("blueprint.cut-short").to_owned(),
    })
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/".contains(&byte)
}

/// The text without markup, and with only base64's letters, colons and semicolons.
fn format_letters(text: &str) -> String {
    let (mut letters, mut rest) = (String::new(), text.as_bytes());
    while let Some(&first) = rest.first() {
        let (length, meaning) = markup(rest).unwrap_or((1, Some(first)));
        letters.extend(meaning.filter(|byte| is_base64(*byte) || b":;".contains(byte)).map(char::from));
        rest = &rest[length..];
    }
    letters
}

/// If `text` starts with an escape, a tag or a quotation's initials: its length, and the byte that it stands for.
fn markup(text: &[u8]) -> Option<(usize, Option<u8>)> {
    let number = |digits: &[u8], radix| u8::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    let up_to = |end, most| Some(&text[1..text.iter().take(most).position(|byte| *byte == end)?]);
    match text {
        // Percent-encoding and quoted-printable.
        [b'%' | b'=', high @ (b'0'..=b'9' | b'A'..=b'F'), low, ..] => Some((3, Some(number(&[*high, *low], 16)?))),
        [b'&', ..] => {
            let entity = up_to(b';', MAX_MARKUP_BYTES)?;
            let meaning = match entity {
                [b'#', b'x' | b'X', digits @ ..] => number(digits, 16),
                [b'#', digits @ ..] => number(digits, 10),
                _ => None,
            };
            let is_entity = entity.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'#');
            is_entity.then_some((entity.len() + 2, meaning))
        }
        [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'/', ..] => {
            let tag = up_to(b'>', MAX_MARKUP_BYTES)?;
            // A blueprint in angle brackets is not a tag.
            let has_name = tag.iter().take_while(|byte| **byte != b' ').all(|byte| is_base64(*byte));
            (has_name && !tag.contains(&b'\n')).then_some((tag.len() + 2, None))
        }
        [b'\n', ..] => {
            let initials = up_to(b'>', MAX_INITIALS + 2)?;
            initials.trim_ascii_start().iter().all(u8::is_ascii_alphabetic).then_some((initials.len() + 2, None))
        }
        _ => None,
    }
}

/// What follows each prefix, up to the next. Its case is ignored, since a phone may capitalise it.
fn after_each_prefix(letters: &str) -> Vec<&str> {
    let (prefix, lowered) = (format_letters(PREFIX), letters.to_ascii_lowercase());
    let starts = Vec::from_iter(lowered.match_indices(&prefix).map(|(at, _)| at).chain([letters.len()]));
    starts.windows(2).map(|pair| &letters[pair[0] + prefix.len()..pair[1]]).collect()
}

fn split_version(rest: &str) -> Option<(u32, &str)> {
    let (version, body) = rest.split_once(':')?;
    Some((version.trim_matches(';').parse().ok()?, body))
}

/// Words after the blueprint become bytes after the end of its zlib stream.
fn decode_base64(body: &str) -> Vec<u8> {
    let mut letters = Vec::from_iter(body.bytes().filter(|byte| is_base64(*byte)));
    letters.resize(letters.len().next_multiple_of(4), b'A');
    BASE64_STANDARD.decode(letters).unwrap_or_default()
}
