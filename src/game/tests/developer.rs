//! The developer tools, driven by a pointer that finds things by the words on the screen.

use super::harness::{PackGame, YARD};
use super::*;
use crate::ui::DevRequest;

fn with_tools() -> PackGame {
    let mut modded = PackGame::open(YARD, "--scenario yard");
    modded.game.press(Press::DeveloperTools);
    modded
}

fn search(game: &mut Game, list: &str, words: &str) {
    game.click_on(list);
    game.click_on("Search");
    game.screens.ui.type_in(vec![egui::Event::Text(words.into())]);
}

#[test]
fn they_need_a_pack_or_the_setting() {
    let data = tempfile::tempdir().unwrap();
    for allowed in [false, true] {
        fs::write(data.path().join("settings.ron"), format!("(developer_tools: {allowed})")).unwrap();
        let mut game = open(data.path(), "--scenario gauntlet");
        [Press::DeveloperTools, Press::OneTick].into_iter().for_each(|press| game.press(press));
        assert_eq!(
            (game.dev_tools.is_active(&game.screens), game.screens.paused, game.has_notice("developer_tools")),
            (allowed, allowed, !allowed)
        );
    }
}

#[test]
fn a_prefab_is_found_spawned_inspected_and_reset_away_without_firing_the_torch() {
    let PackGame { mut game, folder: _folder } = with_tools();
    search(&mut game, "Spawn", "ZIGG");
    game.click_on("tower.ziggurat");
    game.click_at(Vec2::new(900.0, 420.0));
    assert!(game.count_of("tower.ziggurat") == 1 && !game.world.session.sim.tug().controls.torch);
    game.click_on("Jump");
    game.screens.move_pointer(Some(Vec2::new(900.0, 410.0)));
    game.frames(2);
    assert!(["tower.ziggurat", "500, in 5 cubes", "asleep"].iter().all(|words| game.screens.ui.find(words).is_some()));
    game.click_on("Reset chunk");
    assert_eq!((game.count_of("tower.ziggurat"), game.count_of("tower.flats"), game.count_of("dock")), (0, 1, 1));
}

#[test]
fn they_jump_try_step_and_look_even_on_autopilot() {
    let PackGame { mut game, folder: _folder } = with_tools();
    ["Colliders", "Autopilot", "1  plaza"].into_iter().for_each(|words| game.click_on(words));
    assert!(
        game.world.session.is_on_autopilot()
            && game.world.session.sim.origin().0 == 1
            && game.world.session.sim.tug().at.x < -100.0
    );
    ["Autopilot", "Pause"].into_iter().for_each(|words| game.click_on(words));
    let tick = game.world.session.sim.now();
    game.click_on("Step (F7)");
    assert!(game.world.session.sim.now() == tick + 1 && game.world.session.sim.tug().controls.thrust == Vec2::ZERO);
    search(&mut game, "Try a chunk", "lockup");
    game.click_on("district.lockup");
    assert!(game.count_of("depot") > 0 && !game.world.session.view.camera.debug.lines.is_empty());

    let head = game.world.session.view.camera.head().at;
    ["Colliders", "Freeze culling"].into_iter().for_each(|words| game.click_on(words));
    let camera = &game.world.session.view.camera;
    assert!(camera.debug.lines.len() == 12 && camera.head().at.distance(head) > 100.0);
}

#[test]
fn only_a_contest_that_was_left_alone_keeps_its_score() {
    const SHORT: &str = r#"Scenario(id: "short", name: "Short", tuning: "standard", outskirts: "plaza", building: false,
        route: [(chunk: "plaza")], contest: Time, objectives: [(task: Travel, count: 1, text: "Go")])"#;
    let ways: [fn(&mut PackGame); 6] = [
        |modded| modded.game.dev_request(DevRequest::Colliders(true)),
        |modded| modded.game.step(StepKind::Paused, &[Command::Cheat(crate::sim::Cheat::Jump(0))]),
        |modded| modded.game.dev_request(DevRequest::Reset),
        |modded| {
            [DevRequest::Step, DevRequest::Step, DevRequest::Pause(false)]
                .into_iter()
                .for_each(|it| modded.game.dev_request(it))
        },
        |modded| [true, false].into_iter().for_each(|on| modded.game.dev_request(DevRequest::Autopilot(on))),
        |modded| modded.save(SHORT),
    ];
    let mut modded = PackGame::open(SHORT, "--scenario short");
    for way in ways {
        modded.game.choose(Choice::Reroll);
        way(&mut modded);
        modded.game.devices.keyboard.key(winit::keyboard::KeyCode::KeyW, true);
        modded.game.frames(40);
        assert!(modded.game.world.scored && modded.game.scores.of(|id| id == "short").len() == 1);
    }
}
