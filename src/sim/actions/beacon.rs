//! Moves the first dark beacon from one stage to another.

use crate::sim::prelude::*;

/// Starts a stage, and tells the player why.
pub fn enter_stage(sim: &mut Sim, stage: BeaconStage, event: BeaconEvent) {
    if matches!(event, BeaconEvent::RanShort(_) | BeaconEvent::Lost(_)) {
        refund_order(sim);
    }
    if sim.campaign.is_besieged() {
        repair_buildings(&mut sim.scene, &mut sim.ring, &sim.setup.catalog);
    }
    sim.campaign.attempt = BeaconAttempt::at(stage);
    sim.factory.set_ordered(std::iter::empty());
    announce(sim.setup.at(sim.now), &sim.scene, event, &mut sim.out);
}

/// What a failed attempt took goes back to the stores, so that failing cannot use up a sector's salvage. A good that
/// is made of salvage goes back as that salvage, since the next attempt must make it again.
pub fn refund_order(sim: &mut Sim) {
    let tier = sim.tier();
    let SimParts { rules, factory, campaign, .. } = sim.parts();
    let minutes = seconds(campaign.attempt.clock) / 60.0;
    let Some((beacon, sector)) = next_beacon(rules, factory) else { return };
    let makers = Makers::new(factory, rules.catalog, &rules.tuning.factory, tier);
    for good in per_minute(&rules.catalog[sector].order) {
        let found = makers.chain([good]).into_iter().filter(|link| link.maker.is_none());
        let mut refunds = Vec::from_iter(found.map(|link| (link.resource, link.needed)));
        refunds.extend(refunds.is_empty().then_some(good));
        for (resource, rate) in refunds {
            factory::refund(factory, rules, beacon.top, resource, (rate * minutes).round() as u64);
        }
    }
    factory.set_ordered(std::iter::empty());
}

pub fn announce(rules: Rules, scene: &Scene, event: BeaconEvent, out: &mut StepOutput) {
    let cues = &rules.tuning.cues;
    let effect = match event {
        BeaconEvent::Feeding => cues.beacon_feed,
        BeaconEvent::Ready | BeaconEvent::LeviathanDrivenOff => cues.beacon_ready,
        BeaconEvent::SiegeBegan => cues.siege,
        BeaconEvent::Wave(_) => cues.wave,
        BeaconEvent::RanShort(_) | BeaconEvent::Lost(_) => cues.siege_lost,
        BeaconEvent::Lit(_) => cues.beacon_lit,
    };
    // It is heard wherever the tug is.
    out.cue(effect, scene.tug().position(rules.tuning));
    out.event(Event::Beacon(event));
}

/// What is still standing at the end of a siege is repaired, whether its chunk is resident or not.
fn repair_buildings(scene: &mut Scene, ring: &mut Ring, catalog: &Catalog) {
    let is_own = |entity: &EntityData| entity.body.is_some() && catalog[entity.kind.prefab].is_players();
    // Editing a stored chunk may copy it, so those without a building are left alone.
    let stored =
        ring.stored.values_mut().filter(|entities| entities.iter().any(is_own)).flat_map(|entities| entities.edit());
    let unspawned = stored.chain(&mut ring.queue).filter(|entity| is_own(entity)).filter_map(|it| it.tower.as_mut());
    let bodies = scene.world.query_mut::<(&PrefabRef, &mut Tower)>().with::<&BuildingBody>().into_iter();
    let resident = bodies.filter(|(kind, _)| catalog[kind.prefab].is_players()).map(|(_, tower)| tower);
    for cube in resident.chain(unspawned).flat_map(|tower| &mut tower.cubes) {
        cube.health = catalog[cube.prefab].health.map(Health);
    }
}
