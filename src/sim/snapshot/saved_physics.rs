//! rapier's own state. Its contacts and the order of its bodies affect the next step, so a save in mid-collapse is
//! exact only with this.

use crate::sim::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedPhysics {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    fingerprint: u64,
}

impl SavedPhysics {
    pub fn new(physics: &Physics, rules: Rules, entities: &[EntityData]) -> Option<SavedPhysics> {
        let bytes = postcard::to_stdvec(physics).ok()?;
        Some(SavedPhysics { fingerprint: fingerprint(&bytes, rules, entities)?, bytes })
    }

    /// `None` if it is damaged, is from another version, or no longer fits the entities, as after a change of content.
    pub fn load(&self, rules: Rules, entities: &[EntityData]) -> Option<Physics> {
        (fingerprint(&self.bytes, rules, entities)? == self.fingerprint)
            .then(|| postcard::from_bytes(&self.bytes).ok())?
    }
}

fn fingerprint(bytes: &[u8], rules: Rules, entities: &[EntityData]) -> Option<u64> {
    let bodies = Vec::from_iter(entities.iter().filter_map(|entity| entity.body_desc(rules)));
    let context = postcard::to_stdvec(&(env!("CARGO_PKG_VERSION"), rapier3d::VERSION, bodies)).ok()?;
    Some(xxhash_rust::xxh3::xxh3_64_with_seed(bytes, xxhash_rust::xxh3::xxh3_64(&context)))
}
