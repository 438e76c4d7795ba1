//! The command line, the window loop and the headless loop.

mod cli;
mod controller;
mod display;
mod editing;
mod game;
mod headless;
mod meter;
pub(crate) mod names;
mod pacing;
mod reload;
mod replay;
mod saves;
mod session;
mod tally;
mod window;
mod workshop;
#[cfg_attr(target_os = "macos", path = "xr/absent.rs")]
mod xr;

use crate::content::{Catalog, Pack, ScenarioId, nearest_name};
use anyhow::{Result, anyhow};
use clap::Parser;
use cli::{Cli, Verb};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

/// Runs the game as its command line asks. Exits with 1 on a failure, and 2 on wrong usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let filter =
        tracing_subscriber::EnvFilter::try_from_env("RINGBREAKER_LOG").unwrap_or_else(|_| "ringbreaker=warn".into());
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr).without_time().init();
    let outcome = match cli.verb.unwrap_or_else(|| Verb::Play(Default::default())) {
        Verb::Play(play) => window::play(play),
        Verb::Run(run) => headless::run(&run),
        Verb::Workshop(verb) => workshop::run(verb),
        Verb::Editing(verb) => editing::run(verb),
    };
    outcome.map_or_else(
        |error| {
            // With standard error closed there is no one left to tell.
            let _ = writeln!(std::io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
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

/// Fails now, rather than after an hour of play, if a file has nowhere to go.
fn ensure_writable<'a>(paths: impl IntoIterator<Item = &'a Option<PathBuf>>) -> Result<()> {
    for path in paths.into_iter().flatten() {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        anyhow::ensure!(
            folder.is_none_or(|folder| folder.is_dir()),
            "cannot write {}: its folder does not exist",
            path.display()
        );
        anyhow::ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    }
    Ok(())
}
