//! The campaign's first objectives, played in the real window by keys and clicks.

use crate::desk::Desk;
use crate::number;
use serde_json::Value;

/// The row of towers that the tug starts by facing falls between these, in metres along the ring.
const RUBBLE: [f64; 2] = [-40.0, 10.0];

/// And between these, across it.
const RUBBLE_ACROSS: [f64; 2] = [-37.0, -23.0];

/// No objective takes this many looks at the game, however slow the machine.
const PATIENCE: usize = 400;

/// Does what `act` makes of each look, until so many objectives are met.
#[track_caller]
fn play_until(desk: &Desk, met: u32, mut act: impl FnMut(&Value) -> Option<String>) {
    for _ in 0..PATIENCE {
        let report = desk.look();
        if number(&report, "objectives_met") >= f64::from(met) {
            return;
        }
        act(&report).into_iter().for_each(|actions| desk.send(&actions));
    }
    panic!("objective {met} was never met: {}", desk.look());
}

/// Picks a building by its digit, and clicks on one place after another until the ground takes it.
fn build(desk: &Desk, digit: u32, met: u32) {
    desk.send(&format!("key {digit}"));
    let before = number(&desk.look(), "now.buildings");
    let mut places =
        [(345, 165), (295, 165), (345, 205), (295, 205), (380, 185), (260, 185), (320, 130)].iter().cycle();
    play_until(desk, met, |report| {
        let (x, y) = places.next().filter(|_| number(report, "now.buildings") == before)?;
        desk.send(&format!("mousemove {x} {y} click 1"));
        // A save may come before the step that takes the click, so the next look is not the one to judge it by.
        desk.look();
        None
    });
}

#[test]
fn a_new_player_rams_gathers_builds_and_burns_with_no_objective_skipped() {
    // With a camera that does not swing, each key keeps its direction however the tug is bumped.
    let pack = tempfile::tempdir().unwrap();
    std::fs::create_dir(pack.path().join("prefabs")).unwrap();
    let steady = r#"[Tuning(id: "standard", patch: true, camera: (swings: 0))]"#;
    std::fs::write(pack.path().join("prefabs/camera.ron"), steady).unwrap();
    let mut desk =
        Desk::open(&format!("--scenario campaign --seed 1 --seconds 600 --content {}", pack.path().display()));
    desk.wait_for("flight");
    desk.send("keydown w keydown Shift_L");
    play_until(&desk, 1, |_| None);
    desk.send("keyup Shift_L");
    let mut was_at = f64::MIN;
    play_until(&desk, 2, |report| {
        let x = number(report, "tug.x");
        // What stops the tug is rammed too.
        let boost = if (x - std::mem::replace(&mut was_at, x)).abs() < 1.0 { "keydown" } else { "keyup" };
        let way = match x {
            _ if x < RUBBLE[0] => "keyup s keydown w",
            _ if x > RUBBLE[1] => "keyup w keydown s",
            _ => "",
        };
        // A bump can throw it off the line that the rubble lies on.
        let side = match number(report, "tug.z") {
            z if z < RUBBLE_ACROSS[0] => "keyup a keydown d",
            z if z > RUBBLE_ACROSS[1] => "keyup d keydown a",
            _ => "keyup a keyup d",
        };
        Some(format!("{boost} Shift_L {way} {side}"))
    });
    desk.send("keyup Shift_L keyup w keyup s keyup a keyup d key Tab");
    build(&desk, 1, 3);
    build(&desk, 2, 4);
    desk.send("key Tab");
    desk.look();
    // A pointer that is off centre steers the tug round, past one tower after another.
    desk.send("mousemove 400 181 mousedown 1 keydown w");
    play_until(&desk, 5, |_| None);
    desk.send("mouseup 1 keyup w");

    let report = desk.quit();
    // A tower may have fallen on one since, which leaves its ghost.
    assert!(["reclaimer", "smelter"].iter().all(|it| report["factory"]["buildings"][it].is_object()), "{report}");
    assert!(number(&report, "objectives_met") >= 5.0 && number(&report, "peak.fires") >= 1.0, "{report}");
    assert_eq!(number(&report, "ledger_error"), 0.0);
}
