//! The game without its window, driven by the presses that keys and gamepads share.

mod assets;
mod branches;
mod build_view;
mod campaign;
mod developer;
mod faults;
mod harness;
mod input;
mod menus;
mod missing_content;
mod packs;
mod photo;
mod reloads;
mod settings;
mod stereo;
mod time_away;
mod worlds;

pub use harness::wake;

use super::state::Game;
use super::{catch_up, lifecycle};
use crate::cli::{Cli, CliCommand};
use crate::content::PrefabId;
use crate::content::ScenarioId;
use crate::draw::Quality;
use crate::platform::{Device, Keystroke, SettingsFile};
use crate::platform::{Lineage, Press, Slot};
use crate::runner::saves::{self, Save};
use crate::runner::session::Session;
use crate::sim::Tile;
use crate::sim::{Command, StepKind};
use crate::ui::Menu;
use crate::ui::menus::Choice;
use clap::Parser;
use glam::Vec2;
use std::fs;
use std::path::Path;

fn open(data: &Path, arguments: &str) -> Game {
    let words = ["ringbreaker", "play", "--data-dir", data.to_str().unwrap()];
    let Some(CliCommand::Play(play)) = Cli::parse_from(words.into_iter().chain(arguments.split_whitespace())).verb
    else {
        unreachable!()
    };
    lifecycle::start(play).unwrap()
}

/// Saves a new world as if `seconds` ago, or in the future.
fn write_old_save(data: &Path, scenario: &str, seconds: i64) {
    let sim = crate::sim::tests::shipped(scenario, 1);
    let mut header = saves::header(&sim, 7, Slot::Auto);
    header.saved_at = header.saved_at.saturating_add_signed(-seconds * 1000);
    saves::folder(Some(data)).write(header, &saves::pack(sim.copy_for_save()).unwrap(), &mut Lineage::new(7)).unwrap();
}

impl Game {
    #[track_caller]
    fn pick(&mut self, choice: Choice) {
        let offered = (0..20).any(|_| self.chosen() == Some(choice) || (self.press(Press::Step(1)), false).1);
        assert!(offered, "the menu has no {choice:?}");
        self.press(Press::Confirm);
    }

    #[track_caller]
    fn pick_each<const N: usize>(&mut self, choices: [Choice; N]) {
        for choice in choices {
            self.pick(choice);
        }
    }

    fn chosen(&self) -> Option<Choice> {
        self.screens.menu.as_ref()?.chosen()
    }

    fn fly(&mut self, ticks: u32) -> String {
        (0..ticks).for_each(|_| self.world.session.step(StepKind::Full, &[], false));
        self.world.session.sim.state_hash()
    }

    fn slots(&mut self) -> Vec<Slot> {
        self.wait_for_saves();
        self.saver.folder.list().into_iter().map(|entry| entry.header.unwrap().slot).collect()
    }

    fn build_by_dock(&mut self, prefab: &str) {
        let sim = &self.world.session.sim;
        let dock = sim.factory().docks(sim.catalog()).next().unwrap().tile;
        let prefab = PrefabId::named(sim.catalog(), prefab).unwrap();
        self.world.controller.queue(Command::BuildView(true));
        let is_built = (-3..=3).flat_map(|x| (-3..=3).map(move |z| (x, z))).any(|(x, z)| {
            self.world.controller.queue(Command::Place(prefab, Tile { x: dock.x + x, z: dock.z + z }, 0));
            self.frames(1);
            self.world.session.sim.factory().buildings().any(|building| building.prefab == prefab)
        });
        assert!(is_built);
    }

    fn factory_tick(&self) -> u32 {
        self.world.session.sim.factory().now().0
    }
}

#[test]
fn a_gamepad_saves_overwrites_loads_and_deletes_and_is_asked_first() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.press(Press::Menu);
    [Choice::OpenSave, Choice::NewSave, Choice::SaveNamed].into_iter().for_each(|choice| game.pick(choice));
    let second = game.fly(5);
    [Choice::OpenSave, Choice::SaveOver(0)].into_iter().for_each(|choice| game.pick(choice));
    assert_eq!(game.chosen(), Some(Choice::Back));
    game.pick(Choice::Agree);
    assert_eq!(game.slots(), [Slot::Named("Campaign 1".into())]);

    game.fly(5);
    game.pick_each([Choice::OpenLoad, Choice::OpenWorld(0), Choice::Load(0)]);
    assert!(game.screens.menu.is_none() && game.fly(0) == second);
    game.press(Press::Menu);
    game.pick_each([Choice::OpenLoad, Choice::OpenWorld(0)]);
    [Press::Step(1), Press::Demolish, Press::Confirm].into_iter().for_each(|press| game.press(press));
    assert_eq!(game.slots().len(), 2, "the first answer is no");
    game.press(Press::Demolish);
    game.pick(Choice::Agree);
    assert_eq!(game.slots(), [Slot::Leaving]);
}

#[test]
fn every_way_of_leaving_saves_and_continue_comes_back() {
    let ways: [fn(&mut Game); 5] = [
        |game| game.choose(Choice::Title),
        |game| game.choose(Choice::Retry),
        |game| game.choose(Choice::Quit),
        |game| game.close(),
        |game| game.finish().unwrap(),
    ];
    for leave in ways {
        let data = tempfile::tempdir().unwrap();
        let mut game = open(data.path(), "--scenario campaign");
        game.fly(9);
        leave(&mut game);
        let mut next = open(data.path(), "");
        next.pick(Choice::Continue);
        assert!(next.world.session.sim.now().0 == 9 && !next.world.on_title);
    }
}

#[test]
fn contests_and_the_title_scene_are_not_saved() {
    let data = tempfile::tempdir().unwrap();
    for arguments in ["", "--scenario rampage"] {
        let mut game = open(data.path(), arguments);
        game.fly(1);
        game.press(Press::QuickSave);
        game.update_files(1e4);
        game.finish().unwrap();
        assert_eq!(game.slots(), []);
    }
}

#[test]
fn a_damaged_quick_save_is_set_aside_and_its_backup_offered() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    let first = game.fly(3);
    for _ in 0..2 {
        game.press(Press::QuickSave);
        game.fly(3);
    }
    game.wait_for_saves();
    let path = game.saver.folder.list().remove(0).path;
    let cut = fs::read(&path).unwrap()[..500].to_vec();
    fs::write(&path, &cut).unwrap();
    game.press(Press::QuickLoad);
    game.pick(Choice::Agree);
    assert!(game.fly(0) == first && fs::read(path.with_extension("save.damaged-1")).unwrap() == cut);
}

#[test]
fn a_failed_save_is_shown_and_holds_up_leaving() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("saves"), "a file where the folder should be").unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.fly(1);
    game.press(Press::QuickSave);
    game.wait_for_saves();
    assert!(game.screens.ui.notices().any(|notice| notice.contains("NOT saved")) && game.finish().is_err());
    game.close();
    assert!(!game.wants_quit);
    game.pick(Choice::Agree);
    assert!(game.wants_quit);
}

#[test]
fn the_timer_autosaves_in_background_mode() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("settings.ron"), "(autosave_seconds: 2)").unwrap();
    let mut game = open(data.path(), "--scenario campaign --background");
    for wanted in [0, 1, 1, 2, 2, 3, 3, 3] {
        game.advance_unseen(1.0);
        assert_eq!(game.slots(), vec![Slot::Auto; wanted]);
    }
}

#[test]
fn what_is_built_while_paused_is_autosaved_and_an_idle_pause_saves_no_more() {
    let harness::PackGame { game, .. } = &mut harness::PackGame::open(harness::YARD, "--scenario yard");
    game.press(Press::Pause);
    let autosaves_after_a_while = |game: &mut Game| {
        game.frames(2);
        game.update_files(1e3);
        game.slots().len()
    };
    assert_eq!([(); 3].map(|()| autosaves_after_a_while(game)), [1; 3]);
    let before = game.world.session.sim.factory().buildings().count();
    game.build_by_dock("warehouse");
    assert_eq!(autosaves_after_a_while(game), 2);
    let path = game.entries().remove(0).path;
    let saved = saves::load(game.world.session.sim.catalog(), &path).unwrap().sim;
    assert!(game.screens.paused && saved.factory().buildings().count() == before + 1);
}

#[test]
fn a_gamepad_quick_saves_and_quick_loads_from_the_pause_menu() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.fly(5);
    game.tap_pad(&[gilrs::Button::Start]);
    let saved = game.world.session.sim.now();
    game.pad_to(|choice| choice == Choice::QuickSave);
    game.fly(500);
    game.pad_to(|choice| choice == Choice::QuickLoad);
    assert!(game.screens.menu.is_none() && game.world.session.sim.now().since(saved) < 10);
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_lost_headset_saves_before_its_device_is_dropped() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.fly(7);
    super::xr::handle_loss(&mut game, &anyhow::anyhow!("the runtime has gone"));
    // Without waiting for the writer.
    let header = game.saver.folder.list().remove(0).header.unwrap();
    assert!(header.played_ticks == 7 && game.has_notice("the runtime has gone"));
}

#[test]
fn a_released_save_opens_in_the_game_with_its_seed_and_is_saved_again() {
    for name in ["campaign", "foundry"] {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join("saves")).unwrap();
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/0.1.0/{name}.save"));
        fs::copy(fixture, data.path().join("saves/old.save")).unwrap();
        let mut game = open(data.path(), "");
        game.pick(Choice::Continue);
        let played = game.fly(1);
        game.close();
        let path = game.entries().remove(0).path;
        let saved = saves::load(game.world.session.sim.catalog(), &path).unwrap().sim;
        assert_eq!((saved.seed(), saved.scenario().id.as_str(), saved.state_hash()), (21, name, played));
    }
}

#[test]
fn settings_outlast_the_game_and_a_flag_outranks_them() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "");
    [Press::Mute, Press::Fullscreen, Press::DotMode].into_iter().for_each(|press| game.press(press));
    let (next, flagged) = (open(data.path(), ""), open(data.path(), "--dots off"));
    assert!(next.settings.file.muted && next.settings.file.fullscreen);
    let modes = [next, flagged].map(|game| game.world.session.view.settings.dots);
    assert_eq!(modes, [crate::view::DotMode::Selected, crate::view::DotMode::Off]);
}
