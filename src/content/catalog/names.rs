//! The names that triggers and objectives use: of areas, things, counters, signals and objectives.

use crate::content::schema::PrefabId;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Names {
    pub areas: BTreeSet<String>,
    /// Of placements and of what triggers spawn.
    pub things: BTreeSet<String>,
    /// Both of those.
    pub places: BTreeSet<String>,
    /// Those that a trigger changes.
    pub counters: BTreeSet<String>,
    /// Those that a state or a trigger sends.
    pub signals: BTreeSet<String>,
    pub objectives: BTreeSet<String>,
    /// For each chunk, the prefabs that it places under each name.
    pub placed: Vec<BTreeMap<String, BTreeSet<PrefabId>>>,
}
