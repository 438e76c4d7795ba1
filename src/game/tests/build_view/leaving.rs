//! Leaving build view: for the pause menu, and for flight.

use super::*;
use winit::keyboard::KeyCode;

impl Player {
    fn hold_key(&mut self, code: KeyCode, down: bool, frames: u32) {
        self.game.devices.queue_key(Keystroke { code: Some(code), down, ..Default::default() });
        self.frames(frames);
    }

    fn switch_view(&mut self) {
        [true, false].into_iter().for_each(|down| self.hold_key(KeyCode::Tab, down, 1));
    }

    fn drop_scrap_under_tug(&mut self, amount: u32) {
        let sim = &mut self.game.world.session.sim;
        let (under, scrap) = (sim.origin().tile_at(sim.tug().at), sim.resource("scrap"));
        sim.add_rubble(under, scrap, amount);
    }

    fn gathered(&self) -> u64 {
        let sim = &self.game.world.session.sim;
        sim.factory().gathered(sim.resource("scrap"))
    }
}

#[test]
fn the_pause_menu_lists_the_controls_of_the_view_that_it_covers() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    for is_building in [true, false] {
        player.game.press(Press::Menu);
        player.frames(2);
        let listed = ["Pan", "Mirror a paste", "Torch"].map(|words| player.game.screens.ui.find(words).is_some());
        assert_eq!(listed, [is_building, is_building, !is_building]);
        player.game.choose(Choice::Resume);
        player.switch_view();
    }
}

#[test]
fn the_magnet_works_at_once_after_build_view_until_the_hold_is_full() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), false);
    for (pan_frames, is_key_held, is_paused) in
        [(0, false, false), (30, false, false), (8, true, false), (8, false, true)]
    {
        let before = player.gathered();
        player.game.screens.paused = is_paused;
        player.hold_key(KeyCode::KeyW, true, pan_frames);
        player.hold_key(KeyCode::KeyW, is_key_held, 2);
        player.drop_scrap_under_tug(5);
        player.switch_view();
        player.hold_key(KeyCode::KeyW, false, 1);
        if is_paused {
            player.sees("PAUSED");
            player.game.press(Press::Pause);
        }
        player.frames(10);
        assert_eq!(player.gathered() - before, 5, "after {pan_frames} frames of panning, held: {is_key_held}");
        player.switch_view();
    }
    player.drop_scrap_under_tug(1000);
    player.switch_view();
    (0..300).for_each(|_| player.game.step(StepKind::Full, &[]));
    player.frames(1);
    player.sees("FULL");
}
