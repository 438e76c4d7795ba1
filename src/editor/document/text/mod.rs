//! RON as a designer wrote it: changed in place, and written back with its own line endings.

mod endings;
mod line;
pub mod splice;
mod values;

pub use endings::with_endings_of;
pub use line::{FieldPath, PlacementText};
pub use values::*;
