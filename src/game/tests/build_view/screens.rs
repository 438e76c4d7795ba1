//! Every screen of build view: with a gamepad, at two sizes, and in another language.

use super::*;
use crate::content::Catalog;
use crate::platform::{Press, ToolKey};

/// Visits each screen by the pointer alone, in whatever language the game is in.
pub(super) fn tour(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    let catalog = player.game.world.session.sim.catalog().clone();
    let smelter = catalog[player.game.world.session.sim.prefab("smelter")].title();
    look(player, "the bar");
    player.click(smelter);
    look(player, "a building's summary");
    player.drag(tile(0, 0), tile(1, 0));
    player.click(catalog.tr("works.tool.select"));
    player.drag(tile(0, 0), tile(0, 0));
    look(player, "a ghost's panel");
    player.game.world.session.run_factory(10 * TICKS_PER_SECOND);
    player.frames(2);
    look(player, "a building's panel");
    player.drag(tile(-1, -1), tile(2, 1));
    look(player, "the panel of several");
    for key in [
        "works.panel.keep",
        "works.book",
        "works.book.to-plan",
        "works.book.to-graph",
        "works.close",
        "works.show",
        "works.show.power",
    ] {
        player.click(catalog.tr(key));
        look(player, key);
    }
}

/// No words on build view's plates are cut, or lie on others; and no plate lies on another, or off the screen.
pub(super) fn check_layout(player: &mut Player, screen: &str) {
    let (ui, whole) = (&player.game.screens.ui, egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
    for (nth, plate) in ui.plates().iter().enumerate() {
        assert!(whole.contains_rect(*plate) && !ui.plates()[..nth].iter().any(|it| it.intersects(*plate)), "{screen}");
        let own: Vec<_> =
            ui.printed().into_iter().filter(|it| !it.is_tooltip && plate.contains(it.area.center())).collect();
        for (nth, it) in own.iter().enumerate() {
            let room = plate.intersect(it.clip).x_range().expand(1.0);
            let is_whole = !it.is_elided && room.contains(it.area.left()) && room.contains(it.area.right());
            assert!(is_whole, "{screen}: {:?} is cut", it.words);
            let shown = |it: &crate::ui::tests::Printed| it.area.intersect(it.clip).shrink(1.0);
            let under = own[..nth].iter().find(|other| other.words != it.words && shown(other).intersects(shown(it)));
            assert!(under.is_none(), "{screen}: {:?} lies on {:?}", it.words, under.map(|it| &it.words));
        }
    }
}

#[test]
fn nothing_is_cut_or_overlaps_at_either_size() {
    for size in [[1280, 720], [3840, 2160]] {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Player::new(folder.path(), false);
        player.game.world.session.view.settings.size = size;
        player.frames(2);
        tour(&mut player, check_layout);
    }
}

/// A pack that puts every line and name into Cyrillic, with words a fifth longer.
pub(super) fn translation(catalog: &Catalog) -> String {
    let foreign = |line: &str| {
        let (mut is_blank, mut letters) = (false, 0);
        let turn = |letter: char| {
            is_blank = letter == '{' || (is_blank && letter != '}');
            let Some(nth) = letter.to_digit(36).filter(|digit| *digit >= 10 && !is_blank) else { return letter.into() };
            let first = if letter.is_uppercase() { 'А' } else { 'а' };
            letters += 1;
            format!("{}{}", char::from_u32(first as u32 + nth - 10).unwrap(), if letters % 5 == 0 { "о" } else { "" })
        };
        format!("{:?}", line.chars().map(turn).collect::<String>())
    };
    let named = |kind: &str, id: &str, name: &str, about: &str| {
        format!("{kind}(id: {id:?}, patch: true, name: {}, about: {}),\n", foreign(name), foreign(about))
    };
    let lines = catalog.lines.iter().map(|it| format!("Text(id: {:?}, says: {}),\n", it.id, foreign(&it.says)));
    let goods = catalog.resources.iter().map(|it| named("Resource", &it.id, &it.name, &it.about));
    let buildings = catalog.prefabs.iter().filter(|it| it.is_players());
    let places = ["Scenario", "Chunk"].map(|kind| format!(r#"{kind}(id: "yard", patch: true, name: "Двор"),"#));
    lines.chain(places).chain(goods).chain(buildings.map(|it| named("Prefab", &it.id, it.title(), &it.about))).collect()
}

#[test]
fn a_pack_translates_every_word_on_the_screen_and_longer_words_still_fit() {
    let (folder, english) = (tempfile::tempdir().unwrap(), crate::sim::tests::shipped("campaign", 1));
    let mut player = Player::with(folder.path(), false, &translation(english.catalog()));
    let keys = crate::runner::control_names::usual_names(player.game.world.session.sim.catalog(), false);
    tour(&mut player, |player, screen| {
        let words = player.screen();
        let is_key = |word: &str| keys.names.iter().filter_map(|it| it.1.as_ref()).any(|name| name.contains(word));
        let latin = words.split(|it: char| !it.is_ascii_alphabetic()).find(|word| word.len() > 1 && !is_key(word));
        assert!(latin.is_none() && !words.contains('{'), "{screen} shows {latin:?}:\n{words}");
        check_layout(player, screen);
    });
    for tier in 2..=8 {
        player.game.press(Press::Tool(ToolKey::Tier(1)));
        player.frames(1);
        check_layout(&mut player, &format!("tier {tier}"));
    }
    player.game.press(Press::Tool(ToolKey::Book));
    for page in 0..english.catalog().resources.len() + 2 {
        player.game.press(Press::Tool(ToolKey::Tier(-1)));
        player.frames(1);
        check_layout(&mut player, &format!("page {page} of the book"));
    }
}

#[test]
fn the_manuals_example_is_a_pack_that_shows() {
    let manual = include_str!("../../../../docs/translating.md");
    let example = manual.split_once("```ron\n[").unwrap().1.split_once("]\n```").unwrap().0;
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with(folder.path(), false, example);
    player.click("Schmelze");
    ["Kostet 20 Schrott.", "Zurück zum Flug (Tab)", "Abreißen"].into_iter().for_each(|words| player.sees(words));
}

#[test]
fn a_gamepad_alone_works_the_panel_the_book_the_graphs_and_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(folder.path(), true);
    tour(&mut player, check_layout);
    player.drag(tile(0, 0), tile(0, 0));
    ["Settings", "×4"].into_iter().for_each(|words| player.click(words));
    assert_eq!(player.game.world.session.sim.factory().plan_on(tile(0, 0)).unwrap().settings.buffer, 4);

    player.click("Recipes");
    [Button::DPadUp; 3].into_iter().for_each(|button| player.tap(button));
    player.sees("A core that remembers");
    player.tap(Button::DPadRight);
    player.click("1 hour");
    player.sees("60 min ago");
    player.tap(Button::DPadRight);
    player.click("Build it");
    player.drag(tile(0, 2), tile(0, 2));
    assert_eq!(player.built().len(), 4);
    ["Blueprints", "Delete", "Delete for good"].into_iter().for_each(|words| player.click(words));
    player.sees("You have no blueprints yet");
    player.tap(Button::East);
    assert!(!player.screen().contains("Blueprint library"));
}
