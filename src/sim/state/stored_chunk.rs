//! The entities of a chunk that is not resident.

use crate::sim::scene::EntityData;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A save that is being written shares them, and they are copied only if they change meanwhile.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredChunk(Arc<Vec<EntityData>>);

impl StoredChunk {
    pub fn edit(&mut self) -> &mut Vec<EntityData> {
        Arc::make_mut(&mut self.0)
    }

    pub fn into_entities(self) -> Vec<EntityData> {
        Arc::unwrap_or_clone(self.0)
    }
}

impl From<Vec<EntityData>> for StoredChunk {
    fn from(entities: Vec<EntityData>) -> StoredChunk {
        StoredChunk(Arc::new(entities))
    }
}

impl std::ops::Deref for StoredChunk {
    type Target = [EntityData];
    fn deref(&self) -> &[EntityData] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a StoredChunk {
    type Item = &'a EntityData;
    type IntoIter = std::slice::Iter<'a, EntityData>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
