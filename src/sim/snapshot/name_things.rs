//! Gives saved things the names that their chunk's file has gained since it was laid out.

use crate::sim::actions::populate::expand_chunk;
use crate::sim::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// With the same content, every name is either in use or counted as gone, and nothing changes.
pub fn name_things(sim: &mut Sim) {
    let laid_out = Vec::from_iter(sim.resident().chain(sim.ring.stored.keys().copied()));
    let SimParts { rules, scene, ring, triggers, .. } = sim.parts();
    let mut wanted = BTreeMap::new();
    for chunk in laid_out {
        let id = ring.chunk_id(rules, chunk);
        let has_names = !rules.catalog.names.placed[id.index()].is_empty();
        for it in has_names.then(|| expand_chunk(rules.catalog, id, rules.seed, chunk)).into_iter().flatten() {
            let named = it.placement.name.as_deref().map(|name| Named { name: NameKey::of(name), chunk });
            wanted.extend(named.map(|named| (key(rules, it.prefab, Origin(chunk).spot(it.pose.at)), named)));
        }
    }
    let resident = Vec::from_iter(scene.world.query_mut::<&Named>().into_iter().copied());
    let unspawned =
        ring.queue.iter().filter_map(|it| it.named).chain(ring.stored.values().flat_map(StoredChunk::named));
    let known = BTreeSet::from_iter(resident.into_iter().chain(unspawned));
    wanted.retain(|_, it| !known.contains(it) && !triggers.gone.contains_key(&(it.name, it.chunk)));
    let name_for = |frame: Origin, it: &EntityData| {
        let is_as_placed = it.named.is_none() && it.spawned.is_none() && it.ruin.is_none() && it.cube.is_none();
        let at = it.pose.at - raised(it.swing.map_or(Vec2::ZERO, |swing| swing.offset), 0.0);
        let place = it.steering.map_or(frame.spot(at), |steering| steering.post);
        let named = wanted.get(&key(rules, it.kind.prefab, place)).copied();
        named.filter(|_| is_as_placed && it.tower.as_ref().is_none_or(|tower| tower.whole))
    };
    if wanted.is_empty() {
        return;
    }
    let found = Vec::from_iter(scene.all_entity_data().filter_map(|it| Some((it.id, name_for(scene.origin, &it)?))));
    found.into_iter().for_each(|(id, named)| scene.set(id, named));
    ring.queue.iter_mut().for_each(|it| it.named = it.named.or(name_for(scene.origin, it)));
    for (chunk, stored) in ring.stored.iter_mut().filter(|(chunk, _)| wanted.values().any(|it| it.chunk == **chunk)) {
        stored.edit().iter_mut().for_each(|it| it.named = it.named.or(name_for(Origin(*chunk), it)));
        stored.pack();
    }
}

/// A building or a deposit has moved to the middle of its tiles, so it is known by its tile.
fn key(rules: Rules, prefab: PrefabId, place: Spot) -> (PrefabId, Spot) {
    let is_on_tile = rules.catalog[prefab].building.is_some() || rules.catalog[prefab].deposit.is_some();
    (prefab, if is_on_tile { place.tile().spot(0.0) } else { Spot { y: 0, ..place } })
}
