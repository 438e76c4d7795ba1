//! Turns the parser's errors into messages that name the likely cause.

use super::brackets::{open_brackets, unclosed_at};
use super::explain_edits::miswritten_edit;
use super::tables::field_paths;
use crate::content::schema::field::field_name;
use crate::content::source::{DiagnosticList, Span, nearest_name, syntax::*};
use ron::error::Error;

const CURLY_QUOTES: [char; 5] = ['“', '”', '‘', '’', '„'];
const CURLY_QUOTE: &str = "this is a curly quote; use a straight one: \"";

/// The error is in the punctuation, rather than in a name or a value.
pub fn is_punctuation(error: &Error) -> bool {
    let is_unknown_name = matches!(error, Error::NoSuchStructField { .. } | Error::NoSuchEnumVariant { .. });
    let is_bad_field = matches!(error, Error::DuplicateStructField { .. } | Error::MissingStructField { .. });
    !(is_unknown_name || is_bad_field || matches!(error, Error::Message(_)))
}

/// Reports a mistake that the parser notices only later, at `offset`. Returns whether there was one.
pub fn report_earlier_cause(error: &Error, text: &str, offset: usize, errors: &mut DiagnosticList) -> bool {
    let ahead = text[offset..].trim_start();
    let reached = text.len() - ahead.len();
    let is_at_end = matches!(error, Error::UnclosedBlockComment) || tokens(ahead).next().is_none();
    let comment =
        || Some(("this comment is not closed; a `*/` is missing", is_at_end.then(|| unclosed_comment(text))??));
    let cause = unclosed_quote(text, reached).or_else(|| foreign_syntax(text, reached)).or_else(comment);
    if let Some((message, span)) = cause {
        errors.add(message.into(), Span::of(span));
        return true;
    }
    let suggests_bracket = match error {
        Error::NoSuchStructField { found, .. } => belongs_further_out(found, &path_at(text, offset)),
        _ => is_punctuation(error) && lookalike_character(&text[offset..]).is_none(),
    };
    let Some(open) = suggests_bracket.then(|| unclosed_at(text, offset)).flatten() else { return false };
    let message = format!("this `{}` is not closed; a `{}` is missing", open.bracket, open.closer());
    match tokens(ahead).next() {
        Some(next) => errors.add_with(message, Span::of(open.bracket), Span::of(&ahead[next]), "still open here"),
        None => errors.add(format!("the file ends too soon: {message}"), Span::of(open.bracket)),
    }
    true
}

/// One missing quote turns all later text inside out, so it shows as the first text that runs past its line.
fn unclosed_quote(text: &str, reached: usize) -> Option<(&'static str, &str)> {
    let strings = || tokens(text).filter(|token| text[token.clone()].starts_with('"'));
    let is_open = |string: &str| string.len() == 1 || !string.ends_with('"');
    strings().last().filter(|last| is_open(&text[last.clone()]))?;
    let spill = strings().find(|string| text[string.clone()].contains('\n') || is_open(&text[string.clone()]))?;
    let line_start = text[..spill.start].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].lines().next().filter(|_| line_start <= reached)?;
    let curly = line.matches(CURLY_QUOTES).next_back().map(|quote| (CURLY_QUOTE, quote));
    let last_passed = strings().take_while(|string| string.start <= reached.min(spill.start)).last().unwrap_or(spill);
    curly.or(Some(("this text has no closing quote", &text[last_passed.start..=last_passed.start])))
}

/// A comment in the style of another language, a colour without its quotes, a percentage or a fraction.
fn foreign_syntax(text: &str, reached: usize) -> Option<(&'static str, &str)> {
    let mut previous = "";
    tokens(text).take_while(|token| token.start <= reached).find_map(|token| {
        let (mark, rest) = (&text[token.clone()], &text[token.end..]);
        let before = std::mem::replace(&mut previous, mark);
        let is_value = [":", "(", ","].contains(&before);
        let follows_number = before.parse::<f64>().is_ok();
        let next = rest.trim_start_matches(' ').chars().next().unwrap_or('\n');
        let message = match mark {
            "%" if follows_number && (text[..token.start].ends_with(before) || ",)]}\n".contains(next)) => {
                "a number cannot have `%`; where a field takes a share, write 0.5 for 50%"
            }
            "/" | "*" if follows_number && (next.is_ascii_digit() || "-.(".contains(next)) => {
                "a number cannot be a fraction or a product; write its value, such as 0.5 for 1/2"
            }
            "#" if rest.trim_start().starts_with('!') => return None,
            "#" if is_value && rest.bytes().take_while(u8::is_ascii_hexdigit).count() == 6 => {
                "a colour goes in quotes, as in \"#ff8800\""
            }
            ";" => "values are separated by commas, and comments start with `//`, not `;`",
            _ if ["#", "%", "/", "--", "<!--"].iter().any(|it| text[token.start..].starts_with(it)) => {
                "comments start with `//`, or go between `/*` and `*/`"
            }
            _ => return None,
        };
        Some((message, mark))
    })
}

/// The kind of the definition at `offset`, and then the fields that lead there.
fn path_at(text: &str, offset: usize) -> Vec<&str> {
    let mut labels = open_brackets(&text[..offset]).into_iter().filter_map(|open| open.label);
    // A group may be written with its type's name, which is no field.
    labels
        .next()
        .into_iter()
        .chain(labels.filter(|label| label.starts_with(char::is_lowercase)))
        .map(field_name)
        .collect()
}

/// The groups that have a field of this name, as paths, shortest first.
fn groups_with(field: &str) -> Vec<Vec<&'static str>> {
    let mut paths = field_paths();
    paths.retain_mut(|path| path.pop() == Some(field_name(field)));
    paths.sort_by_key(Vec::len);
    paths
}

/// It is a field of a group round `here`, or starts another definition.
fn belongs_further_out(word: &str, here: &[&str]) -> bool {
    word.starts_with(char::is_uppercase) || groups_with(word).iter().any(|group| here.starts_with(group))
}

/// Where a field that is spelt right should have been written.
fn misplaced(field: &str, here: &[&str], expected: &[&str]) -> Option<String> {
    let is_definition = |kind: &&&str| field_paths().iter().any(|path| path[0] == **kind);
    let (groups, kind) = (groups_with(field), here.first().filter(is_definition)?);
    let inside = |depth: usize, wanted: &dyn Fn(&[&str]) -> bool| {
        let names = groups.iter().filter(|it| wanted(it)).map(|it| format!("`{}`", it[depth..].join(".")));
        Some(names.collect::<Vec<_>>().join(" or ")).filter(|names| !names.is_empty())
    };
    let outside = groups.iter().rfind(|group| here.starts_with(group)).and_then(|group| here.get(group.len()));
    if let Some(names) = inside(here.len(), &|group| group.len() > here.len() && group.starts_with(here)) {
        Some(format!("`{field}` belongs inside {names}"))
    } else if let Some(group) = outside {
        Some(format!("`{field}` belongs outside `{group}`, after its closing bracket"))
    } else if let Some(names) = inside(1, &|group| group.len() > 1 && group[0] == *kind) {
        Some(format!("`{field}` belongs inside {names}"))
    } else if expected.iter().any(|known| strsim::damerau_levenshtein(field, known) <= 1) {
        None
    } else {
        let names = inside(0, &|group| group.len() == groups[0].len())?;
        Some(format!("`{field}` belongs in {names}, not in a `{kind}`"))
    }
}

/// Of a vector such as `(1, 2)`, in which the parser stopped at `offset`.
fn wrong_length(error: &Error, text: &str, offset: usize) -> Option<String> {
    let mut around = open_brackets(&text[..offset]);
    let open = around.pop().filter(|open| open.bracket == "(")?;
    let (vector, field) = (&text[open.offset..], open.label?);
    let values = items(vector);
    let is_number = |value: &str| value.parse::<f64>().is_ok();
    let are_all = |test: &dyn Fn(&str) -> bool| values.iter().all(|value| test(&vector[value.clone()]));
    let what = if are_all(&is_number) { "numbers" } else { "values" };
    let is_vector = are_all(&|value| tokens(value).count() == 1) && field.starts_with(char::is_lowercase);
    let read = values.iter().filter(|value| open.offset + value.end <= offset).count();
    let wanted = match error {
        _ if !is_vector => return None,
        Error::ExpectedDifferentLength { expected, .. } => expected.rsplit(' ').next()?.parse().ok()?,
        Error::ExpectedStructLikeEnd if read < values.len() => read,
        _ => return None,
    };
    let wanted = ["two", "three"].get(usize::checked_sub(wanted, 2)?)?;
    // `(1,5, 2)` has a decimal comma, and `(1,5,2)` has a number too many.
    let tight_commas = values.windows(2).filter(|pair| pair[1].start == pair[0].end + 1).count();
    let has_decimal_comma = read < values.len() && (1..values.len() - 1).contains(&tight_commas);
    let advice = if has_decimal_comma { "; decimals take a point (1.5), not a comma (1,5)" } else { "" };
    Some(format!("`{field}` takes {wanted} {what} here, and has {}{advice}", values.len()))
}

/// Of a field that takes a number, and has a vector after `behind`.
fn vector_for_number(behind: &str, ahead: &str) -> Option<String> {
    let before = behind.trim_end().strip_suffix(':').filter(|_| ahead.starts_with(['(', '[']))?;
    Some(format!("`{}` takes one number here, without brackets", &before[tokens(before).last()?]))
}

/// What a word processor or a web page puts in place of the character that was typed.
fn lookalike_character(rest: &str) -> Option<&'static str> {
    let ahead = rest.trim_start();
    Some(match ahead.chars().next()? {
        letter if CURLY_QUOTES.contains(&letter) => CURLY_QUOTE,
        '\'' => "text takes double quotes, not single ones",
        '−' | '–' | '—' => "this is a dash; use the keyboard's minus: -",
        _ if rest.starts_with(['\u{a0}', '\u{202f}']) => "there is a no-break space here; type a plain one",
        letter if letter.is_control() => "there is an invisible control character here; delete it",
        '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {
            "there is an invisible character here; delete it"
        }
        _ => return None,
    })
}

/// The cause of an error at `offset`.
pub fn explain(error: &Error, text: &str, offset: usize) -> String {
    let (behind, rest) = text.split_at(offset);
    let ahead = rest.trim_start();
    let choices = |what: &str, found: &str, expected: &[&str]| match nearest_name(found, expected.iter().copied()) {
        Some(near) => format!("there is no {what} `{found}` here; did you mean `{near}`?"),
        None => format!("there is no {what} `{found}` here; the choices are {}", expected.join(", ")),
    };
    let digit = |letter: char| letter.is_ascii_digit();
    let splits_a_number = |head: &str| head.strip_suffix(',').is_some_and(|head| head.ends_with(digit));
    match error {
        _ if let Some(cause) = miswritten_edit(error, text, offset) => cause,
        Error::NoSuchStructField { expected, found, .. } => {
            misplaced(found, &path_at(text, offset), expected).unwrap_or_else(|| choices("field", found, expected))
        }
        Error::NoSuchEnumVariant { found, .. } if ahead.starts_with(':') && path_at(text, offset).is_empty() => {
            format!("`{found}` is outside any definition; is there a `)` too many before it?")
        }
        Error::NoSuchEnumVariant { expected, found, .. } => choices("word", found, expected),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::Message(message) => message.clone(),
        _ if let Some(cause) = lookalike_character(rest) => cause.into(),
        _ if let Some(cause) = wrong_length(error, text, offset) => cause,
        Error::ExpectedStringEnd => "this text has no closing quote".into(),
        _ if ahead.is_empty() => "the file ends too soon; a closing bracket or quote is missing".into(),
        _ if ahead.starts_with(digit) && splits_a_number(behind) => {
            "there is one number too many here; decimals take a point (1.5), not a comma (1,5)".into()
        }
        _ if ahead.starts_with([')', ']', '}']) && !closes_innermost(behind, &ahead[..1]) => {
            format!("this `{}` closes nothing; delete it, or add its opening bracket", &ahead[..1])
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
        Error::ExpectedFloat | Error::ExpectedInteger if let Some(cause) = vector_for_number(behind, ahead) => cause,
        Error::ExpectedFloat => "expected a number".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        other => other.to_string(),
    }
}

fn closes_innermost(behind: &str, closer: &str) -> bool {
    open_brackets(behind).last().is_some_and(|open| open.closer() == closer)
}
