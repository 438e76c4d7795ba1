//! A short form of `scripts/soak`. Its random commands are tested in `src/runner/soak`.

use std::process::{Command, Output};

fn soak(arguments: &str, game: &str) -> Output {
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/soak"));
    script.args(arguments.split_whitespace()).env("RINGBREAKER", game).output().unwrap()
}

#[test]
fn a_short_soak_passes() {
    let output = soak("campaign gauntlet window --share 0.004", env!("CARGO_BIN_EXE_ringbreaker"));
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.lines().last().unwrap().starts_with("soak passed"), "{output:?}");
}

#[test]
fn a_soak_fails_with_the_game() {
    let output = soak("campaign gauntlet --share 0.004", "false");
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(!output.status.success() && said.ends_with("soak FAILED: campaign, gauntlet\n"), "{output:?}");
}
