//! The magnet: rubble inside the proximity circle streams into the hold.

use crate::sim::prelude::*;

/// The stream is shown and heard this often.
const CUE_TICKS: Ticks = 4;

pub fn gather_rubble(
    rules: Rules,
    scene: &mut Scene,
    factory: &mut Factory,
    progress: &mut Progress,
    out: &mut StepOutput,
) {
    let (tuning, origin) = (&rules.tuning.tug, scene.origin);
    for (tug, hold) in scene.world.query_mut::<(&Tug, &mut Hold)>() {
        let room = tuning.hold.saturating_sub(hold.total());
        if room == 0 || !tug.is_exposed() {
            continue;
        }
        // A heap covers its tile, so the circle need only reach the tile's edge.
        let gap = |tile| ((flat(origin.tile_centre(tile)) - tug.at).abs() - TILE_METRES / 2.0).max(Vec2::ZERO).length();
        let heaps = factory.rubble_near(origin.tile_at(tug.at), (tuning.proximity_radius / TILE_METRES) as u32 + 2);
        let heaps = heaps.filter(|(tile, ..)| gap(*tile) <= tuning.proximity_radius);
        let Some((tile, resource, _)) = heaps.min_by(|a, b| gap(a.0).total_cmp(&gap(b.0))) else { continue };
        let loaded = factory::load_hold(factory, hold, tile, resource, tuning.magnet.min(room));
        progress.gathered = progress.gathered.saturating_add(loaded);
        if rules.now.is_every(CUE_TICKS, 0) {
            out.cue(rules.tuning.cues.magnet, origin.tile_centre(tile).with_y(1.0));
        }
    }
}
