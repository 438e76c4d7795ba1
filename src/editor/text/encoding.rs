//! Writes text back in the encoding, and with the line endings, that its file has.

use std::collections::{BTreeMap, VecDeque};

/// `text` has lines that end in LF. A line that was in `file` keeps its own ending, and others take the commonest.
pub fn encode_like(file: &[u8], text: &str) -> Vec<u8> {
    let fallback = if std::str::from_utf8(file).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let (encoding, mark) = encoding_rs::Encoding::for_bom(file).unwrap_or((fallback, 0));
    let text = with_endings_of(&encoding.decode_without_bom_handling(&file[mark..]).0, text);
    let body = if encoding == encoding_rs::UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == encoding_rs::UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        // Letters that Windows-1252 lacks are worth more than the encoding.
        let (bytes, _, lost_letters) = encoding.encode(&text);
        if lost_letters { text.as_bytes().to_vec() } else { bytes.into_owned() }
    };
    [&file[..mark], &body].concat()
}

fn with_endings_of(original: &str, text: &str) -> String {
    let (mut endings, mut counts) = (BTreeMap::<&str, VecDeque<&str>>::new(), BTreeMap::<&str, usize>::new());
    let mut rest = original;
    while let Some(end) = rest.find(['\r', '\n']) {
        let ending = &rest[end..end + if rest[end..].starts_with("\r\n") { 2 } else { 1 }];
        endings.entry(&rest[..end]).or_default().push_back(ending);
        *counts.entry(ending).or_default() += 1;
        rest = &rest[end + ending.len()..];
    }
    let usual = counts.into_iter().max_by_key(|(_, count)| *count).map_or("\n", |(ending, _)| ending);
    let mut ended = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let Some(words) = line.strip_suffix('\n') else { return ended + line };
        let ending = endings.get_mut(words).and_then(VecDeque::pop_front).unwrap_or(usual);
        // A lone CR and then an empty line's LF would read as one ending.
        let ending = if words.is_empty() && ending == "\n" && ended.ends_with('\r') { "\r" } else { ending };
        ended.extend([words, ending]);
    }
    ended
}
