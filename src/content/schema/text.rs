//! The words of the interface.

use super::prelude::*;
use crate::content::{Catalog, TextId};
use std::fmt::{Display, Write};

records! {
    /// One line of the interface. A pack translates it by giving another with the same id.
    Text / TextText [id, extends] {
        /// The words. The game fills in blanks such as `{count}`.
        says: String as String,
    }
}

impl Catalog {
    /// A line of the interface; or its key, if a pack has removed it.
    pub fn tr<'a>(&'a self, key: &'a str) -> &'a str {
        TextId::named(self, key).map_or(key, |id| &self[id].says)
    }

    /// The same, with its blanks filled. What fills one is never searched for further blanks.
    pub fn tr_with(&self, key: &str, blanks: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.tr(key).split('{');
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = |(name, rest)| Some((blanks.iter().find(|(blank, _)| *blank == name)?.1, rest));
            let _ = match piece.split_once('}').and_then(filled) {
                Some((value, rest)) => write!(line, "{value}{rest}"),
                None => write!(line, "{{{piece}"),
            };
        }
        line
    }
}
