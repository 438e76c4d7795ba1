//! How the brackets of broken RON text nest.

use crate::content::syntax::tokens;

const PAIRS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

/// An opening bracket.
pub struct OpenBracket<'a> {
    /// A slice of the text, which gives its span.
    pub bracket: &'a str,
    pub offset: usize,
    /// The field whose value it starts, or the word just before it, such as `Prefab`.
    pub label: Option<&'a str>,
}

impl OpenBracket<'_> {
    pub fn closer(&self) -> &'static str {
        PAIRS.iter().find(|(opener, _)| *opener == self.bracket).map_or("", |(_, closer)| closer)
    }
}

/// The brackets that are open at the end of `text`, or at its first closing bracket that does not match; outermost first.
pub fn open_brackets(text: &str) -> Vec<OpenBracket<'_>> {
    let (mut open, mut label) = (Vec::<OpenBracket>::new(), None);
    for range in tokens(text) {
        match &text[range.clone()] {
            bracket @ ("(" | "[" | "{") => open.push(OpenBracket { bracket, offset: range.start, label: label.take() }),
            closer @ (")" | "]" | "}") => {
                if open.pop_if(|last| last.closer() == closer).is_none() {
                    break;
                }
                label = None;
            }
            ":" | "Some" => {}
            word => label = word.starts_with(char::is_alphabetic).then_some(word),
        }
    }
    open
}

/// The innermost bracket that is open at `offset`, if the text lacks a closing one of that shape for it.
pub fn unclosed_at(text: &str, offset: usize) -> Option<OpenBracket<'_>> {
    let (innermost, unmatched) = (open_brackets(&text[..offset]).pop()?, open_brackets(text).pop()?);
    let count = |mark: &str| tokens(text).filter(|token| text[token.clone()] == *mark).count();
    let is_lacking = count(innermost.bracket) > count(innermost.closer());
    (is_lacking && unmatched.bracket == innermost.bracket && unmatched.offset < offset).then_some(innermost)
}
