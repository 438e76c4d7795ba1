//! How a field is parsed, merged, linked and documented.

mod definition;
mod file_name;
mod link;
mod macros;
mod raw;
mod raw_id;
mod raw_list;
mod raw_outline;
mod reference_writer;
mod value_type;
mod values;

pub(crate) use macros::{enums, records};
pub use {
    definition::*, file_name::*, link::*, raw::*, raw_id::*, raw_list::*, raw_outline::*, reference_writer::*,
    value_type::*, values::*,
};
