//! A beacon that is being fed throws out sparks, while the tug is there to catch them.

use crate::sim::prelude::*;

pub fn throw_sparks(rules: Rules, scene: &mut Scene, factory: &Factory, campaign: &Campaign, out: &mut StepOutput) {
    let Some(sparks) = &rules.tuning.beacon.sparks else { return };
    let is_due = campaign.attempt.stage == BeaconStage::Feeding && rules.now.is_every(sparks.every, 0);
    let Some((beacon, _)) = is_due.then(|| next_beacon(rules, factory)).flatten() else { return };
    let movers = scene.world.query_mut::<&PrefabRef>().with::<&Steering>().into_iter();
    let has_room = movers.filter(|kind| kind.prefab == sparks.prefab).count() < sparks.up_to as usize;
    if has_room && depth_in_plaza(scene.origin, &scene.tug(), &beacon) >= 0.0 {
        let at = scene.origin.tile_centre(beacon.tile).with_y(rules.tuning.tug.hover);
        let pose = Pose::upright(at, rules.rng(beacon.id).angle());
        let spark = scene.new_entity(rules, sparks.prefab, pose, Vec3::ONE);
        scene.spawn(rules, spark, out);
    }
}
