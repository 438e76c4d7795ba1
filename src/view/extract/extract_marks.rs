//! Adds rings round each tower that the cranes are to take down.

use crate::view::prelude::*;

pub fn extract_marks(list: &mut DrawList, sim: &Sim, palette: Palette) {
    for (tile, _) in sim.factory().marks().filter(|(tile, _)| sim.resident().contains(&tile.chunk())) {
        for centre in [0.5, 5.5, 10.5].map(|height| sim.origin().tile_centre(tile) + Vec3::Y * height) {
            polygon(list, centre, TILE_METRES, 16, 0.5, Signal::Fair.colour(palette) * 1.6);
        }
    }
}
