use super::*;
use crate::content::{ScenarioId, SectorId};
use crate::sim::per_minute;
use std::sync::Arc;

fn load(definitions: &str) -> Arc<Catalog> {
    Arc::new(Catalog::load(&[Pack::BuiltIn, Pack::Text(format!("[{definitions}]"))]).unwrap())
}

fn report<'a>(catalog: &'a Catalog, scenario: &str) -> ScenarioReport<'a> {
    scenario_report(catalog, &catalog[ScenarioId::named(catalog, scenario).unwrap()])
}

#[test]
fn each_order_and_upkeep_of_the_campaign_needs_what_the_planner_says_at_its_tier() {
    let at_tier = |tier| format!(r#"Scenario(id: "t{tier}", extends: "rampage", tier: {tier}, building: true),"#);
    let catalog = load(&String::from_iter((1..=9).map(at_tier)));
    let orders = report(&catalog, "campaign").orders;
    assert_eq!(Vec::from_iter(orders.iter().map(|it| it.order.tier)), [1, 2, 3, 4, 5, 6, 7, 8]);
    for order in &orders {
        let sector = &catalog[SectorId::named(&catalog, order.sector).unwrap()];
        let upkeep = order.upkeep.iter().map(|it| (it, &sector.upkeep));
        for (chain, goods) in upkeep.chain([(&order.order, &sector.order)]) {
            let sim = Sim::new(catalog.clone(), ScenarioId::named(&catalog, &format!("t{}", chain.tier)).unwrap(), 1);
            let planned = sim.makers().chain(per_minute(goods));
            assert_eq!(chain.steps.len(), planned.len(), "{}", order.sector);
            for (step, link) in chain.steps.iter().zip(planned) {
                let (building, floors) = step.machine.as_ref().map(|it| (it.building, it.floors)).unzip();
                assert_eq!(
                    (step.good, building),
                    (&*catalog[link.resource].id, link.maker.map(|it| &*catalog[it.prefab].id))
                );
                assert!((step.per_minute - f64::from(link.needed)).abs() < 0.001 && step.is_reachable, "{}", step.good);
                assert!((floors.unwrap_or(0.0) - f64::from(link.floors_needed())).abs() < 0.001, "{}", step.good);
            }
        }
    }
}

const GEARS: &str = r##"
    Resource(id: "gear", name: "Gear", colour: "#ffffff"), Resource(id: "swarf", name: "Swarf", colour: "#ffffff"),
    Resource(id: "gem", name: "Gem", colour: "#ffffff"), Resource(id: "watch", name: "Watch", colour: "#ffffff"),
    Prefab(id: "lathe", extends: "smelter", building: (palette: 900, tier: 2, power: 50, alternatives: [],
        recipe: (takes: {"plate": 3}, makes: {"gear": 2, "swarf": 1}, seconds: 4))),
    Prefab(id: "bench", extends: "lathe", building: (palette: 901, cost: {"gem": 1}, recipe: (makes: {"watch": 1}))),
    Sector(id: "wireworks", patch: true, order: {"gear": 75, "swarf": 15}),
    Sector(id: "glass", patch: true, order: {"watch": 1})"##;

#[test]
fn a_chain_with_a_recipe_of_two_products_matches_a_count_by_hand() {
    let catalog = load(GEARS);
    let order = &report(&catalog, "campaign").orders[1].order;
    let steps = order.steps.iter().map(|it| (it.good, it.per_minute, it.machine.as_ref().map(|it| it.floors)));
    // A lathe makes 30 gears a minute of 45 plate, and a smelter 120 plate of 240 scrap.
    let expected =
        [("gear", 75.0, Some(2.5)), ("swarf", 15.0, Some(1.0)), ("plate", 112.5, Some(0.938)), ("scrap", 225.0, None)];
    assert_eq!(Vec::from_iter(steps), expected);
    assert_eq!((order.floors, order.power_kw), (4, 125.0));

    let goods = goods::all(&catalog);
    let gear = goods.iter().find(|it| it.id == "gear").unwrap();
    let made = json!([{"building": "lathe", "recipe": "", "tier": 2, "per_minute": 30.0}]);
    assert_eq!((json!(gear.made_by), json!(gear.order_of)), (made, json!(["wireworks"])));
}

#[test]
fn what_is_out_of_reach_comes_with_its_cause_and_the_tier_that_reaches_it() {
    let catalog = load(GEARS);
    let campaign = report(&catalog, "campaign");
    let lacking = |tier: usize, good| json!(campaign.tiers[tier - 1].unreachable.iter().find(|it| it.good == good));
    let locked = json!({"building": "lathe", "cause": "tier", "needs": 2});
    assert_eq!(lacking(1, "gear"), json!({"good": "gear", "reached_at": 2, "maker": locked}));
    assert!(lacking(2, "gear").is_null() && campaign.tiers[1].new.contains(&"gear"));
    let unpaid = json!({"building": "bench", "cause": "cost", "needs": ["gem"]});
    assert_eq!(lacking(8, "watch"), json!({"good": "watch", "reached_at": null, "maker": unpaid}));
    assert_eq!(lacking(8, "gem")["maker"], Value::Null);
    assert!(!campaign.orders[2].order.steps[0].is_reachable);
    let text = Report { goods: Vec::new(), scenarios: vec![campaign] }.to_string();
    assert!(text.contains("watch (bench costs gem)") && text.matches("OUT OF REACH").count() == 1, "{text}");
}

#[test]
fn beacons_outside_sectors_open_tiers_one_at_a_time() {
    let catalog = load(&format!(
        r#"{GEARS}, Scenario(id: "plain", name: "P", tuning: "standard", outskirts: "outskirts",
            route: [(chunk: "district.landing"), (chunk: "plaza.first-light")])"#
    ));
    let tiers = report(&catalog, "plain").tiers;
    assert_eq!(Vec::from_iter(tiers.iter().map(|it| (it.tier, it.new.contains(&"gear")))), [(1, false), (2, true)]);
}
