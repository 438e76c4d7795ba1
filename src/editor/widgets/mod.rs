//! Pieces of interface that know nothing of the editor's state.

mod keys;
mod prefab_list;
pub mod style;
mod viewport;

pub use {keys::*, prefab_list::*, viewport::*};
