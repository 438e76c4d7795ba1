//! The magnet: rubble inside the proximity circle streams into the hold.

use super::Tug;
use crate::content::TILE_METRES;
use crate::math::{Ticks, flat};
use crate::sim::event::Outbox;
use crate::sim::{Factory, Origin, Progress, Rules};
use glam::Vec2;

/// The stream is shown and heard this often.
const CUE_TICKS: Ticks = 4;

pub(in crate::sim) fn gather(
    rules: Rules,
    tug: &Tug,
    factory: &mut Factory,
    origin: Origin,
    progress: &mut Progress,
    out: &mut Outbox,
) {
    let tuning = &rules.tuning.tug;
    let room = tuning.hold.saturating_sub(factory.hold_total());
    if room == 0 || !tug.is_exposed() {
        return;
    }
    // A heap covers its tile, so the circle need only reach the tile's edge.
    let gap = |tile| ((flat(origin.tile_centre(tile)) - tug.at).abs() - TILE_METRES / 2.0).max(Vec2::ZERO).length();
    let tiles = (tuning.proximity_radius / TILE_METRES) as u32 + 2;
    let heaps =
        factory.rubble_near(origin.tile_at(tug.at), tiles).filter(|(tile, ..)| gap(*tile) <= tuning.proximity_radius);
    let Some((tile, resource, _)) = heaps.min_by(|a, b| gap(a.0).total_cmp(&gap(b.0))) else { return };
    progress.gathered = progress.gathered.saturating_add(factory.load_hold(tile, resource, tuning.magnet.min(room)));
    if rules.now.is_every(CUE_TICKS, 0) {
        out.cue(rules.tuning.cues.magnet, origin.tile_centre(tile).with_y(1.0));
    }
}
