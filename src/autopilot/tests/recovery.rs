//! A player who has thrown it all away can still light the beacon, with nothing but a player's commands.

use super::Autopilot;
use crate::math::flat;
use crate::sim::tests::{IDLE, shipped, with_pack};
use crate::sim::{BeaconEvent, BeaconStage, Command, Controls, Defeat, Event, Sim, Tile};
use glam::Vec2;

const MINUTE: u32 = 3600;

#[track_caller]
fn play_until(sim: &mut Sim, minutes: u32, done: impl Fn(&Sim) -> bool) {
    let (mut pilot, limit) = (Autopilot::default(), sim.now() + minutes * MINUTE);
    while !done(sim) {
        assert!(sim.now() < limit, "stuck at {:?}", sim.objective().map(|(objective, done)| (&objective.text, done)));
        sim.step(&pilot.decide(sim));
    }
    assert_eq!(sim.ledger_error(), 0);
}

fn fly_to(sim: &mut Sim, tile: Tile) {
    let way = |sim: &Sim| flat(sim.origin().tile_centre(tile)) - sim.tug().at;
    for _ in 0..MINUTE / 2 {
        if way(sim).length() > 4.0 {
            sim.fly(Controls { thrust: way(sim).normalize(), ..IDLE }, 1);
        }
    }
    sim.wait(60);
}

/// Takes what has drifted in to the Dock, by the magnet alone.
#[track_caller]
fn collect_until(sim: &mut Sim, dock: Tile, done: impl Fn(&Sim) -> bool) {
    while !done(sim) {
        assert!(sim.now().0 < 30 * MINUTE, "it has only {} scrap", sim.stock("scrap"));
        let heaps = sim.factory().rubble_near(dock, 64).filter(|(.., amount)| *amount >= 10).map(|(tile, ..)| tile);
        for tile in heaps.collect::<Vec<_>>().into_iter().chain([dock]) {
            fly_to(sim, tile);
        }
        sim.wait(300);
    }
}

fn is_lit(sim: &Sim) -> bool {
    !sim.lit_at().is_empty()
}

#[test]
fn after_losing_a_siege_and_then_demolishing_everything() {
    let mut sim = shipped("campaign", 3);
    play_until(&mut sim, 10, Sim::is_besieged);
    sim.step(&[Command::BuildView(false)]);
    let flee = Controls { thrust: Vec2::new(-1.0, 0.3), boost: true, ..Controls::default() };
    sim.until(flee, MINUTE, |sim| sim.events().contains(&Event::Beacon(BeaconEvent::Lost(Defeat::LeftPlaza))));

    let own = |sim: &Sim| -> Vec<_> {
        let buildings = sim.factory().buildings().filter(|it| sim.catalog()[it.prefab].is_buildable());
        buildings.map(|it| Command::Demolish(it.tile)).collect()
    };
    let demolitions = own(&sim);
    sim.step(&demolitions);
    assert!(demolitions.len() >= 5 && own(&sim).is_empty() && sim.stage() == BeaconStage::Ready);
    play_until(&mut sim, 12, is_lit);
}

#[test]
fn with_every_tower_gone_and_all_of_its_salvage_spent() {
    let mut sim = with_pack(
        r#"Chunk(id: "district.landing", patch: true, place: [(prefab: "dock", at: (-84, -4))]),
        Chunk(id: "plaza.first-light", patch: true, place: [(prefab: "beacon", at: (4, 4))]),
        Scenario(id: "test", extends: "campaign"),"#,
    );
    assert_eq!((sim.whole_towers(), sim.rubble(), sim.stock("scrap"), sim.stock("plate")), (0, 0, 0, 0));
    let dock = sim.jump_targets().next().unwrap().tile;
    collect_until(&mut sim, dock, |sim| sim.stock("scrap") >= 20);
    let smelter = Command::Place(sim.prefab("smelter"), Tile { z: dock.z + 3, ..dock }, 0);
    sim.step(&[Command::BuildView(true), smelter, Command::BuildView(false)]);
    collect_until(&mut sim, dock, |sim| sim.stock("plate") >= 150 && sim.stock("scrap") >= 450);

    // No more than the objectives ask for, and no help from the tug.
    let beacon = sim.beacon().unwrap().tile;
    fly_to(&mut sim, Tile { x: beacon.x - 3, ..beacon });
    let place = |prefab, x, z| Command::Place(sim.prefab(prefab), Tile { x: beacon.x + x, z: beacon.z + z }, 0);
    let defence = [place("armoury", 0, 3), place("turret", 3, 2), place("turret", 3, -2)];
    sim.step(&[&[Command::BuildView(true)], &defence[..], &[Command::BuildView(false)]].concat());
    sim.make_ready();
    assert_eq!((sim.hold_out(IDLE), sim.ledger_error()), (BeaconEvent::Lit(0), 0));
}
