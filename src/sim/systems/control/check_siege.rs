//! Notes that the tug has reached the first dark beacon, and ends a siege that is lost.

use crate::sim::actions::beacon::enter_stage;
use crate::sim::prelude::*;

pub fn check_siege(sim: &mut Sim) {
    let SimParts { rules, scene, factory, campaign, .. } = sim.parts();
    let Some((beacon, _)) = rules.beacon_sector.and_then(|_| next_beacon(rules, factory)) else { return };
    let depth = depth_in_plaza(scene.origin, &scene.tug(), &beacon);
    campaign.reached |= depth >= 0.0;
    let defeats = [
        (scene.tug().is_wrecked(), Defeat::Wrecked),
        (depth < -LEEWAY_METRES, Defeat::LeftPlaza),
        (campaign.attempt.drained >= 1.0, Defeat::Overrun),
    ];
    if let Some((_, defeat)) = defeats.into_iter().find(|(holds, _)| *holds && campaign.is_besieged()) {
        enter_stage(sim, BeaconStage::Ready, BeaconEvent::Lost(defeat));
    }
}
