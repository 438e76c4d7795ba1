//! An order needs production, and a lit beacon turns its upkeep into light.

use super::*;

/// The beacon orders 100 ingots a minute, and then takes 60 ore a minute for 10 light, at each level.
fn site(stock: &str, place: &[String]) -> Sim {
    let sector = r##"Sector(id: "one", name: "One", colour: "#ffffff", order: {"ingot": 100}, siege: 40,
        upkeep: {"ore": 60}, light: 10, objectives: [(task: Siege, text: "Hold")]),
        Prefab(id: "trickle", extends: "mine-head", building: (palette: 904, recipe: (seconds: 4))),
        Prefab(id: "scrap-mill", extends: "mill", building: (palette: 906, recipe: (takes: {"scrap": 1}))),
        Prefab(id: "slag-pit", extends: "pit", building: (palette: 905, recipe: (takes: {"ingot": 1}, seconds: 1))),"##;
    let fields = format!(r#"stock: {stock}, start: (-20, -20), route: [(chunk: "test", sector: "one")]"#);
    yard(&[&[on("dock", -3, 4, ""), on("beacon", 0, 4, "")], place].concat(), &fields, sector)
}

fn line(mine: &str) -> Vec<String> {
    vec![on(mine, 2, 2, ""), on("mill", 2, 4, "")]
}

/// What ends a feeding.
fn feed(sim: &mut Sim) -> BeaconEvent {
    sim.step(&[Command::UseBeacon]);
    sim.until(IDLE, 6000, |sim| sim.stage() != BeaconStage::Feeding);
    sim.events().iter().find_map(|it| if let Event::Beacon(news) = it { Some(*news) } else { None }).unwrap()
}

fn weakest(sim: &Sim) -> (ResourceId, f32) {
    sim.order_supply(&sim.makers()).unwrap().weakest().map(|it| (it.link.resource, it.share)).unwrap()
}

/// With the beacon lit, and a mine of so many floors beside it.
fn lit(floors: u8) -> Sim {
    let mut sim = site("{}", &line("mine-head"));
    sim.make_ready();
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(0));
    sim.step(&[Command::Demolish(tile(2, 4))]);
    let mine = sim.factory.building_on(tile(2, 2)).unwrap().id;
    sim.revise(2, 2, |plan| plan.level = floors);
    let SimParts { rules, factory, .. } = sim.parts();
    (1..floors).for_each(|_| factory::add_floor(factory, rules, mine));
    sim.step(&[Command::SetLimits(sim.resource("ore"), StockLimits { keep_back: 0, make_until: Some(0) })]);
    sim
}

fn level(sim: &Sim) -> f32 {
    (sim.upkeeps().next().unwrap().level * 10.0).round() / 10.0
}

#[test]
fn a_line_that_keeps_pace_feeds_the_beacon() {
    let mut sim = site("{}", &line("mine-head"));
    assert!(weakest(&sim).1 >= 1.0);
    assert_eq!(feed(&mut sim), BeaconEvent::Ready);
}

#[test]
fn a_hoard_of_the_ordered_good_does_not() {
    let mut sim = site(r#"{"ingot": 1500}"#, &[]);
    assert!(matches!(feed(&mut sim), BeaconEvent::RanShort(_)));
    sim.run_factory(30);
    let held = sim.held(0, 4, "ingot");
    assert_eq!((sim.stock("ingot") + u64::from(held), sim.ledger_error()), (1500, 0), "and the try costs nothing");
}

#[test]
fn nor_does_a_hoard_one_step_upstream_and_the_panel_names_that_step() {
    let mut sim = site(r#"{"ore": 1500}"#, &line("trickle"));
    let ore = sim.resource("ore");
    assert_eq!(weakest(&sim), (ore, 0.15));
    assert_eq!(feed(&mut sim), BeaconEvent::RanShort(ore));
}

#[test]
fn a_full_store_does_not_keep_a_line_from_meeting_the_order() {
    let far_line = [on("mine-head", 6, 2, ""), on("mill", 6, 4, "")];
    assert_eq!(feed(&mut site(r#"{"ingot": 2500}"#, &far_line)), BeaconEvent::Ready);
}

#[test]
fn enough_asks_for_no_salvage_that_other_machines_can_do_without() {
    let weakest_with = |more: &[String]| {
        let mut sim = site("{}", &[&[on("scrap-mill", 4, 4, "")], more].concat());
        sim.run_factory(10);
        (sim.catalog()[weakest(&sim).0].id.clone(), weakest(&sim).1 >= 1.0)
    };
    assert_eq!(weakest_with(&[]), ("scrap".into(), false));
    assert!(weakest_with(&line("mine-head")).1);
}

#[test]
fn a_starved_machine_with_another_recipe_neither_helps_nor_hinders_enough() {
    let share = |more: &[String]| {
        let mut sim = site("{}", &[&line("mine-head")[..], more].concat());
        sim.step(&[Command::SetLimits(sim.resource("ingot"), StockLimits { keep_back: 0, make_until: Some(10) })]);
        sim.run_factory(120);
        weakest(&sim)
    };
    assert_eq!(share(&[on("scrap-mill", 4, 4, "")]), share(&[]));
}

#[test]
fn a_failed_feeding_gives_back_the_salvage_that_it_used_and_none_for_a_hoard() {
    let scrap_after = |stock, stopped| {
        let mut sim = site(stock, &[on("scrap-mill", -3, 6, "")]);
        sim.step(&[Command::SetLimits(sim.resource("ingot"), StockLimits { keep_back: 0, make_until: Some(0) })]);
        sim.revise(-3, 6, |plan| plan.settings.stopped = stopped);
        sim.step(&[Command::UseBeacon]);
        sim.run_factory(50);
        sim.step(&[Command::UseBeacon]);
        sim.run_factory(30);
        let held = |good| sim.stock(good) + u64::from(sim.held(-3, 6, good) + sim.held(0, 4, good));
        ([held("scrap"), held("ingot")], sim.ledger_error())
    };
    let ([scrap, ingots], error) = scrap_after(r#"{"scrap": 500}"#, false);
    assert!((scrap + ingots).abs_diff(500) <= 1 && scrap > 420 && error == 0, "{scrap} and {ingots}");
    assert_eq!(scrap_after(r#"{"ingot": 500}"#, true), ([0, 500], 0));
}

#[test]
fn a_feeding_that_gets_no_goods_ends() {
    let mut sim = site("{}", &[]);
    sim.step(&[Command::UseBeacon]);
    sim.run_factory(160);
    assert_eq!(sim.stage(), BeaconStage::Dark);
}

#[test]
fn a_rate_objective_cannot_be_met_from_a_hoard_upstream() {
    let done = |place: &[String]| {
        let fields = r#"stock: {"ore": 400}, objectives: [(task: Rate, resource: "ingot", count: 100, text: "Make")]"#;
        let mut sim = yard(&[&[on("mill", 2, 0, ""), on("shed", 4, 0, "")], place].concat(), fields, "");
        sim.run_factory(90);
        sim.objective().unwrap().1[0]
    };
    assert_eq!([done(&[]), done(&[on("mine-head", 0, 0, "")])], [0, 100]);
}

#[test]
fn a_line_with_much_to_spare_makes_little_more_than_the_order_while_the_beacon_draws_on_stock() {
    let large_line = [on("mine-head", 6, 2, "level: 5"), on("mill", 6, 4, "level: 5")];
    let mut sim = site(r#"{"ingot": 2500}"#, &large_line);
    sim.run_factory(60);
    let before = sim.factory.made(sim.resource("ingot"));
    assert_eq!(feed(&mut sim), BeaconEvent::Ready);
    assert!((95..125).contains(&(sim.factory.made(sim.resource("ingot")) - before)));
}

#[test]
fn stock_bridges_a_short_gap_in_a_siege() {
    let mut sim = site("{}", &line("mine-head"));
    sim.run_factory(120);
    sim.make_ready();
    sim.step(&[Command::UseBeacon]);
    sim.wait(600);
    sim.revise(2, 4, |plan| plan.settings.stopped = true);
    assert_eq!(sim.hold_out(IDLE), BeaconEvent::Lit(0));
}

#[test]
fn enough_counts_what_other_machines_use_and_the_beacon_comes_before_them() {
    let mut sim = site("{}", &[line("mine-head"), vec![on("slag-pit", 3, 4, "")]].concat());
    sim.run_factory(90);
    let (resource, share) = weakest(&sim);
    assert!(resource == sim.resource("ingot") && (0.55..0.65).contains(&share), "{share}");
    assert_eq!(feed(&mut sim), BeaconEvent::Ready);
}

#[test]
fn the_level_follows_the_rate_up_to_the_top_and_light_follows_the_level() {
    for (floors, expected) in [(1, 2.0), (2, 4.0), (5, 6.0)] {
        let mut sim = lit(floors);
        sim.run_factory(600);
        let before = sim.light();
        sim.run_factory(600);
        assert_eq!(level(&sim), expected);
        assert!((sim.light() - before).abs_diff(expected as u64 * 100) <= 2, "{}", sim.light() - before);
    }
}

#[test]
fn time_away_fills_only_the_cap_of_the_level_reached() {
    let [slow, fast] = [1, 2].map(|floors| {
        let mut sim = lit(floors);
        sim.run_factory(2 * 3600);
        let beacon = sim.upkeeps().next().unwrap();
        assert_eq!(beacon.yielded, beacon.cap);
        sim.saved_and_loaded().light()
    });
    assert!((1800..2100).contains(&slow) && (3600..4200).contains(&fast), "{slow} and {fast}");
}

#[test]
fn stock_buys_no_level_and_falling_short_puts_no_beacon_out() {
    let mut sim = lit(1);
    sim.step(&[Command::Demolish(tile(2, 2))]);
    let ore = sim.resource("ore");
    factory::add_starting_goods(
        &mut sim.factory,
        &mut factory::Hold::empty(&sim.setup.catalog),
        tile(0, 4),
        &vec![(ore, 5000)],
    );
    sim.run_factory(300);
    assert_eq!((level(&sim), sim.brightness(tile(0, 4))), (0.0, 0.0));
    assert_eq!(sim.factory.lit_beacons(sim.catalog()).count(), 1);
}
