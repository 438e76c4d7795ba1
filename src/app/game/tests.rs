//! The game without its window, driven by the presses that keys and gamepads share.

mod desk;
mod developer;
mod faults;
mod input;
mod menus;
mod options;
mod packs;
mod reloads;
mod stereo;

use super::*;
use crate::app::cli::{Cli, Verb};
use crate::app::pacing::MAX_AWAY_STEPS;
use crate::platform::{Press, Slot, replace_save};
use crate::ui::Choice;
use clap::Parser;
use std::fs;
use std::path::Path;

pub(super) fn open(data: &Path, arguments: &str) -> Game {
    let words = ["ringbreaker", "play", "--data-dir", data.to_str().unwrap()];
    let Some(Verb::Play(play)) = Cli::parse_from(words.into_iter().chain(arguments.split_whitespace())).verb else {
        unreachable!()
    };
    Game::new(play).unwrap()
}

/// Saves a new world as if `seconds` ago, or in the future.
fn plant(data: &Path, scenario: &str, seconds: i64) {
    let sim = crate::sim::tests::shipped(scenario, 1);
    let mut header = saves::header(&sim, 7, Slot::Auto);
    header.saved_at = header.saved_at.saturating_add_signed(-seconds * 1000);
    saves::folder(Some(data)).write(header, &saves::pack(&sim.snapshot()).unwrap()).unwrap();
}

impl Game {
    #[track_caller]
    fn pick(&mut self, choice: Choice) {
        let offered = (0..20).any(|_| self.chosen() == Some(choice) || (self.press(Press::Step(1)), false).1);
        assert!(offered, "the menu has no {choice:?}");
        self.press(Press::Confirm);
    }

    fn chosen(&self) -> Option<Choice> {
        self.menu.as_ref()?.chosen()
    }

    fn fly(&mut self, ticks: u32) -> String {
        (0..ticks).for_each(|_| self.session.step(StepKind::Full, &[], false));
        self.session.sim.state_hash()
    }

    fn slots(&mut self) -> Vec<Slot> {
        self.wait_for_saves();
        self.saving.folder.list().into_iter().map(|entry| entry.header.unwrap().slot).collect()
    }

    fn factory_tick(&self) -> u32 {
        self.session.sim.factory().now().0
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
    [Choice::OpenLoad, Choice::Load(0)].into_iter().for_each(|choice| game.pick(choice));
    assert!(game.menu.is_none() && game.fly(0) == second);
    game.press(Press::Menu);
    game.pick(Choice::OpenLoad);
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
        assert!(next.session.sim.now().0 == 9 && !next.on_title);
    }
}

#[test]
fn contests_and_the_title_scene_are_not_saved() {
    let data = tempfile::tempdir().unwrap();
    for arguments in ["", "--scenario rampage"] {
        let mut game = open(data.path(), arguments);
        game.fly(1);
        game.press(Press::QuickSave);
        game.tend_files(1e4);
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
    let path = game.saving.folder.list().remove(0).path;
    let cut = fs::read(&path).unwrap()[..500].to_vec();
    fs::write(&path, &cut).unwrap();
    game.press(Press::QuickLoad);
    game.pick(Choice::Agree);
    assert!(game.fly(0) == first && fs::read(path.with_extension("save.damaged-1")).unwrap() == cut);
}

#[test]
fn a_save_that_needs_a_missing_pack_is_left_where_it_is() {
    let data = tempfile::tempdir().unwrap();
    let (sim, path) = (crate::sim::tests::arena("", ""), data.path().join("saves/modded.save"));
    fs::create_dir(data.path().join("saves")).unwrap();
    replace_save(&path, &saves::header(&sim, 1, Slot::Auto), &saves::pack(&sim.snapshot()).unwrap()).unwrap();
    let (bytes, mut game) = (fs::read(&path).unwrap(), open(data.path(), ""));
    game.pick(Choice::Continue);
    assert!(game.on_title && game.chosen() == Some(Choice::Back) && fs::read(path).unwrap() == bytes);
}

#[test]
fn a_failed_save_is_shown_and_holds_up_leaving() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("saves"), "a file where the folder should be").unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.fly(1);
    game.press(Press::QuickSave);
    game.wait_for_saves();
    assert!(game.ui.notices().any(|notice| notice.contains("NOT saved")) && game.finish().is_err());
    game.close();
    assert!(!game.wants_quit);
    game.pick(Choice::Agree);
    assert!(game.wants_quit);
}

#[test]
fn time_away_is_capped_at_eight_hours_and_a_clock_set_back_gives_none() {
    for (seconds, owed) in [(5 * 365 * 86_400, Some(MAX_AWAY_STEPS)), (-3600, None)] {
        let data = tempfile::tempdir().unwrap();
        plant(data.path(), "campaign", seconds);
        let mut game = open(data.path(), "");
        game.pick(Choice::Continue);
        assert_eq!((game.catch_up.as_ref().map(CatchUp::left), game.factory_tick()), (owed, 0));
    }
}

#[test]
fn stopping_forfeits_the_rest_but_quitting_does_not() {
    for stops in [true, false] {
        let data = tempfile::tempdir().unwrap();
        plant(data.path(), "foundry", 7 * 3600);
        let mut game = open(data.path(), "");
        game.pick(Choice::Continue);
        game.catch_up_some();
        let left = game.catch_up.as_ref().unwrap().left();
        if stops {
            [Choice::StopCatchingUp, Choice::Resume].into_iter().for_each(|choice| game.pick(choice));
        }
        game.close();
        let header = game.saving.folder.list().remove(0).header.unwrap();
        let owed = saves::steps_owed(&game.session.sim, &header);
        assert!(if stops { owed < left / 2 } else { owed + 1 >= left }, "{owed} of {left}");
    }
}

#[test]
fn catching_up_and_background_mode_with_a_late_timer_match_single_steps() {
    let data = tempfile::tempdir().unwrap();
    let [mut single, mut background, mut away] = [(); 3].map(|()| open(data.path(), "--scenario foundry --background"));
    (0..1200).for_each(|_| single.session.step(StepKind::FactoryOnly, &[], false));
    [0.125, 0.125, 3.75, 15.0, 1.0].into_iter().for_each(|seconds| background.advance_unseen(seconds));
    away.owe_factory(1200);
    let counts = |game: &mut Game| {
        while game.is_catching_up() {
            game.catch_up_some();
        }
        let mut report = game.session.meter.report(&game.session.sim);
        report["stage_us"].take();
        report
    };
    let wanted = counts(&mut single);
    assert!(wanted["total"]["dots_delivered"].as_u64() > Some(0));
    assert_eq!([counts(&mut background), counts(&mut away)], [wanted.clone(), wanted]);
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
fn settings_outlast_the_game_and_a_flag_outranks_them() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "");
    [Press::Mute, Press::Fullscreen, Press::DotMode].into_iter().for_each(|press| game.press(press));
    let (next, flagged) = (open(data.path(), ""), open(data.path(), "--dots off"));
    assert!(next.settings.muted && next.settings.fullscreen);
    let modes = [next, flagged].map(|game| game.session.view.settings.dots);
    assert_eq!(modes, [crate::view::DotMode::Selected, crate::view::DotMode::Off]);
}
