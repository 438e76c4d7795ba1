//! The title screen and the pause menu, and that every page can be read at every size.

use super::harness::PackGame;
use super::*;
use crate::content::ResourceId;
use crate::platform::Settings;
use crate::sim::{BeaconStage, Outcome};
use crate::ui::menus::{CatchUpProgress, OptionChange, ScoreLine};
use gilrs::Button;

fn difficulty_of(game: &Game) -> &str {
    &game.world.session.sim.difficulty().unwrap().1.id
}

#[test]
fn a_gamepad_starts_a_new_game_at_a_difficulty_changes_it_and_starts_over_with_it() {
    use Button::{DPadDown, DPadUp, East, South, Start};
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "");
    game.tap_pad(&[South, DPadDown, DPadDown, South]);
    game.frames(1);
    assert!(!game.world.on_title && difficulty_of(&game) == "peaceful");
    game.tap_pad(&[Start]);
    game.pad_to(|choice| choice == Choice::OpenDifficulty);
    game.tap_pad(&[DPadUp, South, East]);
    game.pad_to(|choice| choice == Choice::Retry);
    game.frames(1);
    assert!(game.screens.menu.is_none() && difficulty_of(&game) == "brutal");

    game.tap_pad(&[Start]);
    game.pad_to(|choice| choice == Choice::Title);
    game.pad_to(|choice| choice == Choice::OpenScenarios);
    game.tap_pad(&[South]);
    assert_eq!(game.world.session.sim.scenario().id, "rampage");
}

#[test]
fn a_mouse_starts_a_new_game_and_opens_the_map_from_the_pause_menu() {
    let data = tempfile::tempdir().unwrap();
    let mut game = open(data.path(), "");
    ["Load", "Back", "Scenarios", "Back", "New game", "Relaxed"].into_iter().for_each(|words| game.click_on(words));
    assert_eq!(difficulty_of(&game), "relaxed");
    game.press(Press::Menu);
    game.click_on("Ring map");
    assert!(game.screens.menu.is_none() && game.screens.ui.is_modal());
}

#[test]
fn a_question_outlasts_the_scene_behind_the_title_screen() {
    let brief = r#"Scenario(id: "title", patch: true, objectives: [(task: Travel, text: "Move")])"#;
    let PackGame { game, .. } = &mut PackGame::open(brief, "");
    game.press(Press::Fullscreen);
    [Choice::OpenSettings, Choice::Setting(OptionChange::Reset)].into_iter().for_each(|choice| game.pick(choice));
    let world = game.saver.world_id;
    assert!((0..100).any(|_| (game.advance(0.2), game.saver.world_id != world).1));
    game.pick(Choice::Agree);
    assert!(!game.settings.file.fullscreen);
}

#[test]
fn a_campaign_that_is_won_plays_on_and_is_saved() {
    let world = r##"Tuning(id: "standard", patch: true, beacon: (trial: 1)),
        Sector(id: "only", name: "Only", colour: "#ffffff", order: {"plate": 60}, siege: 1, objectives: [(task: Siege, text: "Hold")]),
        Chunk(id: "last", extends: "plaza", place: [(prefab: "dock", at: (-4, 52)), (prefab: "beacon", at: (28, 52))]),
        Scenario(id: "short", name: "Short", tuning: "standard", outskirts: "plaza", route: [(chunk: "last", sector: "only")],
            stock: {"plate": 100}),"##;
    let PackGame { game, .. } = &mut PackGame::open(world, "--scenario short");
    for _ in 0..100 {
        if game.world.session.sim.beacon().is_some_and(|beacon| beacon.stage != BeaconStage::Feeding) {
            game.press(Press::Use);
        }
        game.advance(0.2);
        if game.world.session.sim.progress().outcome == Outcome::Won {
            break;
        }
    }
    assert_eq!(game.world.session.sim.progress().outcome, Outcome::Won);
    (0..15).for_each(|_| game.advance(0.2));
    game.update_files(1e3);
    assert!(game.screens.menu.is_none() && !game.world.scored && game.slots() == [Slot::Auto]);
}

impl Game {
    /// What the last frame cut short, ran off the picture, drew over other words, or left with a blank unfilled.
    fn unreadable_words(&self) -> Vec<String> {
        let all: Vec<_> = self.screens.ui.printed().into_iter().filter(|it| !it.words.is_empty()).collect();
        let faulty = all.iter().filter(|it| {
            let area = it.area.shrink(1.0);
            let overlaps = all.iter().any(|other| other.words != it.words && other.area.intersects(area));
            it.is_elided || !it.clip.contains_rect(area) || overlaps || it.words.contains('{')
        });
        faulty.map(|it| it.words.clone()).collect()
    }

    /// With each of its rows selected in turn.
    #[track_caller]
    pub(super) fn read_page(&mut self) {
        let first = self.chosen();
        loop {
            self.draw(None, 0.0);
            let faults = self.unreadable_words();
            assert!(
                faults.is_empty(),
                "{faults:?} at {:?}, scale {}",
                self.chosen(),
                self.settings.file.interface_scale
            );
            self.screens.menu.iter_mut().for_each(|menu| menu.step(1));
            if self.chosen() == first {
                return;
            }
        }
    }
}

#[test]
fn every_page_can_be_read_at_the_ends_of_every_size_and_scale() {
    let data = tempfile::tempdir().unwrap();
    (0..3).for_each(|age| write_old_save(data.path(), "campaign", -age));
    let mut game = open(data.path(), "");
    let (least, most) = Settings::INTERFACE_SCALES.into_inner();
    for (size, scale) in [([1200, 720], most), ([1280, 720], 1.0), ([3840, 2160], least)] {
        game.world.session.view.settings.size = size;
        game.settings.file.override_with(|it| it.interface_scale = scale);
        game.screens.menu = Some(game.save_menus().root_menu());
        game.read_page();
        let campaign = ScenarioId::named(game.world.session.sim.catalog(), "campaign").unwrap();
        for page in
            [Choice::New(campaign), Choice::OpenLoad, Choice::OpenScenarios, Choice::OpenPacks, Choice::OpenSettings]
        {
            game.screens.menu = game
                .screens
                .menu
                .take()
                .map(|menu| if menu.cancel_choice().is_some() { menu.back().unwrap() } else { menu });
            game.choose(page);
            game.read_page();
        }
        let settings = game.screens.menu.take();
        game.choose(Choice::OpenLoad);
        for page in [Choice::Delete(0), Choice::Back, Choice::OpenWorld(0)] {
            game.choose(page);
            game.read_page();
        }
        game.screens.menu = settings;
        for tweak in (1..6).map(OptionChange::Tab).chain([OptionChange::Reset]) {
            game.choose(Choice::Setting(tweak));
            game.read_page();
        }
        let sim = crate::sim::tests::shipped("campaign", 1);
        let changes = Some(
            Vec::from_iter(ResourceId::all(sim.catalog()))
                .into_iter()
                .cycle()
                .take(40)
                .map(|id| (id, -1_234_567))
                .collect(),
        );
        let best = (0..5).map(|_| ScoreLine { score: 9_999_999, won: false, ticks: 99_999, metres: 9, is_new: false });
        for menu in [
            Menu::pause(&sim),
            Menu::catch_up(CatchUpProgress { done: 9, owed: 99, changes }),
            Menu::score(&sim, best.collect()),
            Menu::background(),
        ] {
            game.screens.menu = Some(menu);
            game.read_page();
        }
    }
}
