//! Save files and the folder that they are kept in. The payload is opaque here.

mod branch;
mod entry;
mod file;
mod folder;
mod writer;

#[cfg(test)]
mod tests;

pub use branch::Lineage;
pub use entry::SaveEntry;
pub use file::{Header, Packed, SavedPack, Slot, Unreadable};
pub use folder::{SaveFolder, backup_of, replace_save};
pub use writer::Writer;
