//! The developer tools, driven by a pointer that finds things by the words on the screen.

use super::desk::{Desk, YARD};
use super::*;
use crate::ui::DevRequest;

fn with_tools() -> Desk {
    let mut desk = Desk::open(YARD, "--scenario yard");
    desk.game.press(Press::DeveloperTools);
    desk
}

fn search(game: &mut Game, list: &str, words: &str) {
    game.click_on(list);
    game.click_on("Search");
    game.ui.type_in(vec![egui::Event::Text(words.into())]);
}

#[test]
fn they_need_a_pack_or_the_setting() {
    let data = tempfile::tempdir().unwrap();
    for allowed in [false, true] {
        fs::write(data.path().join("settings.ron"), format!("(developer_tools: {allowed})")).unwrap();
        let mut game = open(data.path(), "--scenario gauntlet");
        [Press::DeveloperTools, Press::OneTick].into_iter().for_each(|press| game.press(press));
        assert_eq!((game.is_developing(), game.paused, game.was_told("developer_tools")), (allowed, allowed, !allowed));
    }
}

#[test]
fn a_prefab_is_found_spawned_inspected_and_reset_away_without_firing_the_torch() {
    let Desk { mut game, folder: _folder } = with_tools();
    search(&mut game, "Spawn", "ZIGG");
    game.click_on("tower.ziggurat");
    game.click_at(Vec2::new(900.0, 420.0));
    assert!(game.count_of("tower.ziggurat") == 1 && !game.session.sim.tug().controls.torch);
    game.click_on("Jump");
    game.move_pointer(Some(Vec2::new(900.0, 410.0)));
    game.frames(2);
    assert!(["tower.ziggurat", "500, in 5 cubes", "asleep"].iter().all(|words| game.ui.find(words).is_some()));
    game.click_on("Reset chunk");
    assert_eq!((game.count_of("tower.ziggurat"), game.count_of("tower.flats"), game.count_of("dock")), (0, 1, 1));
}

#[test]
fn they_jump_try_step_and_look_even_on_autopilot() {
    let Desk { mut game, folder: _folder } = with_tools();
    ["Colliders", "Autopilot", "1  plaza"].into_iter().for_each(|words| game.click_on(words));
    assert!(game.session.is_on_autopilot() && game.session.sim.origin().0 == 1 && game.session.sim.tug().at.x < -100.0);
    ["Autopilot", "Pause"].into_iter().for_each(|words| game.click_on(words));
    let tick = game.session.sim.now();
    game.click_on("Step (F7)");
    assert!(game.session.sim.now() == tick + 1 && game.session.sim.tug().controls.thrust == Vec2::ZERO);
    search(&mut game, "Try a chunk", "lockup");
    game.click_on("district.lockup");
    assert!(game.count_of("depot") > 0 && !game.session.view.camera.debug.lines.is_empty());

    let head = game.session.view.camera.head().at;
    ["Colliders", "Freeze culling"].into_iter().for_each(|words| game.click_on(words));
    let camera = &game.session.view.camera;
    assert!(camera.debug.lines.len() == 12 && camera.head().at.distance(head) > 100.0);
}

#[test]
fn only_a_contest_that_was_left_alone_keeps_its_score() {
    const SHORT: &str = r#"Scenario(id: "short", name: "Short", tuning: "standard", outskirts: "plaza", building: false,
        route: [(chunk: "plaza")], contest: Time, objectives: [(task: Travel, count: 1, text: "Go")])"#;
    let ways: [fn(&mut Desk); 6] = [
        |desk| desk.game.develop(DevRequest::Colliders(true)),
        |desk| desk.game.step(StepKind::Paused, &[Command::Tamper(crate::sim::Tamper::Jump(0))]),
        |desk| desk.game.develop(DevRequest::Reset),
        |desk| {
            [DevRequest::Step, DevRequest::Step, DevRequest::Pause(false)]
                .into_iter()
                .for_each(|it| desk.game.develop(it))
        },
        |desk| [true, false].into_iter().for_each(|on| desk.game.develop(DevRequest::Autopilot(on))),
        |desk| desk.save(SHORT),
    ];
    let mut desk = Desk::open(SHORT, "--scenario short");
    for way in ways {
        desk.game.choose(Choice::Reroll);
        way(&mut desk);
        desk.game.input.key(winit::keyboard::KeyCode::KeyW, true);
        desk.game.frames(40);
        assert!(desk.game.scored && desk.game.scores.of(|id| id == "short").len() == 1);
    }
}
