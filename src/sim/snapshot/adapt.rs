//! Adapts a restored world to content that has changed since its snapshot. With the same content, nothing changes.

use super::name_things::name_things;
use crate::sim::actions::streaming::{chunk_of, queue_chunk, spawn_all_queued};
use crate::sim::prelude::*;

/// Waves that are due together go one a tick, so the last may be this late.
const WAVE_DELAY_TICKS: Ticks = 2 * TICKS_PER_SECOND;

pub fn adapt_to_content(sim: &mut Sim, saved_window: u32) {
    let rules = sim.setup.at(sim.now);
    // One that no longer fits its prefab comes again from the fog.
    let length = rules.scenario.serpent(rules.catalog).map(|serpent| serpent.segments as usize + 2);
    if sim.scene.leviathan().is_some_and(|it| Some(it.spine.len()) != length || Some(it.before.len()) != length) {
        sim.scene.despawn_leviathan();
    }
    let tug = sim.scene.tug_mut();
    tug.hull = tug.hull.min(rules.tuning.tug.hull);
    tug.build_view &= rules.scenario.building;
    if sim.setup.beacon_sector.is_none() {
        sim.campaign.attempt = Default::default();
    }
    // The sector may have other waves than it had, and those whose time is past must not all come at once.
    if let Some(sector) = rules.beacon_sector.filter(|_| sim.campaign.is_besieged()) {
        let attempt = &mut sim.campaign.attempt;
        let due_by = |clock: Ticks| sector.waves.iter().filter(|wave| wave.at <= clock).count();
        let overdue = attempt.clock.checked_sub(WAVE_DELAY_TICKS).map_or(0, due_by);
        attempt.waves_sent = attempt.waves_sent.clamp(overdue, due_by(attempt.clock));
    }

    if saved_window != rules.tuning.streaming.window {
        resize_window(sim, saved_window as ChunkIndex);
    }
    name_things(sim);
}

/// Streaming takes every chunk of the window to be resident, and no other.
fn resize_window(sim: &mut Sim, saved_side: ChunkIndex) {
    let SimParts { rules, scene, ring, factory, out, .. } = sim.parts();
    let origin = scene.origin;
    let (before, after) = (origin.0 - saved_side..=origin.0 + saved_side, window(rules, origin));
    spawn_all_queued(rules, ring, scene, factory, out);

    for (id, kind, pose, swing) in scene.world.query_mut::<(&Id, &PrefabRef, &Pose, Option<&Swing>)>() {
        let chunk = chunk_of(origin, &before, kind, pose, swing.is_some());
        ring.leaving.extend((!after.contains(&chunk)).then_some((*id, chunk)));
    }
    ring.leaving.sort_unstable();
    // Entities may have strayed between chunks, so all of them count as changed.
    scene.changed.extend(before.clone());
    ring.stored.extend(before.clone().filter(|chunk| !after.contains(chunk)).map(|chunk| (chunk, Default::default())));
    for chunk in after.filter(|chunk| !before.contains(chunk)) {
        queue_chunk(rules, ring, scene, factory, chunk);
    }
    spawn_all_queued(rules, ring, scene, factory, out);
    out.events.clear();
}
