//! A snapshot as bytes: MessagePack with named fields, so that a later game can still read it.

use super::capture::WorldCopy;
use super::data::Snapshot;
use super::missing::{LoadedWorld, load_without_missing};
use crate::sim::prelude::*;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Far deeper than a snapshot goes, and far shallower than the stack.
const MAX_DEPTH: usize = 32;

impl Snapshot {
    /// The format of saves. It goes up whenever a saved type changes; `docs/saves.md` says what to do then.
    pub const VERSION: u32 = 6;

    /// Migrations go here. A version that only lacks fields with `#[serde(default)]` shares the next one's arm.
    fn from_payload(version: u32, payload: &[u8]) -> Result<Snapshot, RestoreError> {
        match version {
            1..=3 => decode(payload).map(without_new_rules),
            4..=6 => decode(payload),
            _ => Err(RestoreError::Damaged("its version is not one that this game reads")),
        }
    }
}

impl WorldCopy {
    pub fn into_payload(self) -> Vec<u8> {
        let packs = self.catalog.pack_ids();
        let mut snapshot = self.into_snapshot();
        let Snapshot { scenario, prefabs, resources, chunks, campaign, .. } = &snapshot;
        let used = [prefabs, resources, chunks].into_iter().flatten().chain([scenario]);
        let used: BTreeSet<_> = used.chain(&campaign.fitted).chain(&campaign.difficulty).collect();
        let ids = packs.iter().flat_map(|(pack, ids)| ids.iter().map(move |id| (id, pack)));
        snapshot.packs = ids.filter(|(id, _)| used.contains(id)).map(|(id, pack)| (id.clone(), pack.clone())).collect();
        // Serialising plain data into memory cannot fail.
        rmp_serde::to_vec_named(&snapshot).unwrap_or_default()
    }
}

/// Version 4 brought stock limits, and orders that need production. Neither may stop what a player had set going.
fn without_new_rules(mut snapshot: Snapshot) -> Snapshot {
    snapshot.factory.lift_limits();
    snapshot.campaign.order_takes_stock = true;
    snapshot
}

fn decode<'a, T: Deserialize<'a>>(payload: &'a [u8]) -> Result<T, RestoreError> {
    let mut decoder = rmp_serde::Deserializer::from_read_ref(payload);
    decoder.set_max_depth(MAX_DEPTH);
    T::deserialize(&mut decoder).map_err(|error| {
        tracing::info!("the snapshot does not decode: {error}");
        RestoreError::Damaged("it does not have the shape of a world")
    })
}

impl Sim {
    /// Safe on damaged bytes. Rapier's state is trusted if its checksum matches.
    pub fn from_payload(catalog: Arc<Catalog>, version: u32, payload: &[u8]) -> Result<LoadedWorld, RestoreError> {
        load_without_missing(catalog, Snapshot::from_payload(version, payload)?)
    }
}
