//! Takes a radio line down once it has been read, and brings up the next.

use crate::sim::actions::tug::cue_at_tug;
use crate::sim::prelude::*;

pub fn play_radio(sim: &mut Sim) {
    // A line that an edit has taken away is over at once.
    if sim.triggers.radio_since.is_some() && sim.radio().is_none_or(|(_, [shown, stays])| shown >= stays) {
        sim.triggers.radio.pop_front();
        sim.triggers.radio_since = None;
    }
    if sim.triggers.radio_since.is_none() && !sim.triggers.radio.is_empty() {
        sim.triggers.radio_since = Some(sim.now);
        cue_at_tug(sim, sim.tuning().cues.radio);
    }
}
