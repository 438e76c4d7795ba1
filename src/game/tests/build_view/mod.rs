//! Build view's interface, driven by a pointer that finds things by the words on the screen.

mod clipboard;
mod guidance;
mod leaving;
mod panel;
mod reading;
mod screens;

use super::*;
use crate::math::TICKS_PER_SECOND;
use crate::platform::PadChange;
use crate::sim::tests::tile;
use crate::sim::{Priority, Status, Tile};
use gilrs::{Axis, Button};
use winit::event::MouseButton;

const YARD: &str = r#"[
    Chunk(id: "yard", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "deposit.ore", at: (4, -28), row: (count: 2, step: (24, 0)))]),
    Scenario(id: "yard", name: "Yard", tuning: "standard", outskirts: "plaza", route: [(chunk: "yard")], opening: Build, tier: 2,
        stock: {"plate": 900, "scrap": 900, "ingot": 200}),
]"#;

struct Player {
    game: Game,
    has_pad: bool,
}

impl Player {
    fn new(folder: &std::path::Path, has_pad: bool) -> Player {
        Player::with(folder, has_pad, "")
    }

    /// `more` is the definitions of a pack that is laid over the yard.
    fn with(folder: &std::path::Path, has_pad: bool, more: &str) -> Player {
        let mut arguments = "--scenario yard".to_owned();
        for (pack, text) in [("yard", YARD), ("more", &format!("[{more}]"))] {
            std::fs::create_dir_all(folder.join(pack).join("chunks")).unwrap();
            std::fs::write(folder.join(pack).join("chunks/all.ron"), text).unwrap();
            arguments += &format!(" --content {}", folder.join(pack).display());
        }
        let game = open(&folder.join("data"), &arguments);
        assert!(game.content.packs.faults.is_none(), "{:?}", game.content.error_panel().map(|it| it.faults));
        let mut player = Player { game, has_pad };
        if has_pad {
            player.tap(Button::East);
        }
        player.game.world.session.view.camera.yaw = 0.0;
        player.frames(3);
        // Any notice about this machine's sound runs out.
        player.game.draw(None, 60.0);
        player
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.game.advance(1.0 / 59.0);
            self.game.draw(None, 1.0 / 59.0);
        }
    }

    /// All the words on it, a line to each.
    fn screen(&self) -> String {
        self.game.screens.ui.printed().into_iter().map(|it| it.words + "\n").collect()
    }

    #[track_caller]
    fn sees(&self, words: &str) {
        assert!(self.screen().contains(words), "{words:?} is not among:\n{}", self.screen());
    }

    fn tap(&mut self, button: Button) {
        [true, false].into_iter().for_each(|down| self.game.devices.gamepads.inject(PadChange::Button(button, down)));
        self.frames(3);
    }

    fn go(&mut self, pixel: Vec2) {
        if !self.has_pad {
            self.game.screens.move_pointer(Some(pixel));
            return self.frames(1);
        }
        for _ in 0..200 {
            let way = pixel - self.game.screens.pointer.unwrap();
            let push = if way.length() < 2.0 { 0.0 } else { (0.35 + way.length() / 50.0).min(1.0) };
            let stick = way.normalize_or_zero() * push;
            self.game.devices.gamepads.inject(PadChange::Axis(Axis::RightStickX, stick.x));
            self.game.devices.gamepads.inject(PadChange::Axis(Axis::RightStickY, -stick.y));
            self.frames(1);
            if push == 0.0 {
                return;
            }
        }
        panic!("the stick never brought the pointer to {pixel}");
    }

    fn button(&mut self, down: bool) {
        match self.has_pad {
            true => self.game.devices.gamepads.inject(PadChange::Button(Button::South, down)),
            false => self.game.mouse_button(MouseButton::Left, down),
        }
        self.frames(2);
    }

    #[track_caller]
    fn click(&mut self, words: &str) {
        let at = self.game.screens.ui.find(words).unwrap_or_else(|| panic!("{words:?} is not on the screen"));
        self.drag_pixels([at; 2]);
    }

    /// Clicks the first words that say this to the right of, and level with, a label.
    #[track_caller]
    fn click_beside(&mut self, label: &str, words: &str) {
        let (printed, label) = (self.game.screens.ui.printed(), self.game.screens.ui.find(label).unwrap());
        let is_beside = |at: egui::Pos2| at.x > label.x && (at.y - label.y).abs() < 8.0;
        let at = printed.iter().find(|it| it.words == words && is_beside(it.area.center())).unwrap().area.center();
        self.drag_pixels([Vec2::new(at.x, at.y); 2]);
    }

    fn drag(&mut self, from: Tile, to: Tile) {
        let Session { sim, view, .. } = &self.game.world.session;
        let size = glam::UVec2::from(view.settings.size).as_vec2();
        let pixel = |tile| (view.project(sim.origin().tile_centre(tile)).0 * Vec2::new(0.5, -0.5) + 0.5) * size;
        self.drag_pixels([from, to].map(pixel));
    }

    fn drag_pixels(&mut self, [from, to]: [Vec2; 2]) {
        self.go(from);
        self.button(true);
        self.go(to);
        self.button(false);
    }

    fn built(&self) -> Vec<(Tile, &str)> {
        let sim = &self.game.world.session.sim;
        let all =
            sim.factory().buildings_near(tile(0, 0), 16).map(|it| (it.tile, sim.catalog()[it.prefab].id.as_str()));
        all.filter(|(_, id)| *id != "dock").collect()
    }
}

fn builds_a_chain_and_copies_it(has_pad: bool) {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), has_pad);
    player.click_beside("Tier", "2");
    for (name, z) in [("Ore drill", -4), ("Furnace", -2), ("Wire mill", 0)] {
        player.click(name);
        player.drag(tile(0, z), tile(0, z));
    }
    let chain = vec![(tile(0, -4), "ore-drill"), (tile(0, -2), "furnace"), (tile(0, 0), "wire-mill")];
    assert_eq!(player.built(), chain);

    player.click("Select");
    player.drag(tile(-1, -5), tile(1, 1));
    player.click("High");
    player.click("Copy");
    player.drag(tile(3, -2), tile(3, -2));
    let both = [chain.clone(), chain.iter().map(|(at, id)| (Tile { x: at.x + 3, ..*at }, *id)).collect()].concat();
    assert_eq!(player.built(), both);
    player.click("Undo");
    assert_eq!(player.built(), chain);
    player.click("Redo");
    assert_eq!(player.built(), both);

    player.click("8×");
    let before = player.game.world.session.sim.factory().now();
    player.frames(590);
    let (sim, factory) = (&player.game.world.session.sim, player.game.world.session.sim.factory());
    assert!(factory.now().since(before).abs_diff(4800) <= 8);
    assert_eq!(factory.plan_on(tile(3, 0)).unwrap().settings.priority, Priority::High);
    assert!(sim.stock("wire") > 0 && factory.building_on(tile(3, -4)).unwrap().status == Status::Working);
}

#[test]
fn clicks_alone_build_a_three_step_chain_and_copy_undo_and_redo_it() {
    builds_a_chain_and_copies_it(false);
}

#[test]
fn a_gamepad_alone_does_the_same() {
    builds_a_chain_and_copies_it(true);
}

#[test]
fn a_blueprint_is_kept_for_the_next_game_and_shared_as_text() {
    let [mine, theirs] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut player = Player::new(mine.path(), false);
    player.click("Smelter");
    player.drag(tile(0, 0), tile(1, 0));
    player.click("Select");
    player.drag(tile(-1, -1), tile(2, 1));
    player.click("Keep as a blueprint");

    let mut player = Player::new(mine.path(), false);
    ["Blueprints", "Share"].into_iter().for_each(|words| player.click(words));
    let mut friend = Player::new(theirs.path(), false);
    friend.game.clipboard.copy_in_another_program(&player.game.clipboard.text().unwrap());
    ["Blueprints", "Import from the clipboard", "Build it"].into_iter().for_each(|words| friend.click(words));
    ["Blueprints", "Build it"].into_iter().for_each(|words| friend.click(words));
    friend.drag(tile(0, 2), tile(0, 2));
    assert_eq!(friend.built(), [(tile(0, 2), "smelter"), (tile(1, 2), "smelter")]);

    ["Delete", "Delete for good"].into_iter().for_each(|words| player.click(words));
    assert_eq!(std::fs::read_dir(mine.path().join("data/blueprints")).unwrap().count(), 0);
}

#[test]
fn the_search_finds_what_makes_a_good_and_the_book_hands_over_an_alternative_recipe() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    player.click("Search (/)");
    player.game.screens.ui.type_in(vec![egui::Event::Text("GLASS".into())]);
    player.frames(2);
    let sim = &player.game.world.session.sim;
    assert_eq!(player.game.screens.ui.build_ui.shown(sim)[0], sim.prefab("kiln"));

    ["Recipes", "Ingot", "Smelter"].into_iter().for_each(|words| player.click(words));
    player.drag(tile(0, 0), tile(0, 0));
    assert_eq!(player.game.world.session.sim.factory().plan_on(tile(0, 0)).unwrap().settings.recipe, 1);
}
