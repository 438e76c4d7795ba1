//! One result on every system, and across a save and load.

use crate::run;

#[test]
fn each_pinned_run_gives_its_hash() {
    for line in include_str!("../fixtures/hashes.txt").lines() {
        let (hash, arguments) = line.split_once(' ').unwrap();
        assert_eq!(run(arguments)["state_hash"], hash, "{arguments}. If the change is meant, see scripts/hashes");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn saves_in_a_collapse_a_fire_and_a_siege_are_exact() {
    let mut script = std::process::Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/exact-saves"));
    let output = script.arg("2").env("RINGBREAKER", env!("CARGO_BIN_EXE_ringbreaker")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}
