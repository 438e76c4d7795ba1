//! Reads RON packs, validates them, and links them into a [`Catalog`].
//!
//! Each definition has two forms. Its *raw* form has only optional fields, so that `extends` and patches can merge
//! field by field. Its *linked* form has defaults filled in and ids turned into indices.
#![deny(clippy::disallowed_methods)]

mod catalog;
mod check;
mod load;
mod manifest;
mod schema;
mod source;

#[cfg(test)]
mod tests;

pub use catalog::{Catalog, Names, Placed, expand};
pub use check::{Conflict, Obstacle, TierReach, unread_files};
#[cfg(test)]
pub use check::{control_slots, is_passable};
pub use load::{DECODER_THREAD, Resolution, Resolved, TileBox, is_readable, load_order, snap_to_tiles};
pub use manifest::{Dependency, Manifest, PackIdentity, PackName, Requirement, Version};
pub use schema::field::{
    EDIT_PREFIX, FieldType, KEY_FIELDS, MAX_DEPTH, NOT_INHERITED, NumberType, RecordType, ValueType, is_id, srgb, tidy,
};
pub use schema::*;
pub use source::{
    Decoded, Diagnostic, FOLDERS, Faults, Listed, Pack, Severity, Source, as_argument, decode, is_asset, is_ron,
    list_definitions, nearest_name, pack_files, path_for_original, syntax,
};
pub use source::{MANIFEST, MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, ZipPack};
pub use source::{file_order_key, has_extension, id_of, is_backup, is_litter, is_manifest, is_zip};
