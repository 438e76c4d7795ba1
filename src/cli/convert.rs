//! `convert`: rewrites the files of a pack from a stated encoding as UTF-8.

use super::pack_io::print;
use super::prelude::*;
use crate::content::{is_readable, pack_files, path_for_original};
use crate::platform::copy_whole;
use encoding_rs::Encoding;
use std::borrow::Cow;

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected an encoding such as windows-1252, windows-1251, iso-8859-2, shift_jis, gbk or utf-16le")
}

pub fn convert(pack: &Path, from: &'static Encoding) -> Result<()> {
    // All are decoded before any is written, so that the wrong encoding changes nothing.
    let mut changes = Vec::new();
    for path in pack_files(pack)? {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        if !is_readable(&bytes) {
            let wrong_encoding = || format!("{} is not in {}, so nothing was converted", path.display(), from.name());
            let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
            let text = transcode(unmarked, from).with_context(wrong_encoding)?;
            changes.push((path, text));
        }
    }
    if changes.is_empty() {
        return print("Nothing to convert: the game can read the text of each file already\n");
    }
    for (path, text) in changes {
        let original = path_for_original(&path);
        copy_whole(&path, &original)?;
        write_whole(&path, text.as_bytes())?;
        print(&format!("Converted {}, and kept the original as {}\n", path.display(), original.display()))?;
    }
    Ok(())
}

/// UTF-16 with only ASCII in it is valid UTF-8 too, but has NULs.
fn as_utf8(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))
}

fn transcode(bytes: &[u8], from: &'static Encoding) -> Option<String> {
    let decode = |bytes| from.decode_without_bom_handling_and_without_replacement(bytes);
    let text: String = if from.is_single_byte() {
        // A file that two editors have saved may be UTF-8 in part. Those lines and texts must not be converted twice.
        let pieces = bytes.split_inclusive(|byte| b"\r\n\"".contains(byte));
        pieces.map(|piece| as_utf8(piece).map(Cow::from).or_else(|| decode(piece))).collect::<Option<_>>()?
    } else {
        decode(bytes)?.into()
    };
    // Any even number of bytes reads as UTF-16, but only a true reading has the bracket of the file's list.
    (text.contains('[') && !text.contains('\0')).then_some(text)
}
