//! The designer's commands that need no window.

use super::load_content;
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Validate the built-in content, or packs laid over it
    Check {
        /// A folder with `prefabs` or `chunks` in it
        pack: Vec<PathBuf>,
    },
}

pub fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Check { pack } => check(&pack),
    }
}

fn check(packs: &[PathBuf]) -> Result<()> {
    let catalog = load_content(packs)?;
    let (prefabs, chunks, scenarios) = (catalog.prefabs.len(), catalog.chunks.len(), catalog.scenarios.len());
    Ok(writeln!(std::io::stdout(), "no faults in {prefabs} prefabs, {chunks} chunks and {scenarios} scenarios")?)
}
