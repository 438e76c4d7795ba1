//! Save files and the folder that they are kept in. What a world is made of is not known here.

mod file;
mod folder;
mod lineage;
mod writer;

#[cfg(test)]
mod tests;

pub use file::{Header, Packed, Slot, Unreadable};
pub use folder::{Entry, SaveFolder, backup_of, replace_save};
pub use lineage::Lineage;
pub use writer::Writer;
