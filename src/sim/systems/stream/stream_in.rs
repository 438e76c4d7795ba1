//! Spawns the nearest few of the queue, and any more that the fog is about to reach.

use crate::sim::actions::streaming::{URGENT_METRES, spawn_queued};
use crate::sim::prelude::*;

pub fn stream_in(rules: Rules, ring: &mut Ring, scene: &mut Scene, factory: &Factory, out: &mut StepOutput) {
    let tug = scene.tug().at;
    let distance = |entity: &EntityData| entity.bounds(rules.catalog).ground_distance(tug);
    // The bits of a positive float sort as the float does.
    ring.queue.sort_by_cached_key(|entity| std::cmp::Reverse((distance(entity).to_bits(), entity.id)));
    let (budget, urgent) = (rules.tuning.streaming.spawns_per_tick, ring.fog + URGENT_METRES);
    let mut spawned = 0;
    while let Some(entity) = ring.queue.pop_if(|entity| spawned < budget || distance(entity) < urgent) {
        if distance(&entity) < ring.fog {
            out.event(Event::PopIn);
        }
        spawn_queued(rules, scene, factory, entity, out);
        spawned += 1;
    }
    if spawned > 0 {
        out.event(Event::Streamed(spawned));
    }
}
