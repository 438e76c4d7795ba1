//! Playing on from an older save keeps the later ones.

use super::*;

/// A campaign with a named save at tick 10, three autosaves, a quick save, and "Where you left off" at tick 60.
fn played(data: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let mut game = open(data, "");
    game.choose(Choice::Play(ScenarioId::named(game.world.session.sim.catalog(), "campaign").unwrap()));
    for slot in [Slot::Named("Early".into()), Slot::Auto, Slot::Auto, Slot::Auto, Slot::Quick] {
        game.fly(10);
        game.save(slot);
    }
    game.fly(10);
    game.close();
    game.entries().into_iter().map(|entry| (entry.path.clone(), fs::read(entry.path).unwrap())).collect()
}

impl Game {
    fn load_through_menu(&mut self, slot: &Slot) {
        let nth = self.slots().iter().position(|other| other == slot).unwrap();
        self.pick_each([Choice::OpenLoad, Choice::OpenWorld(0), Choice::Load(nth)]);
    }

    fn branches(&mut self) -> Vec<u32> {
        self.entries().iter().map(|entry| entry.branch()).collect()
    }
}

#[test]
fn an_older_save_played_again_and_again_changes_no_later_save() {
    let data = tempfile::tempdir().unwrap();
    let (later, early) = (played(data.path()), Slot::Named("Early".into()));
    for (round, arguments) in (1..).zip(["", "", "--load Early"]) {
        let mut game = open(data.path(), arguments);
        if game.world.on_title {
            game.load_through_menu(&early);
        }
        for slot in [Slot::Auto, Slot::Auto, Slot::Auto, Slot::Auto, Slot::Quick] {
            game.fly(1);
            game.save(slot);
        }
        game.close();
        assert_eq!(game.branches()[..5], [round; 5]);
    }
    assert_eq!(later.len(), 6);
    for (path, bytes) in later {
        assert!(fs::read(&path).unwrap() == bytes, "{} has changed", path.display());
    }
    let mut game = open(data.path(), "");
    game.pick(Choice::Continue);
    assert_eq!(game.world.session.sim.now().0, 15, "Continue follows the branch that was played last");
}

#[test]
fn continuing_from_the_newest_save_stays_on_its_branch() {
    let data = tempfile::tempdir().unwrap();
    played(data.path());
    for _ in 0..3 {
        let mut game = open(data.path(), "");
        game.pick(Choice::Continue);
        game.fly(1);
        game.close();
        assert_eq!(game.branches(), [0; 6]);
    }
}

#[test]
fn a_careless_quick_load_keeps_what_was_played_since_the_quick_save() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.fly(3);
    game.press(Press::QuickSave);
    game.fly(100);
    for _ in 0..3 {
        game.press(Press::QuickLoad);
        game.fly(1);
    }
    game.close();
    let played = Vec::from_iter(game.entries().into_iter().map(|entry| entry.header.unwrap().played_ticks));
    assert_eq!(played, [4, 103, 3], "a brief retry leaves no save of its own");
}

#[test]
fn a_retry_is_kept_once_it_is_long_or_has_been_built_in() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "--scenario sandbox");
    [Press::QuickSave, Press::QuickLoad].into_iter().for_each(|press| game.press(press));
    game.build_by_dock("warehouse");
    game.press(Press::QuickLoad);
    game.fly(1800);
    game.press(Press::QuickLoad);
    assert_eq!(game.slots(), [Slot::Leaving, Slot::Leaving, Slot::Quick]);
    game.press(Press::QuickSave);
    game.press(Press::Menu);
    game.pick(Choice::OpenLoad);
    game.draw(None, 0.0);
    assert!(
        game.screens.ui.printed().iter().any(|it| it.words.contains("30 s played")),
        "a world shows its longest save"
    );
}

#[test]
fn a_save_that_run_wrote_into_the_folder_starts_a_branch() {
    let data = tempfile::tempdir().unwrap();
    let later = played(data.path());
    let catalog = open(data.path(), "").world.session.sim.catalog().clone();
    let Save { sim, header, .. } = saves::load(&catalog, &later[0].0).unwrap();
    saves::write_file(&data.path().join("saves/rescued.save"), &sim, None, header.world, Some(&header)).unwrap();
    let mut game = open(data.path(), "");
    game.pick(Choice::Continue);
    game.fly(1);
    game.close();
    assert!(game.branches()[0] == 1 && fs::read(&later[0].0).unwrap() == later[0].1);
}

#[test]
fn run_refuses_to_save_over_any_save_of_the_player() {
    let data = tempfile::tempdir().unwrap();
    for (path, _) in played(data.path()) {
        let words = ["ringbreaker", "run", "--scenario", "rampage", "--ticks", "1", "--save", path.to_str().unwrap()];
        let Some(CliCommand::Run(run)) = Cli::parse_from(words).verb else { unreachable!() };
        let refusal = crate::cli::check_run(&run).unwrap_err();
        assert!(format!("{refusal:#}").contains("made in the game"));
    }
}

#[test]
fn no_autosave_replaces_a_save_while_the_load_list_shows_it() {
    let data = tempfile::tempdir().unwrap();
    played(data.path());
    let mut game = open(data.path(), "");
    game.pick(Choice::Continue);
    game.fly(1);
    game.press(Press::Menu);
    game.pick_each([Choice::OpenLoad, Choice::OpenWorld(0)]);
    game.update_files(1e3);
    game.wait_for_saves();
    game.pick(Choice::Load(4));
    assert_eq!(game.world.session.sim.now().0, 20, "the oldest autosave");
}
