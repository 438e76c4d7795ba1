//! Moves each tug by its velocity, within the open part of the ring.

use crate::sim::prelude::*;

/// In build view it stops this far from the middle of its chunk, short of an unlit span.
const EDGE_METRES: f32 = CHUNK_METRES / 2.0 - 1.0;

/// A pause holds a tug that is flying, but build view still pans.
pub fn move_tug(rules: Rules, scene: &mut Scene, ring: &Ring, kind: StepKind) {
    let origin = scene.origin;
    for tug in scene.world.query_mut::<&mut Tug>().into_iter().filter(|tug| tug.carried || kind == StepKind::Full) {
        let (here, [mut low, mut high]) = (origin.chunk_at(tug.at.x), ring.limits(origin));
        if tug.carried && ring.is_dark_span(rules, here - 1) {
            low.x = low.x.max(origin.centre_of(here).x - EDGE_METRES);
        }
        if tug.carried && ring.is_dark_span(rules, here + 1) {
            high.x = high.x.min(origin.centre_of(here).x + EDGE_METRES);
        }
        let free = tug.at + tug.velocity * TICK_SECONDS;
        tug.at = free.clamp(low, high);
        tug.velocity = Vec2::select(free.cmpeq(tug.at), tug.velocity, Vec2::ZERO);
    }
}
