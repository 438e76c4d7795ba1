//! The Packs page, and the packs that it has turned on.

use super::harness::write_pack;
use super::*;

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
