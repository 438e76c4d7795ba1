//! Keeps a ruin from being rebuilt beside a fire. It would catch again, and a dense base would burn for ever.

use crate::sim::prelude::*;

/// A ruin looks this often for a fire within this distance.
const FIRE_WATCH_TICKS: Ticks = 30;
const FIRE_WATCH_METRES: f32 = 44.0;

pub fn delay_rebuilding(rules: Rules, scene: &Scene, factory: &mut Factory) {
    let due = factory.ruins().filter(|id| rules.now.is_every(FIRE_WATCH_TICKS, id.0 as u32));
    let mut fires = scene.world.query::<&Pose>().with::<&Burning>();
    let mut is_near_fire = |id: &Id| {
        let Some(ruin) = scene.get::<Pose>(*id) else { return false };
        fires.iter().any(|fire| flat(fire.at - ruin.at).length() < FIRE_WATCH_METRES)
    };
    for id in due.filter(&mut is_near_fire).collect::<Vec<_>>() {
        factory::delay_rebuilding(factory, rules, id);
    }
}
