//! The end of a collapse: what has come to rest crumbles into rubble.

use crate::sim::prelude::*;

/// A section that never comes to rest crumbles after this many times the settling time.
const MAX_SETTLE_FACTOR: u32 = 16;
/// Neighbours crumble up to this long apart.
const STAGGER_TICKS: u64 = 15;

pub fn settle_sections(rules: Rules, world: &mut World, out: &mut StepOutput) {
    let settles = rules.tuning.collapse.settles;
    for (id, cube) in world.query_mut::<(&Id, &Cube)>().without::<&Burning>() {
        let is_overdue = rules.now.since(cube.woken) > settles.saturating_mul(MAX_SETTLE_FACTOR) && cube.resting == 0;
        if is_overdue || cube.resting >= settles + (id.0 * 7 % STAGGER_TICKS) as Ticks {
            out.damage(*id, Damage::Expire);
        }
    }
}
