//! Takes a second's worth of the beacon's order in each second of the factory's clock, and lights the beacon when its
//! siege is won. The goods must come, and the factory must be making them.

use crate::sim::actions::beacon::enter_stage;
use crate::sim::actions::outcome::pass_objectives;
use crate::sim::actions::upgrades::refresh_rules;
use crate::sim::factory::ChainLink;
use crate::sim::prelude::*;

/// A feeding waits this long for its first goods, which may have far to come.
const FIRST_GOODS_SECONDS: f32 = 150.0;

/// While less than the first multiple of a link's rate is made, stores take it at the second. Any faster, and its
/// makers would work in bursts and waste salvage.
const SHORT_UNDER: f32 = 1.05;
const STORES_TAKE: f32 = 1.15;

pub fn feed_beacon(sim: &mut Sim) {
    if !sim.campaign.attempt.stage.is_consuming() || !sim.factory.now().is_every(TICKS_PER_SECOND, 0) {
        return;
    }
    let tier = sim.tier();
    let SimParts { rules, factory, campaign, .. } = sim.parts();
    let Some((beacon, id)) = next_beacon(rules, factory) else { return };
    let (attempt, sector, tuning) = (&mut campaign.attempt, &rules.catalog[id], &rules.tuning.beacon);
    let besieged = attempt.stage == BeaconStage::Siege;

    let makers = Makers::new(factory, rules.catalog, &rules.tuning.factory, tier);
    let chain = makers.chain(per_minute(&sector.order));
    let seconds = measured_seconds(rules);
    let is_short = |link: &&ChainLink| made_rate(factory, link.resource, seconds) < link.needed * SHORT_UNDER;
    let short = Vec::from_iter(
        chain.iter().filter(|link| link.maker.is_some() && !campaign.order_takes_stock).filter(is_short),
    );
    factory.set_ordered(short.iter().map(|link| (link.resource, (link.needed * STORES_TAKE / 60.0).ceil() as u32)));
    let slowest = slowest_link(rules, factory, chain.iter(), seconds).filter(|_| !campaign.order_takes_stock);
    let slowest = slowest.filter(|(_, share)| *share < 1.0 && attempt.clock >= tuning.measured_ticks());

    let due = Vec::from_iter(goods_due(&sector.order, attempt.clock));
    let delivered = factory::consume_order(factory, beacon.id, due.iter().copied());
    let is_starting = !besieged && attempt.clock == 0;
    if delivered.is_ok() {
        attempt.clock += TICKS_PER_SECOND;
        attempt.drained = if is_starting { 0.0 } else { attempt.drained };
        for ((resource, amount), good) in due.into_iter().zip(per_minute(&sector.order)) {
            let made = if campaign.order_takes_stock { 0.0 } else { made_rate(factory, resource, seconds) };
            for (resource, each) in refund_for(&makers, good, made) {
                *campaign.refunds.entry(rules.catalog[resource].id.clone()).or_default() += each * amount as f32;
            }
        }
    }
    let (short_of, drain) = match (delivered, slowest) {
        (Err(lacking), _) if is_starting => (Some(lacking), 1.0 / FIRST_GOODS_SECONDS),
        (Err(lacking), _) => (Some(lacking), 1.0 / tuning.grace),
        (Ok(()), Some((resource, share))) => (Some(resource), (1.0 - share) / tuning.bridges),
        (Ok(()), None) => (None, 0.0),
    };
    let recovers = if besieged && short_of.is_none() { tuning.recovers } else { 0.0 };
    attempt.drained = (attempt.drained + drain / rules.factor(|it| it.grace) - recovers).max(0.0);

    let is_over = attempt.clock >= if besieged { sector.siege } else { tuning.trial };
    match short_of {
        Some(it) if besieged && attempt.drained >= 1.0 => {
            enter_stage(sim, BeaconStage::Ready, BeaconEvent::Lost(Defeat::Starved(it)))
        }
        // A feeding must end at the full rate, or it would lead into a siege that cannot be won.
        Some(it) if !besieged && (is_over || attempt.drained >= 1.0) => {
            enter_stage(sim, BeaconStage::Dark, BeaconEvent::RanShort(it))
        }
        _ if is_over && besieged => light(sim, beacon),
        _ if is_over => enter_stage(sim, BeaconStage::Ready, BeaconEvent::Ready),
        _ => {}
    }
}

/// What comes back for one of a good that is ordered, and made, at some rates. As far as it is being made from
/// salvage it comes back as that, since the next attempt must make it again.
fn refund_for(makers: &Makers, (good, ordered): (ResourceId, f32), made: f32) -> Vec<(ResourceId, f32)> {
    let share = (made / ordered).min(1.0);
    let salvage = makers.chain([(good, share)]).into_iter().filter(|link| link.maker.is_none());
    let mut refunds = Vec::from_iter(salvage.map(|link| (link.resource, link.needed)));
    refunds.push((good, if refunds.is_empty() { 1.0 } else { 1.0 - share }));
    refunds
}

fn light(sim: &mut Sim, beacon: BuildingInfo) {
    let sector = sim.sectors().iter().position(|it| it.chunks.contains(&beacon.tile.chunk())).unwrap_or_default();
    enter_stage(sim, BeaconStage::Dark, BeaconEvent::Lit(sector));
    pass_objectives(sim, sim.rules().objectives.len());
    let SimParts { rules, scene, factory, alarm, campaign, progress, out, .. } = sim.parts();
    (*alarm, scene.tug_mut().hurt) = Default::default();
    factory::add_floor(factory, rules, beacon.id);
    scene.world.query_mut::<&Id>().with::<&Besieger>().into_iter().for_each(|id| out.damage(*id, Damage::Remove));
    out.cue(rules.tuning.cues.beacon_flash, scene.origin.tile_centre(beacon.tile));
    campaign.lit_at.push(rules.now);
    (campaign.reached, campaign.order_takes_stock, campaign.extra_reserve) = (false, false, 0.0);
    progress.start_objectives();
    if next_beacon(rules, factory).is_none() {
        progress.outcome = Outcome::Won;
        out.cue(rules.tuning.cues.won, scene.origin.tile_centre(beacon.tile));
    }
    refresh_rules(sim);
}
