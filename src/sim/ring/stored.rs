//! The things of a chunk that is not resident.

use crate::sim::scene::Thing;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A save that is being written shares them, and they are copied only if they change meanwhile.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stored(Arc<Vec<Thing>>);

impl Stored {
    pub fn edit(&mut self) -> &mut Vec<Thing> {
        Arc::make_mut(&mut self.0)
    }

    pub fn into_things(self) -> Vec<Thing> {
        Arc::unwrap_or_clone(self.0)
    }
}

impl From<Vec<Thing>> for Stored {
    fn from(things: Vec<Thing>) -> Stored {
        Stored(Arc::new(things))
    }
}

impl std::ops::Deref for Stored {
    type Target = [Thing];
    fn deref(&self) -> &[Thing] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Stored {
    type Item = &'a Thing;
    type IntoIter = std::slice::Iter<'a, Thing>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
