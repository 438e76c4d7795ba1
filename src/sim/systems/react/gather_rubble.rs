//! The magnet: rubble inside the proximity circle streams into the hold.

use crate::sim::prelude::*;

/// The stream is shown and heard this often.
const CUE_TICKS: Ticks = 4;

pub fn gather_rubble(
    rules: Rules,
    scene: &Scene,
    factory: &mut Factory,
    progress: &mut Progress,
    out: &mut StepOutput,
) {
    let (tuning, tug, origin) = (&rules.tuning.tug, scene.tug(), scene.origin);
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
