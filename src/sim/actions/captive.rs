//! The captive's cage, which appears when the tower that hides it goes, however that happens.

use crate::sim::prelude::*;

/// The cage to put in the place of a tower that has gone, if that tower hid it. It is in the tower's frame.
pub fn hidden_cage(rules: Rules, progress: &mut Progress, scene: &mut Scene, tower: &EntityData) -> Option<EntityData> {
    progress.cage_tower.filter(|cage_tower| *cage_tower == tower.id)?;
    let mut cage = new_cage(rules, progress, scene, tower.pose.at)?;
    cage.kind.home = tower.kind.home;
    Some(cage)
}

/// Spawns the `hidden_cage` of a tower that was resident.
pub fn reveal_cage(rules: Rules, progress: &mut Progress, scene: &mut Scene, tower: &EntityData, out: &mut StepOutput) {
    if let Some(cage) = hidden_cage(rules, progress, scene, tower) {
        scene.spawn(rules, cage, out);
    }
}

pub fn new_cage(rules: Rules, progress: &mut Progress, scene: &mut Scene, at: Vec3) -> Option<EntityData> {
    let captive = rules.scenario.captive?;
    let pose = Pose::upright(at + Vec3::Y * rules.catalog[captive].height, 0.0);
    let cage = scene.new_entity(rules, captive, pose, Vec3::ONE);
    (progress.cage_tower, progress.cage) = (None, Some(cage.id));
    Some(cage)
}
