//! The game in its real window.

use crate::desk::{Desk, SIZE};
use crate::{number, run_in};

#[test]
fn keys_fly_the_tug_into_a_tower_and_the_recording_replays_to_the_same_hash() {
    for backend in ["vulkan", "gl"] {
        let mut desk = Desk::open(&format!("--scenario campaign --record game --backend {backend} --seconds 120"));
        desk.wait_for("flight");
        desk.send("keydown w keydown Shift_L");
        desk.wait_until("the objective met", |desk| number(&desk.look(), "objectives_met") >= 1.0);
        desk.send("keyup Shift_L keyup w");
        // Leaving by way of the title screen must not cost the recording.
        desk.send("key Escape key Up key Up key Return key Up key Return");
        let report = desk.report();
        assert!(number(&report, "tug.x") > -80.0 && number(&report, "total.towers_woken") >= 1.0, "{report}");
        assert_eq!(run_in(desk.folder.path(), "--replay game")["state_hash"], report["state_hash"]);
    }
}

#[test]
fn the_mouse_aims_the_torch_and_places_a_building() {
    let pack = tempfile::tempdir().unwrap();
    std::fs::create_dir(pack.path().join("chunks")).unwrap();
    let world = r#"[Chunk(id: "yard", extends: "plaza", place: [(prefab: "tower.dome", at: (16, 18))]),
        Scenario(id: "yard", name: "Yard", tuning: "standard", outskirts: "plaza", route: [(chunk: "yard")])]"#;
    std::fs::write(pack.path().join("chunks/yard.ron"), world).unwrap();
    let mut desk = Desk::open(&format!("--scenario yard --seconds 120 --content {}", pack.path().display()));
    desk.wait_for("flight");
    desk.send("mousemove 480 235 mousedown 1");
    desk.wait_until("flames to the right", |desk| {
        desk.find(|[r, g, b]| r > 230 && g > 110 && b < 130).iter().filter(|[x, _]| *x > SIZE[0] * 5 / 8).count() > 1500
    });
    desk.send("mouseup 1 key Tab");
    desk.wait_for("build view");
    let ground @ [x, y] = [200, 150];
    desk.send(&format!("key 1 mousemove {x} {y}"));
    let is_near = |at: &&[usize; 2]| (0..2).all(|axis| at[axis].abs_diff(ground[axis]) < 20);
    desk.wait_until("a ghost under the pointer", |desk| {
        desk.find(|[r, g, b]| r < 120 && g > 115 && b > 150).iter().filter(is_near).count() > 60
    });
    desk.send("click 1 key Tab");
    desk.wait_for("flight");
    let report = desk.quit();
    assert!(number(&report, "peak.fires") >= 1.0 && number(&report, "now.buildings") == 1.0, "{report}");
}

#[test]
fn the_title_screen_starts_a_scenario() {
    let mut desk = Desk::open("--seconds 120");
    desk.wait_for("the title screen");
    desk.send("key Down Down Return Down Down Return");
    desk.wait_for("build view");
    assert!(number(&desk.quit(), "now.buildings") > 800.0);
}

#[test]
fn the_display_is_changed_under_the_running_game_which_draws_on() {
    let mut desk = Desk::open("--scenario gauntlet --seconds 120");
    desk.wait_for("flight");
    desk.send("key Escape Down Down Return Down Return Down Left Down Right Down Left Left");
    let file = desk.folder.path().join("data/settings.ron");
    let is_kept = |line| std::fs::read_to_string(&file).unwrap().contains(line);
    desk.wait_until("the last change", |_| is_kept("render_scale: 0.9,"));
    assert!(["vsync: false", "frame_cap: 240", "quality: Medium"].into_iter().all(is_kept));
    desk.send("key Escape Escape");
    desk.wait_for("flight");
    desk.quit();
}

#[test]
fn a_lost_contest_shows_its_score_keeps_it_and_can_be_retried_at_once() {
    let pack = tempfile::tempdir().unwrap();
    std::fs::create_dir(pack.path().join("chunks")).unwrap();
    let world = r#"[Prefab(id: "mine", patch: true, charge: (damage: 999)), Chunk(id: "trap", extends: "plaza", place: [(prefab: "mine", at: (30, 0))]),
        Scenario(id: "trap", name: "Trap", tuning: "standard", outskirts: "plaza", route: [(chunk: "trap")], contest: Distance, building: false)]"#;
    std::fs::write(pack.path().join("chunks/trap.ron"), world).unwrap();
    let mut desk = Desk::open(&format!("--scenario trap --seconds 120 --content {}", pack.path().display()));
    desk.wait_for("flight");
    desk.send("keydown w");
    desk.wait_for("the score");
    desk.send("keyup w key r");
    desk.wait_for("flight");
    assert!(std::fs::read_to_string(desk.folder.path().join("data/scores.ron")).unwrap().contains("\"trap\""));
    assert_eq!(desk.quit()["outcome"], "running");
}

#[test]
fn background_mode_draws_nothing_and_runs_the_factory() {
    let report = Desk::open("--scenario foundry --background --seconds 3").report();
    assert!(
        number(&report, "total.frames") == 0.0
            && number(&report, "tick") == 0.0
            && number(&report, "total.dots_delivered") > 0.0
    );
}

#[test]
fn a_typed_name_is_saved_background_mode_comes_and_goes_and_continue_returns() {
    let mut desk = Desk::open("--scenario campaign --seconds 120");
    desk.wait_for("flight");
    // None of what is typed may act as a game key: F8 would mute, and S and W would move the selection.
    desk.send(
        "key Escape Down Return Return period period slash S w x BackSpace F8 ctrl+a ctrl+x ctrl+v ctrl+v Return",
    );
    desk.send("key F6");
    desk.send("search --sync --name background");
    desk.send("click 1");
    desk.wait_for("flight");
    let left = desk.quit();
    let named = run_in(desk.folder.path(), "--load ../Sw../Sw --data-dir data --ticks 0");
    assert!(number(&named, "tick") > 0.0 && number(&named, "tick") < number(&left, "tick"));
    assert!(std::fs::read_to_string(desk.folder.path().join("data/settings.ron")).unwrap().contains("muted: false"));

    desk.reopen("--seconds 120");
    desk.wait_for("the title screen");
    // Space does nothing on the summary that a slow machine would show, and pauses a world that has none.
    desk.send("key Return space F5");
    let saves = || std::fs::read_dir(desk.folder.path().join("data/saves")).unwrap().flatten();
    let quick =
        || saves().map(|it| it.path()).find(|it| it.file_name().unwrap().to_string_lossy().starts_with("quick"));
    desk.wait_until("a quick save", |_| quick().is_some());
    let continued = run_in(desk.folder.path(), &format!("--load {} --ticks 0", quick().unwrap().display()));
    assert!(
        number(&continued, "tick") >= number(&left, "tick")
            && continued["now"]["buildings"] == left["now"]["buildings"]
    );
}
