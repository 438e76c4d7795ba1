//! What the Packs page knows about one pack.

use crate::content::{Conflict, Manifest, PackIdentity};

#[derive(Clone, Copy, PartialEq)]
pub enum PackState {
    Off,
    On,
    /// These two are on, but not in use.
    Missing,
    Broken,
}

#[derive(Clone)]
pub struct PackLine {
    /// The name of its folder or its zip file.
    pub name: String,
    pub state: PackState,
    pub identity: PackIdentity,
    pub manifest: Option<Manifest>,
    /// Each as plain text for a fixed-width font.
    pub faults: Vec<String>,
    pub conflicts: Vec<Conflict>,
}

impl PackLine {
    pub(super) fn title(&self) -> String {
        self.identity.name.replace(char::is_control, " ")
    }
}
