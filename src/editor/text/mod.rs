//! RON as a designer wrote it: changed in place, and written back as it was encoded.

mod encoding;
mod line;
pub mod splice;

pub use encoding::encode_like;
pub use line::{Key, Line, quoted, rounded, short};
