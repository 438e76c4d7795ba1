use super::*;
use proptest::prelude::*;

/// What each tile is sent over ten minutes, once the shares have settled.
fn shares(sim: &mut Sim, tiles: &[Tile]) -> Vec<u32> {
    sim.run_factory(240);
    let traffic = sim.traffic(600);
    tiles.iter().map(|to| traffic.iter().filter(|(ends, _)| ends[1] == *to).map(|(_, sent)| sent).sum()).collect()
}

fn sources_of(sim: &mut Sim, target: Tile) -> Vec<Tile> {
    sim.run_factory(40);
    sim.traffic(20).keys().filter(|ends| ends[1] == target).map(|ends| ends[0]).collect()
}

#[test]
fn goods_leave_the_source_at_launch_and_reach_the_target_on_the_arrival_tick() {
    let mut sim = stocked(&[on("mill", -3, 0, "finished: false")], r#"{"scrap": 1}"#, "");
    sim.until(IDLE, 60, |sim| sim.factory().dots() == 1);
    let flight = sim.factory().launched()[0];
    assert_eq!((sim.stock("scrap"), flight.from.tile(), flight.to.tile()), (0, tile(-13, 0), tile(-3, 0)));
    // 80 m at 11 m/s, and 0.6 s to take off.
    assert_eq!(flight.ticks, 472);
    sim.wait(471);
    assert_eq!((sim.held(-3, 0, "scrap"), sim.factory().dots()), (0, 1));
    sim.wait(1);
    assert_eq!((sim.held(-3, 0, "scrap"), sim.factory().dots()), (1, 0));
}

#[test]
fn a_chain_runs_at_its_full_rate_however_long_the_flight() {
    for apart in [1, 6, 12] {
        let place = [on("mine-head", 0, 0, ""), on("mill", apart, 0, ""), on("shed", apart, 5, "")];
        assert_eq!(yard(&place, "", "").made_a_minute("ingot"), 120, "{apart} apart");
    }
}

#[test]
fn a_building_pulls_from_the_nearest_source_that_has_it() {
    let sources = |near: &str| {
        let place = [on("mine-head", -8, 0, "level: 3"), on("mine-head", 3, 0, near), on("pit", 0, 0, "level: 3")];
        sources_of(&mut yard(&place, "", ""), tile(0, 0))
    };
    assert_eq!((sources("level: 5"), sources("")), (vec![tile(3, 0)], vec![tile(-8, 0), tile(3, 0)]));
}

#[test]
fn a_pin_or_a_range_narrows_the_sources() {
    let mut sim = yard(&[on("mine-head", -8, 0, ""), on("mine-head", 3, 0, ""), on("pit", 0, 0, "level: 3")], "", "");
    let (ore, why) =
        (sim.resource("ore"), |sim: &Sim, ore| sim.factory.shortage(sim.tuning(), tile(0, 0), ore, PortRole::Input));
    sim.revise(0, 0, |plan| plan.settings.range = Some(5));
    assert_eq!(sources_of(&mut sim, tile(0, 0)), [tile(3, 0)]);
    sim.revise(0, 0, |plan| plan.settings.set_pin(ore, Some(tile(-8, 0))));
    assert_eq!(sources_of(&mut sim, tile(0, 0)), [tile(-8, 0)]);
    sim.step(&[Command::Demolish(tile(-8, 0))]);
    assert_eq!((sources_of(&mut sim, tile(0, 0)), why(&sim, ore)), (vec![], Some(Shortage::PinIsDead)));
    sim.revise(0, 0, |plan| plan.settings = BuildingSettings { range: Some(2), ..BuildingSettings::default() });
    assert_eq!(why(&sim, ore), Some(Shortage::NoSource));
}

#[test]
fn a_building_reaches_twelve_tiles_and_says_why_it_stalls() {
    let statuses = |x| {
        let mut sim = yard(&[on("mine-head", 0, 0, ""), on("pit", x, 0, ""), on("reclaimer", 0, 7, "")], "", "");
        sim.run_factory(40);
        assert_eq!(sim.status(0, 7), Status::NoRubble);
        (sim.resource("ore"), [sim.status(0, 0), sim.status(x, 0)])
    };
    let ((ore, near), (_, far)) = (statuses(12), statuses(13));
    assert_eq!((near, far), ([Status::Working; 2], [Status::Full(ore), Status::Lacks(ore)]));
}

#[test]
fn a_building_launches_a_limited_number_of_dots_a_second() {
    let mut sim = stocked(
        &[on("mill", -3, -8, "finished: false, grid: (count: (10, 10), step: (8, 8))")],
        r#"{"scrap": 2000}"#,
        "",
    );
    let launches = sim.catalog()[sim.prefab("dock")].building.as_ref().unwrap().launches;
    sim.run_factory(2);
    assert!(sim.traffic(10).values().sum::<u32>().abs_diff(launches * 10) <= launches);
}

#[test]
fn scarce_goods_are_shared_evenly_among_equals_and_none_are_wasted() {
    for (seconds, pits) in [(3.0, 4), (0.5, 3), (0.2, 7), (0.0625, 12)] {
        let tiles: Vec<Tile> = (0..pits).map(|nth| tile(nth - 4, 1 + nth % 3 * 2)).collect();
        let mut place: Vec<String> = tiles.iter().map(|at| on("pit", at.x - 16, at.z - 16, "")).collect();
        place.push(on("slow", 0, 0, ""));
        let slow = format!(
            r#"Prefab(id: "slow", extends: "mine-head", building: (launches: 40, recipe: (seconds: {seconds})))"#
        );
        let got = shares(&mut yard(&place, "", &slow), &tiles);
        let fair = 600.0 / seconds / f64::from(pits);
        assert!(got.iter().all(|sent| (f64::from(*sent) / fair - 1.0).abs() < 0.1), "{got:?}, where {fair} is fair");
        assert!((f64::from(got.iter().sum::<u32>()) / f64::from(pits) / fair - 1.0).abs() < 0.02, "{got:?}");
    }
}

#[test]
fn a_busy_launcher_is_shared_evenly_too() {
    let tiles: Vec<Tile> = (-9..-1).map(|x| tile(x, 0)).collect();
    let mut sim = stocked(&[on("pit", -9, 0, "level: 5, row: (count: 8, step: (8, 0))")], r#"{"ore": 90000}"#, "");
    let fair = sim.catalog()[sim.prefab("dock")].building.as_ref().unwrap().launches * 600 / 8;
    let got = shares(&mut sim, &tiles);
    assert!(got.iter().all(|sent| sent.abs_diff(fair) < fair / 10), "{got:?}, where {fair} is fair");
}

#[test]
fn a_higher_priority_is_served_first_wherever_it_stands() {
    for favoured in 0..3 {
        let tiles = [tile(1, 0), tile(5, 0), tile(11, 0)];
        let place =
            [on("mine-head", 0, 0, "level: 2"), on("pit", 1, 0, ""), on("pit", 5, 0, ""), on("pit", 11, 0, "level: 1")];
        let mut sim = yard(&place, "", "");
        let [high, low] = [favoured, (favoured + 1) % 3].map(|nth| tiles[nth].x - 16);
        sim.revise(high, 0, |plan| plan.settings.priority = Priority::High);
        sim.revise(low, 0, |plan| plan.settings.priority = Priority::Low);
        let mut got = shares(&mut sim, &tiles);
        got.rotate_left(favoured);
        assert!(got[0] >= 1190 && got[2] >= 1150 && got[1] <= 50, "{got:?}");
    }
}

#[test]
fn an_empty_warehouse_nearby_starves_no_one_and_takes_only_the_surplus() {
    let place = [
        on("mine-head", 0, 0, "level: 2"),
        on("shed", 1, 0, "level: 9"),
        on("shed", 9, 1, "level: 9"),
        on("pit", 10, 0, ""),
    ];
    let got = shares(&mut yard(&place, "", ""), &[tile(10, 0), tile(1, 0), tile(9, 1)]);
    assert!(got[0].abs_diff(1200) < 12 && got[1] + got[2] >= 1180, "{got:?}");
    let place = [on("mine-head", 0, 0, ""), on("shed", 1, 0, ""), on("pit", 10, 0, ""), on("shed", 11, 0, "")];
    assert_eq!(shares(&mut yard(&place, "", ""), &[tile(10, 0), tile(1, 0), tile(11, 0)]), [1200, 0, 0]);
}

#[test]
fn warehouses_do_not_pass_goods_round() {
    let mut sim = stocked(&[on("shed", -11, 0, ""), on("shed", -11, 2, "")], r#"{"ore": 300}"#, "");
    let ore = sim.resource("ore");
    for (at, from) in [((-11, 0), tile(-13, 0)), ((-11, 2), tile(-11, 0)), ((-13, 0), tile(-11, 2))] {
        sim.revise(at.0, at.1, |plan| {
            plan.settings =
                BuildingSettings { pins: vec![(ore, from)], priority: Priority::High, ..BuildingSettings::default() }
        });
    }
    assert!(sim.traffic(30).is_empty());
}

#[test]
fn a_buffer_keeps_more_in_hand_and_a_store_can_keep_one_thing() {
    let mut sim = yard(&[on("mine-head", 0, 0, "level: 4"), on("mill", 2, 0, ""), on("shed", 4, 0, "")], "", "");
    let ingot = sim.resource("ingot");
    sim.revise(4, 0, |plan| plan.settings.only = Some(ingot));
    sim.run_factory(60);
    let before = sim.held(2, 0, "ore");
    sim.revise(2, 0, |plan| plan.settings.buffer = 8);
    sim.run_factory(60);
    assert!(before <= 10 && sim.held(2, 0, "ore") >= 32, "{before}");
    assert!(sim.stock("ore") == 0 && sim.stock("ingot") > 200);
}

#[test]
fn scarce_goods_finish_one_ghost_before_the_next() {
    let ghosts = on("mill", 2, 0, "finished: false, row: (count: 5, step: (8, 0))");
    let scrapper = r#"Prefab(id: "scrapper", extends: "mine-head", building: (recipe: (makes: {"scrap": 1})))"#;
    let mut sim = yard(&[on("scrapper", 0, 0, ""), ghosts], "", scrapper);
    sim.run_factory(26);
    assert_eq!([2, 3, 4, 5, 6].map(|x| sim.status(x, 0) == Status::Ghost), [false, false, true, true, true]);
}

#[test]
fn a_ghost_that_cannot_be_finished_leaves_the_goods_to_one_that_can() {
    let needs_both = r#"Prefab(id: "lathe", extends: "pit", building: (cost: {"scrap": 20, "ingot": 5}))"#;
    let place = [on("lathe", -9, 2, "finished: false"), on("mill", -9, 0, "finished: false")];
    let mut sim = stocked(&place, r#"{"scrap": 20, "ore": 9}"#, needs_both);
    sim.run_factory(30);
    assert_eq!((sim.status(-9, 2), sim.stock("ingot")), (Status::Ghost, 9), "the mill has the scrap");
}

#[test]
fn pins_and_range_do_not_keep_a_building_from_its_cost() {
    let mut sim = stocked(&[on("mill", 0, 0, "finished: false")], r#"{"scrap": 50}"#, "");
    let settings = BuildingSettings {
        pins: vec![(sim.resource("scrap"), tile(5, 5))],
        range: Some(2),
        ..BuildingSettings::default()
    };
    sim.revise(0, 0, |plan| (plan.level, plan.settings) = (2, settings));
    sim.run_factory(30);
    assert_eq!(sim.factory().building_on(tile(0, 0)).unwrap().level, 2);
}

#[test]
fn hauls_make_up_what_a_near_supplier_lacks() {
    let east = format!(
        r#"Chunk(id: "east", extends: "plaza", place: [{}{}]),"#,
        on("pit", 10, 0, "level: 5"),
        on("mine-head", 12, 0, "")
    );
    let fields = r#"stock: {"ore": 9000}, route: [(chunk: "test"), (chunk: "east")]"#;
    let mut sim = yard(&[on("dock", -12, 0, "")], fields, &east);
    sim.run_factory(120);
    assert_eq!(sim.factory.mean_rates(Metric::Goods(sim.resource("ore")), Period::Minute), [2.0, 10.0]);
}

#[test]
fn dots_whose_target_is_gone_turn_back_or_lie_as_rubble() {
    let mut sim = stocked(&[on("pit", 0, 0, "")], r#"{"ore": 100}"#, "");
    sim.run_factory(5);
    assert!(sim.factory().dots() > 5);
    sim.step(&[Command::Demolish(tile(0, 0))]);
    sim.run_factory(30);
    assert_eq!((sim.stock("ore"), sim.factory().dots()), (100, 0));

    let mut sim = yard(&[on("mine-head", -9, 9, ""), on("pit", 0, 9, "")], "", "");
    sim.run_factory(5);
    let flying = sim.factory().dots() as u32;
    sim.step(&[Command::Demolish(tile(0, 9))]);
    sim.run_factory(30);
    assert_eq!((sim.rubble(), sim.ledger_error()), (flying + 4, 0), "its cost lies there too");
}

#[test]
fn a_haul_crosses_a_span_once_its_hoop_is_lit_and_keeps_a_building_at_full_rate() {
    let mut sim = parted(r#"{"ore": 2000}"#, on("pit", 10, 0, ""));
    assert!(sim.traffic(20).is_empty());
    sim.until(AHEAD, 600, |sim| sim.factory().dots() > 0);
    let haul = sim.factory().flights().next().unwrap();
    assert!(haul.way == Way::Haul && haul.amount > 1 && sim.factory().dots() == 1);
    assert_eq!(
        sim.factory().hoops_between([haul.from, haul.to]).map(|hoop| hoop.tile().chunk()).collect::<Vec<_>>(),
        [1]
    );
    sim.run_factory(120);
    assert_eq!(sim.factory.mean_rates(Metric::Goods(sim.resource("ore")), Period::Minute)[1], 2.0);
}

#[test]
fn a_building_with_thousands_of_makers_in_reach_pulls_from_the_nearest_512() {
    let more = r#"Prefab(id: "far-head", extends: "mine-head", building: (reach: 100000, launches: 1)),
        Prefab(id: "maw", extends: "pit", building: (recipe: (takes: {"ore": 5000}, seconds: 1))),
        Chunk(id: "field", extends: "plaza", place: [(prefab: "far-head", at: (-116, -116), grid: (count: (30, 10), step: (8, 8)))]),"#;
    let mut sim = yard(&[on("maw", 0, 0, "")], r#"route: [(chunk: "test"), (chunk: "field", count: 4)]"#, more);
    let sources = Vec::from_iter(sim.traffic(6).into_keys().map(|[from, _]| from));
    assert_eq!(sources.len(), 512);
    assert!(sources.iter().all(|from| from.chunk() <= 2));
}

#[test]
fn the_one_stocked_store_among_thousands_still_supplies_a_far_building() {
    for reach in [32, 100_000] {
        let more = format!(
            r#"Prefab(id: "bay", extends: "shed", building: (reach: {reach})),
            Chunk(id: "sheds", extends: "plaza", place: [(prefab: "bay", at: (-116, -116), grid: (count: (30, 30), step: (8, 8)))]),"#
        );
        let fields = r#"start_chunk: 3, start: (120, 0), stock: {"ore": 300}, route: [(chunk: "test"), (chunk: "sheds", count: 3)]"#;
        let mut sim = yard(&[on("pit", 0, 0, "")], fields, &more);
        sim.run_factory(5);
        assert!(sim.stock("ore") < 300, "with a reach of {reach}");
    }
}

/// Something that happens to one tile of a small base.
#[derive(Clone, Debug)]
enum Edit {
    Place(&'static str),
    Revise { level: u8, recipe: u8, priority: Priority, range: Option<u16>, stopped: bool },
    Demolish,
    Destroy,
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let priority = prop::sample::select(vec![Priority::High, Priority::Normal, Priority::Low]);
    let settings = (1..=3u8, 0..2u8, priority, prop::option::of(1..30u16), prop::bool::weighted(0.2));
    prop_oneof![
        4 => prop::sample::select(vec!["mine-head", "mill", "pit", "shed"]).prop_map(Edit::Place),
        3 => settings.prop_map(|(level, recipe, priority, range, stopped)| {
            Edit::Revise { level, recipe, priority, range, stopped }
        }),
        1 => Just(Edit::Demolish),
        1 => Just(Edit::Destroy),
    ]
}

fn apply_edit(sim: &mut Sim, at: Tile, edit: &Edit) {
    let command = match (edit, sim.factory.building_on(at)) {
        (Edit::Place(prefab), _) => Command::Place(sim.prefab(prefab), at, 0),
        (&Edit::Revise { level, recipe, priority, range, stopped }, Some(BuildingInfo { prefab, .. })) => {
            let settings = BuildingSettings { recipe, priority, range, stopped, ..BuildingSettings::default() };
            Command::Revise(at, Plan { prefab, level, settings, turns: 0 })
        }
        (Edit::Destroy, Some(building)) => {
            factory::destroy(&mut sim.factory, sim.setup.at(sim.now), building.id);
            return;
        }
        _ => Command::Demolish(at),
    };
    sim.step(&[command]);
}

proptest! {
    #![proptest_config(crate::tests::proptest_config(12))]

    /// A restore numbers the rows afresh and finds every route again, so this also catches a stale cache.
    #[test]
    fn any_edits_keep_the_ledger_and_end_the_same_with_a_restore_after_each(
        edits in prop::collection::vec((-3..=3, 0..2, any_edit(), 0..6u32), 20..50),
    ) {
        let [mut straight, mut restored] = [(); 2].map(|()| stocked(&[], r#"{"scrap": 2000, "ore": 60}"#, ""));
        for (x, z, edit, seconds) in edits {
            for sim in [&mut straight, &mut restored] {
                apply_edit(sim, tile(x * 4, z), &edit);
                sim.run_factory(seconds);
            }
            restored = restored.saved_and_loaded();
            prop_assert_eq!(straight.ledger_error(), 0);
            prop_assert_eq!(straight.state_hash(), restored.state_hash());
        }
    }
}

#[test]
fn a_dot_keeps_its_path_when_its_target_changes_height() {
    let mut sim = stocked(&[on("pit", 0, 0, "level: 3")], r#"{"ore": 100}"#, "");
    sim.run_factory(2);
    let flight = sim.factory.flights().last().unwrap();
    sim.revise(0, 0, |plan| plan.level = 1);
    assert!(sim.factory.building_on(tile(0, 0)).unwrap().top.y < flight.to.y);
    assert!(sim.saved_and_loaded().factory.flights().any(|it| it == flight));
}
