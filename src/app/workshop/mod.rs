//! The designer's commands that need no window.

mod check;
mod convert;
mod ogmo;
mod start;

#[cfg(test)]
mod tests;

use crate::content::{KINDS, Pack, reference};
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Validate the built-in content, or packs laid over it, and warn of faults of design
    Check {
        /// A folder with `prefabs` or `chunks` in it
        pack: Vec<PathBuf>,
        /// Print the faults and warnings as one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write a small, commented, working pack
    New {
        /// The folder to make
        pack: PathBuf,
    },
    /// List the built-in definitions
    List {
        /// Only those with this in their kind, id, name or file
        word: Option<String>,
    },
    /// Print a built-in definition, with its comments, as a file to start from
    Show {
        /// As `list` gives it
        id: String,
        /// Where several kinds of definition have that id
        #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(KINDS))]
        kind: Option<String>,
        /// Write it to this new file
        #[arg(long, value_name = "RON")]
        out: Option<PathBuf>,
    },
    /// Convert a pack's files to UTF-8, and keep each original beside it as FILE.ron.orig
    Convert {
        /// A folder with `prefabs` or `chunks` in it
        pack: PathBuf,
        /// The encoding that the files are in, such as windows-1252, windows-1251 or shift_jis
        #[arg(long, value_name = "ENCODING", value_parser = convert::encoding)]
        from: &'static encoding_rs::Encoding,
    },
    /// Print every field that a pack can have, in Markdown
    Reference,
    /// Lay chunks out in Ogmo Editor 3
    #[command(subcommand)]
    Ogmo(ogmo::Verb),
}

pub fn run(verb: Verb) -> Result<()> {
    match verb {
        Verb::Check { pack, json: false } => check::check(&pack),
        Verb::Check { pack, json: true } => check::check_as_json(&pack),
        Verb::New { pack } => start::new_pack(&pack),
        Verb::List { word } => start::list(word.as_deref()),
        Verb::Show { id, kind, out } => start::show(&id, kind.as_deref(), out.as_deref()),
        Verb::Convert { pack, from } => convert::convert(&pack, from),
        Verb::Reference => print(&reference()),
        Verb::Ogmo(verb) => ogmo::run(verb),
    }
}

fn packs_of(folders: &[PathBuf]) -> Vec<Pack> {
    [Pack::BuiltIn].into_iter().chain(folders.iter().cloned().map(Pack::Folder)).collect()
}

/// Makes `folder`, and runs `fill`. If either fails, the folders that were made are removed again.
fn in_folder(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|path| path.symlink_metadata().is_err()).collect();
    let made = fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()));
    made.and_then(|()| fill()).inspect_err(|_| missing.iter().for_each(|path| _ = fs::remove_dir(path)))
}

/// Writes a whole file and the folders that it needs, or leaves nothing.
fn write_with_folders(path: &Path, text: &str) -> Result<()> {
    in_folder(path.parent().unwrap_or(path), || crate::platform::write_whole(path, text.as_bytes()))
}

/// A reader such as `head` may leave before the end, and that is no failure.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
