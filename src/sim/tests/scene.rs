//! The tug and the leviathan as entities, and the index of what moves.

use super::*;
use crate::sim::components::Collidable;
use std::collections::BTreeSet;

#[test]
fn the_tug_and_the_leviathan_are_entities_that_damage_cannot_despawn() {
    let mut sim = shipped("gauntlet", 1);
    sim.until(AHEAD, 900, |sim| sim.leviathan().is_some());
    for id in [Id::TUG, Id::LEVIATHAN] {
        for damage in [Damage::Destroy, Damage::Expire, Damage::Remove, Damage::Ignite] {
            sim.damage(id, damage);
        }
        assert!(sim.scene.has::<Renderable>(id));
    }
    assert!(sim.scene.has::<Tug>(Id::TUG) && sim.scene.has::<Leviathan>(Id::LEVIATHAN));
}

#[test]
fn the_index_of_moving_entities_finds_what_a_full_scan_finds() {
    for scenario in ["gauntlet", "rampage"] {
        let (mut sim, mut pilot, mut total) = (shipped(scenario, 2), crate::autopilot::Autopilot::default(), 0);
        for tick in 0..600 {
            sim.step(&pilot.decide(&sim));
            let (centre, radius, mut found) = (sim.tug().at + 20.0, (tick % 90) as f32, BTreeSet::new());
            sim.scene.for_each_moving_near(sim.catalog(), centre, radius, |it| _ = found.insert(it.id));
            let mut all = sim.scene.world.query::<(&Id, &Pose, &Collidable)>().with::<&Moving>();
            let near = all.iter().filter(|(_, pose, it)| flat(pose.at).distance(centre) <= radius + it.reach);
            assert_eq!(found, near.map(|(id, ..)| *id).collect(), "{scenario} at {tick}");
            total += found.len();
        }
        assert!(total > 100, "{scenario}");
    }
}
