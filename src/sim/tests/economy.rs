use super::*;
use crate::math::Dice;

const MINE_AND_FURNACE: &str = r#"(prefab: "ore-drill", at: (4, 4)), (prefab: "furnace", at: (60, 4))"#;

fn tile(sim: &Sim, x: f32, z: f32) -> Tile {
    sim.origin().tile_at(Vec2::new(x, z))
}

fn held(sim: &Sim, (x, z): (f32, f32), resource: &str) -> u32 {
    sim.factory().held_by(sim.factory().building_on(tile(sim, x, z)).unwrap().id, sim.resource(resource))
}

fn status(sim: &Sim, x: f32, z: f32) -> Status {
    sim.factory().building_on(tile(sim, x, z)).unwrap().status
}

fn run_factory(sim: &mut Sim, ticks: u32) {
    (0..ticks).for_each(|_| crate::schedule::tick(sim, StepKind::FactoryOnly, &[], &mut Default::default()));
}

fn stocked(place: &str, stock: &str) -> Sim {
    with_pack(&format!(
        r#"Chunk(id: "test", extends: "plaza", place: [(prefab: "dock", at: (-100, 4)), {place}]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", route: [(chunk: "test")], stock: {stock})"#
    ))
}

#[test]
fn goods_leave_the_source_at_launch_and_reach_the_target_on_the_arrival_tick() {
    let mut sim = stocked(r#"(prefab: "smelter", at: (-20, 4), finished: false)"#, r#"{"scrap": 1}"#);
    sim.until(IDLE, 60, |sim| sim.factory().dots() == 1);
    let flight = sim.factory().news().launched[0];
    assert_eq!(
        (held(&sim, (-100.0, 4.0), "scrap"), flight.from.tile(), flight.to.tile()),
        (0, tile(&sim, -100.0, 4.0), tile(&sim, -20.0, 4.0))
    );
    // 80 m at 11 m/s, and 0.6 s to take off.
    assert_eq!(flight.ticks, 472);
    sim.wait(471);
    assert_eq!((held(&sim, (-20.0, 4.0), "scrap"), sim.factory().dots()), (0, 1));
    sim.wait(1);
    assert_eq!((held(&sim, (-20.0, 4.0), "scrap"), sim.factory().dots()), (1, 0));
}

#[test]
fn a_rate_that_does_not_divide_the_tick_is_still_the_real_rate() {
    let seven_a_second =
        r#"Prefab(id: "ore-drill", patch: true, building: (buffer: 100000, recipe: (seconds: 0.142857))),"#;
    let mut sim = arena(r#"(prefab: "ore-drill", at: (4, 4))"#, seven_a_second);
    sim.until(IDLE, 60, |sim| status(sim, 4.0, 4.0) == Status::Working);
    run_factory(&mut sim, 6000);
    assert!((699..=700).contains(&held(&sim, (4.0, 4.0), "ore")));
}

#[test]
fn a_chain_runs_at_its_full_rate_however_long_the_flight() {
    let mut sim = arena(&format!(r#"{MINE_AND_FURNACE}, (prefab: "dock", at: (116, 4))"#), "");
    run_factory(&mut sim, 1800);
    let before = held(&sim, (116.0, 4.0), "ingot");
    run_factory(&mut sim, 3600);
    assert_eq!(held(&sim, (116.0, 4.0), "ingot") - before, 120);
}

#[test]
fn a_building_pulls_from_the_nearest_source_that_has_it() {
    let sources = |near_level: u32| {
        let place = format!(
            r#"(prefab: "ore-drill", at: (-60, 4), level: 3), (prefab: "ore-drill", at: (28, 4), level: {near_level}), (prefab: "uplink", at: (4, 4), level: 3)"#
        );
        let mut sim = arena(&place, r#"Prefab(id: "uplink", patch: true, building: (recipe: (takes: {"ore": 1}))),"#);
        run_factory(&mut sim, 3600);
        let from: std::collections::BTreeSet<_> =
            sim.factory().flights().map(|flight| sim.origin().point(flight.from).x as i32).collect();
        assert_eq!(status(&sim, 4.0, 4.0), Status::Working);
        Vec::from_iter(from)
    };
    assert_eq!((sources(5), sources(1)), (vec![28], vec![-60, 28]));
}

#[test]
fn a_building_reaches_twelve_tiles_and_says_why_it_stalls() {
    let statuses = |x: u32| {
        let mut sim = arena(
            &format!(
                r#"(prefab: "ore-drill", at: (4, 4)), (prefab: "furnace", at: ({x}, 4)), (prefab: "reclaimer", at: (4, 60))"#
            ),
            "",
        );
        run_factory(&mut sim, 1000);
        assert_eq!(status(&sim, 4.0, 60.0), Status::NoRubble);
        (status(&sim, x as f32, 4.0) == Status::Lacks(sim.resource("ore")), status(&sim, 4.0, 4.0))
    };
    assert_eq!((statuses(100), statuses(108)), ((false, Status::Working), (true, Status::Full)));
}

#[test]
fn a_building_launches_a_limited_number_of_dots_a_second() {
    let mut sim = stocked(
        r#"(prefab: "smelter", at: (-20, -60), finished: false, grid: (count: (10, 10), step: (8, 8)))"#,
        r#"{"scrap": 2000}"#,
    );
    run_factory(&mut sim, 60);
    let before = held(&sim, (-100.0, 4.0), "scrap");
    run_factory(&mut sim, 600);
    assert!((395..=405).contains(&(before - held(&sim, (-100.0, 4.0), "scrap"))));
}

#[test]
fn rubble_becomes_plate_through_a_placed_reclaimer_and_smelter() {
    let mut sim = stocked("", r#"{"scrap": 35}"#);
    sim.factory.make_rubble(tile(&sim, -44.0, 4.0), sim.resource("scrap"), 60);
    let [reclaimer, smelter] =
        [("reclaimer", -44.0), ("smelter", -68.0)].map(|(id, x)| Command::Place(sim.prefab(id), tile(&sim, x, 4.0)));
    sim.step(&[Command::BuildView(true), reclaimer, smelter]);
    assert_eq!((status(&sim, -44.0, 4.0), sim.rubble()), (Status::Ghost, 60), "building on rubble moves it aside");
    let route = (tile(&sim, -44.0, 4.0), tile(&sim, -68.0, 4.0));
    sim.until(IDLE, 900, |sim| sim.factory().flights().any(|flight| (flight.from.tile(), flight.to.tile()) == route));
    run_factory(&mut sim, 3600);
    assert_eq!((sim.factory().stock(sim.catalog(), sim.resource("plate")), sim.rubble()), (30, 0));
}

#[test]
fn a_ghost_takes_from_the_hold_first_and_demolishing_refunds_it() {
    let mut sim = stocked("", r#"{"scrap": 50}"#);
    let scrap = sim.resource("scrap");
    sim.factory.make_rubble(tile(&sim, 0.0, 0.0), scrap, 15);
    sim.wait(20);
    sim.step(&[Command::BuildView(true), Command::Place(sim.prefab("smelter"), tile(&sim, 20.0, 4.0))]);
    sim.until(IDLE, 900, |sim| status(sim, 20.0, 4.0) != Status::Ghost);
    assert_eq!(sim.factory().in_hold(scrap), 0);
    sim.step(&[Command::Demolish(tile(&sim, 20.0, 4.0))]);
    run_factory(&mut sim, 1500);
    assert_eq!(
        (sim.factory().stock(sim.catalog(), scrap), sim.count("smelter")),
        (65, 0),
        "what was flying to it comes back too"
    );
}

#[test]
fn placing_is_refused_with_its_reason() {
    let mut sim = stocked(r#"(prefab: "tower.flats", at: (36, 36)), (prefab: "deposit.ore", at: (4, 60))"#, "{}");
    let refusal = |sim: &Sim, id: &str, x, z| sim.can_place(sim.prefab(id), tile(sim, x, z)).err();
    assert_eq!(refusal(&sim, "smelter", 4.0, 4.0), Some(Refusal::NotInBuildView));
    sim.step(&[Command::BuildView(true), Command::Demolish(tile(&sim, -100.0, 4.0))]);
    assert!(sim.events().contains(&Event::Refused(Refusal::Permanent)));
    assert_eq!(refusal(&sim, "smelter", -100.0, 4.0), Some(Refusal::Occupied));
    assert_eq!(refusal(&sim, "smelter", 36.0, 36.0), Some(Refusal::Obstructed));
    assert_eq!(refusal(&sim, "smelter", 4.0, 132.0), Some(Refusal::NoGround));
    assert_eq!(refusal(&sim, "smelter", 124.0, 124.0), Some(Refusal::InFog));
    assert_eq!(refusal(&sim, "depot", 4.0, 4.0), Some(Refusal::NotBuildable));
    assert_eq!(refusal(&sim, "ore-drill", 4.0, 4.0), Some(Refusal::NeedsDeposit(sim.resource("ore"))));
    assert_eq!((refusal(&sim, "ore-drill", 4.0, 60.0), refusal(&sim, "smelter", 44.0, 36.0)), (None, None));
}

#[test]
fn nothing_is_sent_over_a_span_until_its_hoop_is_lit() {
    let mut sim = with_pack(
        r#"Chunk(id: "west", extends: "plaza", place: [(prefab: "dock", at: (100, 4))]),
        Chunk(id: "gap", extends: "span", place: [(prefab: "hoop", at: (-100, 0))]),
        Chunk(id: "east", extends: "plaza", place: [(prefab: "smelter", at: (-100, 4))]),
        Scenario(id: "test", name: "Test", tuning: "standard", outskirts: "plaza", start: (120, 0), stock: {"scrap": 9},
            route: [(chunk: "west"), (chunk: "gap"), (chunk: "east")])"#,
    );
    sim.wait(120);
    assert_eq!(sim.factory().dots(), 0);
    sim.until(AHEAD, 200, |sim| sim.factory().dots() > 0);
}

#[test]
fn factory_only_steps_run_the_factory_and_freeze_the_rest() {
    let place = format!(r#"{MINE_AND_FURNACE}, (prefab: "missile", at: (100, 0), height: 40)"#);
    let (mut watched, mut away) = (arena(&place, ""), arena(&place, ""));
    watched.wait(900);
    away.step(&[Command::Pilot(AHEAD)]);
    let frozen = (away.now(), away.tug().at, away.all("missile", |it| it.pose));
    run_factory(&mut away, 899);
    assert_eq!((away.now(), away.tug().at, away.all("missile", |it| it.pose)), frozen);
    assert!(held(&away, (60.0, 4.0), "ingot") > 0);
    assert_eq!(postcard::to_stdvec(&away.factory.state()), postcard::to_stdvec(&watched.factory.state()));
}

#[test]
fn the_ledger_balances_through_random_play_and_notices_a_stray_good() {
    for seed in 0..4 {
        let (mut sim, mut dice) = (shipped("campaign", seed), Dice::new(seed, 0, 0));
        sim.factory.endow(&sim.setup.catalog, &vec![(sim.resource("scrap"), 300), (sim.resource("plate"), 100)]);
        let choices = ["reclaimer", "smelter", "warehouse"].map(|id| sim.prefab(id));
        for _ in 0..100 {
            let near = sim.origin().tile_at(sim.tug().at + dice.in_square() * 24.0);
            let built: Vec<Tile> = sim.factory().buildings().map(|building| building.tile).collect();
            match dice.bits() % 8 {
                0..=2 => sim.step(&[
                    Command::BuildView(true),
                    Command::Place(*dice.pick(&choices).unwrap(), near),
                    Command::BuildView(false),
                ]),
                3 => sim.step(&[Command::Demolish(*dice.pick(&built).unwrap())]),
                4 => sim = Sim::restore(sim.catalog().clone(), sim.snapshot()).unwrap(),
                5 if dice.chance(0.15) => sim.tug.hull = 0.0,
                _ => run_factory(&mut sim, 100),
            }
            let thrust = (dice.in_square() - sim.tug().at / 200.0).normalize();
            sim.fly(
                Controls {
                    thrust,
                    aim: dice.in_square(),
                    boost: dice.chance(0.6),
                    torch: dice.chance(0.3),
                    tether: dice.chance(0.3),
                },
                40,
            );
            assert_eq!(sim.factory().ledger_error(), 0);
        }
        assert!(sim.progress().towers_felled > 0 && sim.factory().counts()[0] > 5);
        let mut snapshot = sim.snapshot();
        snapshot.factory.buildings.iter_mut().find_map(|building| building.held.first_mut()).unwrap().1 += 3;
        assert_eq!(Sim::restore(sim.catalog().clone(), snapshot).unwrap().factory().ledger_error(), 3);
    }
}

#[test]
fn the_foundry_holds_its_load() {
    let mut sim = shipped("foundry", 1);
    run_factory(&mut sim, 600);
    for _ in 0..120 {
        let mut delivered = 0;
        for _ in 0..60 {
            run_factory(&mut sim, 1);
            delivered += sim.factory().news().delivered;
            let ([_, working], dots) = (sim.factory().counts(), sim.factory().dots());
            assert!(working >= 800 && dots >= 30_000, "{working} working and {dots} dots at {:?}", sim.factory().now());
        }
        assert!(delivered >= 5000, "{delivered} delivered at {:?}", sim.factory().now());
    }
}
