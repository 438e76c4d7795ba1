//! Plays the captive's call at intervals.

use crate::sim::prelude::*;

pub fn call_for_help(rules: Rules, progress: &Progress, scene: &Scene, out: &mut StepOutput) {
    let cage = rules.scenario.cage(rules.catalog).filter(|cage| rules.now.is_every(cage.every, 0));
    if let Some((cage, at)) = cage.zip(captive_position(progress, scene)) {
        out.cue(cage.call, at);
    }
}
