//! The entities of a chunk that is not resident.

use crate::sim::components::Named;
use crate::sim::scene::EntityData;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::io::Read;
use std::sync::{Arc, OnceLock};

/// A save that is being written shares them, and they are copied only if they change meanwhile.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<EntityData>")]
pub struct StoredChunk {
    /// Their deflated encoding, which is a fraction of their size. `None` if they have changed since `pack`.
    packed: Option<Arc<[u8]>>,
    /// Their names, as of `pack`.
    packed_names: Vec<Named>,
    /// Decoded when they are first read.
    entities: OnceLock<Arc<Vec<EntityData>>>,
}

impl StoredChunk {
    /// Keeps only their encoding, until they are next read.
    pub fn pack(&mut self) {
        self.packed_names = self.named();
        self.packed = self.packed.take().or_else(|| deflate(self));
        self.packed.iter().for_each(|_| _ = self.entities.take());
    }

    /// The names that its entities have, without decoding them.
    pub fn named(&self) -> Vec<Named> {
        let read = || BTreeSet::from_iter(self.iter().filter_map(|it| it.named)).into_iter().collect();
        if self.packed.is_some() { self.packed_names.clone() } else { read() }
    }

    fn decoded(&self) -> &Arc<Vec<EntityData>> {
        let decode = |bytes: &Arc<[u8]>| inflate(bytes).expect("`pack` wrote them");
        self.entities.get_or_init(|| self.packed.as_ref().map(decode).unwrap_or_default())
    }

    pub fn edit(&mut self) -> &mut Vec<EntityData> {
        self.decoded();
        self.packed = None;
        Arc::make_mut(self.entities.get_mut().expect("they were just decoded"))
    }
}

fn deflate(chunk: &StoredChunk) -> Option<Arc<[u8]>> {
    let (plain, mut packed) = (postcard::to_stdvec(chunk).ok()?, Vec::new());
    DeflateEncoder::new(&plain[..], flate2::Compression::fast()).read_to_end(&mut packed).ok().map(|_| packed.into())
}

fn inflate(packed: &[u8]) -> Option<Arc<Vec<EntityData>>> {
    let mut plain = Vec::new();
    DeflateDecoder::new(packed).read_to_end(&mut plain).ok().and_then(|_| postcard::from_bytes(&plain).ok())
}

impl Serialize for StoredChunk {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.decoded().serialize(out)
    }
}

impl From<Vec<EntityData>> for StoredChunk {
    fn from(entities: Vec<EntityData>) -> StoredChunk {
        StoredChunk { packed: None, packed_names: Vec::new(), entities: Arc::new(entities).into() }
    }
}

impl std::ops::Deref for StoredChunk {
    type Target = [EntityData];
    fn deref(&self) -> &[EntityData] {
        self.decoded()
    }
}
