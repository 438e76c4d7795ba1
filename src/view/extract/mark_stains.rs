//! Finds the stains on the floor of the resident chunks: soot where it is scorched, and dust where towers fell.

use crate::sim::Footprint;
use crate::view::{prelude::*, scenery::is_vast};

/// Above the floor's own marks, and below what lies on it.
const STAIN_METRES: f32 = 0.09;
const SOOT: Vec3 = Vec3::new(0.004, 0.003, 0.003);
const SOOT_OPACITY: f32 = 0.85;
const DUST: Vec3 = Vec3::new(0.085, 0.08, 0.1);
const DUST_OPACITY: f32 = 0.4;

pub fn mark_stains(stains: &mut Vec<Marking>, sim: &Sim) {
    let low = Tile { x: sim.resident().start() * CHUNK_TILES, z: 0 };
    let high = Tile { x: (sim.resident().end() + 1) * CHUNK_TILES - 1, z: CHUNK_TILES - 1 };
    stains.clear();
    if is_vast(sim) {
        return;
    }
    for (tile, scar) in sim.scars_within(Footprint { low, high }) {
        let mut rng = Rng::new(tile.x as u64, tile.z as u64, 0);
        let at = sim.origin().tile_centre(tile).with_y(STAIN_METRES) + raised(rng.in_square(), 0.0);
        let (colour, opacity) = if scar.is_scorched { (SOOT, SOOT_OPACITY) } else { (DUST, DUST_OPACITY) };
        let mark = Marking::new(MarkingKind::Stain, [at; 2], TILE_METRES * rng.between(2.0, 2.7), colour, opacity);
        stains.push(Marking { along: rng.angle(), ..mark });
    }
}
