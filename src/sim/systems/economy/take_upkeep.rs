//! Lit beacons take their upkeep each second, and turn it into light each minute.

use crate::content::Goods;
use crate::sim::prelude::*;

/// `Upkeep::fed` counts this many steps for one minute of the upkeep at level 1.
const STEPS_PER_MINUTE: u64 = 60 * Upkeep::LEVEL as u64;

pub fn take_upkeep(sim: &mut Sim) {
    if !sim.factory.now().is_every(TICKS_PER_SECOND, 0) {
        return;
    }
    let tier = sim.tier();
    let SimParts { rules, factory, campaign, .. } = sim.parts();
    let beacons = beacons_with_upkeep(rules, factory);
    let top = rules.catalog[rules.scenario.tuning].beacon.top_level * Upkeep::LEVEL;
    for (beacon, sector) in &beacons {
        take_one_second(factory, beacon.id, &sector.upkeep, top, campaign.upkeep.entry(beacon.tile).or_default());
    }
    if beacons.is_empty() || !factory.now().is_every(60 * TICKS_PER_SECOND, 0) {
        return;
    }

    // A level counts only as far as the factory made it, with all beacons drawing on the same production.
    let makers = Makers::new(factory, rules.catalog, &rules.tuning.factory, tier);
    let rates = |(beacon, sector): &(BuildingInfo, &Sector)| {
        let level = campaign.upkeep[&beacon.tile].this_minute as f32 / STEPS_PER_MINUTE as f32;
        Vec::from_iter(sector.upkeep.iter().map(|(resource, rate)| (*resource, *rate as f32 * level)))
    };
    let together = makers.chain(beacons.iter().flat_map(rates));
    let slowest = Vec::from_iter(beacons.iter().map(|beacon| {
        let own = makers.chain(rates(beacon));
        let links = together.iter().filter(|link| own.iter().any(|it| it.resource == link.resource));
        slowest_link(rules, factory, links, 60).map_or(1.0, |(_, share)| share.min(1.0))
    }));
    for ((beacon, sector), share) in beacons.into_iter().zip(slowest) {
        let upkeep = campaign.upkeep.entry(beacon.tile).or_default();
        upkeep.level = ((std::mem::take(&mut upkeep.this_minute) / 60) as f32 * share) as u32;
        upkeep.best = upkeep.best.max(upkeep.level);
        let room = upkeep.cap(rules, sector).saturating_sub(upkeep.yielded);
        upkeep.yielded += room.min(u64::from(upkeep.level) * u64::from(sector.light));
    }
}

/// Takes the goods in their ratio, as far as the scarcest allows and up to the `top` level. Remainders carry.
fn take_one_second(factory: &mut Factory, beacon: Id, goods: &Goods, top: u32, upkeep: &mut Upkeep) {
    let (from, used_by) = (u64::from(upkeep.fed), |steps: u64, rate: u32| steps * u64::from(rate) / STEPS_PER_MINUTE);
    let reach = |&(resource, rate): &(ResourceId, u32)| {
        let total = used_by(from, rate) + u64::from(factory.input_held(beacon, resource));
        (total * STEPS_PER_MINUTE / u64::from(rate)).saturating_sub(from)
    };
    let steps = goods.iter().map(reach).fold(top.into(), u64::min);
    let due =
        goods.iter().map(|&(resource, rate)| (resource, (used_by(from + steps, rate) - used_by(from, rate)) as u32));
    if factory::consume_order(factory, beacon, due).is_ok() {
        upkeep.fed = ((from + steps) % STEPS_PER_MINUTE) as u32;
        upkeep.this_minute += steps as u32;
    }
}
