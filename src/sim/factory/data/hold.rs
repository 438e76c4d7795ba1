//! The tug's cargo.

use crate::content::{Catalog, ResourceId};

/// A component of the tug: how much it carries of each resource. It counts in the factory's ledger, so only the
/// factory's functions change it.
#[derive(Clone, Default)]
pub struct Hold(pub(in crate::sim::factory) Vec<u32>);

impl Hold {
    pub fn empty(catalog: &Catalog) -> Hold {
        Hold(vec![0; catalog.resources.len()])
    }

    pub fn amount(&self, resource: ResourceId) -> u32 {
        self.0[resource.index()]
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|amount| u64::from(*amount)).sum::<u64>().min(u32::MAX.into()) as u32
    }

    /// Each resource that it has any of.
    pub fn goods(&self) -> impl Iterator<Item = (ResourceId, u32)> {
        (0..).map(ResourceId).zip(self.0.iter().copied()).filter(|(_, amount)| *amount > 0)
    }
}
