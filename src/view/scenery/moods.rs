//! Notices when something that stands still, and changes without an event, has come to look different.

use super::block::{BlockKey, block_at};
use crate::content::When;
use crate::math::{Tick, Ticks};
use crate::sim::{Id, Sim};

/// Lamps that follow a restless thing's state, and the glow of a burning base, are brought up to date this often.
const REFRESH_TICKS: Ticks = 10;

#[derive(Default)]
pub struct Moods {
    taken: Option<Tick>,
    /// At the last look, and at the one before; sorted.
    looks: [Vec<(Id, u64, BlockKey)>; 2],
}

impl Moods {
    /// Adds the blocks in which a look has changed.
    pub fn notice(&mut self, sim: &Sim, stale: &mut Vec<BlockKey>) {
        if self.taken.is_some_and(|taken| sim.now().since(taken) < REFRESH_TICKS) {
            return;
        }
        self.taken = Some(sim.now());
        self.looks.swap(0, 1);
        let [now, before] = &mut self.looks;
        now.clear();
        sim.for_each_astir(
            |_, _| true,
            |thing| {
                let has_lamps = || thing.prefab.parts.iter().any(|part| part.lit != When::Always);
                if thing.motion.is_none() && (thing.fire.is_some() || has_lamps()) {
                    let glowing = thing.fire.map_or(0, |_| u64::from(sim.now().0) << 2);
                    let mood = glowing | u64::from(sim.is_active(thing)) << 1 | u64::from(thing.health < 0.5);
                    now.push((thing.id, mood, block_at(thing.pose.at)));
                }
            },
        );
        now.sort_unstable();
        for (these, others) in [(&*now, &*before), (&*before, &*now)] {
            stale.extend(these.iter().filter(|look| others.binary_search(look).is_err()).map(|(.., block)| *block));
        }
    }
}
