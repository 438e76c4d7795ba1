//! Derives the rules in force: the tuning of the tug's sector, with its upgrades and the difficulty.

use crate::sim::prelude::*;

/// However many upgrades a pack stacks, together they multiply a number by this much at least, and at most.
const TOTAL_FACTOR: [f32; 2] = [0.05, 20.0];

/// Cruising stays under this share of a boost's speed.
const CRUISE_SHARE: f32 = 0.9;

/// Works out again all of `RuleSet` that follows from the state. It must be called whenever that would differ.
pub fn refresh_rules(sim: &mut Sim) {
    let Sim { setup, now, scene, ring, factory, progress, campaign, .. } = sim;
    let beacon = next_beacon(setup.at(*now), factory);
    let (catalog, scenario) = (&*setup.catalog, &setup.catalog[setup.scenario]);
    let (base, sector) = (&catalog[scenario.tuning], scenario.sector_at(scene.origin.0));
    let local = sector.and_then(|sector| catalog[sector].tuning).map_or(base, |tuning| &catalog[tuning]);
    // The factory runs the same wherever the tug is.
    let mut tuning = Tuning { factory: base.factory.clone(), logistics: base.logistics.clone(), ..local.clone() };
    let fitted = Vec::from_iter(catalog.upgrades.iter().filter(|it| campaign.fitted.contains(&it.id)));
    apply_upgrades(&mut tuning, &fitted);
    scene.physics.set_gravity(tuning.collapse.gravity);
    scene.set_appearance(catalog, Id::TUG, tuning.tug.prefab);
    let chosen = campaign.difficulty.as_deref().and_then(|id| DifficultyId::named(catalog, id));
    setup.difficulty = chosen.or(scenario.difficulty);
    (setup.tuning, setup.sector, setup.beacon_sector) = (tuning, sector, beacon.map(|(_, sector)| sector));
    ring.last_open = beacon.map(|(beacon, _)| beacon.tile.chunk().max(scene.origin.0));
    ring.first_open = first_open(scenario, progress.distance).min(scene.origin.0.max(0));
}

fn apply_upgrades(tuning: &mut Tuning, fitted: &[&Upgrade]) {
    let by = |factor: fn(&Upgrade) -> f32| {
        fitted.iter().fold(1.0, |total: f32, it| (total * factor(it)).clamp(TOTAL_FACTOR[0], TOTAL_FACTOR[1]))
    };
    let Tuning { tug, torch, tether, .. } = tuning;
    tug.hull *= by(|it| it.hull);
    tug.hold = (tug.hold as f32 * by(|it| it.hold)).ceil() as u32;
    tug.speed = (tug.speed * by(|it| it.speed)).min(tug.speed.max(tug.boost_speed * CRUISE_SHARE));
    tug.boost_lasts *= by(|it| it.boost);
    tug.boost_recharges /= by(|it| it.boost);
    tug.proximity_radius = (tug.proximity_radius * by(|it| it.magnet)).max(tug.hull_spacing + tug.hull_radius);
    tug.magnet = (tug.magnet as f32 * by(|it| it.magnet)).ceil() as u32;
    torch.range *= by(|it| it.torch_range);
    torch.damage *= by(|it| it.torch_damage);
    for number in [&mut tether.range, &mut tether.throw_damage, &mut tug.ram_damage] {
        *number *= by(|it| it.impact);
    }
}
