//! Repair at a dock, being wrecked, and coming back.

use super::Tug;
use crate::content::TILE_METRES;
use crate::math::{TICK_SECONDS, flat};
use crate::sim::event::Outbox;
use crate::sim::{Factory, Id, Origin, Rules, Tile};
use glam::Vec2;

/// `haven` is the one that the tug is near.
pub(in crate::sim) fn mend_or_wreck(
    rules: Rules,
    tug: &mut Tug,
    factory: &mut Factory,
    haven: Option<Id>,
    out: &mut Outbox,
) {
    let tuning = &rules.tuning.tug;
    if tug.is_wrecked() {
        return;
    }
    if tug.hull <= 0.0 {
        tug.wrecked = Some(rules.now);
        tug.build_view = false;
        factory.lose_hold();
        return out.cue(rules.catalog[tuning.prefab].death, tug.position(rules.tuning));
    }
    if haven.is_some() {
        tug.dock = haven;
        tug.hull = (tug.hull + tuning.repair * TICK_SECONDS).min(tuning.hull);
    }
}

/// Where the tug is set down beside a dock.
pub(in crate::sim) fn berth(origin: Origin, dock: Tile) -> Vec2 {
    let centre = flat(origin.tile_centre(dock));
    centre + Vec2::Y * TILE_METRES * if centre.y > 0.0 { -2.0 } else { 2.0 }
}

/// Brings a wreck back at its last dock, or at the start. True on the step that it does.
pub(in crate::sim) fn respawn(rules: Rules, tug: &mut Tug, factory: &Factory, origin: Origin) -> bool {
    let due = tug.wrecked.is_some_and(|at| rules.now.since(at) >= rules.tuning.tug.respawn);
    if !due || rules.scenario.contest.is_some() {
        return false;
    }
    let at = match tug.dock.and_then(|id| factory.building(id)) {
        Some(dock) => berth(origin, dock.tile),
        None => flat(origin.centre_of(rules.scenario.start_chunk as i32)) + rules.scenario.start,
    };
    *tug = Tug { dock: tug.dock, controls: tug.controls, ..Tug::new(rules.tuning, at) };
    true
}
