//! Loading, from the menu, a save whose pack has gone.

use super::harness::write_pack;
use super::*;

const OVEN: &str = r#"Prefab(id: "oven", extends: "smelter", name: "Oven"),
    Scenario(id: "campaign", patch: true, tier: 2, free_building: true)"#;

#[test]
fn the_player_is_told_what_a_missing_pack_costs_and_may_load_without_it_into_a_new_save() {
    let folder = tempfile::tempdir().unwrap();
    let (data, pack) = (folder.path().join("data"), folder.path().join("pottery"));
    write_pack(&pack, OVEN);
    let mut game = open(&data, &format!("--scenario campaign --content {}", pack.display()));
    game.build_by_dock("oven");
    let before = game.world.session.sim.factory().buildings().count();
    game.close();
    let path = game.entries().remove(0).path;
    let (bytes, mut game) = (fs::read(&path).unwrap(), open(&data, ""));

    game.pick(Choice::Continue);
    game.read_page();
    let screen = String::from_iter(game.screens.ui.printed().into_iter().map(|it| it.words));
    assert!(screen.contains("the pack “pottery”") && screen.contains("Buildings: 1 × oven"), "{screen}");
    game.press(Press::Confirm);
    assert!(game.world.on_title, "the first answer is no");

    game.pick_each([Choice::Continue, Choice::Agree]);
    assert!(!game.world.on_title && game.world.session.sim.factory().buildings().count() == before - 1);
    for _ in 0..2 {
        game.fly(1);
        game.choose(Choice::Title);
        game.pick(Choice::Continue);
    }
    assert!(!game.world.on_title && game.slots() == [Slot::Leaving, Slot::Leaving] && fs::read(path).unwrap() == bytes);
}

#[test]
fn a_save_whose_scenario_is_missing_is_left_where_it_is() {
    let data = tempfile::tempdir().unwrap();
    let (sim, path) = (crate::sim::tests::arena("", ""), data.path().join("saves/modded.save"));
    fs::create_dir(data.path().join("saves")).unwrap();
    saves::write_file(&path, &sim, None, 1, None).unwrap();
    let (bytes, mut game) = (fs::read(&path).unwrap(), open(data.path(), ""));
    game.pick(Choice::Continue);
    assert!(game.world.on_title && game.chosen() == Some(Choice::Back) && fs::read(path).unwrap() == bytes);
}
