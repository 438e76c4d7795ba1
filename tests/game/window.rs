//! The game in its real window.

use crate::desk::{Desk, GAUGES, white};
use crate::{number, run_in};

const OBJECTIVE: [usize; 4] = [10, 10, 170, 28];
const LOGO: [usize; 4] = [55, 48, 155, 80];
const HEADING: [usize; 4] = [30, 26, 150, 52];

fn amber(pixel: [u8; 3]) -> bool {
    pixel.iter().zip([255u8, 178, 56]).all(|(seen, wanted)| seen.abs_diff(wanted) < 24)
}

#[test]
fn keys_fly_the_tug_into_a_tower_and_the_recording_replays_to_the_same_hash() {
    for backend in ["vulkan", "gl"] {
        let mut desk = Desk::open(&format!("--scenario campaign --record game --backend {backend} --seconds 120"));
        desk.wait_for_hud();
        desk.send("keydown w keydown Shift_L");
        desk.wait_until("the objective met", |desk| desk.count(OBJECTIVE, |[r, g, _]| g > 200 && r < 150) > 12);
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
    desk.wait_for_hud();
    desk.send("mousemove 480 235 mousedown 1");
    desk.wait_until("flames to the right", |desk| {
        desk.count([400, 120, 640, 290], |[r, g, b]| r > 230 && g > 110 && b < 130) > 1500
    });
    desk.send("mouseup 1 key Tab");
    desk.wait_until("build view", |desk| desk.count(GAUGES, white) < 100);
    // The first tile of the palette, and then open ground.
    desk.wait_until("the palette", |desk| {
        desk.count([80, 270, 560, 310], |[r, g, b]| r > 90 && g > 100 && b > 120) > 150
    });
    desk.send("mousemove 107 286 click 1");
    desk.wait_until("Select put down", |desk| {
        desk.count([82, 324, 108, 338], |[r, g, b]| r < 150 && g > 180 && b > 220) == 0
    });
    desk.send("mousemove 200 150");
    desk.wait_until("a ghost", |desk| desk.count([185, 125, 215, 160], |[r, g, b]| r < 120 && g > 115 && b > 150) > 60);
    desk.send("click 1 key Tab");
    desk.wait_for_hud();
    let report = desk.quit();
    assert!(number(&report, "peak.fires") >= 1.0 && number(&report, "now.buildings") == 1.0, "{report}");
}

#[test]
fn the_title_screen_starts_a_scenario() {
    let mut desk = Desk::open("--seconds 120");
    desk.wait_until("the title", |desk| desk.count(LOGO, amber) > 500);
    desk.send("key Down Down Return Down Down Return");
    desk.wait_until("the title gone", |desk| desk.count(LOGO, amber) < 100);
    assert!(number(&desk.quit(), "now.buildings") > 800.0);
}

#[test]
fn the_display_is_changed_under_the_running_game_which_draws_on() {
    let mut desk = Desk::open("--scenario gauntlet --seconds 120");
    desk.wait_for_hud();
    desk.send("key Escape Down Return Down Return Down Left Down Right Down Left Left");
    let file = desk.folder.path().join("data/settings.ron");
    let is_kept = |line| std::fs::read_to_string(&file).unwrap().contains(line);
    desk.wait_until("the last change", |_| is_kept("render_scale: 0.9,"));
    assert!(["vsync: false", "frame_cap: 240", "quality: Medium"].into_iter().all(is_kept));
    desk.wait_until("the heading, drawn by the new renderer", |desk| desk.count(HEADING, white) > 250);
    desk.send("key Escape Escape");
    desk.wait_for_hud();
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
    desk.wait_for_hud();
    desk.send("keydown w");
    desk.wait_until("the score screen", |desk| desk.count(HEADING, |[r, g, b]| r > 240 && g < 90 && b < 90) > 250);
    desk.send("keyup w key r");
    desk.wait_for_hud();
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
    desk.wait_for_hud();
    // None of what is typed may act as a game key: F8 would mute, and S and W would move the selection.
    desk.send(
        "key Escape Down Return Return period period slash S w x BackSpace F8 ctrl+a ctrl+x ctrl+v ctrl+v Return",
    );
    desk.send("key F6");
    desk.send("search --sync --name background");
    desk.send("click 1");
    desk.wait_for_hud();
    let left = desk.quit();
    let named = run_in(desk.folder.path(), "--load ../Sw../Sw --data-dir data --ticks 0");
    assert!(number(&named, "tick") > 0.0 && number(&named, "tick") < number(&left, "tick"));
    assert!(std::fs::read_to_string(desk.folder.path().join("data/settings.ron")).unwrap().contains("muted: false"));

    desk.reopen("--seconds 120");
    desk.wait_until("the title", |desk| desk.count(LOGO, amber) > 500);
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
