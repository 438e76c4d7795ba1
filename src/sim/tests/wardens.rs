use super::*;

const SUPPLIED_SILO: &str = r#"(prefab: "silo", at: (116, 100)), (prefab: "depot", at: (116, 36))"#;
const EAGER_SILO: &str = r#"Prefab(id: "silo", patch: true, weapon: (alarm: 0, reload: 2)), Prefab(id: "missile", patch: true, charge: (damage: 0)),"#;
const EAGER_GUNSHIP: &str = r#"Prefab(id: "gunship", patch: true, weapon: (alarm: 0)),"#;

fn cues(sim: &Sim, events: &[Event], name: &str) -> usize {
    events
        .iter()
        .filter(|event| matches!(event, Event::Cue { effect, .. } if sim.catalog()[*effect].id == name))
        .count()
}

fn is_hurt(sim: &Sim) -> bool {
    sim.tug().hull < 100.0
}

#[test]
fn a_patrol_car_raises_the_alarm_while_it_sees_the_tug_and_it_falls_unseen() {
    let parked = r#"Prefab(id: "patrol-car", patch: true, mover: (speed: 0)),"#;
    let mut sim = arena(r#"(prefab: "patrol-car", at: (40, 0)), (prefab: "tower.kiosk", at: (20, 0))"#, parked);
    sim.wait(120);
    assert_eq!(sim.alarm(), 0.0, "the tower hides the tug");
    sim.put_tug(Vec2::new(40.0, 30.0));
    sim.wait(300);
    assert!((0.14..0.16).contains(&sim.alarm()));
    sim.put_tug(Vec2::new(-60.0, 0.0));
    sim.until(IDLE, 900, |sim| sim.alarm() == 0.0);
}

#[test]
fn a_patrol_car_keeps_to_the_streets() {
    let mut sim = arena(r#"(prefab: "patrol-car", at: (10, 64))"#, "");
    let mut streets = std::collections::BTreeSet::new();
    for _ in 0..120 {
        sim.wait(30);
        let at = sim.all("patrol-car", |car| flat(car.pose.at))[0];
        let off = (at - (at / 64.0).round() * 64.0).abs();
        assert!(off.min_element() < 3.0 && at.y.abs() < 128.0, "it is at {at}");
        streets.insert(if off.x < off.y {
            (0, (at.x / 64.0).round() as i32)
        } else {
            (1, (at.y / 64.0).round() as i32)
        });
    }
    assert!(streets.len() > 2);
}

#[test]
fn a_gunship_hits_a_tug_that_waits_and_misses_one_that_moves_at_its_signal() {
    let signalled = || {
        let mut sim = arena(r#"(prefab: "gunship", at: (40, 0))"#, EAGER_GUNSHIP);
        sim.until(IDLE, 600, |sim| sim.all("gunship", |it| it.aiming.is_some())[0]);
        sim
    };
    assert!(signalled().until(IDLE, 200, is_hurt) >= 60);
    let mut sim = signalled();
    sim.wait(55);
    sim.fly(Controls { thrust: Vec2::NEG_X, ..IDLE }, 10);
    sim.fly(Controls { thrust: Vec2::ONE, ..IDLE }, 100);
    assert!(!is_hurt(&sim));
}

#[test]
fn every_attack_is_signalled_a_second_or_more_ahead() {
    let catalog = arena("", "").catalog().clone();
    for prefab in &catalog.prefabs {
        let weapon = prefab.weapons(&catalog).map(|it| (it.signal, it.warning));
        let mine = prefab.charge.iter().filter(|it| it.trigger.is_some()).map(|it| (it.signal, it.fuse));
        for (signal, ticks) in weapon.chain(mine).chain(prefab.serpent.iter().map(|it| (it.signal, it.warning))) {
            assert!(signal.is_some() && ticks >= 60, "{}", prefab.id);
        }
    }
}

#[test]
fn the_torch_shoots_down_a_missile_and_a_gunship() {
    let mut sim = arena(r#"(prefab: "missile", at: (100, 0), height: 4, turn: 180)"#, "");
    sim.until(TORCH, 200, |sim| sim.count("missile") == 0);
    assert!(!is_hurt(&sim));
    let mut sim =
        arena(r#"(prefab: "gunship", at: (20, 0))"#, r#"Prefab(id: "gunship", patch: true, mover: (speed: 0)),"#);
    sim.fly(TORCH, 1);
    assert!(sim.tug().flame.unwrap().y > 10.0, "the flame finds its height");
    sim.until(TORCH, 70, |sim| sim.count("gunship") == 0);
}

#[test]
fn a_missile_knocks_a_hole_where_it_hits() {
    let level = r#"Prefab(id: "missile", patch: true, mover: (turn: 0)),"#;
    let mut sim = arena(
        r#"(prefab: "missile", at: (100, 0), height: 15, turn: 180), (prefab: "tower.flats", at: (50, 0))"#,
        level,
    );
    sim.until(IDLE, 200, |sim| sim.count("missile") == 0);
    let shares = sim.all("tower", |it| Vec::from_iter(it.cubes.iter().map(StackedCube::present_share)));
    assert!(matches!(shares[0][..], [1.0, 0.85..=1.0, 0.4..0.85, 0.85..=1.0, 1.0]), "{shares:?}");
}

#[test]
fn a_missile_homes_from_beyond_the_fog() {
    let mut sim = arena(SUPPLIED_SILO, r#"Prefab(id: "silo", patch: true, weapon: (alarm: 0)),"#);
    sim.put_tug(Vec2::new(-60.0, -30.0));
    sim.until(IDLE, 900, |sim| sim.count("missile") == 1);
    assert!(sim.all("missile", |it| flat(it.pose.at))[0].distance(sim.tug().at) > sim.fog());
    sim.until(IDLE, 600, is_hurt);
}

#[test]
fn a_silo_fires_while_its_depots_dots_arrive_and_goes_quiet_after_the_depot_falls() {
    let mut sim = arena(SUPPLIED_SILO, EAGER_SILO);
    let early = sim.wait(300);
    assert!(sim.factory().dots() > 0 && cues(&sim, &early, "missile-launch") == 0, "nothing has arrived yet");
    let supplied = sim.wait(900);
    assert!(cues(&sim, &supplied, "missile-launch") >= 2);

    sim.damage(sim.all("depot", |it| it.id)[0], Damage::Topple { lean: Vec2::NEG_Y, smashes: None });
    sim.until(IDLE, 600, |sim| sim.factory().dots() == 0);
    // What it has in hand lasts a few seconds more.
    sim.wait(420);
    let after = sim.wait(1200);
    assert_eq!(
        (sim.all("silo", |it| it.whole), cues(&sim, &after, "silo-signal"), cues(&sim, &after, "missile-launch")),
        (vec![true], 0, 0)
    );
    assert_eq!(sim.ledger_error(), 0);
}

#[test]
fn mines_and_drones_arm_when_near_chase_briefly_and_can_be_outrun() {
    for (prefab, near) in [("mine", 16.0), ("drone", 30.0)] {
        let armed = || {
            let mut sim = arena(&format!(r#"(prefab: "{prefab}", at: (-80, 0))"#), "");
            sim.wait(120);
            assert_eq!(sim.all(prefab, |it| (it.armed, it.pose.at.x)), [(false, -80.0)]);
            sim.put_tug(Vec2::new(near - 80.0, 0.0));
            sim.until(IDLE, 2, |sim| sim.all(prefab, |it| it.armed)[0]);
            sim
        };
        assert!(armed().until(IDLE, 200, is_hurt) > 45, "a {prefab} leaves time to react");
        let mut sim = armed();
        sim.wait(20);
        sim.until(RAM, 200, |sim| sim.count(prefab) == 0);
        assert!(!is_hurt(&sim));
    }
}

#[test]
fn reinforcements_come_from_beyond_the_fog() {
    let mut sim = shipped("rampage", 1);
    let mut known = sim.all("", |it| it.id);
    let mut arrivals = 0;
    while sim.progress().outcome == Outcome::Running {
        sim.wait(1);
        let wardens = sim.all("", |it| it.prefab.lookout.is_some().then_some((it.id, flat(it.pose.at))));
        for (id, at) in wardens.into_iter().flatten().filter(|(id, _)| !known.contains(id)).collect::<Vec<_>>() {
            assert!(at.distance(sim.tug().at) > sim.fog());
            known.push(id);
            arrivals += 1;
        }
    }
    assert!(arrivals >= 2);
}

#[test]
fn the_cage_holds_until_the_depots_are_down() {
    let mut sim = shipped("rampage", 3);
    let topple = Damage::Topple { lean: Vec2::ZERO, smashes: None };
    sim.damage(sim.progress.cage_tower.unwrap(), topple);
    let cage = sim.all("cage", |it| it.id)[0];
    for depot in sim.all("depot", |it| it.id) {
        sim.damage(cage, Damage::Destroy);
        assert_eq!(sim.all("cage", |it| it.health), [1.0]);
        sim.damage(depot, topple);
    }
    sim.damage(cage, Damage::Destroy);
    sim.until(IDLE, 60, |sim| sim.progress().outcome == Outcome::Won);
}

#[test]
fn build_view_carries_the_tug_out_of_harms_way_but_not_out_of_a_fight() {
    let mut sim = arena(r#"(prefab: "mine", at: (50, 0)), (prefab: "tower.flats", at: (30, 0))"#, "");
    sim.step(&[Command::BuildView(true)]);
    sim.fly(AHEAD, 70);
    assert!(sim.tug().at.x > 80.0 && !sim.all("mine", |it| it.armed)[0]);

    let mut sim = arena(r#"(prefab: "gunship", at: (40, 0))"#, EAGER_GUNSHIP);
    sim.until(IDLE, 600, is_hurt);
    sim.step(&[Command::BuildView(true)]);
    sim.fly(AHEAD, 60);
    assert_eq!(sim.tug().at, Vec2::ZERO);
}

/// An empty district in which the alarm, held at `alarm`, calls `prefab`.
fn calling(prefab: &str, alarm: f32, more: &str) -> Sim {
    with_pack(&format!(
        r#"Chunk(id: "test", kind: District, place: [(prefab: "floor.deck")]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "test", route: [(chunk: "test")],
            reinforcements: [(prefab: "{prefab}", alarm: {alarm}, every: 1, up_to: 1)],
            objectives: [(task: Topple, alarm: {alarm}, text: "Wait")]), {more}"#
    ))
}

#[test]
fn reinforcements_of_every_gait_attack_with_or_without_a_lookout_at_any_alarm() {
    let more = r#"
        Prefab(id: "slow-shot", extends: "bullet", mover: (speed: 30, lasts: 1)),
        Prefab(id: "slow-missile", extends: "missile", mover: (speed: 30, lasts: 2)),
        Prefab(id: "blind-gunship", height: 12, mover: (gait: Circle, speed: 30, radius: 20),
            weapon: (fires: "bullet", range: 40, warning: 0.2, reload: 1)),
        Prefab(id: "blind-car", height: 2, mover: (gait: Drive, speed: 30),
            weapon: (fires: "bullet", range: 40, warning: 0.2, reload: 1)),"#;
    let mut idle = Vec::new();
    for prefab in ["mine", "drone", "slow-shot", "slow-missile", "blind-gunship", "blind-car"] {
        for alarm in [0.1, 1.0] {
            let mut sim = calling(prefab, alarm, more);
            sim.wait(70);
            assert_eq!(sim.count(prefab), 1, "{prefab}");
            // Going to where the tug was is not enough.
            sim.put_tug(Vec2::new(64.0, 64.0));
            sim = sim.saved_and_loaded();
            let is_hit = |_| sim.wait(1).iter().any(|event| matches!(event, Event::Hurt { .. }));
            idle.extend((!(0..2400).any(is_hit)).then_some((prefab, alarm)));
        }
    }
    assert_eq!(idle, []);
}

#[test]
fn a_placed_mine_still_waits_while_mines_are_called() {
    let mut sim = calling("mine", 1.0, "");
    let (prefab, at) = (sim.prefab("mine"), Vec3::X * 60.0);
    sim.step(&[Command::Cheat(Cheat::Spawn { prefab, at, heading: 0.0, inert: false })]);
    sim.wait(120);
    assert_eq!(sim.all("mine", |it| it.pose.at.x), [60.0]);
}
