//! The first dark beacon: its order, its stages, and lighting it.

use super::{Attempt, BeaconNews, Defeat, Stage, outfit, siege};
use crate::content::{CHUNK_METRES, ResourceId, SectorId};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{BuildingInfo, Event, Factory, Origin, Outcome, Refusal, Rules, Sim, Tug};

/// The first dark beacon that is in a sector.
pub(super) fn in_hand(rules: Rules, factory: &Factory) -> Option<(BuildingInfo, SectorId)> {
    let dark = factory.landmarks(rules.catalog).filter(|(it, design)| it.level == 0 && design.beacon.is_some());
    let in_sectors = dark.filter_map(|(it, _)| Some((it, rules.scenario.sector_at(it.tile.chunk())?)));
    in_sectors.min_by_key(|(beacon, _)| beacon.tile)
}

/// How far the tug is inside a beacon's plaza, along the ring, in metres.
pub(super) fn depth_in_plaza(origin: Origin, tug: &Tug, beacon: &BuildingInfo) -> f32 {
    CHUNK_METRES / 2.0 - (tug.at.x - origin.centre_of(beacon.tile.chunk()).x).abs()
}

/// What an order of so many a minute takes in the second that starts at `clock`. Remainders carry.
pub(super) fn due(order: &[(ResourceId, u32)], clock: Ticks) -> impl Iterator<Item = (ResourceId, u32)> + Clone {
    let second = clock / TICKS_PER_SECOND % 60;
    order.iter().map(move |(resource, rate)| (*resource, rate * (second + 1) / 60 - rate * second / 60))
}

/// The player's one control of the beacon.
pub(super) fn press(sim: &mut Sim) -> Result<(), Refusal> {
    sim.beacon().filter(|beacon| beacon.in_plaza && !sim.tug.is_wrecked()).ok_or(Refusal::NoBeacon)?;
    match sim.campaign.attempt.stage {
        Stage::Dark => enter(sim, Stage::Feeding, BeaconNews::Feeding),
        Stage::Feeding => {
            give_order_back(sim);
            sim.campaign.attempt = Attempt::at(Stage::Dark);
        }
        Stage::Ready => enter(sim, Stage::Siege, BeaconNews::SiegeBegan),
        Stage::Siege => {}
    }
    Ok(())
}

/// What a failed attempt took goes back to the stores, so that failing cannot use up a sector's salvage.
fn give_order_back(Sim { setup, now, factory, campaign, .. }: &mut Sim) {
    let (rules, seconds) = (setup.at(*now), u64::from(campaign.attempt.clock / TICKS_PER_SECOND));
    let Some((beacon, sector)) = in_hand(rules, factory) else { return };
    for (resource, rate) in rules.catalog[sector].order.iter().copied() {
        factory.refund(rules, beacon.top, resource, u64::from(rate) * seconds / 60);
    }
}

pub(super) fn enter(sim: &mut Sim, stage: Stage, news: BeaconNews) {
    if matches!(news, BeaconNews::RanShort(_) | BeaconNews::Lost(_)) {
        give_order_back(sim);
    }
    if sim.campaign.is_besieged() {
        siege::mend_buildings(&mut sim.scene, &mut sim.ring, &sim.setup.catalog);
    }
    sim.campaign.attempt = Attempt::at(stage);
    announce(sim, news);
}

pub(super) fn announce(sim: &mut Sim, news: BeaconNews) {
    let (tuning, cues) = (&sim.setup.tuning, &sim.setup.tuning.cues);
    let effect = match news {
        BeaconNews::Feeding => cues.beacon_feed,
        BeaconNews::Ready | BeaconNews::HunterDrivenOff => cues.beacon_ready,
        BeaconNews::SiegeBegan => cues.siege,
        BeaconNews::Wave(_) => cues.wave,
        BeaconNews::RanShort(_) | BeaconNews::Lost(_) => cues.siege_lost,
        BeaconNews::Lit(_) => cues.beacon_lit,
    };
    // It is heard wherever the tug is.
    sim.out.cue(effect, sim.tug.position(tuning));
    sim.out.tell(Event::Beacon(news));
}

/// Takes a second's worth of the order, once in each second of the factory's clock.
pub(in crate::sim) fn feed(sim: &mut Sim) {
    let Sim { setup, now, factory, campaign, .. } = sim;
    let attempt = &mut campaign.attempt;
    if !matches!(attempt.stage, Stage::Feeding | Stage::Siege) || !factory.now().is_every(TICKS_PER_SECOND, 0) {
        return;
    }
    let rules = setup.at(*now);
    let Some((beacon, id)) = in_hand(rules, factory) else { return };
    let (sector, tuning, besieged) = (&rules.catalog[id], &rules.tuning.beacon, attempt.stage == Stage::Siege);
    match factory.use_order(beacon.id, due(&sector.order, attempt.clock)) {
        Ok(()) => {
            attempt.clock += TICKS_PER_SECOND;
            attempt.drained = (attempt.drained - if besieged { tuning.recovers } else { 0.0 }).max(0.0);
            if besieged && attempt.clock >= sector.siege {
                light(sim, beacon);
            } else if !besieged && attempt.clock >= tuning.trial {
                enter(sim, Stage::Ready, BeaconNews::Ready);
            }
        }
        // Until the first goods come, there is nothing to lose.
        Err(_) if !besieged && attempt.clock == 0 => {}
        Err(lacking) => {
            attempt.drained += 1.0 / (tuning.grace * rules.difficulty.map_or(1.0, |it| it.grace));
            if attempt.drained >= 1.0 && besieged {
                enter(sim, Stage::Ready, BeaconNews::Lost(Defeat::Starved(lacking)));
            } else if attempt.drained >= 1.0 {
                enter(sim, Stage::Dark, BeaconNews::RanShort(lacking));
            }
        }
    }
}

fn light(sim: &mut Sim, beacon: BuildingInfo) {
    let sector = sim.sectors().iter().position(|it| it.chunks.contains(&beacon.tile.chunk())).unwrap_or_default();
    enter(sim, Stage::Dark, BeaconNews::Lit(sector));
    (sim.alarm, sim.tug.hurt) = Default::default();
    let Sim { setup, now, scene, factory, campaign, progress, out, .. } = sim;
    let rules = setup.at(*now);
    factory.raise(rules, beacon.id);
    siege::burst_besiegers(scene, out);
    out.cue(rules.tuning.cues.beacon_flash, scene.origin.tile_centre(beacon.tile));
    campaign.lit_at.push(*now);
    campaign.reached = false;
    progress.start_objectives();
    if in_hand(rules, factory).is_none() {
        progress.outcome = Outcome::Won;
        out.cue(rules.tuning.cues.won, scene.origin.tile_centre(beacon.tile));
    }
    outfit::retune(sim);
}
