//! Each edit that a designer makes, as it shows on a world that is already running.

use super::super::*;
use crate::content::{Catalog, ChunkId, Pack, ResourceId};
use crate::sim::components::{Collidable, Gun, Health, Moving, PrefabRef, Steering, Tower};
use crate::sim::tests::{arena, shipped};
use crate::sim::{Cheat, Command, Id, RestoreError, Sim};
use std::sync::Arc;

const CRATE: &str = r#"Prefab(id: "box", collider: (size: (4, 4, 4)), health: 100, parts: [(size: (4, 4, 4))]),"#;
const BOX: &str = r#"(prefab: "box", at: (60, 40)),"#;
const FLATS: &str = r#"(prefab: "tower.flats", at: (60, -40)),"#;
const DOCK: &str = r#"(prefab: "dock", at: (-4, 52)),"#;

fn edit(sim: &Sim, place: &str, more: &str) -> Reloaded {
    sim.reloaded(arena(place, more).catalog().clone()).unwrap()
}

fn patched(sim: &Sim, patch: &str) -> Result<Reloaded, RestoreError> {
    sim.reloaded(Arc::new(Catalog::load(&[Pack::BuiltIn, Pack::Text(format!("[{patch}]"))]).unwrap()))
}

fn all(sim: &Sim, prefab: &str) -> Vec<Id> {
    let is_it = |id: &Id| sim.catalog()[sim.scene.get::<PrefabRef>(*id).unwrap().prefab].id == prefab;
    sim.scene.sorted_ids::<&PrefabRef>().into_iter().filter(is_it).collect()
}

#[test]
fn the_same_content_changes_nothing() {
    for scenario in ["campaign", "rampage", "gauntlet", "inferno"] {
        let mut sim = shipped(scenario, 3);
        sim.fly(crate::sim::tests::RAM, if scenario == "inferno" { 2 } else { 150 });
        let Reloaded { sim: after, kept } = patched(&sim, r#"Prefab(id: "aaa")"#).unwrap();
        let entities = |sim: &Sim| format!("{:#?}", sim.snapshot().entities);
        let difference = entities(&sim).lines().zip(entities(&after).lines()).position(|(a, b)| a != b);
        assert_eq!((difference, kept), (None, vec![]), "{scenario}");
        assert_eq!((after.tug().at, after.factory.counts()), (sim.tug().at, sim.factory.counts()));
    }
}

#[test]
fn a_sleeping_tower_is_stacked_again_even_of_other_cubes() {
    let tower = |cube: &str, count| {
        let stack = format!(r#"(cube: "{cube}", size: (7, 6, 7)),"#).repeat(count);
        format!(r#"Prefab(id: "{cube}", extends: "cube"), Prefab(id: "tower.flats", patch: true, stack: [{stack}]),"#)
    };
    let sim = arena(FLATS, &tower("old", 2));
    let (id, mut after) = (all(&sim, "tower.flats")[0], edit(&sim, FLATS, &tower("new", 7)).sim);
    let cubes = after.scene.get_mut::<Tower>(id).unwrap().cubes.clone();
    assert!(cubes.len() == 7 && cubes.iter().all(|cube| after.catalog()[cube.prefab].id == "new"));
    let line = [40.0, 80.0].map(|x| glam::Vec3::new(x, 38.0, -40.0));
    assert!(sim.clear_share(line, 0.0) == 1.0 && after.clear_share(line, 0.0) < 0.5);
}

#[test]
fn health_keeps_its_share_and_a_collider_its_new_size() {
    let mut sim = arena(BOX, CRATE);
    let id = all(&sim, "box")[0];
    sim.scene.set(id, Health(25.0));
    let after = edit(&sim, BOX, r#"Prefab(id: "box", collider: (size: (40, 4, 4)), health: 400),"#).sim;
    assert_eq!(after.scene.get::<Health>(id).unwrap().0, 100.0);
    assert!(after.scene.get::<Collidable>(id).unwrap().reach > 20.0);
    let bare = edit(&after, BOX, r#"Prefab(id: "box"),"#).sim;
    assert!(!bare.scene.has::<Health>(id) && !bare.scene.has::<Collidable>(id));
}

#[test]
fn a_behaviour_that_is_added_starts_and_one_that_is_removed_stops() {
    let sim = arena(BOX, CRATE);
    let id = all(&sim, "box")[0];
    let mut armed = edit(&sim, BOX, r#"Prefab(id: "box", extends: "gunship"),"#).sim;
    let at = |sim: &Sim| sim.scene.get::<crate::math::Pose>(id).unwrap().at;
    armed.wait(60);
    assert!(crate::math::flat(at(&armed) - at(&sim)).length() > 3.0 && at(&armed).y > 15.0);
    assert!(armed.scene.has::<Gun>(id));
    let mut still = edit(&armed, BOX, CRATE).sim;
    let stopped = at(&still);
    still.wait(30);
    assert!(at(&still) == stopped && !still.scene.has::<Steering>(id) && !still.scene.has::<Moving>(id));
    assert!(!still.scene.has::<Gun>(id));
}

#[test]
fn an_untouched_chunk_is_laid_out_again_round_its_dock_and_may_drop_an_id() {
    let sim = arena(&[DOCK, BOX].concat(), CRATE);
    let Reloaded { sim: after, kept } = edit(&sim, &[DOCK, FLATS].concat(), "");
    assert_eq!((all(&after, "tower.flats").len(), all(&after, "dock"), kept), (1, all(&sim, "dock"), vec![]));
    assert_eq!(after.entity_counts()[0], sim.entity_counts()[0]);
}

#[test]
fn a_changed_chunk_is_kept_until_it_is_reset() {
    let mut sim = arena(&[BOX, FLATS].concat(), CRATE);
    sim.step(&[Command::Cheat(Cheat::Destroy(all(&sim, "box")[0]))]);
    let Reloaded { sim: after, kept } = edit(&sim, BOX, CRATE);
    assert_eq!((all(&after, "tower.flats").len(), all(&after, "box").len(), kept), (1, 0, vec![0]));
    let reset = after.with_chunk_reset(0).unwrap();
    assert_eq!((all(&reset, "tower.flats").len(), all(&reset, "box").len()), (0, 1));
}

#[test]
fn a_far_chunk_that_only_waits_with_its_buildings_follows_its_file() {
    let world = |place: &str| {
        crate::sim::tests::with_pack(&format!(
            r#"Chunk(id: "far", extends: "plaza", place: [{place}]), Scenario(id: "test", name: "Test", tuning: "standard",
            outskirts: "plaza", route: [(chunk: "plaza", count: 6), (chunk: "far")], stock: {{"plate": 50}})"#
        ))
    };
    let moved = world(&[r#"(prefab: "dock", at: (20, 20)),"#, FLATS].concat());
    let mut sim = world(DOCK).reloaded(moved.catalog().clone()).unwrap().sim;
    sim.step(&[Command::Cheat(Cheat::Jump(6))]);
    crate::schedule::tick_factory(&mut sim, 1200, |_| {});
    let tiles = |sim: &Sim| Vec::from_iter(sim.factory.buildings().map(|it| it.tile));
    assert_eq!((tiles(&sim), all(&sim, "dock").len(), all(&sim, "tower.flats").len()), (tiles(&moved), 1, 1));
    let plate = |sim: &Sim| sim.factory.stock(ResourceId::named(sim.catalog(), "plate").unwrap());
    assert_eq!((plate(&sim), plate(&moved)), (50, 50));
    assert_eq!(sim.ledger_error(), 0);
}

#[test]
fn the_captive_is_still_hidden_after_a_reset() {
    let sim = shipped("rampage", 1);
    let reset = sim.with_chunk_reset(0).unwrap();
    let at = |sim: &Sim| sim.scene.get::<crate::math::Pose>(sim.progress.cage_tower.unwrap()).unwrap().at;
    assert_eq!((at(&reset), reset.entity_counts()), (at(&sim), sim.entity_counts()));
}

#[test]
fn a_chunk_is_tried_at_the_end_of_the_route_and_the_factory_stays() {
    let sim = shipped("campaign", 1);
    let id = ChunkId::named(sim.catalog(), "district.lockup").unwrap();
    let tried = sim.with_chunk_appended(id).unwrap().with_chunk_appended(id).unwrap();
    assert_eq!(
        (tried.origin().0 as usize, &tried.chunk_at(tried.tug().at.x).id[..]),
        (sim.route().len(), "district.lockup")
    );
    assert!(tried.factory.counts()[0] == sim.factory.counts()[0] && !all(&tried, "depot").is_empty());
}
