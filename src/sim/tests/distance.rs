//! The limit on goods in the air, and what blocks a flight.

use super::*;

/// A quarry makes 30 scrap a second, and a chute swallows 15 plate. The quarry sends as much as a warehouse.
const WORKS: &str = r#"
    Prefab(id: "quarry", extends: "building", building: (launches: 20, recipe: (makes: {"scrap": 6}, seconds: 1))),
    Prefab(id: "chute", extends: "building", building: (recipe: (takes: {"plate": 3}, seconds: 1))),
"#;

fn works(place: &[String]) -> Sim {
    yard(place, r#"tuning: "even""#, WORKS)
}

fn why_short(sim: &Sim, x: i32) -> Option<Shortage> {
    sim.factory.shortage(sim.tuning(), tile(x, 0), sim.resource("ore"), PortRole::Input)
}

/// Ore from a five-floor mine to a pit 8 tiles away, with `between` half way.
fn across(between: &str) -> Sim {
    works(&[on("mine-head", 0, 0, "level: 5"), between.into(), on("pit", 8, 0, "level: 5")])
}

#[test]
fn a_five_floor_smelter_makes_at_most_70_percent_at_11_tiles_of_what_it_makes_at_2() {
    let [near, far] = [2, 11].map(|apart| {
        let place = [("quarry", -apart), ("smelter", 0), ("chute", apart)].map(|(it, x)| on(it, x, 0, "level: 5"));
        works(&place).made_a_minute("plate")
    });
    assert!(near == 600 && (120..=420).contains(&far), "{near} and {far} a minute");
}

#[test]
fn a_source_has_no_more_in_the_air_than_its_panel_says() {
    let mut sim = works(&[on("mine-head", 0, 0, "level: 5"), on("pit", 12, 0, "level: 5")]);
    sim.run_factory(60);
    let limit = sim.factory.inspect(sim.tuning(), tile(0, 0)).unwrap().ports[0].in_air;
    let in_air = (0..60).map(|_| {
        sim.run_factory(1);
        sim.factory.flights().map(|it| it.amount).sum::<u32>()
    });
    assert!((in_air.sum::<u32>() / 60).abs_diff(limit) <= 2);
    assert_eq!(why_short(&sim, 12), Some(Shortage::TooFar));
}

#[test]
fn a_far_store_does_not_slow_a_source_that_has_a_near_one_and_takes_over_when_that_is_full() {
    let mut sim = works(&[on("shed", -11, 0, ""), on("mine-head", 0, 0, ""), on("shed", 2, 0, "")]);
    assert_eq!(sim.made_a_minute("ore"), 120);
    sim.run_factory(300);
    assert!(sim.held(2, 0, "ore") == 500 && sim.held(-11, 0, "ore") > 50);
}

#[test]
fn a_tower_or_a_tall_building_in_the_way_halves_the_flow() {
    let clear = across("").made_a_minute("ore");
    for obstacle in [on("tower.needle", 4, 0, ""), on("turret", 4, 0, "level: 9")] {
        let mut sim = across(&obstacle);
        let blocked = sim.made_a_minute("ore");
        assert!(blocked.abs_diff(clear / 2) <= 6, "{obstacle}: {blocked} against {clear}");
        assert!(sim.factory.flights().all(|it| matches!(it.way, Way::Over(_))));
        assert_eq!(why_short(&sim, 8), Some(Shortage::Blocked));
    }
    assert_eq!(across(&on("turret", 4, 0, "")).made_a_minute("ore"), clear, "dots fly over what is low");
}

#[test]
fn clearing_a_tower_opens_the_route_and_a_save_remembers_it() {
    let mut sim = across(&on("tower.needle", 4, 0, ""));
    let blocked = sim.made_a_minute("ore");
    assert!(sim.saved_and_loaded().made_a_minute("ore").abs_diff(blocked) <= 3);
    sim.step(&[Command::Cheat(Cheat::Topple(sim.all("tower", |it| it.id)[0], Vec2::Y))]);
    sim.wait(900);
    assert!(sim.made_a_minute("ore").abs_diff(across("").made_a_minute("ore")) <= 3);
}
