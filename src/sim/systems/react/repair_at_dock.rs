//! Repairs a tug that is near a dock, and notes the dock as its place to respawn.

use crate::sim::prelude::*;

pub fn repair_at_dock(rules: Rules, scene: &mut Scene, factory: &Factory, campaign: &Campaign) {
    let (origin, tuning, reach) = (scene.origin, &rules.tuning.tug, rules.tuning.logistics.unload_reach);
    for tug in scene.world.query_mut::<&mut Tug>().into_iter().filter(|tug| !tug.is_wrecked()) {
        let here = origin.tile_at(tug.at);
        if let Some(dock) = docks(rules, factory, campaign).find(|dock| dock.tile.is_within(reach, here)) {
            tug.dock = Some(dock.id);
            tug.hull = (tug.hull + tuning.repair * TICK_SECONDS).min(tuning.hull);
        }
    }
}
