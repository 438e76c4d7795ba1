//! What is being edited: a chunk's RON text, its undo history and its file, over the rest of the pack.

mod draft;
mod edit;
mod file;
mod layout;
mod pack_content;
mod recovery;
pub mod text;

pub use {draft::*, edit::*, file::*, layout::*, pack_content::*, recovery::*};
