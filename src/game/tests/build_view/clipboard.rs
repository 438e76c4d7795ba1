//! Copying, pasting and sharing through the system's clipboard.

use super::*;
use crate::build_tools::Tool;
use egui::{Key, Modifiers};
use winit::keyboard::KeyCode;

const TWO_BUILDINGS: &str = include_str!("../../../../tests/fixtures/blueprint-1.txt");

impl Player {
    fn with_a_selected_smelter(folder: &std::path::Path) -> Player {
        let mut player = Player::new(folder, false);
        player.click("Smelter");
        player.drag(tile(0, 0), tile(0, 0));
        player.click("Select");
        player.drag(tile(-1, -1), tile(1, 1));
        player
    }

    fn stroke(&mut self, (code, key): (KeyCode, Key), down: bool, modifiers: Modifiers) {
        self.game.devices.queue_key(Keystroke::of(code, key, down, modifiers));
        self.frames(2);
    }

    fn with_ctrl(&mut self, key: (KeyCode, Key)) {
        [true, false].into_iter().for_each(|down| self.stroke(key, down, Modifiers::CTRL | Modifiers::COMMAND));
    }

    /// How many buildings Ctrl+V takes in hand.
    fn paste(&mut self) -> usize {
        self.game.world.controller.tools.tool = Tool::Select;
        self.with_ctrl((KeyCode::KeyV, Key::V));
        if let Tool::Paste(blueprint) = &self.game.world.controller.tools.tool { blueprint.parts.len() } else { 0 }
    }
}

#[test]
fn the_latest_copy_is_pasted_even_if_its_text_was_pasted_before() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_a_selected_smelter(folder.path());
    for copy in [|it: &mut Player| it.with_ctrl((KeyCode::KeyC, Key::C)), |it: &mut Player| it.click("Copy")] {
        player.game.clipboard.copy_in_another_program(TWO_BUILDINGS);
        assert_eq!([player.paste(), player.paste()], [2, 2]);
        player.click("Select");
        player.drag(tile(-1, -1), tile(1, 1));
        copy(&mut player);
        assert_eq!(player.paste(), 1);
    }
    let own_text = player.game.clipboard.text().unwrap();
    for (text, buildings) in [("a shopping list", 1), (TWO_BUILDINGS, 2), (&own_text, 1)] {
        player.game.clipboard.copy_in_another_program(text);
        assert_eq!(player.paste(), buildings, "{text}");
    }
}

#[test]
fn a_share_that_the_system_refuses_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_a_selected_smelter(folder.path());
    player.game.clipboard.refuse_copies();
    ["Settings", "Keep as a blueprint"].into_iter().for_each(|words| player.click(words));
    if player.game.screens.ui.find("Share").is_none() {
        player.click("Blueprints");
    }
    player.click("Share");
    player.sees("Not copied to the system's clipboard");
    assert!(!player.screen().contains("Copied to the clipboard"));
}

#[test]
fn a_shortcuts_key_does_nothing_when_it_repeats_after_ctrl_is_let_go() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_a_selected_smelter(folder.path());
    for modifiers in [Modifiers::CTRL | Modifiers::COMMAND, Modifiers::NONE] {
        player.stroke((KeyCode::KeyV, Key::V), true, modifiers);
    }
    assert!(player.game.screens.menu.is_none());
    [false, true].into_iter().for_each(|down| player.stroke((KeyCode::KeyV, Key::V), down, Modifiers::NONE));
    assert!(player.game.screens.menu.is_some());
}
