//! Keeps the resident window round the tug.

use crate::sim::actions::teleport::centre_window;
use crate::sim::prelude::*;

pub fn follow_tug(sim: &mut Sim) {
    let x = sim.tug().at.x;
    let here = sim.origin().chunk_at(x);
    // The margin keeps a tug on a border from moving the window back and forth.
    if here != sim.origin().0 && x.abs() >= CHUNK_METRES / 2.0 + sim.tuning().streaming.margin {
        centre_window(sim, here);
    }
}
