//! RON files as text: finding, decoding and scanning them, and reporting errors at a position in one.

mod asset;
mod diagnostic;
mod file;
mod file_kinds;
mod listing;
mod pack;
pub mod syntax;
pub mod zip_names;
mod zip_pack;

pub use {asset::*, diagnostic::*, file::*, file_kinds::*, listing::*, pack::*, zip_pack::*};
