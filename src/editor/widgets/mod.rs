//! Pieces of interface that know nothing of the editor's state.

mod icons;
mod id_picker;
mod keys;
mod prefab_list;
mod snap;
pub mod style;
mod viewport;

pub use {icons::*, id_picker::*, keys::*, prefab_list::*, snap::*, viewport::*};
