//! Writes text back with the line endings that its file has.

use std::collections::{BTreeMap, VecDeque};

/// `text` has lines that end in LF. A line that was in `original` keeps its own ending, and others take the commonest.
pub fn with_endings_of(original: &str, text: &str) -> String {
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
