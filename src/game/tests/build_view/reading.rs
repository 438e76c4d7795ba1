//! Reading the factory: the order, the planner, upkeep, alerts and the minimap, and how much of the picture they take.

use super::screens::check_layout;
use super::*;
use crate::sim::Sim;
use crate::sim::StockLimits;
use crate::sim::tests::on;

/// A pack in which the yard has a beacon and `place` on it. `sector` is its sector's fields.
fn sector(place: &[String], sector: &str) -> String {
    format!(
        r##"Sector(id: "first", name: "Firstland", colour: "#ffffff", siege: 20, {sector}, objectives: [
            (task: Make, resource: "wire", count: 9000, text: "Make wire", hint: "Drill ore, melt it into ingots, and draw those into wire. Dots find their own way, up to 12 tiles", medal: Silver),
            (task: Siege, text: "Hold out"),
        ]),
        Sector(id: "second", extends: "first", name: "Secondland"),
        Tuning(id: "standard", patch: true, factory: (yields: [1], neighbour_bonus: 0)),
        Chunk(id: "lit", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "beacon", at: (12, -20)), {}]),
        Chunk(id: "next", extends: "plaza", place: [(prefab: "beacon", at: (12, -20))]),
        Scenario(id: "yard", patch: true, route: [(chunk: "lit", sector: "first"), (chunk: "next", sector: "second")]),"##,
        place.concat()
    )
}

impl Player {
    fn sim(&self) -> &Sim {
        &self.game.world.session.sim
    }

    /// Long enough for two reports of the factory, which an alert needs.
    fn run_factory(&mut self, seconds: u32) {
        self.game.world.session.run_factory(seconds * TICKS_PER_SECOND);
        self.frames(35);
    }

    #[track_caller]
    fn covers_at_most_a_quarter(&self) {
        let plates = self.game.screens.ui.all_plates();
        let share = plates.iter().map(|plate| plate.area()).sum::<f32>() / (1280.0 * 720.0);
        println!("the interface covers {share}");
        assert!(share <= 0.25, "{share} is covered, by {plates:#?}");
    }
}

#[test]
fn the_order_names_its_slowest_link_and_counts_what_other_machines_use() {
    let folder = tempfile::tempdir().unwrap();
    let place = [on("smelter", -2, 2, ""), on("armoury", -4, 2, "level: 2")];
    let mut player = Player::with(folder.path(), false, &sector(&place, r#"order: {"plate": 100}"#));
    player.run_factory(20);
    ["Stock will not do", "others use", "of 100 a minute. Build 1 more floor of Smelter"]
        .into_iter()
        .for_each(|it| player.sees(it));
    assert!(!player.screen().contains("Enough"));

    // The objective has turned the palette to the second tier.
    player.click_beside("Tier", "1");
    player.click("Smelter");
    player.drag(tile(0, 2), tile(0, 2));
    player.run_factory(10);
    player.sees("Enough: every step keeps up");
}

#[test]
fn a_feeding_from_stock_says_why_it_drains_and_why_it_failed() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with(folder.path(), false, &sector(&[], r#"order: {"plate": 60}"#));
    player.click("Feed the beacon");
    player.run_factory(40);
    ["The reserve drains", "Plate: 0 of 60 a minute. Build 1 floor of Smelter"]
        .into_iter()
        .for_each(|it| player.sees(it));
    while player.sim().beacon().unwrap().held > 0 {
        player.game.step(StepKind::FactoryOnly, &[]);
    }
    player.frames(1);
    ["Too little plate was being made", "Your salvage is back"].into_iter().for_each(|it| player.sees(it));
}

#[test]
fn a_gamepad_plans_a_good_of_the_order_sets_its_limits_and_takes_its_machine() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with(folder.path(), true, &sector(&[], r#"order: {"wire": 400}"#));
    player.click("Wire");
    ["400/min", "Furnace", "Ore drill", "Floors to build"].into_iter().for_each(|it| player.sees(it));
    check_layout(&mut player, "the planner");
    player.click_beside("To make", "+");
    player.sees("500/min");

    player.click_beside("Keep back for building", "+");
    player.click_beside("Make until", "+");
    let limits = |player: &Player| player.sim().factory().limits(player.sim().resource("wire"));
    assert_eq!(limits(&player), StockLimits { keep_back: 1, make_until: Some(120) });
    player.click("Undo");
    assert_eq!(limits(&player), StockLimits { keep_back: 1, make_until: None });

    player.click("Wire mill");
    assert_eq!(player.game.world.controller.tools.placing(), Some(player.sim().prefab("wire-mill")));
}

#[test]
fn alerts_leave_out_what_is_full_and_lead_to_the_first_cause_however_far() {
    let far = [on("dock", -3, 0, ""), on("melter", 4, 4, ""), on("sprinkler", 4, 6, "row: (count: 3, step: (8, 0))")];
    let pack = format!(
        r#"Chunk(id: "far", extends: "plaza", place: [{}]),
        Chunk(id: "yard", patch: true, place: [(prefab: "dock", at: (-4, 52)), {}]),
        Scenario(id: "yard", patch: true, make_until: {{"plate": 100}}, route: [(chunk: "yard"), (chunk: "plaza"), (chunk: "far")]),"#,
        far.concat(),
        on("smelter", 0, 2, "")
    );
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with(folder.path(), false, &pack);
    player.run_factory(40);
    assert_eq!(player.sim().status(0, 2), Status::Full(player.sim().resource("plate")));
    player.sees("resting  900");
    ["1 alert", "Starved of ice"].into_iter().for_each(|words| player.click(words));
    // Panning alone would take 6 seconds.
    player.frames(150);
    let melter = tile(64 + 4, 4);
    assert_eq!(player.sim().origin().tile_at(player.sim().tug().at), melter);
    assert_eq!(player.game.world.controller.tools.selected(), Some(melter));
    player.sees("Buildings that are starved because of these: 3");
}

#[test]
fn a_click_on_the_minimap_pans_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    let map = player.game.screens.ui.plates().iter().find(|it| it.left() > 1000.0 && it.top() < 20.0).unwrap().center();
    let before = player.sim().origin().tile_at(player.sim().tug().at);
    player.drag_pixels([Vec2::new(map.x + 11.0, map.y - 9.0); 2]);
    player.frames(100);
    assert_eq!(player.sim().origin().tile_at(player.sim().tug().at), Tile { x: before.x + 5, z: 11 });
}

#[test]
fn a_siege_runs_at_one_speed_and_a_lit_beacon_says_what_holds_its_upkeep_back() {
    let folder = tempfile::tempdir().unwrap();
    let pack = sector(&[on("smelter", -2, -2, "")], r#"order: {"scrap": 30}, upkeep: {"plate": 100}, light: 10"#);
    let mut player = Player::with(folder.path(), false, &pack.replace("siege: 20", "siege: 2"));
    player.click("Feed the beacon");
    player.run_factory(70);
    ["8×", "Start the siege", "4×"].into_iter().for_each(|words| player.click(words));
    assert!(player.sim().is_besieged() && player.game.world.controller.tools.speed == 1);
    player.frames(3 * TICKS_PER_SECOND);
    player.run_factory(150);
    ["200/min for level 2", "Build 1 more floor of Smelter", "LIGHT GIVEN"].into_iter().for_each(|it| player.sees(it));
    let beacon = player.sim().upkeeps().next().unwrap().tile;
    player.drag(beacon, beacon);
    player.sees("Lit, with its upkeep at level 1");
    player.covers_at_most_a_quarter();
    player.click("Map");
    ["Light", "LIGHT GIVEN"].into_iter().for_each(|it| player.sees(it));
}

#[test]
fn a_lit_beacon_names_the_good_that_does_not_arrive_before_a_machine_that_is_nearly_enough() {
    let folder = tempfile::tempdir().unwrap();
    let well = r#"Prefab(id: "well", extends: "building", building: (palette: 900, cost: {"scrap": 10}, recipe: (makes: {"water": 1}, seconds: 0.5))),"#;
    let place = [on("smelter", -2, -2, ""), on("well", 14, -14, "")];
    let pack = sector(&place, r#"order: {"scrap": 30}, upkeep: {"plate": 130, "water": 60}, light: 10"#) + well;
    let mut player = Player::with(folder.path(), false, &pack.replace("siege: 20", "siege: 2"));
    player.click("Feed the beacon");
    player.run_factory(70);
    player.click("Start the siege");
    player.frames(3 * TICKS_PER_SECOND);
    player.run_factory(150);
    player.sees("Held back: nothing in reach makes water");
    assert!(!player.screen().contains("more floor of Smelter"));
}

#[test]
fn the_usual_interface_covers_at_most_a_quarter_of_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let place = [on("mirror", -6, 6, ""), on("fuel-depot", -6, 4, ""), on("smelter", -2, 2, "")];
    let stock = crate::sim::tests::shipped("campaign", 1)
        .catalog()
        .resources
        .iter()
        .map(|it| format!("{:?}: 777,", it.id))
        .collect::<String>();
    let pack = sector(&place, r#"order: {"keystone": 24, "core": 90, "rod": 60}"#)
        .replace(r#""yard", patch: true,"#, &format!(r#""yard", patch: true, tier: 8, stock: {{{stock}}},"#));
    let mut player = Player::with(folder.path(), false, &pack);
    player.run_factory(10);
    ["Make wire", "DARK BEACON", "Power", "Carriage", "Show all", "alert"].into_iter().for_each(|it| player.sees(it));
    player.covers_at_most_a_quarter();
    for (tile, words) in [(player.sim().beacon().unwrap().tile, "Start feeding it"), (tile(-2, 2), "TAKES")] {
        player.drag(tile, tile);
        player.sees(words);
        check_layout(&mut player, words);
        player.covers_at_most_a_quarter();
    }
}

#[test]
fn a_tooltip_is_drawn_over_the_markers() {
    let folder = tempfile::tempdir().unwrap();
    let pack = sector(&[], r#"order: {"plate": 60}"#).replace(r#"Make, resource: "wire", count: 9000"#, "Feed");
    let mut player = Player::with(folder.path(), false, &pack);
    player.go(player.game.screens.ui.find("Plate").unwrap());
    player.frames(1);
    let printed = player.game.screens.ui.printed();
    let marker = printed.iter().rposition(|it| it.words.ends_with(" m")).unwrap();
    assert!(marker < printed.iter().position(|it| it.is_tooltip).unwrap());
}
