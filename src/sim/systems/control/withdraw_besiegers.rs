//! After a lost siege, its wardens leave down the ring, and are removed once the fog hides them.

use crate::sim::actions::wardens::{AIM_METRES, BEYOND_FOG_METRES};
use crate::sim::prelude::*;

pub fn withdraw_besiegers(rules: Rules, scene: &mut Scene, ring: &Ring, campaign: &Campaign, out: &mut StepOutput) {
    if rules.beacon_sector.is_none() || campaign.is_besieged() {
        return;
    }
    let (tug, mut hidden) = (scene.tug().at, Vec::new());
    let away = SiegeTarget::Place(scene.origin.spot(Vec3::new(-CHUNK_METRES * 8.0, AIM_METRES, 0.0)));
    for (id, pose, besieger) in scene.world.query_mut::<(&Id, &Pose, &mut Besieger)>() {
        besieger.0 = away;
        hidden.extend((flat(pose.at).distance(tug) > ring.fog + BEYOND_FOG_METRES).then_some(*id));
    }
    scene.discard_all(hidden, out);
}
