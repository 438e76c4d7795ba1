use super::*;

/// A ball of 2 m radius on the tug's plane, which hurts.
const BUOY: &str = r#"Prefab(id: "buoy", height: 4, collider: (shape: Ball, size: (4, 4, 4)), hazard: (damage: 10)),"#;

fn near_misses(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Scored { reason: ScoreReason::NearMiss, .. })).count()
}

/// Flies past a buoy that is placed by `how`, and returns the hull lost and the near misses.
fn pass(how: &str) -> (f32, usize) {
    let mut sim = arena(&format!(r#"(prefab: "buoy", {how})"#), BUOY);
    let events = sim.fly(AHEAD, 200);
    (sim.tuning().tug.hull - sim.tug().hull, near_misses(&events))
}

#[test]
fn it_cruises_boosts_to_fifty_and_coasts_to_a_stop() {
    let mut sim = arena("", "");
    sim.put_tug(Vec2::new(-120.0, 0.0));
    sim.fly(AHEAD, 1);
    assert!(sim.tug().velocity.x < 5.0, "it has inertia");
    sim.fly(AHEAD, 89);
    assert!((sim.tug().velocity.x - 28.0).abs() < 0.2);
    sim.fly(RAM, 90);
    assert!((sim.tug().velocity.x - 50.0).abs() < 0.2 && sim.tug().charge < 0.5);
    sim.wait(240);
    assert!(sim.tug().velocity.length() < 0.1 && sim.tug().charge == 1.0);
}

#[test]
fn a_hit_costs_hull_a_graze_of_the_large_circle_is_a_near_miss_and_beyond_it_is_nothing() {
    // The hull reaches 1.7 m to the side, and the proximity circle 8 m.
    let (lost, misses) = pass("at: (50, 3.5)");
    assert!(lost > 0.0 && misses == 0);
    assert_eq!(pass("at: (50, 3.9)"), (0.0, 1));
    assert_eq!(pass("at: (50, 9.8)"), (0.0, 1));
    assert_eq!(pass("at: (50, 10.2)"), (0.0, 0));
}

#[test]
fn the_hull_is_three_circles_along_the_heading() {
    let touched = |at: &str| {
        let mut sim = arena(&format!(r#"(prefab: "buoy", at: {at})"#), BUOY);
        sim.wait(1);
        sim.tug().hull < 100.0
    };
    assert!(touched("(5.1, 0)") && touched("(-5.1, 0)") && touched("(0, 3.6)"));
    assert!(!touched("(5.5, 0)") && !touched("(0, 5.1)"));
}

#[test]
fn only_what_touches_the_large_circle_is_tested_against_the_hull() {
    // Content may not let the hull poke out of the circle, so the catalog is altered after it is checked.
    let mut sim = arena(r#"(prefab: "buoy", at: (5.1, 0))"#, BUOY);
    sim.setup.tuning.tug.proximity_radius = 3.0;
    sim.wait(1);
    assert_eq!(sim.tug().hull, 100.0);
}

#[test]
fn the_circles_reach_from_the_ground_to_six_metres() {
    assert!(pass("at: (50, 0), height: 3.5").0 > 0.0, "its underside is at 5.5 m");
    assert_eq!(pass("at: (50, 0), height: 4.1"), (0.0, 0), "its underside is at 6.1 m");
    assert!(pass("at: (50, 0), height: -5.5").0 > 0.0, "its top is at 0.5 m");
    assert_eq!(pass("at: (50, 0), height: -6.1"), (0.0, 0));
}

#[test]
fn a_near_miss_charges_the_boost() {
    let charge_after = |z: f32| {
        let mut sim = arena(&format!(r#"(prefab: "buoy", at: (40, {z}))"#), BUOY);
        sim.fly(RAM, 90);
        sim.tug().charge
    };
    assert!((charge_after(6.0) - charge_after(40.0) - 0.14).abs() < 0.001);
}

#[test]
fn what_is_not_collidable_is_never_tested() {
    assert_eq!(pass("at: (50, 0), collidable: false"), (0.0, 0));
    let ghosts =
        r#"(prefab: "tower.flats", at: (20, 0), collidable: false), (prefab: "mine", at: (40, 0), collidable: false)"#;
    let mut sim = arena(ghosts, "");
    sim.fly(Controls { torch: true, tether: true, ..RAM }, 150);
    assert!(sim.tug().at.x > 100.0);
    assert_eq!((sim.whole_towers(), sim.count("mine"), sim.entity_counts()[3], sim.tug().hull), (1, 1, 0, 100.0));
}

#[test]
fn it_lifts_itself_over_the_players_buildings() {
    let mut sim = arena(r#"(prefab: "smelter", at: (44, 4), level: 3)"#, "");
    sim.put_tug(Vec2::new(0.0, 4.0));
    sim.until(AHEAD, 200, |sim| sim.tug().at.x >= 44.0);
    let top = sim.origin().point(sim.factory().buildings().next().unwrap().top).y;
    assert!(sim.tug().position(sim.tuning()).y > top && sim.tug().velocity.x > 27.0);
    sim.fly(AHEAD, 120);
    assert_eq!(sim.tug().lift, 0.0);
}

#[test]
fn the_magnet_takes_what_is_in_the_circle_until_the_hold_is_full_and_a_store_unloads_it() {
    let mut sim = arena(r#"(prefab: "dock", at: (100, 4))"#, "");
    let scrap = sim.resource("scrap");
    sim.add_rubble(sim.origin().tile_at(Vec2::new(4.0, 4.0)), scrap, 230);
    sim.add_rubble(sim.origin().tile_at(Vec2::new(4.0, 20.0)), scrap, 5);
    sim.wait(100);
    assert_eq!(sim.hold().amount(scrap), 100);
    sim.wait(300);
    assert_eq!((sim.hold().amount(scrap), sim.rubble()), (200, 35));
    sim.put_tug(Vec2::new(80.0, 4.0));
    sim.wait(500);
    assert_eq!((sim.hold().amount(scrap), sim.factory().stock(scrap)), (0, 200));
}

#[test]
fn a_thrown_asteroid_wakes_a_shell_and_a_held_one_does_not_hurt() {
    let mut sim = arena(r#"(prefab: "asteroid", at: (0, 20)), (prefab: "tower.flats", at: (80, 0))"#, "");
    sim.fly(Controls { tether: true, aim: Vec2::new(20.0, 0.0), ..IDLE }, 90);
    let held = sim.all("asteroid", |it| flat(it.pose.at))[0];
    assert!(held.distance(Vec2::new(13.0, 0.0)) < 1.0, "it swings to where the player points, but is at {held}");
    let events = sim.fly(Controls { aim: Vec2::new(20.0, 0.0), ..IDLE }, 90);
    assert_eq!((count_events(&events, Event::TowerWoken), sim.count("asteroid"), sim.tug().hull), (1, 0, 100.0));
}

#[test]
fn a_throw_finds_a_gunships_height() {
    let hovering = r#"Prefab(id: "gunship", patch: true, mover: (speed: 0), weapon: (range: 1)),"#;
    for load in ["patrol-car", "mine", "asteroid"] {
        let mut sim = arena(&format!(r#"(prefab: "{load}", at: (0, 20)), (prefab: "gunship", at: (60, 3))"#), hovering);
        sim.fly(Controls { tether: true, aim: Vec2::new(15.0, 0.0), ..IDLE }, 60);
        sim.fly(Controls { aim: Vec2::new(15.0, 0.0), ..IDLE }, 90);
        assert_eq!(sim.count(load), 0);
        assert!(sim.all("gunship", |it| it.health < 0.6).into_iter().all(|hurt| hurt), "a thrown {load} missed");
    }
}

#[test]
fn a_thrown_cube_fells_a_tower() {
    let mut sim = arena(r#"(prefab: "tower.kiosk", at: (0, 24)), (prefab: "tower.flats", at: (70, 0))"#, "");
    sim.loosen(sim.all("tower.kiosk", |it| it.id)[0]);
    sim.fly(Controls { tether: true, aim: Vec2::new(20.0, 0.0), ..IDLE }, 120);
    assert_eq!(sim.whole_towers(), 1);
    sim.until(Controls { aim: Vec2::new(20.0, 0.0), ..IDLE }, 120, |sim| sim.whole_towers() == 0);
}

#[test]
fn a_wreck_loses_its_cargo_and_returns_to_the_last_dock() {
    let mut sim = arena(r#"(prefab: "dock", at: (-100, -100)), (prefab: "dock", at: (100, 100))"#, "");
    sim.put_tug(Vec2::new(90.0, 90.0));
    sim.wait(1);
    sim.put_tug(Vec2::ZERO);
    sim.add_rubble(sim.origin().tile_at(Vec2::ZERO), sim.resource("scrap"), 30);
    sim.wait(40);
    assert_eq!(sim.hold().total(), 30);
    sim.scene.tug_mut().hull = 0.0;
    sim.until(IDLE, 200, |sim| sim.events().contains(&Event::Jumped));
    assert!(sim.tug().at.distance(Vec2::splat(100.0)) < 20.0);
    assert_eq!((sim.tug().hull, sim.hold().total(), sim.ledger_error()), (100.0, 0, 0));
    assert_eq!(sim.progress().outcome, Outcome::Running);
}

#[test]
fn no_command_gives_more_than_a_stick_can() {
    let mut sim = arena("", "");
    sim.fly(Controls { thrust: Vec2::new(1e6, 0.0), ..IDLE }, 90);
    assert!(sim.tug().velocity.x <= 28.0);
    sim.fly(Controls { thrust: Vec2::NAN, aim: Vec2::INFINITY, torch: true, tether: true, boost: true }, 10);
    assert!(sim.tug().at.is_finite() && sim.tug().flame.unwrap().is_finite());
    let far = Tile { x: i32::MAX, z: i32::MIN };
    sim.step(&[
        Command::BuildView(true),
        Command::Place(PrefabId(u16::MAX), far, 0),
        Command::Place(sim.prefab("smelter"), far, 0),
        Command::Demolish(far),
    ]);
    assert_eq!(sim.factory().counts(), [0, 0]);
}

#[test]
fn the_magnet_takes_the_rubble_under_a_still_tug_however_it_left_build_view() {
    for (pan_ticks, is_paused) in [(0, false), (0, true), (40, false), (40, true), (130, false), (130, true)] {
        let mut sim = yard(&[], r#"route: [(chunk: "test"), (chunk: "plaza")]"#, "");
        let (scrap, kind) = (sim.resource("scrap"), if is_paused { StepKind::Paused } else { StepKind::Full });
        let step =
            |sim: &mut Sim, commands: &[Command]| crate::schedule::tick(sim, kind, commands, &mut Default::default());
        (0..pan_ticks).for_each(|_| step(&mut sim, &[Command::Pilot(Id::TUG, AHEAD)]));
        (0..30).for_each(|_| step(&mut sim, &[Command::Pilot(Id::TUG, IDLE)]));
        let under = sim.origin().tile_at(sim.tug().at);
        sim.add_rubble(under, scrap, 20);
        step(&mut sim, &[Command::BuildView(false)]);
        sim.wait(30);
        assert_eq!(sim.hold().amount(scrap), 20, "after {pan_ticks} ticks of panning, paused: {is_paused}");
    }
}
