//! Tests of the built program and of the source tree, in one binary so that it is linked once.

mod bench;
mod command_line;
mod designer_commands;
#[cfg(target_os = "linux")]
mod desk;
mod determinism;
#[cfg(target_os = "linux")]
mod editor;
mod example_pack;
#[cfg(all(target_os = "linux", debug_assertions))]
mod faults;
#[cfg(target_os = "linux")]
mod headset;
mod layers;
#[cfg(target_os = "linux")]
mod live;
mod missing_content;
#[cfg(target_os = "linux")]
mod opening;
mod outputs;
#[cfg(target_os = "linux")]
mod packages;
mod released;
mod saves;
mod scenarios;
#[cfg(windows)]
mod shutdown;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod window;
mod zips;

use serde_json::Value;
use std::process::{Command, Output};

fn game(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringbreaker"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

#[track_caller]
fn report_in(output: Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("standard output holds the report and nothing else")
}

/// Runs `ringbreaker run` in a fresh folder.
#[track_caller]
fn run(arguments: &str) -> Value {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

#[track_caller]
fn run_in(folder: &std::path::Path, arguments: &str) -> Value {
    report_in(game(&format!("run {arguments} --report -")).current_dir(folder).output().unwrap())
}

/// A number of the report, by a path such as `peak.dots`.
#[track_caller]
fn number(report: &Value, path: &str) -> f64 {
    path.split('.').fold(report, |value, key| &value[key]).as_f64().unwrap_or_else(|| panic!("no {path} in {report}"))
}
