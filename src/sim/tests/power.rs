use super::*;

/// A press makes 2 ingots a second from 2 ore, on 10 kW. The mirror gives 10 kW, and a burner 20 kW from 1 ore a second.
const PLANT: &str = r#"
    Prefab(id: "press", extends: "mill", building: (tier: 2, power: 10)),
    Prefab(id: "pump", extends: "building", building: (tier: 2, recipe: (seconds: 1, carriage: 100))),
    Prefab(id: "dynamo", extends: "building", building: (tier: 2, recipe: (seconds: 0.5, energy: 5))),
    Prefab(id: "glint", extends: "dynamo", building: (sunlit: true)),
    Prefab(id: "stove", extends: "dynamo", building: (recipe: (takes: {"tar": 1}, seconds: 1, energy: 20))),
    Prefab(id: "jar", extends: "building", building: (tier: 3, battery: 700)),
"#;

fn plant(more: &[&str], press: &str) -> Sim {
    let mut place = vec![on("mine-head", 0, 0, "level: 4"), on("press", 5, 0, press), on("shed", 7, 0, "level: 9")];
    place.extend((0..).zip(more).map(|(x, prefab)| on(prefab, x * 2, 6, "")));
    let mut sim = yard(&place, r#"stock: {"tar": 1000}"#, PLANT);
    let ingot = sim.resource("ingot");
    sim.revise(7, 0, |plan| plan.settings.only = Some(ingot));
    sim
}

#[test]
fn without_power_or_fuel_higher_tiers_run_at_quarter_speed_and_tier_one_needs_neither() {
    let made =
        [&["pump", "dynamo"][..], &["pump"], &["dynamo"], &[]].map(|more| plant(more, "").made_a_minute("ingot"));
    assert_eq!(made, [120, 30, 30, 30]);
    let mut first_tier = yard(&[on("mine-head", 0, 0, ""), on("mill", 5, 0, ""), on("shed", 7, 0, "")], "", "");
    assert_eq!(first_tier.made_a_minute("ingot"), 120);
}

#[test]
fn half_the_power_gives_a_speed_half_way_to_full() {
    let made = plant(&["pump", "dynamo"], "level: 2").made_a_minute("ingot");
    assert!(made.abs_diff(150) <= 2, "{made}");
}

#[test]
fn transport_burns_fuel_by_distance() {
    let mut sim = plant(&["pump", "dynamo"], "");
    sim.run_factory(120);
    // Two goods a second, over five tiles.
    assert_eq!(sim.factory.mean_rates(Metric::Fuel, Period::Minute)[1], 10.0);
}

#[test]
fn a_battery_carries_the_day_into_the_night() {
    let at_night = |more: &[&str]| {
        let mut sim = plant(more, "");
        sim.run_factory(235);
        assert!(!sim.factory.is_day(&sim.tuning().factory) && sim.status(2, 6) == Status::Dark);
        sim.factory.power().satisfaction()
    };
    assert_eq!([at_night(&["pump", "glint", "glint"]), at_night(&["pump", "glint", "glint", "jar"])], [0.0, 1.0]);
}

#[test]
fn a_burner_burns_only_what_is_needed_and_gives_way_to_what_is_free() {
    let burnt = |more: &[&str]| {
        let mut sim = plant(more, "");
        assert_eq!(sim.made_a_minute("ingot"), 120);
        sim.factory.mean_rates(Metric::Goods(sim.resource("tar")), Period::Minute)[1]
    };
    assert_eq!([burnt(&["pump", "stove"]), burnt(&["pump", "stove", "dynamo", "dynamo"])], [0.5, 0.0]);
}
