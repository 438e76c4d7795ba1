//! Reads RON packs, checks them, and links them into a [`Catalog`].
//!
//! Each definition exists twice. Its *text* form has only optional fields, so that `extends` and patches can merge
//! field by field. Its linked form has defaults filled in and names turned into indices.
#![deny(clippy::disallowed_methods)]

mod assemble;
mod brackets;
mod catalog;
mod diagnostic;
mod expand;
mod explain;
mod findings;
mod layout;
mod link;
mod listing;
mod names;
mod parse;
mod record;
mod reference;
mod renames;
mod schema;
mod shelf;
mod source;
pub mod syntax;
mod validate;
mod values;
mod warn;

#[cfg(test)]
mod tests;

pub use catalog::{
    Catalog, ChunkId, DifficultyId, EffectId, HeadsetId, KINDS, PrefabId, ResourceId, ScenarioId, SectorId, SoundId,
    TextId, TuningId, UpgradeId,
};
pub use diagnostic::{Diagnostic, Faults, Severity, nearest_name};
pub use expand::{Placed, expand};
pub use listing::{Listed, list_definitions};
pub use names::{Goods, is_id};
pub use parse::is_readable;
pub use reference::reference;
pub use schema::*;
pub use source::{Decoded, FOLDERS, Pack, Source, as_argument, decode, pack_files, path_for_original};
pub use values::{srgb, tidy};
pub use warn::unread_files;
#[cfg(test)]
pub use warn::{control_slots, is_passable};
