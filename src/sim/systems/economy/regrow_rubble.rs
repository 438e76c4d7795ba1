//! Rubble regrows in every span, so that a player who has lost everything can start again. While a dark beacon shuts
//! off all spans, it regrows in that beacon's plaza.

use crate::sim::actions::rubble::material_of;
use crate::sim::prelude::*;

pub fn regrow_rubble(rules: Rules, ring: &Ring, factory: &mut Factory) {
    let tuning = &rules.tuning.factory;
    if !rules.scenario.building || !factory.now().is_every(tuning.drift_regrows, 0) {
        return;
    }
    let mut spans = (0..=ring.last_chunk()).filter(|chunk| ring.is_span(rules, *chunk)).peekable();
    let plaza = ring.last_open.filter(|_| spans.peek().is_none());
    for chunk in spans.chain(plaza) {
        let mut rng = Rng::new(rules.seed, chunk as u64, 1);
        for nth in 0..tuning.drifts.min(CHUNK_TILES.pow(2) as u32) {
            let [x, z] = [(); 2].map(|()| (rng.bits() % CHUNK_TILES as u64) as i32);
            let tile = Tile { x: chunk * CHUNK_TILES + x, z };
            let resource = material_of(rules, chunk).filter(|_| nth % 2 == 1).unwrap_or(tuning.drift);
            if factory.rubble_on(tile) < tuning.drift_size {
                factory::add_rubble(factory, tile, resource, 1);
            }
        }
    }
}
