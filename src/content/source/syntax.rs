//! The outline of RON text: its tokens, and the items between a pair of brackets. It makes what it can of broken text.

use std::ops::Range;

/// The byte ranges of the words, numbers, strings and marks of `text`, without spaces and comments.
pub fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let rest = text[at..].trim_start();
            let start = text.len() - rest.len();
            let comment = comment_length(rest);
            at = start + comment.or_else(|| token_length(rest))?;
            if comment.is_none() {
                return Some(start..at);
            }
        }
    })
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.starts_with("/*").then(|| block_comment_length(text).unwrap_or(text.len()))
}

/// `None` if it is not closed.
fn block_comment_length(text: &str) -> Option<usize> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 2, 1);
    while depth > 0 && at < bytes.len() {
        match &bytes[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    (depth == 0).then_some(at)
}

/// The `/*` of a comment that runs to the end of `text`.
pub fn unclosed_comment(text: &str) -> Option<&str> {
    let mut rest = text[tokens(text).last().map_or(0, |token| token.end)..].trim_start();
    while !rest.starts_with("/*") || block_comment_length(rest).is_some() {
        rest = rest[comment_length(rest)?..].trim_start();
    }
    Some(&rest[..2])
}

fn token_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    if first == '"' {
        let mut escaped = false;
        let closes = |letter| {
            let closes = letter == '"' && !escaped;
            escaped = letter == '\\' && !escaped;
            closes
        };
        return Some(text[1..].find(closes).map_or(text.len(), |end| end + 2));
    }
    if let Some(body) = text.strip_prefix('r').and_then(|raw| raw.trim_start_matches('#').strip_prefix('"')) {
        let opening = text.len() - body.len();
        let closing = format!("\"{}", &text[1..opening - 1]);
        return Some(body.find(&closing).map_or(text.len(), |end| opening + end + closing.len()));
    }
    let in_word = |letter: char| letter.is_alphanumeric() || "._-+".contains(letter);
    Some(if in_word(first) { text.find(|letter| !in_word(letter)).unwrap_or(text.len()) } else { first.len_utf8() })
}

/// From the next token up to the comma or closing bracket that ends it, and whether that was a comma.
fn next_item(text: &str, tokens: &mut impl Iterator<Item = Range<usize>>) -> (Option<Range<usize>>, bool) {
    let (mut item, mut depth) = (None::<Range<usize>>, 0);
    for token in tokens {
        match &text[token.clone()] {
            mark @ ("," | ")" | "]" | "}") if depth == 0 => return (item, mark == ","),
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        item = Some(item.map_or(token.start, |item| item.start)..token.end);
    }
    (item, false)
}

/// The length of the value, or the field, that `text` starts with.
pub fn item_length(text: &str) -> usize {
    next_item(text, &mut tokens(text)).0.map_or(0, |item| item.end)
}

/// The items inside the first pair of brackets in `text`, without the commas and comments between them.
pub fn items(text: &str) -> Vec<Range<usize>> {
    let mut tokens = tokens(text);
    while let Some(token) = tokens.next() {
        match &text[token] {
            "(" | "[" | "{" => break,
            // An attribute, such as `#![enable(...)]`.
            "#" => drop(tokens.find(|token| &text[token.clone()] == "]")),
            _ => {}
        }
    }
    let mut found = Vec::new();
    loop {
        let (item, more) = next_item(text, &mut tokens);
        found.extend(item);
        if !more {
            return found;
        }
    }
}

/// The value of a field of the group that `text` holds.
pub fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    items(text).into_iter().map(|item| &text[item]).find_map(|item| {
        let mut tokens = tokens(item);
        (item[tokens.next()?] == *name && item[tokens.next()?] == *":").then(|| Some(&item[tokens.next()?.start..]))?
    })
}
