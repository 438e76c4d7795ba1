//! RON files as text: finding, decoding and scanning them, and reporting errors at a position in one.

mod asset;
mod diagnostic;
mod file;
mod listing;
mod pack;
pub mod syntax;

pub use {asset::*, diagnostic::*, file::*, listing::*, pack::*};
