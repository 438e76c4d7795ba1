//! The gauges, the map and the ending, worked by keys, a mouse and a gamepad.

use super::*;
use crate::content::UpgradeId;
use crate::math::TICKS_PER_SECOND;
use crate::platform::{Keystroke, PadChange};
use crate::sim::{BeaconStage, Cheat, Outcome, StepKind};
use crate::ui::tests::Printed;
use gilrs::Button;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// Two sectors, of one plaza each.
const RINGLET: &str = r##"[
    Chunk(id: "near", extends: "plaza", name: "Near", place: [(prefab: "dock", at: (-60, 44)), (prefab: "beacon", at: (4, 4))]),
    Chunk(id: "far", extends: "plaza", name: "Far", place: [(prefab: "beacon", at: (4, 4))]),
    Tuning(id: "brisk", extends: "standard", beacon: (trial: 2)),
    Tuning(id: "green", extends: "brisk", sky: (haze: "#00ff00")),
    Sector(id: "one", name: "First Sector", twist: "Plain.", colour: "#6fa8ff", order: {"scrap": 60}, siege: 4,
        waves: [(at: 3, prefab: "gunship", count: 2, from: 90)],
        objectives: [(task: Travel, count: 9000, text: "Roam", hint: "Hold {boost}"), (task: Feed, text: "Feed it"), (task: Siege, text: "Hold it")]),
    Sector(id: "two", name: "Second Sector", twist: "All is green.", colour: "#8fff3c", tuning: "green", order: {"scrap": 60, "cable": 30}, siege: 2,
        objectives: [(task: Siege, text: "Hold the last")]),
    Upgrade(id: "bucket", name: "Bucket", cost: {"scrap": 10}, hold: 2),
    Scenario(id: "ringlet", name: "Ringlet", tuning: "brisk", outskirts: "plaza", start: (-60, -30), stock: {"scrap": 500, "cable": 5},
        route: [(chunk: "near", sector: "one"), (chunk: "far", sector: "two")]),
]"##;

struct Player {
    game: Game,
    folder: tempfile::TempDir,
}

impl Player {
    fn new() -> Player {
        Player::with(RINGLET, "--scenario ringlet")
    }

    fn with(pack: &str, arguments: &str) -> Player {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(folder.path().join("chunks")).unwrap();
        std::fs::write(folder.path().join("chunks/all.ron"), pack).unwrap();
        let mut game = open(&folder.path().join("data"), &format!("{arguments} --content {}", folder.path().display()));
        assert!(game.content.packs.faults.is_none(), "{:?}", game.content.error_panel().map(|it| it.faults));
        game.advance(1.0 / 59.0);
        game.draw(None, 1.0 / 59.0);
        Player { game, folder }
    }

    fn frames(&mut self, count: u32, seconds: f32) {
        for _ in 0..count {
            self.game.advance(seconds);
            self.game.draw(None, seconds);
        }
    }

    fn wait(&mut self, seconds: f32) {
        self.frames((seconds * 10.0).ceil() as u32, 0.1);
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        _ = (0..600).any(|_| (self.wait(0.1), self.screen().contains(words)).1);
        self.sees(words);
    }

    fn key(&mut self, code: KeyCode, down: bool) {
        self.game.devices.queue_key(Keystroke { code: Some(code), down, ..Default::default() });
    }

    fn keys(&mut self, codes: &[KeyCode]) {
        for code in codes {
            for down in [true, false] {
                self.key(*code, down);
            }
            self.frames(3, 1.0 / 59.0);
        }
    }

    fn buttons(&mut self, buttons: &[Button]) {
        for button in buttons {
            [true, false]
                .into_iter()
                .for_each(|down| self.game.devices.gamepads.inject(PadChange::Button(*button, down)));
            self.frames(3, 1.0 / 59.0);
        }
    }

    #[track_caller]
    fn click(&mut self, words: &str) {
        self.sees(words);
        self.game.screens.move_pointer(self.game.screens.ui.find(words));
        for down in [true, false] {
            self.frames(1, 1.0 / 59.0);
            self.game.mouse_button(MouseButton::Left, down);
        }
        self.frames(3, 1.0 / 59.0);
    }

    fn screen(&self) -> String {
        self.game.screens.ui.printed().into_iter().map(|it| it.words + "\n").collect()
    }

    /// It also holds that no words are cut short, off the picture, or on top of others.
    #[track_caller]
    fn sees(&self, words: &str) {
        assert!(self.screen().contains(words), "{words:?} is not among:\n{}", self.screen());
        let mut printed = self.game.screens.ui.printed();
        // Whether there is a notice about sound depends on the machine.
        printed.retain(|it| !it.is_tooltip && self.game.screens.ui.notices().all(|notice| notice != it.words));
        for (nth, it) in printed.iter().enumerate() {
            assert!(
                !it.is_elided && it.clip.contains_rect(it.area) && !it.words.contains('{'),
                "{:?} is cut",
                it.words
            );
            let lies_under = |other: &&Printed| other.words != it.words && other.area.intersects(it.area.shrink(1.0));
            let under = printed[..nth].iter().find(lies_under).map(|other| &other.words);
            assert!(under.is_none(), "{:?} lies on {under:?}", it.words);
        }
    }

    fn go_to(&mut self, chunk: i32) {
        self.game.world.controller.queue(Command::Cheat(Cheat::Jump(chunk)));
        self.wait(0.1);
    }

    /// Lights the beacon of the plaza that the tug is in.
    fn light(&mut self) {
        let lit = self.game.world.session.sim.lit_at().len();
        for _ in 0..200 * TICKS_PER_SECOND {
            let Some(beacon) =
                self.game.world.session.sim.beacon().filter(|_| self.game.world.session.sim.lit_at().len() == lit)
            else {
                return self.wait(0.1);
            };
            let press = matches!(beacon.stage, BeaconStage::Dark | BeaconStage::Ready).then_some(Command::UseBeacon);
            self.game.step(StepKind::Full, press.as_slice());
        }
        panic!("the beacon was never lit");
    }

    fn is_by_the_dock(&self) -> bool {
        let sim = &self.game.world.session.sim;
        sim.origin().0 == 0 && sim.tug().at.distance(glam::Vec2::new(-60.0, 44.0)) < 30.0
    }

    fn has_bucket(&self) -> bool {
        self.game
            .world
            .session
            .sim
            .is_fitted(UpgradeId::named(self.game.world.session.sim.catalog(), "bucket").unwrap())
    }
}

#[test]
fn the_map_jumps_and_fits_by_keys_alone_a_mouse_alone_and_a_gamepad_alone() {
    use {Button::*, KeyCode::*};
    type Script = fn(&mut Player);
    let devices: [[Script; 2]; 3] = [
        [|it| it.keys(&[KeyM, ArrowLeft, Enter]), |it| it.keys(&[KeyM, KeyE, ArrowDown, ArrowUp, Enter, Escape])],
        [
            |it| ["Map", "First Sector", "Dock at Near"].into_iter().for_each(|words| it.click(words)),
            |it| ["Map", "TUG UPGRADES", "Fit", "Close"].into_iter().for_each(|words| it.click(words)),
        ],
        [|it| it.buttons(&[DPadUp, DPadRight, South]), |it| it.buttons(&[DPadUp, RightTrigger, South, East])],
    ];
    for (nth, [jump, fit]) in devices.into_iter().enumerate() {
        let mut player = Player::new();
        player.light();
        player.go_to(1);
        if nth == 1 {
            player.keys(&[Tab]);
        }
        jump(&mut player);
        assert!(player.game.screens.ui.is_modal() && !player.is_by_the_dock(), "{nth}: the page goes black first");
        player.wait(0.5);
        assert!(!player.game.screens.ui.is_modal() && player.is_by_the_dock(), "{nth}");
        assert!(player.game.world.session.view.list().grade.fade > 0.0 && !player.has_bucket(), "{nth}");
        if nth == 1 && !player.game.world.session.sim.tug().build_view {
            player.keys(&[Tab]);
        }
        fit(&mut player);
        assert!(
            player.has_bucket() && !player.game.screens.ui.is_modal() && player.game.screens.menu.is_none(),
            "{nth}"
        );
    }
}

#[test]
fn the_world_waits_behind_the_map_which_says_why_it_will_not_jump_or_fit() {
    let mut player = Player::new();
    player.keys(&[KeyCode::KeyF]);
    player.wait_for("BEACON READY");
    player.keys(&[KeyCode::KeyF, KeyCode::KeyM, KeyCode::Enter]);
    let before = player.game.world.session.sim.now();
    player.wait(1.0);
    player.sees(player.game.world.session.sim.catalog().tr("refusal.under-siege"));
    player.keys(&[KeyCode::ArrowRight]);
    player.sees("Closed until the beacon before it is lit");
    player.keys(&[KeyCode::KeyQ]);
    player.sees("Opens when beacon 1 is lit");
    assert_eq!(player.game.world.session.sim.now(), before);
    player.keys(&[KeyCode::KeyM]);
    assert!(player.game.world.session.sim.now() > before);
}

#[test]
fn the_cards_and_banners_follow_a_beacon_from_dark_to_lit() {
    for size in ["1280x720", "3840x2160"] {
        let mut player =
            Player::with(&RINGLET.replace(", \"cable\": 5", ""), &format!("--scenario ringlet --size {size}"));
        ["FIRST SECTOR", "Hold Shift", "DARK BEACON", "It takes 60 scrap a minute", "2 × Gunship", "left"]
            .into_iter()
            .for_each(|words| player.sees(words));
        player.keys(&[KeyCode::Tab]);
        player.wait(0.5);
        ["Skip", "Feed the beacon"].into_iter().for_each(|words| player.click(words));
        ["Feed it", "FEEDING", "RESERVE"].into_iter().for_each(|words| player.sees(words));
        player.wait_for("BEACON READY");
        player.sees("First wave: 2 × Gunship");
        player.click("Start the siege");
        player.sees("UNDER SIEGE");
        player.keys(&[KeyCode::Tab]);
        player.wait_for("The way to Second Sector is open");

        player.go_to(1);
        ["All is green.", "30 cable a minute"].into_iter().for_each(|words| player.sees(words));
        player.buttons(&[Button::West]);
        player.wait_for("Out of Cable");
    }
}

#[test]
fn a_lost_siege_says_why() {
    let mut player = Player::with(&RINGLET.replace("\"scrap\": 500", "\"scrap\": 3"), "--scenario ringlet");
    player.keys(&[KeyCode::KeyF]);
    player.wait_for("BEACON READY");
    player.keys(&[KeyCode::KeyF]);
    player.wait_for("Out of Scrap");
    while player.game.world.session.sim.is_besieged() {
        player.game.step(StepKind::Full, &[]);
    }
    player.wait(0.1);
    ["SIEGE LOST", "Too little scrap", "Your salvage is back"].into_iter().for_each(|words| player.sees(words));
}

#[test]
fn a_tug_that_strays_in_a_siege_is_warned_before_it_is_lost() {
    let mut player = Player::with(
        &RINGLET.replace("siege: 2", "siege: 30").replace("\"cable\": 5", "\"cable\": 50"),
        "--scenario ringlet",
    );
    player.light();
    player.go_to(1);
    player.keys(&[KeyCode::KeyF]);
    player.wait_for("BEACON READY");
    player.keys(&[KeyCode::KeyF]);
    assert!(!player.screen().contains("Turn back"));
    player.key(KeyCode::KeyS, true);
    player.wait_for("Turn back");
    assert!(player.game.world.session.sim.is_besieged());
    player.wait_for("The tug left the plaza");
}

#[test]
fn the_ending_comes_once_and_the_world_plays_on() {
    let mut player = Player::new();
    player.light();
    player.go_to(1);
    player.light();
    assert!(player.game.world.session.sim.progress().outcome == Outcome::Won && !player.game.screens.ui.is_modal());
    player.wait(4.2);
    // The first press was meant for the fight, and the second only hurries it.
    player.buttons(&[Button::South]);
    player.wait(1.5);
    assert!(player.game.screens.ui.is_modal() && !player.screen().contains("Play on"));
    player.buttons(&[Button::South]);
    ["THE RING IS LIT", "First Sector", "Second Sector"].into_iter().for_each(|words| player.sees(words));
    player.click("Play on");
    player.keys(&[KeyCode::F5]);
    player.game.wait_for_saves();
    assert!(player.folder.path().join("data/saves").read_dir().unwrap().count() > 0);
    let saved = player.game.world.session.sim.now();
    player.wait(1.0);
    player.keys(&[KeyCode::F9]);
    assert!(player.game.world.session.sim.now() < saved + TICKS_PER_SECOND / 2);
    player.wait(6.0);
    assert!(!player.game.screens.ui.is_modal() && player.game.screens.menu.is_none());
    assert!(player.game.world.session.sim.progress().outcome == Outcome::Won);
}

#[test]
fn a_game_that_was_left_just_before_its_ending_still_has_it() {
    let mut player = Player::new();
    player.light();
    player.go_to(1);
    player.light();
    player.keys(&[KeyCode::F5]);
    player.game.wait_for_saves();
    player.keys(&[KeyCode::F9]);
    assert!(!player.game.screens.ui.is_modal());
    player.wait_for("THE RING IS LIT");
}

#[test]
fn a_game_that_was_quit_before_or_during_its_ending_has_it_on_continue() {
    for seconds in [0.0, 3.5, 6.0] {
        let mut player = Player::new();
        player.light();
        player.go_to(1);
        player.light();
        player.wait(seconds);
        player.game.close();
        let pack = format!("--content {}", player.folder.path().display());
        player.game = open(&player.folder.path().join("data"), &pack);
        player.keys(&[KeyCode::Enter]);
        catch_up::add_owed(&mut player.game.world, 60 * TICKS_PER_SECOND);
        player.wait_for("WELCOME BACK");
        player.keys(&[KeyCode::Enter]);
        player.wait_for("THE RING IS LIT");
    }
}

#[test]
fn time_away_from_a_siege_is_caught_up_after_it_and_the_siege_waits_for_the_player() {
    let mut player = Player::new();
    player.go_to(0);
    while !player.game.world.session.sim.is_besieged() {
        let is_waiting = player
            .game
            .world
            .session
            .sim
            .beacon()
            .is_some_and(|it| matches!(it.stage, BeaconStage::Dark | BeaconStage::Ready));
        player.game.step(StepKind::Full, is_waiting.then_some(Command::UseBeacon).as_slice());
    }
    let mut header = crate::runner::saves::header(&player.game.world.session.sim, 1, crate::platform::Slot::Auto);
    header.saved_at -= 60_000;
    catch_up::start_after_load(&mut player.game.world, &mut player.game.screens, &header, false);
    let (before, owed) = (player.game.world.session.sim.now(), player.game.world.owed_ticks());
    player.wait(1.0);
    assert!(player.game.world.session.sim.now() == before && owed >= 60 * TICKS_PER_SECOND);
    player.keys(&[KeyCode::Enter]);
    assert!(player.game.world.session.sim.is_besieged() && player.game.world.owed_ticks() == owed);
    player.light();
    player.wait_for("The factory has caught up");
}

#[test]
fn the_sky_eases_into_a_sector_and_snaps_on_a_jump_and_the_barrier_goes_with_its_beacon() {
    let mut player = Player::with(&RINGLET.replace("(-60, -30)", "(90, -30)"), "--scenario ringlet");
    let haze = |player: &Player| player.game.world.session.view.list().world.haze;
    let wall = |player: &Player| {
        player
            .game
            .world
            .session
            .view
            .list()
            .streaks
            .records()
            .iter()
            .filter(|it| (it.from[0] - 128.0).abs() < 4.0)
            .count()
    };
    let first = haze(&player);
    assert!(wall(&player) > 50);
    player.light();
    assert_eq!(wall(&player), 0);
    player.key(KeyCode::KeyW, true);
    assert!((0..100).any(|_| (player.wait(0.1), player.game.world.session.sim.sector_here()).1 == Some(1)));
    player.game.release_all();
    player.wait(0.5);
    assert!((first.y + 0.1..0.7).contains(&haze(&player).y), "{}", haze(&player));
    player.wait(6.0);
    assert!(haze(&player).y > 0.95);
    player.go_to(0);
    assert_eq!(haze(&player), first);
}
