//! The captive's cage, which appears when the tower that hides it goes, however that happens.

use super::event::Outbox;
use super::ring::Ring;
use super::scene::{Id, Scene, Thing};
use super::{Progress, Rules, Tug};
use crate::math::{Pose, TICKS_PER_SECOND, direction, raised};
use glam::Vec3;

/// A cage whose place is not known appears this far ahead of the tug.
const AHEAD_METRES: f32 = 24.0;

/// The cage to put in the place of a tower that has gone, if that tower hid it. It is in the tower's frame.
pub(super) fn uncover(rules: Rules, progress: &mut Progress, scene: &mut Scene, tower: &Thing) -> Option<Thing> {
    progress.hideout.filter(|hideout| *hideout == tower.id)?;
    let mut cage = new_cage(rules, progress, scene, tower.pose.at)?;
    cage.kind.home = tower.kind.home;
    Some(cage)
}

/// As `uncover`, for a tower that was resident.
pub(super) fn uncover_here(rules: Rules, progress: &mut Progress, scene: &mut Scene, tower: &Thing, out: &mut Outbox) {
    if let Some(cage) = uncover(rules, progress, scene, tower) {
        scene.spawn(rules, cage, out);
    }
}

fn new_cage(rules: Rules, progress: &mut Progress, scene: &mut Scene, at: Vec3) -> Option<Thing> {
    let captive = rules.scenario.captive?;
    let cage =
        scene.new_thing(rules, captive, Pose::upright(at + Vec3::Y * rules.catalog[captive].height, 0.0), Vec3::ONE);
    (progress.hideout, progress.cage) = (None, Some(cage.id));
    Some(cage)
}

/// Puts the cage near the tug if neither it nor its tower is anywhere, as after a change of content.
pub(super) fn recover(
    rules: Rules,
    progress: &mut Progress,
    scene: &mut Scene,
    ring: &Ring,
    tug: &Tug,
    out: &mut Outbox,
) {
    let is_captive = rules.scenario.captive.is_some() && !progress.rescued && progress.ended.is_none();
    if !is_captive || !rules.now.is_every(TICKS_PER_SECOND, 0) {
        return;
    }
    let exists = |id: Id| scene.contains(id) || ring.stored.values().flatten().chain(&ring.queue).any(|it| it.id == id);
    if progress.hideout.or(progress.cage).is_some_and(exists) {
        return;
    }
    let [low, high] = ring.limits(scene.origin);
    let at = (tug.at + direction(tug.heading) * AHEAD_METRES).clamp(low, high);
    if let Some(cage) = new_cage(rules, progress, scene, raised(at, 0.0)) {
        scene.changed.insert(cage.kind.home);
        scene.spawn(rules, cage, out);
    }
}
