//! The inspector: a row for each field of a definition, made from the schema's own description of it.

mod layout;
mod panel;
mod records;
mod scalars;
mod values;

pub use panel::{Inspected, inspect};
