//! The subcommands, and the function that each one runs.

use super::prelude::*;
use super::run_args::RunArgs;
use super::{bench, check, convert, economy, edit, list, new, ogmo, pack, play, reference, run, show};
use crate::content::KINDS;
use crate::game::PlayArgs;
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};

/// Topple and burn the cities of a dead orbital ring, and turn the rubble into a factory.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Option<CliCommand>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Open a window, straight into a world
    Play(PlayArgs),
    /// Run a world without a window, as fast as it will go
    Run(RunArgs),
    /// Time the scenarios, stage by stage
    Bench(bench::BenchArgs),
    /// Validate the built-in content, or packs laid over it, and warn of faults of design
    Check {
        /// A folder with `prefabs` or `chunks` in it, or a zip file of one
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
    /// Check a pack, and write it as one zip file
    Pack {
        /// A folder with `prefabs` or `chunks` in it
        pack: PathBuf,
        /// The file to write
        #[arg(long, value_name = "FILE.zip")]
        out: PathBuf,
        /// A pack that it depends on, for the check
        #[arg(long, value_name = "PACK")]
        content: Vec<PathBuf>,
    },
    /// List the built-in definitions, or those that packs leave
    List {
        /// Only those with this in their kind, id, name or file
        word: Option<String>,
        /// Lay this pack over them, and give the file and line of each definition and of each patch on it
        #[arg(long, value_name = "PACK")]
        content: Vec<PathBuf>,
    },
    /// Print a built-in definition, with its comments, as a file to start from; or what packs make of one
    Show {
        /// As `list` gives it
        id: String,
        /// Where several kinds of definition have that id
        #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(KINDS))]
        kind: Option<String>,
        /// Write it to this new file
        #[arg(long, value_name = "RON")]
        out: Option<PathBuf>,
        /// Lay this pack over the built-in content. Implies --resolved
        #[arg(long, value_name = "PACK")]
        content: Vec<PathBuf>,
        /// Print it with its patches and all that it inherits, and the file and line that set each field
        #[arg(long)]
        resolved: bool,
    },
    /// Report what makes and uses each good, what each tier cannot reach, and the machines that each order needs
    Economy(economy::EconomyArgs),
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
    Ogmo(ogmo::OgmoCommand),
    /// Open the editor of prefabs, chunks and all other definitions
    Edit {
        /// The folder to watch, and to save in; without one, nothing can be saved
        pack: Option<PathBuf>,
        /// A pack that it builds on, such as a dependency; it is never changed
        #[arg(long, value_name = "PACK", requires = "pack")]
        content: Vec<PathBuf>,
        #[command(flatten)]
        view: ViewArgs,
    },
}

pub fn dispatch(verb: CliCommand) -> Result<()> {
    match verb {
        CliCommand::Play(args) => play::play(args),
        CliCommand::Run(args) => run::run(&args),
        CliCommand::Bench(args) => bench::run(&args),
        CliCommand::Check { pack, json: false } => check::check(&pack),
        CliCommand::Check { pack, json: true } => check::check_as_json(&pack),
        CliCommand::New { pack } => new::new_pack(&pack),
        CliCommand::Pack { pack, out, content } => pack::pack(&pack, &content, &out),
        CliCommand::List { word, content } => list::list(word.as_deref(), &content),
        CliCommand::Show { id, kind, out, content, resolved } => {
            let packs = (resolved || !content.is_empty()).then_some(&content[..]);
            show::show(&id, kind.as_deref(), packs, out.as_deref())
        }
        CliCommand::Economy(args) => economy::run(&args),
        CliCommand::Convert { pack, from } => convert::convert(&pack, from),
        CliCommand::Reference => reference::reference(),
        CliCommand::Ogmo(verb) => ogmo::run(verb),
        CliCommand::Edit { pack, content, view } => edit::edit(pack, content, view),
    }
}
