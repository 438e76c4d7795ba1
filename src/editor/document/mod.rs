//! What is being edited: the RON text of a pack's files, and its undo history.

mod assets;
mod chunk_edit;
mod definition;
mod draft;
mod draft_edits;
mod field_edit;
mod files;
mod history;
mod layout;
mod list_edits;
mod pack_content;
mod preview;
mod recovery;
mod starter;
pub mod text;
mod value;

pub use {
    assets::*, chunk_edit::*, definition::*, draft::*, field_edit::*, layout::*, pack_content::*, preview::*,
    recovery::*, starter::*, value::*,
};
