//! The selection's panel and the tools' previews, by pointer alone.

use super::*;
use crate::build_tools::{Action, Tool};
use crate::sim::{BuildingSettings, Plan, Sensor};

impl Player {
    fn take_in_hand(&mut self, prefab: &str) {
        let plan = Plan::new(self.game.world.session.sim.prefab(prefab));
        self.game.build_input().act(Action::Take(Tool::Place(plan)));
    }

    fn put_down_and_select(&mut self, at: Tile) {
        self.game.build_input().act(Action::Cancel);
        self.drag(at, at);
    }

    fn click_each<const N: usize>(&mut self, all: [&str; N]) {
        all.into_iter().for_each(|words| self.click(words));
    }

    fn tier_of(&self, prefab: &str) -> String {
        let sim = &self.game.world.session.sim;
        sim.catalog()[sim.prefab(prefab)].building.as_ref().unwrap().tier.to_string()
    }

    fn settings_on(&self, at: Tile) -> BuildingSettings {
        self.game.world.session.sim.factory().plan_on(at).unwrap().settings
    }
}

#[test]
fn a_gamepad_alone_gives_a_building_a_condition() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), true);
    player.take_in_hand("smelter");
    player.drag(tile(0, 0), tile(0, 0));
    player.game.world.session.run_factory(10 * TICKS_PER_SECOND);
    player.put_down_and_select(tile(0, 0));
    player.click_each(["Condition", "Stock", "At least", "+"]);
    player.sees("Runs only while at least 300 plate is in stock. Met, at");
    player.click_each(["Switch recipe", "Night", "By day"]);
    let condition = player.settings_on(tile(0, 0)).condition.unwrap();
    assert!(condition.sensor == Sensor::Night && condition.is_under && condition.recipes.is_some());
    player.click("None");
    assert_eq!(player.settings_on(tile(0, 0)).condition, None);
}

#[test]
fn a_lane_is_laid_with_its_price_shown_and_then_edited_from_a_masts_panel() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    let [first, second] = [tile(1, -2), tile(1, 3)];
    player.take_in_hand("mast");
    [first, second].into_iter().for_each(|at| player.drag(at, at));
    player.sees("end the lane here");
    player.game.world.session.run_factory(20 * TICKS_PER_SECOND);
    player.put_down_and_select(first);
    player.sees("Idle: nothing further along");
    player.click("Add floor to lane");
    player.sees("2 buildings, for ");
    player.click("Reverse lane");
    player.sees("The end of its lane");
    assert_eq!(player.settings_on(second).link, Some(first));
    player.click("Link to...");
    player.drag(second, second);
    assert_eq!(player.settings_on(first).link, Some(second));
    player.click("Unlink");
    assert_eq!(player.settings_on(first).link, None);
}

#[test]
fn a_gamepad_alone_lays_a_lane_and_filters_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), true);
    let [first, second] = [tile(1, -2), tile(1, 3)];
    player.click_beside("Tier", &player.tier_of("mast"));
    player.click("Mast");
    [first, second].into_iter().for_each(|at| player.drag(at, at));
    assert_eq!(player.settings_on(first).link, Some(second));

    player.tap(Button::East);
    player.drag(first, first);
    player.click("Filter");
    // The goods have no words. The first is under the first button.
    let everything = player.game.screens.ui.printed().into_iter().find(|it| it.words == "Everything").unwrap().area;
    player.drag_pixels([Vec2::new(everything.left() + 3.0, everything.center().y + 23.0); 2]);
    player.sees("Its link carries only scrap");
    player.click("Apply to lane");
    assert_eq!(player.settings_on(second).filter, [player.game.world.session.sim.resource("scrap")]);
    player.click("Everything");
    assert_eq!(player.settings_on(first).filter, []);
}

#[test]
fn a_gamepad_mirrors_a_paste() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), true);
    for (prefab, z) in [("smelter", -1), ("furnace", 1)] {
        player.take_in_hand(prefab);
        player.drag(tile(0, z), tile(0, z));
    }
    player.game.build_input().act(Action::Cancel);
    player.drag(tile(-1, -2), tile(1, 2));
    player.game.build_input().act(Action::Cut);
    player.tap(Button::LeftThumb);
    player.sees("Mirror it");
    player.drag(tile(0, 0), tile(0, 0));
    assert_eq!(player.built(), [(tile(0, -1), "furnace"), (tile(0, 1), "smelter")]);
}

#[test]
fn what_is_typed_after_keeping_a_blueprint_is_its_name() {
    use winit::keyboard::KeyCode;
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    player.take_in_hand("smelter");
    player.drag(tile(0, 0), tile(0, 0));
    player.put_down_and_select(tile(0, 0));
    player.click_each(["Settings", "Keep as a blueprint"]);
    assert!(player.game.screens.ui.is_typing());
    player.game.screens.ui.type_in(vec![egui::Event::Text("Plates".into())]);
    for (code, key) in [(KeyCode::KeyX, egui::Key::X), (KeyCode::Enter, egui::Key::Enter)] {
        player.game.devices.queue_key(Keystroke::of(code, key, true, egui::Modifiers::NONE));
        player.frames(3);
    }
    let names = Vec::from_iter(player.game.blueprints.library.iter().map(|it| &it.blueprint.as_ref().unwrap().name));
    assert!(names.len() == 1 && names[0].starts_with("Plates"), "{names:?}");
    assert_eq!(player.built().len(), 1, "X did not demolish it");
}
