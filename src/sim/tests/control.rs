//! Stock limits, and conditions on buildings.

use super::*;

fn set_limits(sim: &mut Sim, resource: &str, keep_back: u32, make_until: Option<u32>) {
    sim.step(&[Command::SetLimits(sim.resource(resource), StockLimits { keep_back, make_until })]);
}

fn set_condition(sim: &mut Sim, x: i32, sensor: Sensor, threshold: u32, recipes: Option<[String; 2]>) {
    sim.revise(x, 0, |plan| plan.settings.condition = Some(Condition { sensor, is_under: true, threshold, recipes }));
}

#[test]
fn make_until_stops_the_stock_there_and_the_maker_rests_quietly() {
    let mut sim = yard(&[on("mine-head", 0, 0, ""), on("shed", 3, 0, "")], "", "");
    set_limits(&mut sim, "ore", 0, Some(50));
    let mut sim = sim.saved_and_loaded();
    assert_eq!((sim.made_a_minute("ore"), sim.stock("ore")), (0, 50));
    assert_eq!(sim.factory.problems(sim.tuning()).count(), 0);
    set_limits(&mut sim, "ore", 0, None);
    assert_eq!(sim.made_a_minute("ore"), 120);
}

#[test]
fn what_is_kept_back_goes_to_ghosts_and_not_to_machines() {
    let mut sim = stocked(&[on("smelter", -8, 0, "level: 3")], r#"{"scrap": 200}"#, "");
    set_limits(&mut sim, "scrap", 35, None);
    sim.run_factory(120);
    let why = sim.factory.shortage(sim.tuning(), tile(-8, 0), sim.resource("scrap"), PortRole::Input);
    assert_eq!((sim.stock("scrap"), why), (35, Some(Shortage::KeptBack)));
    sim.step(&[Command::Place(sim.prefab("reclaimer"), tile(-10, 3), 0)]);
    sim.run_factory(20);
    assert_eq!((sim.status(-10, 3), sim.stock("scrap")), (Status::NoRubble, 20));
}

#[test]
fn a_turret_may_have_what_is_kept_back() {
    let mut sim = stocked(&[on("turret", -10, 0, "")], r#"{"rounds": 50}"#, "");
    set_limits(&mut sim, "rounds", 50, None);
    sim.run_factory(20);
    assert_eq!(sim.status(-10, 0), Status::Standing);
}

#[test]
fn an_armoury_takes_only_the_plate_that_other_machines_leave() {
    let works = r#"Prefab(id: "stamp", extends: "mine-head", building: (palette: 904, recipe: (makes: {"plate": 1}))),
        Prefab(id: "lathe", extends: "mill", building: (palette: 905, recipe: (takes: {"plate": 1}, makes: {"motor": 1}))),"#;
    let place =
        [on("armoury", 0, 2, "level: 2"), on("stamp", 0, 0, ""), on("lathe", 2, 0, ""), on("shed", 4, 4, "level: 9")];
    assert!(yard(&place, "", works).made_a_minute("motor") >= 118);
}

#[test]
fn the_campaign_keeps_back_a_reclaimer_and_a_smelter_and_any_building_of_the_next_tier() {
    let sim = shipped("campaign", 1);
    let kept = |resource| sim.factory.limits(sim.resource(resource)).keep_back;
    let cost = |prefab: &crate::content::Prefab, resource| {
        let costs = prefab.building.iter().filter(|it| it.tier <= 2 && prefab.is_buildable()).flat_map(|it| &it.cost);
        costs.filter(|(it, _)| *it == sim.resource(resource)).map(|(_, amount)| amount).sum::<u32>()
    };
    assert!(sim.catalog().prefabs.iter().map(|it| cost(it, "scrap")).sum::<u32>() <= kept("scrap"));
    assert!(sim.catalog().prefabs.iter().all(|it| cost(it, "plate") <= kept("plate")));
}

#[test]
fn a_building_runs_only_while_its_condition_holds() {
    let mut sim = yard(&[on("mine-head", 0, 0, ""), on("shed", 3, 0, "")], "", "");
    let ore = sim.resource("ore");
    set_condition(&mut sim, 0, Sensor::Stock(ore), 30, None);
    let mut sim = sim.saved_and_loaded();
    assert_eq!((sim.made_a_minute("ore"), sim.status(0, 0)), (0, Status::Held));
    assert!((30..36).contains(&sim.stock("ore")), "{}", sim.stock("ore"));
}

#[test]
fn a_condition_can_watch_the_night() {
    let mut sim = yard(&[on("mine-head", 0, 0, ""), on("pit", 3, 0, "")], "", "");
    set_condition(&mut sim, 0, Sensor::Night, 1, None);
    sim.run_factory(240);
    assert!(sim.factory.made(sim.resource("ore")).abs_diff(2 * 180) <= 2);
}

#[test]
fn a_condition_can_watch_for_a_siege() {
    let mut sim = campaign(FED, &[on("mine-head", 6, 0, ""), on("pit", 8, 0, "")], "");
    set_condition(&mut sim, 6, Sensor::Siege, 1, None);
    sim.make_ready();
    assert_eq!(sim.status(6, 0), Status::Working);
    sim.step(&[Command::UseBeacon]);
    sim.wait(120);
    assert_eq!(sim.status(6, 0), Status::Held);
}

#[test]
fn a_condition_can_switch_the_recipe_and_loses_no_goods() {
    let mut sim = stocked(&[on("mill", -10, 0, "")], r#"{"ore": 400, "scrap": 400}"#, "");
    let plate = sim.resource("plate");
    set_condition(&mut sim, -10, Sensor::Stock(plate), 20, Some(["from-scrap".into(), String::new()]));
    sim.run_factory(120);
    assert!((20..30).contains(&sim.stock("plate")) && sim.stock("ingot") > 100);
    assert_eq!(sim.ledger_error(), 0);
}
