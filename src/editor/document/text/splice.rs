//! Changes one item between a pair of brackets, and leaves the rest of the text, and every comment, as it was.
//!
//! A `group` is valid RON from the name or bracket that opens it to the bracket that closes it, with lines ending in LF.

use crate::content::syntax::{items, tokens};
use std::ops::Range;

type Span = Range<usize>;

/// A new field goes on a line of its own rather than make one longer than this.
const LINE_BYTES: usize = 120;

/// How new lines are indented inside a group.
#[derive(Clone)]
pub struct Indents {
    /// Of the line that the group opens on.
    pub outer: String,
    /// The file's step of indentation.
    pub step: String,
    /// An empty list is opened out, to give each entry a line.
    pub spreads: bool,
}

impl Indents {
    /// For the definition that starts at this place in a file, and so is indented by one step.
    pub fn of_definition(file: &str, at: usize) -> Indents {
        let outer = indent_at(file, at);
        Indents { outer: outer.into(), step: if outer.is_empty() { "    " } else { outer }.into(), spreads: true }
    }

    /// For what opens at a place in the group.
    pub fn at(&self, group: &str, at: usize) -> Indents {
        let outer = if group[..at].contains('\n') { indent_at(group, at) } else { &self.outer };
        Indents { outer: outer.into(), ..self.clone() }
    }

    pub fn push_line(&self, list: &mut String, entry: &str) {
        if self.spreads && !list.contains('\n') && items(list).is_empty() {
            list.replace_range(list[..list.len() - 1].trim_end().len().., &format!("\n{}]", self.outer));
        }
        push(list, entry, &self.step);
    }
}

/// Where a field is, and where its value is.
fn find_field(group: &str, name: &str) -> Option<(usize, Span)> {
    items(group).into_iter().enumerate().find_map(|(nth, item)| {
        let mut tokens = tokens(&group[item.clone()]).map(|token| item.start + token.start..item.start + token.end);
        (group[tokens.next()?] == *name).then_some((nth, tokens.nth(1)?.start..item.end))
    })
}

/// `None` if the field is absent, or is written `None`.
pub fn value_span(group: &str, name: &str) -> Option<Span> {
    let (_, span) = find_field(group, name).filter(|(_, span)| group[span.clone()] != *"None")?;
    let value = &group[span.clone()];
    // `Some(...)` is itself the brackets of a vector or a group, but goes round any other value.
    let wrapped = if value.starts_with("Some") { items(value) } else { Vec::new() };
    let is_field = |inner: &str| tokens(inner).nth(1).is_some_and(|second| inner[second] == *":");
    Some(match &wrapped[..] {
        [inner] if !is_field(&value[inner.clone()]) => span.start + inner.start..span.start + inner.end,
        _ => span,
    })
}

/// Lets `change` work on a part of the text as if it were the whole.
pub fn within<T>(text: &mut String, span: Span, change: impl FnOnce(&mut String) -> T) -> T {
    let mut part = text[span.clone()].to_owned();
    let result = change(&mut part);
    text.replace_range(span, &part);
    result
}

/// The spaces that start the line which `at` is on.
pub fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[text[..at].rfind('\n').map_or(0, |newline| newline + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn starts_a_line(text: &str, at: usize) -> bool {
    text[..at].trim_end_matches([' ', '\t']).ends_with('\n')
}

/// Each stretch between two tokens that holds a comment.
pub fn comments(text: &str) -> Vec<&str> {
    let mut from = 0;
    let tokens = tokens(text).chain(std::iter::once(text.len()..text.len()));
    let gaps = tokens.map(|token| text[std::mem::replace(&mut from, token.end)..token.start].trim());
    gaps.filter(|gap| !gap.is_empty()).collect()
}

/// The comments in a span, formatted to replace it.
fn keep_comments(text: &str, span: &Span) -> String {
    let new_line = format!("\n{}", indent_at(text, span.start));
    let ended = |comment: &str| format!("{comment}{}", if comment.contains("//") { &new_line } else { " " });
    comments(&text[span.clone()]).into_iter().map(ended).collect()
}

fn replace(text: &mut String, span: Span, value: &str) {
    let kept = keep_comments(text, &span);
    text.replace_range(span, &format!("{kept}{value}"));
}

/// The end of the comma that follows `at`, if one does.
fn comma_after(text: &str, at: usize) -> Option<usize> {
    tokens(&text[at..]).next().filter(|token| text[at..][token.clone()] == *",").map(|token| at + token.end)
}

pub fn set_nth(group: &mut String, nth: usize, value: &str) {
    if let Some(item) = items(group).into_iter().nth(nth) {
        replace(group, item, value);
    }
}

/// A new field goes after the last of those that come before it in `order`.
pub fn set_field(group: &mut String, name: &str, value: &str, order: &[&str]) {
    if let Some((_, span)) = find_field(group, name) {
        return replace(group, span, value);
    }
    let earlier = order.iter().take_while(|other| **other != name).filter_map(|other| find_field(group, other));
    let (all, field) = (items(group), format!("{name}: {value}"));
    let one_to_a_line = all.iter().all(|item| starts_a_line(group, item.start));
    match earlier.map(|(_, value)| value.end).max() {
        Some(end) if !one_to_a_line => group.insert_str(end, &format!(", {field}")),
        _ => push(group, &field, ""),
    }
}

/// As `set_field`. In a group of several lines, a new field that `is_long` or does not fit gets a line of its own.
pub fn put_field(group: &mut String, name: &str, value: &str, order: &[&str], is_long: bool) {
    let too_long = |text: &str| text.lines().filter(|line| line.len() > LINE_BYTES).map(str::len).sum::<usize>();
    let mut beside = group.clone();
    set_field(&mut beside, name, value, order);
    let is_new = find_field(group, name).is_none() && starts_a_line(group, group.len() - 1);
    // After a list of several lines, it would follow the closing bracket.
    let follows_lines =
        |span: Span| beside[..span.start].lines().last().is_some_and(|it| it.trim().starts_with([']', ')']));
    if is_new
        && (is_long || too_long(&beside) > too_long(group) || value_span(&beside, name).is_some_and(follows_lines))
    {
        push(group, &format!("{name}: {value}"), "");
    } else {
        *group = beside;
    }
}

/// The comments between the two stay where they are.
pub fn swap_with_next(group: &mut String, nth: usize) {
    if let Some([first, second]) = items(group).get(nth..nth + 2) {
        let swapped = [second.clone(), first.end..second.start, first.clone()].map(|span| &group[span]).concat();
        group.replace_range(first.start..second.end, &swapped);
    }
}

pub fn unset_field(group: &mut String, name: &str) {
    if let Some((nth, _)) = find_field(group, name) {
        remove(group, |other| other == nth);
    }
}

/// Adds a last item: on a line of its own if the others are, and otherwise beside them.
/// A first item is indented by one `step` more than the closing bracket.
pub fn push(group: &mut String, item: &str, step: &str) {
    let (all, close) = (items(group), group.len() - 1);
    let indent = all.iter().rfind(|it| starts_a_line(group, it.start)).map(|it| indent_at(group, it.start).to_owned());
    let last = all.last().map(|last| last.end);
    if starts_a_line(group, close) {
        let outer = indent_at(group, close);
        let indent = indent.unwrap_or_else(|| format!("{outer}{step}"));
        group.insert_str(close - outer.len(), &format!("{indent}{item},\n"));
        if let Some(end) = last.filter(|end| comma_after(group, *end).is_none()) {
            group.insert(end, ',');
        }
    } else if let Some(end) = last {
        group.insert_str(end, &format!(",{}{item}", indent.map_or(" ".into(), |indent| format!("\n{indent}"))));
    } else {
        group.insert_str(close, item);
    }
}

/// Takes items out, with their commas and, if they had lines to themselves, those too.
pub fn remove(group: &mut String, unwanted: impl Fn(usize) -> bool) {
    for (_, item) in items(group).into_iter().enumerate().rev().filter(|(nth, _)| unwanted(*nth)) {
        let comma = comma_after(group, item.end);
        let span = item.start..comma.unwrap_or(item.end);
        let kept = keep_comments(group, &span);
        let before = group[..span.start].trim_end_matches([' ', '\t']);
        let after = group[span.end..].trim_start_matches([' ', '\t']);
        let (start, end) = (before.len(), group.len() - after.len());
        let (span, kept) = match (before.ends_with('\n'), after.starts_with('\n')) {
            (_, true) if !kept.is_empty() => (span.start..end, kept.trim_end()),
            (true, true) => (start..end + 1, ""),
            (false, true) => (start..end, ""),
            (false, false) if comma.is_none() && before.ends_with(',') && kept.is_empty() => (start - 1..span.end, ""),
            (_, false) => (span.start..end, kept.as_str()),
        };
        group.replace_range(span, kept);
    }
}

/// The same value on one line, without its comments.
pub fn on_one_line(value: &str) -> String {
    let mut tidy = String::new();
    for token in tokens(value).map(|token| &value[token]) {
        if matches!(token, ")" | "]" | "}") && tidy.ends_with(", ") {
            tidy.truncate(tidy.len() - 2);
        }
        tidy += token;
        tidy += if matches!(token, "," | ":") { " " } else { "" };
    }
    tidy
}
