//! Fits a restored world to content that has changed since its snapshot. With the same content, nothing changes.

use crate::math::Pose;
use crate::sim::scene::{Id, Kind, Swing};
use crate::sim::{ChunkIndex, Sim, ring};

pub(super) fn fit_to_content(sim: &mut Sim, saved_window: u32) {
    let rules = sim.setup.at(sim.now);
    // One that no longer fits its prefab comes again from the fog.
    let length = rules.scenario.serpent(rules.catalog).map(|serpent| serpent.segments as usize + 2);
    sim.hunter.take_if(|hunter| Some(hunter.spine.len()) != length || Some(hunter.before.len()) != length);
    sim.tug.hull = sim.tug.hull.min(rules.tuning.tug.hull);
    if sim.setup.goal.is_none() {
        sim.campaign.attempt = Default::default();
    }
    sim.tug.build_view &= rules.scenario.building;
    if saved_window != rules.tuning.streaming.window {
        resize_window(sim, saved_window as ChunkIndex);
    }
}

/// Streaming takes every chunk of the window to be resident, and no other.
fn resize_window(sim: &mut Sim, saved_side: ChunkIndex) {
    let Sim { setup, now, scene, ring, factory, out, .. } = sim;
    let (rules, origin) = (setup.at(*now), scene.origin);
    let (before, after) = (origin.0 - saved_side..=origin.0 + saved_side, ring::window(rules, origin));
    ring::fill_at_once(rules, ring, scene, factory, out);

    for (id, kind, pose, swing) in scene.world.query_mut::<(&Id, &Kind, &Pose, Option<&Swing>)>() {
        let chunk = ring::chunk_of(origin, &before, kind, pose, swing.is_some());
        ring.leaving.extend((!after.contains(&chunk)).then_some((*id, chunk)));
    }
    ring.leaving.sort_unstable();
    // Things may have strayed between chunks, so all of them count as changed.
    scene.changed.extend(before.clone());
    ring.stored.extend(before.clone().filter(|chunk| !after.contains(chunk)).map(|chunk| (chunk, Default::default())));
    for chunk in after.filter(|chunk| !before.contains(chunk)) {
        ring::queue_chunk(rules, ring, scene, factory, chunk);
    }
    ring::fill_at_once(rules, ring, scene, factory, out);
    out.events.clear();
}
