//! Takes a second's worth of the beacon's order in each second of the factory's clock, and lights the beacon when its
//! siege is won.

use crate::sim::actions::beacon::enter_stage;
use crate::sim::actions::upgrades::refresh_rules;
use crate::sim::prelude::*;

pub fn feed_beacon(sim: &mut Sim) {
    let SimParts { rules, factory, campaign, .. } = sim.parts();
    let attempt = &mut campaign.attempt;
    let is_consuming = matches!(attempt.stage, BeaconStage::Feeding | BeaconStage::Siege);
    if !is_consuming || !factory.now().is_every(TICKS_PER_SECOND, 0) {
        return;
    }

    let Some((beacon, id)) = next_beacon(rules, factory) else { return };
    let (sector, tuning, besieged) = (&rules.catalog[id], &rules.tuning.beacon, attempt.stage == BeaconStage::Siege);
    match factory::consume_order(factory, beacon.id, goods_due(&sector.order, attempt.clock)) {
        Ok(()) => {
            attempt.clock += TICKS_PER_SECOND;
            attempt.drained = (attempt.drained - if besieged { tuning.recovers } else { 0.0 }).max(0.0);
            if besieged && attempt.clock >= sector.siege {
                light(sim, beacon);
            } else if !besieged && attempt.clock >= tuning.trial {
                enter_stage(sim, BeaconStage::Ready, BeaconEvent::Ready);
            }
        }
        // Until the first goods come, there is nothing to lose.
        Err(_) if !besieged && attempt.clock == 0 => {}
        Err(lacking) => {
            attempt.drained += 1.0 / (tuning.grace * rules.difficulty.map_or(1.0, |it| it.grace));
            if attempt.drained >= 1.0 && besieged {
                enter_stage(sim, BeaconStage::Ready, BeaconEvent::Lost(Defeat::Starved(lacking)));
            } else if attempt.drained >= 1.0 {
                enter_stage(sim, BeaconStage::Dark, BeaconEvent::RanShort(lacking));
            }
        }
    }
}

fn light(sim: &mut Sim, beacon: BuildingInfo) {
    let sector = sim.sectors().iter().position(|it| it.chunks.contains(&beacon.tile.chunk())).unwrap_or_default();
    enter_stage(sim, BeaconStage::Dark, BeaconEvent::Lit(sector));
    let SimParts { rules, scene, factory, alarm, campaign, progress, out, .. } = sim.parts();
    (*alarm, scene.tug_mut().hurt) = Default::default();
    factory::add_floor(factory, rules, beacon.id);
    scene.world.query_mut::<&Id>().with::<&Besieger>().into_iter().for_each(|id| out.damage(*id, Damage::Remove));
    out.cue(rules.tuning.cues.beacon_flash, scene.origin.tile_centre(beacon.tile));
    campaign.lit_at.push(rules.now);
    campaign.reached = false;
    progress.start_objectives();
    if next_beacon(rules, factory).is_none() {
        progress.outcome = Outcome::Won;
        out.cue(rules.tuning.cues.won, scene.origin.tile_centre(beacon.tile));
    }
    refresh_rules(sim);
}
