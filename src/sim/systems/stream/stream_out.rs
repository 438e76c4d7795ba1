//! Despawns a few of the entities of chunks that have left the window.

use crate::sim::actions::streaming::{URGENT_METRES, remove_one};
use crate::sim::prelude::*;

pub fn stream_out(rules: Rules, ring: &mut Ring, scene: &mut Scene, factory: &mut Factory, out: &mut StepOutput) {
    let tug = scene.tug().at;
    let near = |ring: &Ring, scene: &Scene| {
        let (id, _) = *ring.leaving.first()?;
        let (kind, pose) = (scene.get::<PrefabRef>(id)?, scene.get::<Pose>(id)?);
        let bounds = rules.catalog[kind.prefab].bounds.placed(&pose, kind.scale);
        Some(bounds.ground_distance(tug) < ring.fog + URGENT_METRES)
    };
    // If the tug has turned back and the floor is about to show, the rest goes now, while it is still hidden.
    let budget = if near(ring, scene) == Some(true) { u32::MAX } else { rules.tuning.streaming.removals_per_tick };
    let was_leaving = !ring.leaving.is_empty();
    for _ in 0..budget {
        match remove_one(rules, ring, scene, factory, out) {
            None => break,
            Some(Some(bounds)) if bounds.ground_distance(tug) < ring.fog => out.event(Event::PopIn),
            Some(_) => {}
        }
    }
    if was_leaving && ring.leaving.is_empty() {
        ring.stored.values_mut().for_each(StoredChunk::pack);
    }
}
