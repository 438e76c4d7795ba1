use super::*;

const CRANE: &str = r#"Prefab(id: "hoist", extends: "building", building: (lifts: 8, recipe: (seconds: 2))),"#;

fn id_on(sim: &Sim, x: i32, z: i32) -> Id {
    sim.factory().building_on(tile(x, z)).unwrap().id
}

#[test]
fn a_burnt_building_topples_and_rebuilds_itself_with_its_settings_once_the_fire_is_out() {
    let mut sim = stocked(&[on("mill", -10, 0, "level: 3")], r#"{"scrap": 200, "ore": 50}"#, "");
    sim.revise(-10, 0, |plan| {
        plan.settings = BuildingSettings { priority: Priority::High, buffer: 3, ..BuildingSettings::default() }
    });
    let (plan, id) = (sim.factory().plan_on(tile(-10, 0)), id_on(&sim, -10, 0));
    sim.wait(400);
    sim.damage(id, Damage::Ignite);
    assert_eq!((sim.entity_counts()[2], sim.status(-10, 0)), (0, Status::Working), "flame does not wake a shell");
    sim.until(IDLE, 400, |sim| sim.status(-10, 0) == Status::Ghost);
    assert!(sim.entity_counts()[2] >= 2 && sim.events().contains(&Event::BuildingLost));
    let stock = sim.stock("scrap");
    sim.until(IDLE, 1500, |sim| sim.entity_counts()[3] == 0);
    assert_eq!(sim.stock("scrap"), stock, "nothing is sent into the fire");
    sim.until(IDLE, 2400, |sim| sim.factory().building(id).unwrap().level == 3);
    assert_eq!((sim.factory().plan_on(tile(-10, 0)), sim.stock("scrap")), (plan, stock - 20 - 30 - 40));
    assert_eq!((sim.all("mill", |it| it.cubes.len()), sim.entity_counts()[2]), (vec![3], 0));
    assert_eq!((sim.progress().towers_felled, sim.alarm(), sim.ledger_error()), (0, 0.0, 0));
}

#[test]
fn a_falling_tower_crushes_a_building_but_not_a_dock() {
    for (prefab, falls) in [("mill", true), ("dock", false)] {
        let mut sim = yard(&[on("tower.domino", 0, 0, ""), on(prefab, 2, 0, "row: (count: 4, step: (8, 0))")], "", "");
        sim.damage(sim.all("tower", |it| it.id)[0], Damage::Topple { lean: Vec2::X, smashes: None });
        sim.wait(300);
        assert_eq!((2..6).any(|x| sim.status(x, 0) == Status::Ghost), falls, "{prefab}");
    }
}

#[test]
fn a_building_that_is_not_collidable_stays_so_as_it_gains_floors() {
    let mut sim = yard(&[on("mill", 0, 0, "collidable: false"), on("mill", 2, 0, "")], "free_building: true", "");
    [0, 2].into_iter().for_each(|x| sim.revise(x, 0, |plan| plan.level = 2));
    assert_eq!(sim.all("mill", |it| (it.cubes.len(), it.reach.is_some())), [(2, false), (2, true)]);
}

#[test]
fn fire_takes_a_dense_base_unless_a_sprinkler_has_water() {
    let lost = |stock: &str| {
        let base = on("pit", -2, -2, "grid: (count: (4, 4), step: (8, 8))");
        let mut sim = stocked(&[base, on("sprinkler", -3, 0, "")], stock, "");
        sim.run_factory(30);
        sim.damage(id_on(&sim, 0, 0), Damage::Ignite);
        sim.wait(3000).iter().filter(|event| matches!(event, Event::BuildingLost)).count()
    };
    assert!(lost("{}") >= 4);
    assert_eq!(lost(r#"{"water": 100}"#), 0);
}

#[test]
fn a_turret_fires_only_while_dots_bring_it_rounds() {
    let survives = |stock: &str| {
        let mut sim = stocked(&[on("turret", -9, 0, ""), on("gunship", -9, 1, "")], stock, "");
        sim.run_factory(30);
        sim.wait(900);
        assert_eq!(sim.ledger_error(), 0);
        sim.count("gunship")
    };
    assert_eq!([survives("{}"), survives(r#"{"rounds": 200}"#)], [1, 0]);
}

#[test]
fn a_crane_takes_down_the_marked_towers_whether_they_are_resident_or_not() {
    let rubble = |travels: bool| {
        let place = [
            on("hoist", 0, 0, ""),
            on("tower.domino", 3, 0, ""),
            on("tower.domino", -3, 0, ""),
            on("tower.domino", 12, 0, ""),
        ];
        let mut sim = yard(&place, r#"route: [(chunk: "test", material: "cable"), (chunk: "plaza", count: 3)]"#, CRANE);
        let towers = sim.all("tower", |it| (it.id, it.cubes.len() as u32));
        sim.step(&[Command::Mark(towers[0].0, true), Command::Mark(towers[2].0, true)]);
        if travels {
            sim.put_tug(Vec2::X * 768.0);
            sim.wait(40);
            assert_eq!(sim.count("tower"), 0);
        }
        sim.run_factory(40);
        sim.put_tug(flat(sim.origin().centre_of(0)));
        sim.wait(40);
        assert_eq!((sim.count("tower"), sim.status(0, 0), sim.factory().marks().count()), (2, Status::NoMarks, 1));
        (sim.factory().rubble_near(tile(0, 0), 40).collect::<Vec<_>>(), towers[0].1, sim.resource("cable"))
    };
    let (heaps, cubes, cable) = rubble(false);
    assert!(heaps.contains(&(tile(3, 0), cable, cubes * 8)) && heaps.len() == 2, "{heaps:?}");
    assert_eq!(rubble(true).0, heaps);
}

#[test]
fn wreckage_regrows_in_a_span_up_to_a_limit() {
    let fields = r#"route: [(chunk: "test"), (chunk: "span", material: "cable")]"#;
    let mut sim = yard(&[], fields, "");
    let of = |sim: &Sim, id: &str| -> u32 {
        let heaps = sim.factory().rubble_near(tile(32, 0), 16);
        heaps.filter(|(_, resource, _)| *resource == sim.resource(id)).map(|(.., amount)| amount).sum()
    };
    sim.run_factory(1000);
    assert_eq!([of(&sim, "scrap"), of(&sim, "cable")], [120, 120]);
    let (heap, resource, _) = sim.factory().rubble_near(tile(32, 0), 16).next().unwrap();
    factory::load_hold(&mut sim.factory, sim.scene.tug_and_hold().1, heap, resource, 16);
    sim.run_factory(40);
    assert_eq!((sim.rubble(), sim.ledger_error()), (240 - 16 + 5, 0));
}

#[test]
fn what_is_built_while_its_chunk_is_away_has_its_floors_when_it_comes_back() {
    let fields = r#"stock: {"scrap": 500}, route: [(chunk: "test"), (chunk: "plaza", count: 3)]"#;
    let mut sim = yard(&[on("dock", -13, 0, "")], fields, "");
    sim.put_tug(Vec2::X * 768.0);
    sim.wait(40);
    let plan = Plan { level: 3, ..Plan::new(sim.prefab("mill")) };
    sim.step(&[Command::Place(plan.prefab, tile(-10, 0), 0), Command::Revise(tile(-10, 0), plan)]);
    sim.run_factory(30);
    sim.put_tug(flat(sim.origin().centre_of(0)));
    sim.wait(40);
    assert_eq!(sim.all("mill", |it| (it.cubes.len(), it.pose.at)), [(3, sim.origin().tile_centre(tile(-10, 0)))]);
}

/// A mill of two floors, with half of its health left, beside a Dock. Three more chunks follow.
fn damaged_mill() -> Sim {
    let fields = r#"stock: {"scrap": 200}, route: [(chunk: "test"), (chunk: "plaza", count: 3)]"#;
    let mut sim = yard(&[on("dock", -13, 0, ""), on("mill", -10, 0, "level: 2")], fields, "");
    let full = sim.catalog()[sim.prefab("mill")].health.unwrap();
    sim.damage(id_on(&sim, -10, 0), Damage::ToBuilding(full / 2.0));
    sim
}

fn go_to_chunk(sim: &mut Sim, chunk: ChunkIndex) {
    sim.step(&[Command::Cheat(Cheat::Jump(chunk))]);
}

#[test]
fn no_change_of_level_and_no_journey_repairs_a_building() {
    let mut sim = damaged_mill();
    let health = |sim: &Sim| sim.all("mill", |it| it.cubes.last().unwrap().health.unwrap().0);
    let damaged = health(&sim);
    for (level, seconds) in [(3, 0), (2, 0), (3, 20), (1, 0)] {
        sim.revise(-10, 0, |plan| plan.level = level);
        sim.run_factory(seconds);
        assert_eq!(health(&sim), damaged, "at level {level}");
    }
    [3, 0].into_iter().for_each(|chunk| go_to_chunk(&mut sim, chunk));
    assert_eq!(health(&sim), damaged);
}

#[test]
fn demolishing_a_damaged_building_does_not_refund_the_damage_whether_it_is_resident_or_not() {
    for chunk in [0, 3] {
        let mut sim = damaged_mill();
        go_to_chunk(&mut sim, chunk);
        sim.step(&[Command::Demolish(tile(-10, 0))]);
        sim.run_factory(10);
        assert_eq!((sim.stock("scrap"), sim.ledger_error()), (200 + 20 / 2 + 30, 0));
    }
}
