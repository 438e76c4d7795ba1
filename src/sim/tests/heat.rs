//! Heat, coolers and boosters.

use super::*;

/// A stove gives 100 degrees a floor. A mine slows above 100, and an oven gains half its speed by 200.
const HOT: &str = r#"
    Prefab(id: "stove", extends: "building", building: (palette: 904, warms: 100, recipe: (seconds: 1, heat_limit: 1000))),
    Prefab(id: "fan", extends: "building", building: (palette: 905, cools: 100)),
    Prefab(id: "whip", extends: "building", building: (palette: 906, boosts: 0.25)),
    Prefab(id: "oven", extends: "mine-head", building: (palette: 907, recipe: (heat_limit: 200, heat_gain: 0.5))),
"#;

fn beside(machine: &str, others: &[String]) -> Sim {
    yard(&[&[on(machine, 0, 0, ""), on("pit", 0, 4, "level: 2")], others].concat(), "", HOT)
}

fn ore(machine: &str, others: &[String]) -> u32 {
    beside(machine, others).made_a_minute("ore")
}

#[test]
fn a_machine_slows_in_proportion_above_its_limit_and_never_stops() {
    let made = [1, 2, 9].map(|floors| ore("mine-head", &[on("stove", 1, 0, &format!("level: {floors}"))]));
    assert_eq!(made, [120, 60, 30]);
}

#[test]
fn heat_falls_off_with_distance() {
    assert_eq!([1, 2, 3].map(|apart| ore("mine-head", &[on("stove", apart, 1, "level: 4")])), [30, 60, 120]);
}

#[test]
fn a_cooler_takes_heat_away_and_a_stopped_building_gives_none() {
    let stove = on("stove", 1, 0, "level: 2");
    assert_eq!(ore("mine-head", &[stove.clone(), on("fan", -1, 0, "")]), 120);
    let mut sim = beside("mine-head", &[stove]);
    assert_eq!((sim.made_a_minute("ore"), sim.saved_and_loaded().made_a_minute("ore")), (60, 60));
    let mine = sim.factory.building_on(tile(0, 0)).unwrap().id;
    assert_eq!(sim.factory.problem(sim.tuning(), mine), Some(Problem::Overheated));
    sim.revise(1, 0, |plan| plan.settings.stopped = true);
    assert_eq!((sim.made_a_minute("ore"), sim.factory.degrees_at(Footprint::new(tile(0, 0), [1, 1], 0))), (120, 0.0));
}

#[test]
fn some_recipes_gain_from_heat_up_to_their_limit() {
    assert_eq!([1, 2, 4].map(|floors| ore("oven", &[on("stove", 1, 0, &format!("level: {floors}"))])), [150, 180, 90]);
}

#[test]
fn boosts_add_up_to_a_limit() {
    assert_eq!([1, 3].map(|floors| ore("mine-head", &[on("whip", 1, 0, &format!("level: {floors}"))])), [150, 168]);
}

#[test]
fn a_hit_may_set_an_overheated_building_alight_and_never_a_cool_one() {
    let burns = [1, 3].map(|floors| {
        let mut sim = beside("mine-head", &[on("stove", 1, 0, &format!("level: {floors}"))]);
        sim.run_factory(10);
        let mine = sim.factory.building_on(tile(0, 0)).unwrap().id;
        (0..40).for_each(|_| sim.damage(mine, Damage::ToBuilding(0.1)));
        sim.scene.has::<Burning>(mine)
    });
    assert_eq!(burns, [false, true]);
}
