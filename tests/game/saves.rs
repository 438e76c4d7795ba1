//! Saves, as the built program writes and reads them.

use crate::command_line::{fails, write_pack};
use crate::{number, run, run_in};
use serde_json::Value;
use std::fs;
use std::path::Path;

#[test]
fn the_foundry_saved_and_loaded_in_a_new_process_goes_on_as_if_unbroken() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run_in(folder.path(), "--scenario foundry --ticks 200 --save a");
    let loaded = run_in(folder.path(), "--load a --ticks 100 --record game");
    assert_eq!(loaded["state_hash"], run("--scenario foundry --ticks 300")["state_hash"]);
    assert!(loaded["state_hash"] != saved["state_hash"] && loaded["tick"] == 300);
    fs::remove_file(folder.path().join("a")).unwrap();
    assert_eq!(run_in(folder.path(), "--replay game")["state_hash"], loaded["state_hash"]);
}

#[test]
fn a_save_in_mid_collapse_has_the_same_future_each_time() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run_in(folder.path(), "--scenario inferno --ticks 20 --save a");
    let [first, second] = [(); 2].map(|()| run_in(folder.path(), "--load a --ticks 60")["state_hash"].take());
    assert!(number(&saved, "now.bodies_awake") > 100.0 && first == second && first != saved["state_hash"]);
}

#[test]
fn time_away_is_recorded_as_the_single_steps_that_it_stands_for() {
    let folder = tempfile::tempdir().unwrap();
    let away = run_in(folder.path(), "--scenario foundry --away 20 --ticks 0 --record game");
    let stepped = run_in(folder.path(), "--replay game");
    assert!(number(&away, "total.dots_delivered") > 0.0);
    ["state_hash", "factory_tick", "total", "now", "peak"].iter().for_each(|key| assert_eq!(away[key], stepped[key]));
}

#[test]
fn a_bad_save_is_refused_with_its_cause_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("a"));
    write_pack(folder, "pack", r#"[Scenario(id: "mine", extends: "rampage")]"#);
    run_in(folder, "--scenario mine --content pack --ticks 1 --save a");
    fails(folder, "run --load a --ticks 1", 1, "its scenario, mine, came from the pack “pack”");
    run_in(folder, "--scenario rampage --ticks 2 --save a --save-every 1");
    let whole = fs::read(&file).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 4;
    for (bytes, cause) in
        [(&whole[..900], "cut short"), (&flipped, "backup is good: a.bak"), (b"", "not a Ringbreaker")]
    {
        fs::write(&file, bytes).unwrap();
        fails(folder, "run --load a --ticks 1", 1, cause);
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn the_factory_stands_where_it_stood_when_its_chunks_and_values_have_changed() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run_in(folder.path(), "--scenario foundry --ticks 10 --save a");
    let changes = r#"[Chunk(id: "foundry.centre", extends: "plaza", place: []),
        Tuning(id: "standard", patch: true, tug: (speed: 20))]"#;
    write_pack(folder.path(), "pack", changes);
    let fresh = run_in(folder.path(), "--scenario foundry --content pack --ticks 0");
    assert!(number(&fresh, "now.buildings") < number(&saved, "now.buildings"));
    assert_eq!(run_in(folder.path(), "--load a --content pack --ticks 0")["state_hash"], saved["state_hash"]);
    assert_eq!(run_in(folder.path(), "--load a --content pack --ticks 60")["ledger_error"], 0);
}

/// A limit on the size of files fails a write part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_last_save_whole() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run_in(folder.path(), "--scenario rampage --ticks 1 --save a");
    let script = r#"trap "" XFSZ; ulimit -f 100; exec "$0" run --scenario foundry --ticks 1 --save a"#;
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_ringbreaker")]).current_dir(&folder).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot write a:"));
    assert_eq!(run_in(folder.path(), "--load a --ticks 0")["state_hash"], saved["state_hash"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_killed_while_it_saves_leaves_a_save_that_loads() {
    let mut script = std::process::Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/kill-saves"));
    let output = script.arg("3").env("RINGBREAKER", env!("CARGO_BIN_EXE_ringbreaker")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// The number after the magic.
fn version_of(save: &Path) -> u8 {
    fs::read(save).unwrap()[b"RINGBREAKER SAVE\n".len()]
}

#[test]
fn a_save_of_every_version_loads_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "--scenario rampage --ticks 0 --save now");
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves");
    let files = fs::read_dir(&fixtures).unwrap().map(|file| file.unwrap().path());
    let mut versions = Vec::new();
    for save in files.filter(|path| path.extension().is_some_and(|it| it == "save")) {
        let left: Value = serde_json::from_slice(&fs::read(save.with_extension("json")).unwrap()).unwrap();
        fs::copy(&save, folder.path().join("old")).unwrap();
        let loaded = run_in(folder.path(), "--load old --ticks 0");
        for fact in ["tick", "factory_tick", "score", "tug.x", "now.buildings", "now.dots", "now.towers_asleep"] {
            assert_eq!(number(&loaded, fact), number(&left, fact), "{fact} of {}", save.display());
        }
        let rich = ["now.buildings", "now.dots", "total.towers_woken"].iter().all(|fact| number(&left, fact) > 0.0);
        assert!(rich, "{} needs buildings, dots in flight and a changed chunk", save.display());
        let later = run_in(folder.path(), "--load old --ticks 600");
        assert!(loaded["ledger_error"] == 0 && later["ledger_error"] == 0);
        assert!(number(&later, "total.dots_delivered") >= number(&left, "now.dots"));
        versions.push(version_of(&save));
    }
    versions.sort_unstable();
    let wanted: Vec<u8> = (1..=version_of(&folder.path().join("now"))).collect();
    assert_eq!(versions, wanted, "each version needs a fixture; scripts/save-fixture writes this one's");
}

#[test]
fn controls_that_were_held_at_the_save_are_not_held_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let saved = run_in(folder.path(), "--scenario gauntlet --autopilot --ticks 60 --save a");
    let [soon, later] = [240, 300].map(|ticks| run_in(folder.path(), &format!("--load a --ticks {ticks}")));
    let travel = |from: &Value, to: &Value| number(to, "tug.x") - number(from, "tug.x");
    assert!(travel(&saved, &soon) > 1.0 && travel(&soon, &later).abs() < 1.0, "{soon} {later}");
}
