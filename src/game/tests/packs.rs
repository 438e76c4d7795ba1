//! The Packs page, and the packs that it has turned on.

use super::harness::write_pack;
use super::*;
use crate::tests::zip_file::{ZipEntry, zip_of};

fn hull(points: u32) -> String {
    format!(r#"Tuning(id: "standard", patch: true, tug: (hull: {points}))"#)
}

fn hull_in(game: &Game) -> f32 {
    let catalog = game.world.session.sim.catalog();
    catalog[crate::content::TuningId::named(catalog, "standard").unwrap()].tug.hull
}

#[test]
fn packs_are_turned_on_ordered_and_kept_and_a_flag_goes_on_top() {
    const ODD: &str = "a), muted: true, é {0}";
    let data = tempfile::tempdir().unwrap();
    write_pack(&data.path().join("packs").join(ODD), &hull(11));
    write_pack(&data.path().join("packs/b"), &hull(22));
    let mut game = open(data.path(), "");
    ["Packs", ODD].into_iter().for_each(|words| game.click_on(words));
    assert_eq!(hull_in(&game), 11.0);
    for (press, wanted) in
        [(Press::Step(1), 11.0), (Press::Confirm, 22.0), (Press::Side(-1), 11.0), (Press::Side(1), 22.0)]
    {
        game.press(press);
        game.frames(1);
        assert_eq!(hull_in(&game), wanted, "{press:?}");
    }
    assert!(game.settings.file.packs == [ODD, "b"] && game.world.on_title);

    let mut next = open(data.path(), "--scenario gauntlet");
    assert!(hull_in(&next) == 22.0 && !next.settings.file.muted);
    write_pack(&data.path().join("packs/b"), &hull(23));
    next.wait_until(|game| hull_in(game) == 23.0);
    write_pack(&data.path().join("top"), &hull(33));
    assert_eq!(hull_in(&open(data.path(), &format!("--content {}", data.path().join("top").display()))), 33.0);
}

#[test]
fn a_missing_or_broken_pack_is_left_out_with_a_notice_and_comes_in_once_fixed() {
    let data = tempfile::tempdir().unwrap();
    write_pack(&data.path().join("packs/good"), &hull(11));
    write_pack(&data.path().join("packs/bad"), "oops");
    write_pack(&data.path().join("outside"), &hull(99));
    fs::write(data.path().join("settings.ron"), r#"(packs: ["good", "bad", "../outside"])"#).unwrap();
    let mut game = open(data.path(), "--seconds 1");
    assert!(game.has_notice("“bad” is broken") && game.has_notice("“../outside” is missing") && hull_in(&game) == 11.0);
    game.pick(Choice::OpenPacks);
    game.press(Press::Step(1));
    game.frames(1);
    assert!(
        game.screens.ui.find("This pack is broken, so the game goes without it.").is_some() && game.finish().is_ok()
    );
    write_pack(&data.path().join("packs/bad"), &hull(22));
    game.wait_until(|game| hull_in(game) == 22.0);
    assert!(game.screens.ui.find("Broken").is_none() && game.screens.ui.find("Missing").is_some());
}

fn install_zip(data: &Path, file: &str, manifest: &str, definitions: &str) {
    let entries = [ZipEntry::new("pack.ron", manifest), ZipEntry::new("prefabs/a.ron", format!("[{definitions}]"))];
    fs::create_dir_all(data.join("packs")).unwrap();
    crate::platform::write_whole(&data.join("packs").join(file), &zip_of(&entries)).unwrap();
}

fn screen_of(game: &mut Game) -> String {
    game.frames(1);
    Vec::from_iter(game.screens.ui.printed().into_iter().map(|it| it.words)).join("\n")
}

const ADDON: &str = r#"(name: "Addon", author: "Ada", version: "2", description: "More hull.",
    dependencies: [(name: "Base", version: "1.1")])"#;

#[test]
fn a_pack_brings_its_dependencies_stays_after_them_and_shows_what_it_overrides() {
    let data = tempfile::tempdir().unwrap();
    install_zip(data.path(), "addon.zip", ADDON, &hull(22));
    install_zip(data.path(), "base (1).zip", r#"(name: "Base", version: "1.2")"#, &hull(11));
    install_zip(data.path(), "base.zip", r#"(name: "Base", version: "1.0")"#, &hull(10));
    let mut game = open(data.path(), "");
    game.pick_each([Choice::OpenPacks, Choice::SwitchPack(0)]);
    game.press(Press::Side(-1));
    let screen = screen_of(&mut game);
    assert!(game.settings.file.packs == ["base (1).zip", "addon.zip"] && hull_in(&game) == 22.0);
    assert!(game.has_notice("needed: Base") && game.has_notice("stays after it"));
    let wanted = ["Version 2.0.0  ·  By Ada", "More hull.", "Base 1.1.0 or later: on", "tug.hull: wins over Base"];
    assert!(wanted.iter().all(|words| screen.contains(words)), "{screen}");

    install_zip(data.path(), "addon.zip", ADDON, &hull(23));
    game.wait_until(|game| hull_in(game) == 23.0);
    install_zip(data.path(), "new.zip", r#"(name: "Newcomer")"#, "");
    game.wait_until(|game| game.screens.menu.as_ref().unwrap().pack_name(3).is_some());
    game.pick(Choice::SwitchPack(0));
    assert!(game.settings.file.packs.is_empty() && game.has_notice("turned off: Addon"));
}

#[test]
fn packs_that_depend_on_each_other_are_told_so_and_a_long_card_has_pages() {
    let data = tempfile::tempdir().unwrap();
    let long = "A line.\\n".repeat(60);
    install_zip(
        data.path(),
        "a.zip",
        &format!(r#"(name: "A", description: "{long}", dependencies: [(name: "B")])"#),
        "",
    );
    install_zip(data.path(), "b.zip", r#"(name: "B", dependencies: [(name: "A")])"#, "");
    let mut game = open(data.path(), "");
    game.pick_each([Choice::OpenPacks, Choice::SwitchPack(0)]);
    assert!(game.content.packs.left_out.len() == 2 && screen_of(&mut game).contains("Page 1 of"));
    game.press(Press::Page(-1));
    let last = screen_of(&mut game);
    assert!(last.contains("in a circle") && !last.contains("Page 1 of"), "{last}");
}

#[test]
fn a_save_offers_to_switch_its_packs_on() {
    let data = tempfile::tempdir().unwrap();
    install_zip(data.path(), "base.zip", r#"(name: "Base", version: "1.2")"#, &hull(11));
    fs::write(data.path().join("settings.ron"), r#"(packs: ["base.zip"])"#).unwrap();
    let mut game = open(data.path(), "--scenario campaign");
    game.fly(7);
    game.close();
    let modded = game.entries().remove(0);
    fs::write(data.path().join("settings.ron"), "()").unwrap();
    fs::rename(data.path().join("packs/base.zip"), data.path().join("packs/renamed.zip")).unwrap();

    let mut game = open(data.path(), "");
    game.pick(Choice::Continue);
    assert!(screen_of(&mut game).contains("Base 1.2.0"));
    game.pick(Choice::LoadWithoutPacks);
    assert!(!game.world.on_title && hull_in(&game) != 11.0 && game.has_notice("not in use now: Base 1.2.0"));

    game.choose(Choice::Retry);
    game.fly(3);
    crate::game::transitions::load(&mut game, &modded);
    game.pick(Choice::Agree);
    assert!(
        game.world.session.sim.now().0 == 7 && hull_in(&game) == 11.0 && game.settings.file.packs == ["renamed.zip"]
    );
    assert!(game.entries().remove(0).header.unwrap().packs.is_empty(), "the world that was left keeps its own packs");
}
