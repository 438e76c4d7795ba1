//! `edit`: the editor's window.

mod flight;
mod panels;
mod studio;
mod window;

use super::cli::View;
use anyhow::{Result, ensure};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Open the prefab viewer and the chunk editor
    Edit {
        /// The folder to watch, and to save chunks in; without one, nothing can be saved
        pack: Option<PathBuf>,
        #[command(flatten)]
        view: View,
    },
}

pub fn run(Verb::Edit { pack, view }: Verb) -> Result<()> {
    if let Some(pack) = &pack {
        let shown = pack.display();
        ensure!(pack.is_dir(), "there is no folder {shown}. `ringbreaker new {shown}` makes a pack there");
    }
    window::edit(pack, view)
}
