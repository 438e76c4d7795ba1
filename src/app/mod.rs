//! The command line, the window loop and the headless loop.

mod bench;
mod cli;
mod controller;
mod crash;
mod display;
mod editing;
mod game;
mod headless;
mod inject;
mod logging;
mod meter;
pub(crate) mod names;
mod outputs;
mod pacing;
mod pane;
mod recovery;
mod reload;
mod replay;
mod saves;
mod session;
#[cfg(test)]
mod soak;
mod tally;
mod window;
mod workshop;
#[cfg_attr(target_os = "macos", path = "xr/absent.rs")]
mod xr;

use crate::content::{Catalog, Pack, ScenarioId, nearest_name};
use crate::platform::{Log, alert, data_folder};
use crate::render::Gpu;
use anyhow::{Result, anyhow};
use clap::Parser;
use cli::{Cli, Verb};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

/// As for any Rust program that panics.
const CRASHED: u8 = 101;

/// Runs the game as its command line asks. Exits with 1 on a failure, and 2 on wrong usage.
pub fn main() -> ExitCode {
    let verb = Cli::parse().verb.unwrap_or_else(|| Verb::Play(Default::default()));
    let play = if let Verb::Play(play) = &verb { Some(play) } else { None };
    let data = play.and_then(|play| data_folder(play.world.data_dir.as_deref()));
    // A script must not be left waiting on a message box.
    let has_player = play.is_some_and(|play| play.seconds.is_none() && play.output.report.is_none());
    logging::start(data.as_deref().map(Log::in_folder));
    crash::install(data.clone());
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| match verb {
        Verb::Play(play) => window::play(play),
        Verb::Run(run) => headless::run(&run),
        Verb::Bench(args) => bench::run(&args),
        Verb::Workshop(verb) => workshop::run(verb),
        Verb::Editing(verb) => editing::run(verb),
    }));
    let failure = outcome
        .unwrap_or_else(|_| Err(anyhow!("the game cannot go on")))
        .and(Gpu::verdict())
        .err()
        .map(|error| explain(&error));
    let (words, status) = match (crash::told(), failure) {
        (Some(told), _) => (told.to_owned(), ExitCode::from(CRASHED)),
        (None, Some(failure)) => (failure, ExitCode::FAILURE),
        (None, None) => return ExitCode::SUCCESS,
    };
    if has_player {
        let log = data.map(|data| format!("\n\nThe log is {}", Log::in_folder(&data).path().display()));
        alert(&(words + &log.unwrap_or_default()));
    }
    status
}

/// Prints and logs what has ended the game, and returns those words.
fn explain(error: &anyhow::Error) -> String {
    let words = format!("error: {error:#}");
    tracing::error!(target: logging::PRINTED, "{error:#}");
    // With standard error closed there is no one left to tell.
    let _ = writeln!(std::io::stderr(), "{words}");
    words
}

fn load_content(folders: &[PathBuf]) -> Result<Arc<Catalog>> {
    let packs: Vec<Pack> = [Pack::BuiltIn].into_iter().chain(folders.iter().cloned().map(Pack::Folder)).collect();
    Ok(Arc::new(Catalog::load(&packs)?))
}

fn find_scenario(catalog: &Catalog, id: &str) -> Result<ScenarioId> {
    ScenarioId::named(catalog, id).ok_or_else(|| {
        let known: Vec<&str> = catalog.scenarios.iter().map(|scenario| scenario.id.as_str()).collect();
        let hint =
            nearest_name(id, known.iter().copied()).map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
        anyhow!("there is no scenario `{id}`.{hint} The scenarios are {}", known.join(", "))
    })
}
