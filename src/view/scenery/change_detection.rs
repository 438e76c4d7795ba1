//! Polls the scenery that can change its appearance without an event: lamps that follow a state, and burning bases.

use super::block::{BlockKey, block_at};
use crate::view::prelude::*;

const POLL_TICKS: Ticks = 10;

#[derive(Default)]
pub struct ChangeDetector {
    polled: Option<Tick>,
    /// Each entity's state at the last poll, and at the one before; sorted.
    states: [Vec<(Id, u64, BlockKey)>; 2],
}

impl ChangeDetector {
    /// Adds to `dirty` the blocks in which a state has changed.
    pub fn detect(&mut self, sim: &Sim, dirty: &mut Vec<BlockKey>) {
        if self.polled.is_some_and(|polled| sim.now().since(polled) < POLL_TICKS) {
            return;
        }
        self.polled = Some(sim.now());
        self.states.swap(0, 1);
        let [now, before] = &mut self.states;
        now.clear();
        let mut query = sim.world().query::<EntityColumns>().with::<Or<&Dynamic, &Burning>>().without::<&Moving>();
        for entity in query.iter().map(|columns| sim.entity_view(columns)) {
            if entity.fire.is_some() || !entity.renderable.is_plain {
                // A fire's glow differs at every poll.
                let glow = entity.fire.map_or(0, |_| u64::from(sim.now().0) << 2);
                let state = glow | u64::from(sim.is_active(&entity)) << 1 | u64::from(entity.health < 0.5);
                now.push((entity.id, state, block_at(entity.pose.at)));
            }
        }
        now.sort_unstable();
        for (these, others) in [(&*now, &*before), (&*before, &*now)] {
            dirty.extend(these.iter().filter(|state| others.binary_search(state).is_err()).map(|(.., block)| *block));
        }
    }
}
