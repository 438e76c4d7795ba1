//! Content that is edited, broken and mended during play.

use super::desk::{Desk, YARD};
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
    fn take_up(&mut self, prefab: &str) {
        let plan = Plan::new(PrefabId::named(self.session.sim.catalog(), prefab).unwrap());
        self.controller.tools.tool = Tool::Place(plan);
    }

    /// Clicks a tile with what is in hand, and returns what then stands there.
    fn use_on(&mut self, at: Tile) -> Option<&str> {
        let tools = &mut self.controller.tools;
        tools.point(Some(at));
        tools.press();
        tools.release(&self.session.sim, false);
        self.frames(3);
        let sim = &self.session.sim;
        sim.factory().building_on(at).map(|it| &sim.catalog()[it.prefab].id[..])
    }
}

fn building(definitions: &str) -> Desk {
    let mut desk = Desk::open(definitions, "--scenario yard");
    desk.game.press(Press::BuildView);
    desk.game.frames(2);
    desk
}

#[test]
fn a_new_recipe_and_tuning_reach_a_running_factory_and_the_rest_is_kept() {
    let mut desk = building(YARD);
    desk.game.take_up("smelter");
    desk.game.use_on(tile(0, 2));
    desk.game.controller.tools.tool = Tool::Select;
    desk.game.use_on(tile(0, 2));
    desk.game.press(Press::Pause);
    desk.game.session.view.camera.yaw = 2.0;
    let kept = |it: &Game| {
        let (sim, tools) = (&it.session.sim, &it.controller.tools);
        (
            sim.now(),
            it.factory_tick(),
            it.paused,
            it.session.view.camera.yaw,
            tools.selected(),
            tools.can(&Action::Undo),
        )
    };
    let before = kept(&desk.game);
    desk.save(&format!(
        r#"{YARD} Tuning(id: "standard", patch: true, tug: (hull: 7)),
        Prefab(id: "smelter", patch: true, building: (recipe: (takes: {{"scrap": 1}}, makes: {{"quartz": 1}}, seconds: 0.5)))"#
    ));
    let game = &mut desk.game;
    assert!(kept(game) == before && before.4.is_some() && before.5 && game.session.sim.tug().hull == 7.0);
    game.session.run_factory(900);
    let quartz = ResourceId::named(game.session.sim.catalog(), "quartz").unwrap();
    assert!(game.session.sim.factory().stock(quartz) > 0);
}

#[test]
fn the_hand_the_clipboard_and_the_selection_outlast_new_definitions() {
    let mut desk = building(YARD);
    desk.game.take_up("smelter");
    desk.game.use_on(tile(0, 2));
    desk.game.controller.tools.point(Some(tile(0, 2)));
    desk.game.controller.tools.act(&desk.game.session.sim, Action::Copy);
    desk.game.take_up("reclaimer");
    desk.save(&[YARD, FIRST].concat());
    assert!(desk.game.was_told("cannot be undone"));
    assert_eq!(desk.game.use_on(tile(2, 2)), Some("reclaimer"));
    desk.game.controller.tools.act(&desk.game.session.sim, Action::Paste);
    assert_eq!(desk.game.use_on(tile(4, 2)), Some("smelter"));
    desk.game.controller.tools.tool = Tool::Select;
    desk.game.use_on(tile(4, 2));
    desk.save(YARD);
    assert_eq!(desk.game.controller.tools.selected(), Some(tile(4, 2)));
}

#[test]
fn a_broken_file_and_a_lost_id_show_until_mended_and_starting_over_takes_the_new_content() {
    let mut desk = building(&[YARD, HUT].concat());
    desk.game.take_up("hut");
    desk.game.use_on(tile(0, 2));
    desk.save(&format!(r#"{YARD}Prefab(id: "hut", helth: 3)"#));
    desk.game.frames(5);
    let shown = desk.game.shown_faults();
    assert!(shown.contains("all.ron:5:") && shown.contains("helth: 3") && desk.game.count_of("hut") == 1, "{shown}");
    desk.save(YARD);
    assert!(desk.game.shown_faults().contains("no pack has: hut") && desk.game.count_of("hut") == 1);
    desk.save(&[YARD, HUT].concat());
    assert_eq!((&desk.game.shown_faults()[..], desk.game.live.reloads, desk.game.live.errors), ("", 1, 2));
    desk.save(YARD);
    desk.game.choose(Choice::Retry);
    desk.game.frames(1);
    assert!(desk.game.shown_faults().is_empty() && PrefabId::named(desk.game.session.sim.catalog(), "hut").is_none());
}

#[test]
fn a_chunk_that_was_built_on_is_kept_and_the_player_is_told() {
    let mut desk = building(YARD);
    desk.game.take_up("smelter");
    desk.game.use_on(tile(0, 2));
    desk.save(&YARD.replace("tower.flats", "tower.dome"));
    assert!(desk.game.was_told("(yard) has been changed in play") && desk.game.count_of("tower.flats") == 1);
}

#[test]
fn a_pack_that_is_broken_at_start_opens_its_scenario_once_mended() {
    let mut desk = Desk::open(&format!("{YARD} oops"), "--scenario yard --seconds 9");
    assert!(desk.game.on_title && desk.game.shown_faults().contains("oops"));
    assert!(desk.game.finish().unwrap_err().to_string().contains("all.ron:5:"));
    desk.save(&YARD.replace(r#"Scenario(id: "yard""#, r#"Scenario(id: "yarn""#));
    assert!(desk.game.shown_faults().contains("no scenario `yard`") && desk.game.finish().is_err());
    desk.save(YARD);
    assert!(desk.game.menu.is_none() && desk.game.session.sim.scenario().id == "yard");
    assert!(desk.game.shown_faults().is_empty() && desk.game.finish().is_ok());
}

#[test]
fn the_title_screen_offers_a_new_scenario_and_still_starts_the_right_one() {
    let mut desk = Desk::open("", "");
    desk.game.click_on("Scenarios");
    desk.save(r#"Scenario(id: "aaa", extends: "rampage", name: "First", menu: 9)"#);
    desk.game.click_on("Scenarios");
    assert!(desk.game.ui.find("First").is_some());
    desk.game.click_on("Gauntlet");
    assert_eq!(desk.game.session.sim.scenario().id, "gauntlet");
}

#[test]
fn definitions_come_and_go_while_building_and_flying_and_the_recording_still_replays() {
    let mut desk = Desk::open(&[YARD, HUT].concat(), "--scenario yard --record unused");
    let (mut rng, recording) = (Rng::new(5, 0, 0), desk.folder.path().join("game"));
    desk.game.args.output.record = Some(recording.clone());
    for round in 0..8 {
        let game = &mut desk.game;
        game.press(Press::BuildView);
        game.frames(2);
        let prefab = *rng.pick(&["hut", "smelter", "reclaimer"]).unwrap();
        game.take_up(prefab);
        let extras = (0..rng.bits() % 4)
            .map(|nth| FIRST.replace("aaa", &format!("{}{nth}", ["a", "m", "z"][rng.bits() as usize % 3])));
        desk.save(&[YARD, HUT, &extras.collect::<String>()].concat());
        let game = &mut desk.game;
        let near = game.session.sim.origin().tile_at(game.session.sim.tug().at);
        let mut tiles = (2..12).map(|step| Tile { z: near.z - step, ..near });
        let id = PrefabId::named(game.session.sim.catalog(), prefab).unwrap();
        let free = tiles.find(|it| game.session.sim.can_place(id, *it).is_ok()).unwrap();
        assert_eq!(game.use_on(free), Some(prefab), "round {round}");
        game.controller.tools.act(&game.session.sim, [Action::Undo, Action::Copy, Action::Redo][round % 3].clone());
        game.frames(2);
        game.press(Press::BuildView);
        game.input.key(KeyCode::KeyW, true);
        game.frames(5 + rng.bits() as u32 % 20);
        game.release_all();
        assert!(game.shown_faults().is_empty() && game.session.sim.factory().ledger_error() == 0);
    }
    desk.game.finish().unwrap();
    let catalog = desk.game.session.sim.catalog();
    let replay = crate::runner::replay::Replay::read(&recording, catalog).unwrap();
    let mut sim = replay.saved_world(catalog).unwrap().unwrap();
    replay
        .steps()
        .for_each(|(kind, commands)| crate::schedule::tick(&mut sim, kind, commands, &mut Default::default()));
    assert_eq!(sim.state_hash(), desk.game.session.sim.state_hash());
}

#[test]
fn only_a_checkout_has_its_shaders_read() {
    let folder = tempfile::tempdir().unwrap();
    ["prefabs", "shaders"].into_iter().for_each(|inner| fs::create_dir(folder.path().join(inner)).unwrap());
    let is_read = |manifest: &str| {
        fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
        shaders::LiveShaders::of_checkout(&[folder.path().into()]).is_some()
    };
    assert!(is_read(include_str!("../../../Cargo.toml")));
    assert!(!is_read("") && !is_read("[package]\nname = \"other\"\n[[bin]]\nname = \"ringbreaker\""));
}
