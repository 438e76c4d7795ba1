use super::*;

#[test]
fn a_rate_that_does_not_divide_the_tick_is_still_the_real_rate() {
    for (seconds, wanted) in [(0.142857, 420), (0.7, 86), (7.5, 8)] {
        let odd = format!(r#"Prefab(id: "odd", extends: "mine-head", building: (recipe: (seconds: {seconds})))"#);
        let made = yard(&[on("odd", 0, 0, ""), on("shed", 1, 0, "level: 9")], "", &odd).made_a_minute("ore");
        assert!(made.abs_diff(wanted) <= u32::from(seconds == 0.7), "{made} at {seconds} s");
    }
}

#[test]
fn levels_tile_yields_and_working_neighbours_multiply_the_speed() {
    let made = |tuning: &str, place: &[String]| {
        let more = format!(r#"Tuning(id: "test", extends: "yard", factory: ({tuning}))"#);
        yard(&[place, &[on("shed", 0, 4, "level: 9")]].concat(), r#"tuning: "test""#, &more).made_a_minute("ore")
    };
    let mine = |x, z, more| on("mine-head", x, z, more);
    assert_eq!(made("", &[mine(0, 0, "level: 3")]), 360);
    assert_eq!(made("yields: [1.25]", &[mine(0, 0, "")]), 150);
    assert_eq!(made("neighbour_bonus: 0.1", &[mine(0, 0, ""), mine(1, 0, ""), mine(2, 0, "")]), 360 + 4 * 12);
    assert_eq!(made("neighbour_bonus: 0.1", &[mine(0, 0, ""), mine(1, 1, ""), mine(0, 1, "finished: false")]), 240);

    let sim = shipped("campaign", 1);
    let yields: std::collections::BTreeSet<_> =
        (0..1024).map(|nth| sim.tile_yield(Tile { x: nth / 32, z: nth % 32 }).to_bits()).collect();
    assert!(yields.len() > 1);
}

#[test]
fn an_alternative_recipe_gives_back_what_the_old_one_held() {
    let mut sim = stocked(&[on("mill", -9, 0, "")], r#"{"ore": 100, "scrap": 1000}"#, "");
    sim.run_factory(20);
    sim.revise(-9, 0, |plan| plan.settings.recipe = 1);
    assert_eq!(sim.made_a_minute("plate"), 60);
    assert_eq!((sim.stock("ore") + sim.stock("ingot"), sim.ledger_error()), (100, 0));
}

#[test]
fn rubble_becomes_plate_and_the_spent_reclaimer_refunds_itself() {
    let mut sim = stocked(&[], r#"{"scrap": 35}"#, "");
    sim.add_rubble(tile(-6, 0), sim.resource("scrap"), 60);
    sim.step(&[("reclaimer", -6), ("smelter", -9)].map(|(id, x)| Command::Place(sim.prefab(id), tile(x, 0), 0)));
    assert_eq!((sim.status(-6, 0), sim.rubble()), (Status::Ghost, 60), "building on rubble moves it aside");
    assert!(sim.traffic(50).contains_key(&[tile(-6, 0), tile(-9, 0)]));
    assert_eq!((sim.stock("plate"), sim.rubble(), sim.count("reclaimer")), (30, 0, 1));
    let gathered: Vec<_> =
        sim.factory.history(Metric::Goods(sim.resource("scrap")), Period::Minute).map(|it| it[0]).collect();
    assert!(gathered.iter().sum::<f64>() == 60.0 && gathered.iter().all(|rate| *rate <= 4.0), "{gathered:?}");
    sim.revise(-9, 0, |plan| plan.settings.stopped = true);
    sim.run_factory(60);
    assert_eq!(
        (sim.stock("scrap"), sim.count("reclaimer"), sim.factory().building_on(tile(-6, 0)).is_none()),
        (15, 0, true)
    );
}

#[test]
fn a_ghost_takes_from_the_hold_first_and_demolishing_refunds_it() {
    let mut sim = stocked(&[], r#"{"scrap": 50}"#, "");
    let scrap = sim.resource("scrap");
    sim.add_rubble(tile(0, 0), scrap, 15);
    sim.step(&[Command::BuildView(false)]);
    sim.wait(20);
    sim.step(&[Command::BuildView(true), Command::Place(sim.prefab("mill"), tile(2, 0), 0)]);
    sim.run_factory(15);
    assert_ne!(sim.status(2, 0), Status::Ghost, "the hold gives in steps that run only the factory too");
    assert_eq!((sim.hold().amount(scrap), sim.stock("scrap")), (0, 45));
    sim.step(&[Command::Demolish(tile(2, 0))]);
    sim.run_factory(25);
    assert_eq!((sim.stock("scrap"), sim.count("mill")), (65, 0));
}

#[test]
fn each_floor_costs_more_is_built_by_dots_and_is_refunded_when_it_comes_off() {
    let mut sim = stocked(&[on("mill", -10, 0, "")], r#"{"scrap": 100}"#, "");
    let floors =
        |sim: &Sim| (sim.factory().building_on(tile(-10, 0)).unwrap().level, sim.all("mill", |it| it.cubes.len())[0]);
    sim.revise(-10, 0, |plan| plan.level = 200);
    assert_eq!((floors(&sim), sim.factory().plan_on(tile(-10, 0)).unwrap().level), ((1, 1), 5));
    sim.run_factory(30);
    assert_eq!((floors(&sim), sim.held(-10, 0, "scrap")), ((3, 3), 100 - 30 - 40));
    sim.revise(-10, 0, |plan| plan.level = 1);
    sim.run_factory(10);
    assert_eq!((floors(&sim), sim.stock("scrap"), sim.ledger_error()), ((1, 1), 100, 0));
}

#[test]
fn placing_is_refused_with_its_reason() {
    let place = [on("tower.flats", 4, 4, ""), on("deposit.ore", 0, 7, ""), on("dock", -13, 0, "")];
    let mut sim = yard(&place, r#"tier: 2, route: [(chunk: "test"), (chunk: "plaza", count: 3)]"#, "");
    let refusal = |sim: &Sim, id: &str, x, z| sim.can_place(sim.prefab(id), tile(x, z)).err();
    sim.step(&[Command::Demolish(tile(-13, 0))]);
    assert!(sim.events().contains(&Event::Refused(Refusal::Permanent)));
    assert_eq!(refusal(&sim, "mill", -13, 0), Some(Refusal::Occupied));
    assert_eq!(refusal(&sim, "mill", 4, 4), Some(Refusal::Obstructed));
    assert_eq!(refusal(&sim, "mill", 0, 16), Some(Refusal::NoGround));
    assert_eq!(refusal(&sim, "mill", i32::MAX - 16, 0), Some(Refusal::NoGround));
    assert_eq!(refusal(&sim, "mill", 70, 0), Some(Refusal::Unexplored));
    assert_eq!(refusal(&sim, "depot", 0, 0), Some(Refusal::NotBuildable));
    assert_eq!(refusal(&sim, "kiln", 0, 0), Some(Refusal::Locked(3)));
    assert_eq!(refusal(&sim, "ore-drill", 0, 0), Some(Refusal::NeedsDeposit(sim.resource("ore"))));
    assert_eq!((refusal(&sim, "ore-drill", 0, 7), refusal(&sim, "mill", 5, 4)), (None, None));
    sim.step(&[Command::BuildView(false)]);
    assert_eq!(refusal(&sim, "mill", 0, 0), Some(Refusal::NotInBuildView));
}

#[test]
fn a_lit_beacon_opens_the_next_tier() {
    let mut sim = stocked(&[on("beacon", 0, 0, "")], r#"{"plate": 500}"#, "");
    assert_eq!(sim.tier(), 1);
    sim.run_factory(20);
    assert_eq!(sim.tier(), 2);
}

#[test]
fn free_building_costs_nothing_and_refunds_nothing() {
    let mut sim = yard(&[on("dock", -13, 0, "")], "free_building: true", "");
    sim.step(&[Command::Place(sim.prefab("mine-head"), tile(0, 0), 0)]);
    sim.revise(0, 0, |plan| plan.level = 4);
    assert_eq!(sim.all("mine-head", |it| it.cubes.len()), [4]);
    sim.step(&[Command::Demolish(tile(0, 0))]);
    sim.run_factory(20);
    assert_eq!((sim.stock("scrap"), sim.ledger_error()), (0, 0));
}

#[test]
fn factory_only_steps_run_the_factory_and_freeze_the_rest() {
    let place = [on("mine-head", 0, 0, ""), on("mill", 7, 0, ""), on("missile", 12, 0, "height: 40")];
    let (mut watched, mut away) = (yard(&place, "", ""), yard(&place, "", ""));
    watched.wait(901);
    away.step(&[Command::BuildView(false), Command::Pilot(Id::TUG, AHEAD)]);
    let frozen = (away.now(), away.tug().at, away.all("missile", |it| it.pose));
    away.run_factory(15);
    assert_eq!((away.now(), away.tug().at, away.all("missile", |it| it.pose)), frozen);
    assert!(away.held(7, 0, "ingot") > 0);
    let [away, watched] = [away, watched].map(|sim| {
        postcard::to_stdvec(&factory::FactoryCopy::new(&sim.factory, &sim.hold()).into_state(sim.catalog()))
    });
    assert_eq!(away, watched);
}

#[test]
fn the_graphs_cover_a_minute_ten_minutes_and_an_hour() {
    let mut sim = yard(&[on("mine-head", 0, 0, ""), on("pit", 1, 0, "")], "", "");
    sim.run_factory(3900);
    sim.revise(0, 0, |plan| plan.settings.stopped = true);
    sim.run_factory(300);
    let made = Period::ALL.map(|period| sim.factory.mean_rates(Metric::Goods(sim.resource("ore")), period)[0]);
    assert!(
        made.iter().zip([0.0, 1.0, 2.0 * 55.0 / 60.0]).all(|(made, wanted)| (made - wanted).abs() < 0.01),
        "{made:?}"
    );
}

#[test]
fn removing_a_dark_beacon_gives_back_what_it_held_and_what_was_flying_to_it() {
    let mut sim = campaign(FED, &[], "");
    sim.make_ready();
    let (beacon, _) = sim.factory.landmarks(sim.catalog()).find(|(it, _)| it.level == 0).unwrap();
    assert!(sim.factory.inspect(sim.tuning(), beacon.tile).unwrap().ports.iter().any(|port| port.held > 0));
    factory::demolish(&mut sim.factory, sim.setup.at(sim.now), beacon.id, &[]);
    sim.run_factory(20);
    assert_eq!(sim.saved_and_loaded().ledger_error(), 0);
}

#[test]
fn the_ledger_notices_a_stray_good() {
    let sim = stocked(&[], r#"{"scrap": 5}"#, "");
    let mut snapshot = sim.snapshot();
    snapshot.factory.buildings[0].ports[0].2.held += 3;
    assert_eq!(Sim::restore(sim.catalog().clone(), snapshot).unwrap().ledger_error(), 3);
}

#[test]
fn the_foundry_holds_its_load_through_day_and_night() {
    let mut sim = shipped("foundry", 1);
    sim.run_factory(10);
    for _ in 0..50 {
        let mut delivered = 0;
        for _ in 0..600 {
            crate::schedule::tick_factory(&mut sim, 1, |_| ());
            delivered += sim.factory().dots_delivered();
            let ([_, working], dots) = (sim.factory().counts(), sim.factory().dots());
            assert!(working >= 800 && dots >= 30_000, "{working} working and {dots} dots at {:?}", sim.factory().now());
        }
        assert!(delivered >= 50_000, "{delivered} delivered in ten seconds, at {:?}", sim.factory().now());
    }
}
