//! Names the cause of a parser's error in the edits of a list.

use super::brackets::open_brackets;
use crate::content::schema::field::{EDIT_PREFIX, EDIT_WORDS, field_name, usage};
use crate::content::source::{nearest_name, syntax::tokens};
use ron::error::Error;

/// The cause of an error at `offset`, if it is in how an edit is written.
pub fn miswritten_edit(error: &Error, text: &str, offset: usize) -> Option<String> {
    let (behind, ahead) = text.split_at(offset);
    let mut open = open_brackets(behind);
    // The parser is already inside a group or a list when it finds that no such thing belongs there.
    open.pop_if(|last| last.label.is_none() && matches!(error, Error::InvalidValueForType { .. }));
    let innermost = open.pop()?;
    let label = innermost.label?;
    let next = tokens(ahead).next().map_or("", |token| &ahead[token]);
    let is_edit = |word: &str| EDIT_WORDS.contains(&word);
    let is_wrong_shape = matches!(
        error,
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. }
    );
    let names_edit =
        is_edit(next) || matches!(error, Error::ExpectedDifferentStructName { found, .. } if is_edit(found));
    match error {
        Error::NoSuchStructField { expected, found, .. } if found.starts_with(EDIT_PREFIX) => {
            let near = nearest_name(field_name(found), expected.iter().copied())?;
            Some(format!("there is no field `{found}` here; did you mean `{EDIT_PREFIX}{near}`?"))
        }
        Error::DuplicateStructField { field, .. } if behind.contains(&format!("{EDIT_PREFIX}{field}")) => {
            Some(format!("the field `{field}` is given twice; `{EDIT_PREFIX}{field}` counts as that field"))
        }
        Error::ExpectedIdentifier if label.starts_with(EDIT_PREFIX) => {
            Some(format!("expected an edit here, which starts with one of {}", EDIT_WORDS.join(", ")))
        }
        Error::InvalidValueForType { .. } if is_edit(label) => Some(usage(label)),
        _ if is_wrong_shape && is_edit(label) => Some(usage(label)),
        _ if names_edit && innermost.bracket == "[" && !label.starts_with(EDIT_PREFIX) => {
            Some(format!("`{label}` takes a whole list; edits of it go in `{EDIT_PREFIX}{label}`"))
        }
        _ => None,
    }
}
