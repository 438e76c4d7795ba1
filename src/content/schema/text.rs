//! The words of the interface.

use super::prelude::*;

records! {
    /// One line of the interface. A pack translates it by giving another with the same id.
    Text / RawText [id, extends] {
        /// The words. The game fills in blanks such as `{count}`.
        says: String as String,
    }
}
