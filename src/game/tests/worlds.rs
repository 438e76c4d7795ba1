//! Several worlds in one folder: the Load list, Continue and quick load.

use super::*;

/// As from the title screen.
fn new_game(data: &Path, scenario: &str, ticks: u32) -> Game {
    let mut game = open(data, "");
    game.choose(Choice::Play(ScenarioId::named(game.world.session.sim.catalog(), scenario).unwrap()));
    game.fly(ticks);
    game
}

fn continued(data: &Path) -> (String, u32) {
    let mut game = open(data, "");
    game.pick(Choice::Continue);
    (game.world.session.sim.scenario().id.clone(), game.world.session.sim.now().0)
}

#[test]
fn quick_load_asks_before_it_loads_another_world() {
    let data = tempfile::tempdir().unwrap();
    let mut first = new_game(data.path(), "campaign", 3);
    first.press(Press::QuickSave);
    first.close();
    let mut game = new_game(data.path(), "campaign", 8);
    [Press::QuickLoad, Press::QuickLoad, Press::Confirm].into_iter().for_each(|press| game.press(press));
    assert!(game.screens.menu.is_none() && game.world.session.sim.now().0 == 8, "the first answer is no");
    game.press(Press::QuickLoad);
    game.pick(Choice::Agree);
    assert_eq!(game.world.session.sim.now().0, 3);
}

#[test]
fn a_scenario_tried_from_the_command_line_does_not_take_continue_over() {
    let data = tempfile::tempdir().unwrap();
    new_game(data.path(), "campaign", 3).close();
    for scenario in ["foundry", "campaign"] {
        let mut trial = open(data.path(), &format!("--scenario {scenario}"));
        trial.fly(5);
        trial.choose(Choice::Retry);
        trial.fly(5);
        trial.close();
        assert_eq!(continued(data.path()), ("campaign".into(), 3));
    }
    let mut game = open(data.path(), "");
    game.pick_each([Choice::OpenLoad, Choice::OpenWorld(0), Choice::Load(0)]);
    game.fly(1);
    game.close();
    assert_eq!(continued(data.path()), ("campaign".into(), 6), "once chosen in the menu, it is no trial");
}

#[test]
fn the_load_list_has_a_row_for_each_world_and_deletes_one_with_all_its_files() {
    let data = tempfile::tempdir().unwrap();
    for (name, ticks) in [("Abandoned", 2), ("Kept", 4)] {
        let mut game = new_game(data.path(), "campaign", ticks);
        [Slot::Named(name.into()), Slot::Auto, Slot::Quick, Slot::Quick].into_iter().for_each(|slot| game.save(slot));
        game.close();
    }
    let files = || fs::read_dir(data.path().join("saves")).unwrap().count();
    let (before, mut game) = (files(), open(data.path(), ""));
    game.pick(Choice::OpenLoad);
    assert_eq!(Vec::from_iter(game.screens.listed_saves.iter().map(Vec::len)), [4, 4]);
    game.pick_each([Choice::OpenWorld(1), Choice::Back]);
    [Press::Demolish, Press::Confirm].into_iter().for_each(|press| game.press(press));
    assert_eq!(files(), before, "the first answer is no");
    game.press(Press::Demolish);
    game.pick(Choice::Agree);
    assert_eq!(files(), before - 5, "four saves and the quick save's backup");
    assert!(game.screens.listed_saves.len() == 1 && game.slots().contains(&Slot::Named("Kept".into())));
}
