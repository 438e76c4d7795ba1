//! What a save used and no pack defines now.

use crate::sim::prelude::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LossKind {
    Building,
    Recipe,
    Goods,
    Upgrade,
    Difficulty,
    Object,
    Chunk,
}

/// Something that a world used, and that no pack defines now.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub kind: LossKind,
    pub id: String,
    pub count: u64,
    /// The pack that defined it. Saves of version 1 do not say.
    pub pack: Option<String>,
}

#[derive(Default)]
pub struct Losses(pub BTreeMap<(LossKind, String), u64>);

impl Losses {
    pub fn add(&mut self, kind: LossKind, id: &str, count: u64) {
        *self.0.entry((kind, id.to_owned())).or_default() += count;
    }
}

/// One of a snapshot's lists of names, with what each is in the catalog.
pub struct NameTable<T>(pub Vec<(String, Option<T>)>);
pub type PrefabNames = NameTable<PrefabId>;

impl<T: Copy> NameTable<T> {
    pub fn new(names: &[String], catalog: &Catalog, find: fn(&Catalog, &str) -> Option<T>) -> NameTable<T> {
        NameTable(names.iter().map(|name| (name.clone(), find(catalog, name))).collect())
    }

    pub fn name(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |(name, _)| name)
    }

    pub fn found(&self, index: usize) -> Option<T> {
        self.0.get(index)?.1
    }

    /// A number with no name is damage, which the restore reports.
    pub fn is_missing(&self, index: usize) -> bool {
        self.0.get(index).is_some_and(|(_, found)| found.is_none())
    }
}
