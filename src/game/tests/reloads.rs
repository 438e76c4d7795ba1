//! Content that is edited, broken and fixed during play.

use super::harness::{PackGame, YARD};
use super::*;
use crate::build_tools::{Action, Tool};
use crate::content::{PrefabId, ResourceId};
use crate::math::Rng;
use crate::sim::tests::tile;
use crate::sim::{Plan, Tile};
use winit::keyboard::KeyCode;

const HUT: &str = r#"Prefab(id: "hut", extends: "smelter"),"#;
const FIRST: &str = r##"Prefab(id: "aaa", extends: "reclaimer"), Resource(id: "aaa", name: "A", colour: "#ffffff", shape: Ring, heap: "heap.scrap"),"##;

impl Game {
    fn select_tool(&mut self, prefab: &str) {
        let plan = Plan::new(PrefabId::named(self.world.session.sim.catalog(), prefab).unwrap());
        self.world.controller.tools.tool = Tool::Place(plan);
    }

    /// Clicks a tile with what is in hand, and returns what then stands there.
    fn use_on(&mut self, at: Tile) -> Option<&str> {
        let tools = &mut self.world.controller.tools;
        tools.point(Some(at));
        tools.press();
        tools.release(&self.world.session.sim, false);
        self.frames(3);
        let sim = &self.world.session.sim;
        sim.factory().building_on(at).map(|it| &sim.catalog()[it.prefab].id[..])
    }
}

fn building(definitions: &str) -> PackGame {
    let mut modded = PackGame::open(definitions, "--scenario yard");
    modded.game.press(Press::BuildView);
    modded.game.frames(2);
    modded
}

#[test]
fn a_new_recipe_and_tuning_reach_a_running_factory_and_the_rest_is_kept() {
    let mut modded = building(YARD);
    modded.game.select_tool("smelter");
    modded.game.use_on(tile(0, 2));
    modded.game.world.controller.tools.tool = Tool::Select;
    modded.game.use_on(tile(0, 2));
    modded.game.press(Press::Pause);
    modded.game.world.session.view.camera.yaw = 2.0;
    let kept = |it: &Game| {
        let (sim, tools) = (&it.world.session.sim, &it.world.controller.tools);
        (
            sim.now(),
            it.factory_tick(),
            it.screens.paused,
            it.world.session.view.camera.yaw,
            tools.selected(),
            tools.can(&Action::Undo),
        )
    };
    let before = kept(&modded.game);
    modded.save(&format!(
        r#"{YARD} Tuning(id: "standard", patch: true, tug: (hull: 7)),
        Prefab(id: "smelter", patch: true, building: (recipe: (takes: {{"scrap": 1}}, makes: {{"quartz": 1}}, seconds: 0.5)))"#
    ));
    let game = &mut modded.game;
    assert!(kept(game) == before && before.4.is_some() && before.5 && game.world.session.sim.tug().hull == 7.0);
    game.world.session.run_factory(900);
    let quartz = ResourceId::named(game.world.session.sim.catalog(), "quartz").unwrap();
    assert!(game.world.session.sim.factory().stock(quartz) > 0);
}

#[test]
fn the_hand_the_clipboard_and_the_selection_outlast_new_definitions() {
    let mut modded = building(YARD);
    modded.game.select_tool("smelter");
    modded.game.use_on(tile(0, 2));
    modded.game.world.controller.tools.point(Some(tile(0, 2)));
    modded.game.world.controller.tools.act(&modded.game.world.session.sim, Action::Copy);
    modded.game.select_tool("reclaimer");
    modded.save(&[YARD, FIRST].concat());
    assert!(modded.game.has_notice("cannot be undone"));
    assert_eq!(modded.game.use_on(tile(2, 2)), Some("reclaimer"));
    modded.game.world.controller.tools.act(&modded.game.world.session.sim, Action::Paste);
    assert_eq!(modded.game.use_on(tile(4, 2)), Some("smelter"));
    modded.game.world.controller.tools.tool = Tool::Select;
    modded.game.use_on(tile(4, 2));
    modded.save(YARD);
    assert_eq!(modded.game.world.controller.tools.selected(), Some(tile(4, 2)));
}

#[test]
fn a_broken_file_and_a_lost_id_show_until_fixed_and_starting_over_takes_the_new_content() {
    let mut modded = building(&[YARD, HUT].concat());
    modded.game.select_tool("hut");
    modded.game.use_on(tile(0, 2));
    modded.save(&format!(r#"{YARD}Prefab(id: "hut", helth: 3)"#));
    modded.game.frames(5);
    let shown = modded.game.shown_faults();
    assert!(shown.contains("all.ron:5:") && shown.contains("helth: 3") && modded.game.count_of("hut") == 1, "{shown}");
    modded.save(YARD);
    assert!(modded.game.shown_faults().contains("no pack has: hut") && modded.game.count_of("hut") == 1);
    modded.save(&[YARD, HUT].concat());
    assert_eq!((&modded.game.shown_faults()[..], modded.game.content.reloads, modded.game.content.errors), ("", 1, 2));
    modded.save(YARD);
    modded.game.choose(Choice::Retry);
    modded.game.frames(1);
    assert!(
        modded.game.shown_faults().is_empty()
            && PrefabId::named(modded.game.world.session.sim.catalog(), "hut").is_none()
    );
}

#[test]
fn a_chunk_that_was_built_on_is_kept_and_the_player_is_told() {
    let mut modded = building(YARD);
    modded.game.select_tool("smelter");
    modded.game.use_on(tile(0, 2));
    modded.save(&YARD.replace("tower.flats", "tower.dome"));
    assert!(modded.game.has_notice("(yard) has been changed in play") && modded.game.count_of("tower.flats") == 1);
}

#[test]
fn a_pack_that_is_broken_at_start_opens_its_scenario_once_fixed() {
    let mut modded = PackGame::open(&format!("{YARD} oops"), "--scenario yard --seconds 9");
    assert!(modded.game.world.on_title && modded.game.shown_faults().contains("oops"));
    assert!(modded.game.finish().unwrap_err().to_string().contains("all.ron:5:"));
    modded.save(&YARD.replace(r#"Scenario(id: "yard""#, r#"Scenario(id: "yarn""#));
    assert!(modded.game.shown_faults().contains("no scenario `yard`") && modded.game.finish().is_err());
    modded.save(YARD);
    assert!(modded.game.screens.menu.is_none() && modded.game.world.session.sim.scenario().id == "yard");
    assert!(modded.game.shown_faults().is_empty() && modded.game.finish().is_ok());
}

#[test]
fn the_title_screen_offers_a_new_scenario_and_still_starts_the_right_one() {
    let mut modded = PackGame::open("", "");
    modded.game.click_on("Scenarios");
    modded.save(r#"Scenario(id: "aaa", extends: "rampage", name: "First", menu: 9)"#);
    modded.game.click_on("Scenarios");
    assert!(modded.game.screens.ui.find("First").is_some());
    modded.game.click_on("Gauntlet");
    assert_eq!(modded.game.world.session.sim.scenario().id, "gauntlet");
}

#[test]
fn definitions_come_and_go_while_building_and_flying_and_the_recording_still_replays() {
    let mut modded = PackGame::open(&[YARD, HUT].concat(), "--scenario yard --record unused");
    let (mut rng, recording) = (Rng::new(5, 0, 0), modded.folder.path().join("game"));
    modded.game.args.output.record = Some(recording.clone());
    for round in 0..8 {
        let game = &mut modded.game;
        game.press(Press::BuildView);
        game.frames(2);
        let prefab = *rng.pick(&["hut", "smelter", "reclaimer"]).unwrap();
        game.select_tool(prefab);
        let extras = (0..rng.bits() % 4)
            .map(|nth| FIRST.replace("aaa", &format!("{}{nth}", ["a", "m", "z"][rng.bits() as usize % 3])));
        modded.save(&[YARD, HUT, &extras.collect::<String>()].concat());
        let game = &mut modded.game;
        let near = game.world.session.sim.origin().tile_at(game.world.session.sim.tug().at);
        let mut tiles = (2..12).map(|step| Tile { z: near.z - step, ..near });
        let id = PrefabId::named(game.world.session.sim.catalog(), prefab).unwrap();
        let free = tiles.find(|it| game.world.session.sim.can_place(id, *it).is_ok()).unwrap();
        assert_eq!(game.use_on(free), Some(prefab), "round {round}");
        game.world
            .controller
            .tools
            .act(&game.world.session.sim, [Action::Undo, Action::Copy, Action::Redo][round % 3].clone());
        game.frames(2);
        game.press(Press::BuildView);
        game.devices.keyboard.key(KeyCode::KeyW, true);
        game.frames(5 + rng.bits() as u32 % 20);
        game.release_all();
        assert!(game.shown_faults().is_empty() && game.world.session.sim.ledger_error() == 0);
    }
    modded.game.finish().unwrap();
    let catalog = modded.game.world.session.sim.catalog();
    let replay = crate::runner::replay::Replay::read(&recording, catalog).unwrap();
    let mut sim = replay.saved_world(catalog).unwrap().unwrap();
    replay
        .steps()
        .for_each(|(kind, commands)| crate::schedule::tick(&mut sim, kind, commands, &mut Default::default()));
    assert_eq!(sim.state_hash(), modded.game.world.session.sim.state_hash());
}

#[test]
fn only_a_checkout_has_its_shaders_read() {
    let folder = tempfile::tempdir().unwrap();
    ["prefabs", "shaders"].into_iter().for_each(|inner| fs::create_dir(folder.path().join(inner)).unwrap());
    let is_read = |manifest: &str| {
        fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
        super::super::live_shaders::LiveShaders::of_checkout(&[folder.path().into()]).is_some()
    };
    assert!(is_read(include_str!("../../../Cargo.toml")));
    assert!(!is_read("") && !is_read("[package]\nname = \"other\"\n[[bin]]\nname = \"ringbreaker\""));
}
