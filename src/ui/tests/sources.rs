//! Finds in Rust source the string literals, and the calls that translate a key.

use std::fs;
use std::path::Path;

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    Literal(String),
    Mark(char),
}

pub struct Source {
    pub path: String,
    tokens: Vec<Token>,
}

/// A call of `tr` or `tr_with`.
#[derive(Debug, PartialEq)]
pub struct Call<'a> {
    /// The literals of its first argument: none if the key is passed in, and several if it is chosen there.
    pub keys: Vec<&'a str>,
    /// The blanks that it fills, unless their list is passed in.
    pub fills: Option<Vec<&'a str>>,
}

/// The first token, if it is one that matters, and how many bytes it takes.
fn token(code: &str) -> (Option<Token>, usize) {
    let until = |from: usize, end: &str| code[from..].find(end).map_or(code.len(), |at| from + at + end.len());
    let first = code.chars().next().unwrap();
    match first {
        '/' if code.starts_with("//") => (None, until(0, "\n")),
        '/' if code.starts_with("/*") => (None, until(0, "*/")),
        'r' if code.starts_with("r#\"") => (None, until(3, "\"#")),
        '\'' if code.starts_with("'\\") => (None, until(3, "'")),
        '\'' if code.chars().nth(2) == Some('\'') => (None, until(2.max(code.char_indices().nth(2).unwrap().0), "'")),
        '"' => {
            let mut is_escaped = false;
            let closes = |letter| {
                let was_escaped = is_escaped;
                is_escaped = letter == '\\' && !was_escaped;
                letter == '"' && !was_escaped
            };
            let length = code[1..].find(closes).unwrap();
            (Some(Token::Literal(code[1..=length].to_owned())), length + 2)
        }
        _ if first.is_alphanumeric() || first == '_' => {
            let length = code.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(code.len());
            (Some(Token::Word(code[..length].to_owned())), length)
        }
        _ => ((!first.is_whitespace()).then_some(Token::Mark(first)), first.len_utf8()),
    }
}

fn literals(tokens: &[Token]) -> impl Iterator<Item = &str> {
    tokens.iter().filter_map(|token| if let Token::Literal(text) = token { Some(text.as_str()) } else { None })
}

/// The literals that open a pair, as in `("count", &count)`.
fn names_of_pairs(tokens: &[Token]) -> impl Iterator<Item = &str> {
    tokens.windows(4).filter_map(|run| match run {
        [Token::Mark(_), Token::Mark('('), Token::Literal(name), Token::Mark(',')] => Some(name.as_str()),
        _ => None,
    })
}

/// Splits what follows an opening bracket at its commas, as far as the one that closes it.
fn arguments(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for (nth, token) in tokens.iter().enumerate() {
        match token {
            Token::Mark('(' | '[' | '{') => depth += 1,
            Token::Mark(')' | ']' | '}') if depth > 0 => depth -= 1,
            Token::Mark(mark @ (')' | ',')) if depth == 0 => {
                found.push(&tokens[start..nth]);
                start = nth + 1;
                if *mark == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    found
}

impl Source {
    /// Without the tests at its foot.
    pub fn new(path: &str, code: &str) -> Source {
        let (mut code, mut tokens) = (code.split("#[cfg(test)]\nmod tests {").next().unwrap(), Vec::new());
        while !code.is_empty() {
            let (found, length) = token(code);
            tokens.extend(found);
            code = &code[length..];
        }
        Source { path: path.to_owned(), tokens }
    }

    /// Every file under a folder, apart from tests.
    pub fn all_under(path: &Path) -> Vec<Source> {
        match fs::read_dir(path) {
            _ if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("tests")) => Vec::new(),
            Ok(entries) => entries.flat_map(|entry| Source::all_under(&entry.unwrap().path())).collect(),
            Err(_) if path.extension().is_some_and(|it| it == "rs") => {
                vec![Source::new(&path.to_string_lossy(), &fs::read_to_string(path).unwrap())]
            }
            Err(_) => Vec::new(),
        }
    }

    pub fn literals(&self) -> impl Iterator<Item = &str> {
        literals(&self.tokens)
    }

    /// The blanks that any part of it could fill.
    pub fn fills(&self) -> impl Iterator<Item = &str> {
        names_of_pairs(&self.tokens)
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        self.tokens.windows(2).enumerate().filter_map(|(nth, pair)| {
            let [Token::Word(name), Token::Mark('(')] = pair else { return None };
            let arguments = matches!(name.as_str(), "tr" | "tr_with").then(|| arguments(&self.tokens[nth + 2..]))?;
            let fills = match arguments.get(1) {
                None | Some([]) => Some(Vec::new()),
                Some(list @ [Token::Mark('&'), Token::Mark('['), ..]) => Some(names_of_pairs(list).collect()),
                Some(_) => None,
            };
            Some(Call { keys: literals(arguments.first()?).collect(), fills })
        })
    }
}
