//! Puts the captive's cage near the tug if neither it nor its tower is anywhere, as after a change of content.

use crate::sim::actions::captive::new_cage;
use crate::sim::prelude::*;

/// A cage whose place is not known appears this far ahead of the tug.
const AHEAD_METRES: f32 = 24.0;

pub fn replace_lost_cage(rules: Rules, progress: &mut Progress, scene: &mut Scene, ring: &Ring, out: &mut StepOutput) {
    let is_captive = rules.scenario.captive.is_some() && !progress.rescued && progress.ended.is_none();
    if !is_captive || !rules.now.is_every(TICKS_PER_SECOND, 0) {
        return;
    }
    let exists = |id: Id| {
        scene.contains(id) || ring.stored.values().flat_map(|it| it.iter()).chain(&ring.queue).any(|it| it.id == id)
    };
    if progress.cage_tower.or(progress.cage).is_some_and(exists) {
        return;
    }
    let [low, high] = ring.limits(scene.origin);
    let at = (scene.tug().at + direction(scene.tug().heading) * AHEAD_METRES).clamp(low, high);
    if let Some(cage) = new_cage(rules, progress, scene, raised(at, 0.0)) {
        scene.changed.insert(cage.kind.home);
        scene.spawn(rules, cage, out);
    }
}
