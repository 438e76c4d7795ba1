use super::*;

#[test]
fn one_seed_gives_one_hash_and_another_gives_another() {
    let play = |seed| {
        let mut sim = shipped("campaign", seed);
        sim.fly(Controls { torch: true, ..RAM }, 400);
        assert!(sim.progress().towers_felled > 0);
        (sim.state_hash(), sim.all("", |it| it.pose))
    };
    let (first, again, other) = (play(1), play(1), play(2));
    assert!(first == again && first.0 != other.0 && first.1 != other.1);
}

#[test]
fn changing_any_one_stock_shipment_pose_or_fire_changes_the_hash() {
    let place = r#"(prefab: "ore-drill", at: (4, 44)), (prefab: "furnace", at: (60, 44)), (prefab: "ice-drill", at: (4, 60)), (prefab: "tower.flats", at: (20, 0))"#;
    let mut sim = arena(place, "");
    sim.fly(TORCH, 200);
    let changes: [fn(&mut Snapshot); 6] = [
        |it| it.factory.buildings[2].ports[0].2.held += 1,
        |it| it.factory.shipments[0].4 += 1,
        |it| it.factory.shipments[0].1 += 1,
        |it| it.entities.last_mut().unwrap().pose.at.x += 0.001,
        |it| it.entities.iter_mut().find_map(|entity| entity.burning.as_mut()).unwrap().until.0 += 1,
        |it| it.tug.at.y += 0.001,
    ];
    assert_eq!(sim.saved_and_loaded().state_hash(), sim.state_hash());
    for (nth, change) in changes.into_iter().enumerate() {
        let mut snapshot = sim.snapshot();
        change(&mut snapshot);
        assert_ne!(
            Sim::restore(sim.catalog().clone(), snapshot).unwrap().state_hash(),
            sim.state_hash(),
            "change {nth}"
        );
    }
}

#[test]
fn the_foundry_restored_after_600_ticks_hashes_as_one_that_ran_1200() {
    let mut straight = shipped("foundry", 1);
    straight.wait(600);
    let mut resumed = straight.saved_and_loaded();
    let halfway = straight.state_hash();
    straight.wait(600);
    resumed.wait(600);
    assert!(resumed.state_hash() == straight.state_hash() && halfway != straight.state_hash());
}

#[test]
fn a_load_on_every_tick_changes_nothing() {
    let mut most_awake = 0;
    for (scenario, ticks) in [("gauntlet", 900), ("rampage", 420)] {
        let (mut straight, mut resumed) = (shipped(scenario, 5), shipped(scenario, 5));
        let mut pilot = crate::autopilot::Autopilot::default();
        for _ in 0..ticks {
            let commands = pilot.decide(&straight);
            straight.step(&commands);
            resumed.step(&commands);
            resumed = resumed.saved_and_loaded();
            most_awake = most_awake.max(straight.awake_cubes());
        }
        assert!(scenario != "gauntlet" || (straight.origin().0 >= 2 && straight.leviathan().is_some()));
        assert_eq!(resumed.state_hash(), straight.state_hash(), "{scenario}");
    }
    assert!(most_awake > 4);
}

#[test]
fn a_collapse_goes_on_from_poses_if_rapiers_state_is_absent_damaged_or_for_other_content() {
    let place = r#"(prefab: "tower.flats", at: (40, 0)), (prefab: "box", at: (0, 90))"#;
    let world = |size| arena(place, &format!(r#"Prefab(id: "box", collider: (size: ({size}, 4, 4))),"#));
    let mut sim = world(4);
    sim.until(RAM, 300, |sim| sim.entity_counts()[2] > 0);
    // Until the sections have landed, rapier has no state that their poses lack.
    sim.wait(110);
    let future = |catalog: &Arc<Catalog>, snapshot: Snapshot| {
        let mut sim = Sim::restore(catalog.clone(), snapshot).unwrap();
        sim.wait(60);
        sim.state_hash()
    };
    let (mut absent, mut payload, edited) = (sim.snapshot(), sim.copy_for_save().into_payload(), world(6));
    absent.physics = None;
    let within_physics = payload.len() - 200;
    payload[within_physics] ^= 1;
    let damaged = rmp_serde::from_slice(&payload).unwrap();

    let from_poses = future(sim.catalog(), absent.clone());
    assert_ne!(future(sim.catalog(), sim.snapshot()), from_poses);
    assert_eq!(future(sim.catalog(), damaged), from_poses);
    assert_eq!(future(edited.catalog(), sim.snapshot()), future(edited.catalog(), absent));
}

#[test]
fn no_snapshot_of_real_play_is_refused_or_altered() {
    for (scenario, ticks) in [("campaign", 900), ("rampage", 900), ("inferno", 30)] {
        let (mut sim, mut pilot) = (shipped(scenario, 3), crate::autopilot::Autopilot::default());
        for tick in 0..ticks {
            sim.step(&pilot.decide(&sim));
            assert!(tick % 30 != 29 || sim.saved_and_loaded().state_hash() == sim.state_hash(), "{scenario} at {tick}");
        }
    }
}

#[test]
fn a_snapshot_names_its_content_so_that_packs_can_come_and_go() {
    let place = r#"(prefab: "ore-drill", at: (4, 44)), (prefab: "furnace", at: (60, 44)), (prefab: "tower.flats", at: (20, 0))"#;
    let mut plain = arena(place, "");
    plain.wait(200);
    // These sort first, so every index moves.
    let mut modded = arena(
        &format!(r#"{place}, (prefab: "a", at: (0, 90))"#),
        r##"Prefab(id: "a"), Resource(id: "a", name: "A", colour: "#ffffff"),"##,
    );
    let mut moved = Sim::restore(modded.catalog().clone(), plain.snapshot()).unwrap();
    for sim in [&mut plain, &mut moved, &mut modded] {
        sim.wait(400);
    }
    assert_eq!(moved.state_hash(), plain.state_hash());
    assert_eq!(
        Sim::restore(plain.catalog().clone(), modded.snapshot()).err(),
        Some(RestoreError::Missing(vec!["a".into()]))
    );
}
