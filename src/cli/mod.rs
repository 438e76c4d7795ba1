//! The command line: its arguments, and one file for each subcommand.

mod bench;
mod check;
mod command;
mod convert;
mod economy;
mod edit;
mod list;
mod new;
mod ogmo;
mod output_checks;
mod pack;
mod pack_io;
mod play;
mod prelude;
mod progress;
mod reference;
mod run;
mod run_args;
mod show;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use {command::Cli, command::CliCommand, output_checks::check_run};

use crate::platform::{Log, alert, data_folder};
use crate::render::Gpu;
use crate::runner::{crash, logging};
use anyhow::anyhow;
use clap::Parser;
use std::process::ExitCode;

/// As for any Rust program that panics.
const CRASHED: u8 = 101;

/// Runs the game as its command line asks. Exits with 1 on a failure, and 2 on wrong usage.
pub fn main() -> ExitCode {
    let verb = command::Cli::parse().verb.unwrap_or_else(|| command::CliCommand::Play(Default::default()));
    let play = if let command::CliCommand::Play(play) = &verb { Some(play) } else { None };
    let data = play.and_then(|play| data_folder(play.world.data_dir.as_deref()));
    // A script must not be left waiting on a message box.
    let has_player = play.is_some_and(|play| !play.is_scripted());
    logging::start(data.as_deref().map(Log::in_folder));
    crash::install(data.clone());
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| command::dispatch(verb)));
    let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("the game cannot go on"))).and(Gpu::check_all_devices());
    let failure = outcome.err().map(|error| logging::report_failure(&error));
    let (message, status) = match (crash::message(), failure) {
        (Some(crash), _) => (crash.to_owned(), ExitCode::from(CRASHED)),
        (None, Some(failure)) => (failure, ExitCode::FAILURE),
        (None, None) => return ExitCode::SUCCESS,
    };
    if has_player {
        let log = data.map(|data| format!("\n\nThe log is {}", Log::in_folder(&data).path().display()));
        alert(&(message + &log.unwrap_or_default()));
    }
    status
}
