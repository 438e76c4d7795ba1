//! Moves the first dark beacon from one stage to another.

use crate::content::BeaconState;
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
    sim.campaign.refunds.clear();
    sim.factory.set_ordered(std::iter::empty());
    announce(sim.setup.at(sim.now), &sim.scene, event, &mut sim.out);
    let state = match event {
        BeaconEvent::RanShort(_) => BeaconState::Dark,
        BeaconEvent::Feeding => BeaconState::Feeding,
        BeaconEvent::Ready => BeaconState::Ready,
        BeaconEvent::SiegeBegan => BeaconState::Siege,
        BeaconEvent::Lit(_) => BeaconState::Lit,
        _ => return,
    };
    if let Some((beacon, _)) = next_beacon(sim.rules(), &sim.factory) {
        sim.out.event(Event::Occurred { what: Occurrence::Beacon(state), at: beacon.top, chunk: beacon.tile.chunk() });
    }
}

/// What a failed attempt took goes back to the stores, so that failing cannot use up a sector's salvage.
pub fn refund_order(sim: &mut Sim) {
    let SimParts { rules, factory, campaign, .. } = sim.parts();
    let Some((beacon, _)) = next_beacon(rules, factory) else { return };
    for (id, amount) in std::mem::take(&mut campaign.refunds) {
        if let Some(resource) = ResourceId::named(rules.catalog, &id) {
            // Salvage goes back to where it is used, which may be sectors away.
            let user = rules.catalog[resource].heap.and_then(|_| factory.busiest_user(resource));
            factory::refund(factory, rules, user.unwrap_or(beacon).top, resource, amount.round() as u64);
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
