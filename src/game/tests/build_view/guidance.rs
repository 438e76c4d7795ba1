//! What build view tells a player in the campaign.

use super::*;

/// The tug is in the first sector's plaza, and the objective is to build something of the second tier.
const TRAIL: &str = r##"
    Sector(id: "first", name: "Firstland", colour: "#ffffff", order: {"scrap": 30}, siege: 5, objectives: [
        (task: Build, prefab: "furnace", text: "Build a furnace"), (task: Siege, text: "Hold out"),
    ]),
    Sector(id: "second", extends: "first", name: "Cableland", objectives: [(task: Siege, text: "Hold out")]),
    Chunk(id: "lit", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "beacon", at: (12, -36))]),
    Scenario(id: "yard", patch: true, route: [(chunk: "lit", sector: "first"), (chunk: "lit", sector: "second", material: "cable")]),
"##;

pub(super) fn in_campaign(folder: &std::path::Path, has_pad: bool) -> Player {
    Player::with(folder, has_pad, TRAIL)
}

#[test]
fn the_screen_alone_leads_from_the_objective_to_its_building_and_back_to_flying() {
    for (has_pad, flag, place, fly) in [
        (false, "Click this, or press", "Left\u{a0}Mouse Place one", "Back to flying (Tab)"),
        (true, "Pick this with D-pad Right", "A Place one", "Back to flying (Y)"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut player = in_campaign(folder.path(), has_pad);
        player.sees(flag);
        player.click("Furnace");
        player.sees(place);
        player.drag(tile(0, 0), tile(0, 0));
        assert!(player.built().contains(&(tile(0, 0), "furnace")));
        player.click("Select");
        assert!(!player.screen().contains(flag));
        player.click(fly);
        assert!(!player.game.world.session.sim.tug().build_view);
    }
}

#[test]
fn the_bar_names_the_keys_that_are_now_bound() {
    use crate::platform::{Action, Device, Switch};
    use winit::keyboard::KeyCode::{KeyJ, KeyL, KeyP, KeyT};
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    for (action, key) in
        [(Action::Build, KeyJ), (Action::Upgrade, KeyL), (Action::Search, KeyP), (Action::Pipette, KeyT)]
    {
        assert!(player.game.settings.bindings.bind(action, Device::Keys, 0, Switch::Key(key)).is_ok());
    }
    player.go(player.game.screens.ui.find("Downgrade").unwrap());
    player.frames(1);
    ["Back to flying (J)", "(Shift+L)", "Search (P)", "T Take a copy"].into_iter().for_each(|words| player.sees(words));
}

#[test]
fn a_beacon_is_lit_from_its_panel_and_its_tier_is_new_until_it_is_built() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = in_campaign(folder.path(), true);
    assert!(!player.screen().contains("NEW"));
    let beacon = player.game.world.session.sim.beacon().unwrap().tile;
    player.drag(beacon, beacon);
    player.sees("30 scrap a minute");
    assert!(!player.screen().contains("Being built"));
    player.click("Start feeding it");
    player.game.world.session.run_factory(75 * TICKS_PER_SECOND);
    player.frames(2);
    player.click("Start the siege");
    player.frames(7 * TICKS_PER_SECOND);
    player.sees("Kiln");
    let fresh = player.screen().matches("NEW").count();
    assert_eq!(fresh, player.game.screens.ui.build_ui.shown(&player.game.world.session.sim).len());
    player.click("Kiln");
    player.drag(tile(2, 0), tile(2, 0));
    assert_eq!(player.screen().matches("NEW").count(), fresh - 1);
}

#[test]
fn the_book_names_the_sector_of_a_salvage() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = in_campaign(folder.path(), false);
    ["Recipes", "Cable"].into_iter().for_each(|words| player.click(words));
    player.sees("The towers of sector 2, Cableland");
}

#[test]
fn the_stock_stays_short_and_keeps_what_the_beacon_and_the_building_in_hand_need() {
    let catalog = crate::sim::tests::shipped("campaign", 1).catalog().clone();
    let stock: Vec<_> = catalog.resources.iter().map(|it| format!(r#""{}": 777"#, it.id)).collect();
    let pack = TRAIL.replace(r#"{"scrap": 30}"#, r#"{"oxygen": 30}"#).replace(
        r#"Scenario(id: "yard", patch: true,"#,
        &format!(
            r#"Prefab(id: "furnace", patch: true, building: (cost: {{"hydrogen": 1}})),
            Scenario(id: "yard", patch: true, tier: 8, stock: {{{}}},"#,
            stock.join(",")
        ),
    );
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with(folder.path(), false, &pack);
    let listed = |player: &Player| -> Vec<String> {
        let on_the_right = player.game.screens.ui.printed().into_iter().filter(|it| it.area.left() > 800.0);
        on_the_right.map(|it| it.words).filter(|words| catalog.resources.iter().any(|it| it.name == *words)).collect()
    };
    let (rows, lists) =
        (|player: &_| listed(player).len(), |player: &_, name: &str| listed(player).contains(&name.into()));
    assert!(rows(&player) == 7 && lists(&player, "Oxygen") && !lists(&player, "Hydrogen"));
    player.click("Furnace");
    player.go(Vec2::new(640.0, 250.0));
    player.frames(2);
    assert!(rows(&player) == 7 && lists(&player, "Hydrogen"));
    player.click(&format!("Show all {}", stock.len()));
    assert_eq!(rows(&player), stock.len());
    player.click("Back to flying (Tab)");
    assert!(rows(&player) == 5 && lists(&player, "Oxygen") && lists(&player, "Memory"));
}
