//! Recovers the good fields of a RON struct that a person has edited, even if its quotes or brackets do not match.

use std::collections::BTreeSet;

/// A longer list or map that has an error is dropped whole, since each item is checked with all those before it.
const MAX_ITEMS: usize = 256;

pub struct FieldError {
    pub line: usize,
    pub why: String,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    line: usize,
}

impl Token<'_> {
    /// The rest of a line, after a mark that starts a comment in another language, or an unclosed `/*`.
    fn is_bad_comment(&self) -> bool {
        self.text.starts_with(['#', '/', ';']) || self.text.starts_with("--")
    }
}

/// Without spaces and comments. An unclosed quote ends with its line, or at once if a field of `names` follows it.
fn tokens<'a>(mut text: &'a str, names: &[&str]) -> Vec<Token<'a>> {
    let (mut found, mut line) = (Vec::new(), 1);
    let has_odd_quotes = text.matches('"').count() % 2 == 1;
    // In bytes from the end.
    let last_comment_end = text.rfind("*/").map(|at| text.len() - at);
    while let Some(first) = text.chars().next() {
        let in_word = |letter: char| letter.is_alphanumeric() || "._-+".contains(letter);
        let line_length = || text.find('\n').unwrap_or(text.len());
        let mut is_escaped = false;
        let ends_quote = |letter: char| {
            let ends = letter == '\n' || letter == first && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            ends
        };
        let (length, matters) = match first {
            '/' if text.starts_with("//") => (line_length(), false),
            '/' if text.starts_with("/*") && last_comment_end.is_some_and(|left| left + 2 <= text.len()) => {
                (text[2..].find("*/").map_or(text.len(), |end| end + 4), false)
            }
            _ if (Token { text, line }).is_bad_comment() => (line_length(), true),
            '"' | '\'' => {
                let length = text[1..].find(ends_quote).map_or(text.len(), |end| end + 2);
                let has_field = |name: &&str| text[..length].contains(&format!(", {name}:"));
                (if names.iter().any(has_field) && has_odd_quotes { 1 } else { length }, true)
            }
            _ if in_word(first) => (text.find(|letter| !in_word(letter)).unwrap_or(text.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        let (token, rest) = text.split_at(length);
        found.extend(matters.then_some(Token { text: token, line }));
        (text, line) = (rest, line + token.matches('\n').count());
    }
    found
}

/// Splits at the commas and line ends that are outside brackets, and before any of `names`, and drops those commas.
/// A comma before a digit stays, so that `0,5` is an error and not a 0.
fn split<'a>(tokens: &'a [Token<'a>], names: &[&str]) -> Vec<&'a [Token<'a>]> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0u32);
    for (nth, pair) in tokens.windows(2).enumerate() {
        let (token, next) = (pair[0], pair[1]);
        match token.text {
            "[" | "{" => depth += 1,
            "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_on_new_line = next.line > token.line && token.text != ":" && next.text != ",";
        let is_after_comma = token.text == "," && !next.text.starts_with(|letter: char| letter.is_ascii_digit());
        if names.contains(&next.text) || depth == 0 && (is_on_new_line || is_after_comma) {
            parts.push(&tokens[start..=nth]);
            (start, depth) = (nth + 1, 0);
        }
    }
    parts.push(&tokens[start..]);
    parts.into_iter().map(|part| trim_end(part, ",")).filter(|part| !part.is_empty()).collect()
}

fn trim_end<'a>(tokens: &'a [Token<'a>], mark: &str) -> &'a [Token<'a>] {
    &tokens[..tokens.iter().rposition(|token| token.text != mark).map_or(0, |last| last + 1)]
}

fn join(tokens: &[Token]) -> String {
    Vec::from_iter(tokens.iter().map(|token| token.text)).join(" ")
}

/// Returns a struct of the fields, and the items of lists and maps, that `check` accepts, and the errors of the rest.
pub fn valid_fields(
    text: &str,
    names: &[&str],
    check: impl Fn(&str) -> Result<(), String>,
) -> (String, Vec<FieldError>) {
    let (bad_comments, all): (Vec<_>, Vec<_>) = tokens(text, names).into_iter().partition(Token::is_bad_comment);
    let opening = all.iter().take(2).position(|token| token.text == "(").map_or(0, |at| at + 1);
    let (mut kept, mut seen) = (Vec::new(), BTreeSet::new());
    let why = "the rest of this line is ignored; a comment starts with `//`";
    let mut errors = Vec::from_iter(bad_comments.iter().map(|token| FieldError { line: token.line, why: why.into() }));
    for field in split(trim_end(&all[opening..], ")"), names) {
        let Token { text: name, line } = field[0];
        if seen.contains(name) {
            errors.push(FieldError { line, why: format!("`{name}` is given twice, and the first is used") });
            continue;
        }
        let usable = match check(&format!("({})", join(field))) {
            Ok(()) => Some(join(field)),
            Err(why) => {
                let (usable, in_items) = valid_items(field, &check).unzip();
                let quoted = format!("`{name}`");
                let named = |why: String| if why.contains(&quoted) { why } else { format!("{quoted}: {why}") };
                let found = in_items.filter(|it| !it.is_empty()).unwrap_or(vec![FieldError { line, why }]);
                errors.extend(found.into_iter().map(|error| FieldError { why: named(error.why), ..error }));
                usable
            }
        };
        seen.extend(usable.is_some().then_some(name));
        kept.extend(usable);
    }
    (format!("({})", kept.join(", ")), errors)
}

/// For a field that holds a list or a map.
fn valid_items(field: &[Token], check: impl Fn(&str) -> Result<(), String>) -> Option<(String, Vec<FieldError>)> {
    let [name, Token { text: ":", .. }, Token { text: open @ ("[" | "{"), .. }, inside @ ..] = field else {
        return None;
    };
    let close = if *open == "[" { "]" } else { "}" };
    let with = |items: &[String]| format!("{}: {open}{}{close}", name.text, items.join(", "));
    let items = split(trim_end(inside, close), &[]);
    check(&format!("({})", with(&[]))).ok().filter(|()| items.len() <= MAX_ITEMS)?;
    let (mut kept, mut errors) = (Vec::new(), Vec::new());
    for item in items {
        kept.push(join(item));
        if let Err(why) = check(&format!("({})", with(&kept))) {
            kept.pop();
            errors.push(FieldError { line: item[0].line, why });
        }
    }
    Some((with(&kept), errors))
}
