//! Lays chunks out in Ogmo Editor 3: a project goes out, and its levels come back as RON.

mod export;
pub(super) mod import;
mod settings;

pub(super) use export::project;

use super::pack_io::{print, write_with_folders};
use crate::cli::prelude::*;
use crate::content::{Decoded, decode, syntax};
use crate::platform::read_at_most;
use crate::runner::packs::packs_of;
use std::io::Write;

const PROJECT_FILE: &str = "ringbreaker.ogmo";
const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(clap::Subcommand)]
pub enum OgmoCommand {
    /// Write an Ogmo project whose entities are the prefabs, or bring those of an earlier one up to date
    Export {
        /// The folder for the project and its levels
        dir: PathBuf,
        /// Offer this pack's prefabs too
        #[arg(long, value_name = "PACK")]
        content: Vec<PathBuf>,
    },
    /// Turn an Ogmo level into a chunk
    Import(Import),
}

#[derive(clap::Args)]
pub struct Import {
    /// The level's .json file
    level: PathBuf,
    /// The .ogmo project that the level belongs to
    #[arg(long, value_name = "OGMO")]
    project: PathBuf,
    /// The file to write, such as my-pack/chunks/docks.ron
    #[arg(long, value_name = "RON")]
    out: PathBuf,
    /// Place this prefab for each entity of this name
    #[arg(long, value_name = "NAME=PREFAB", value_parser = mapping)]
    map: Vec<(String, String)>,
    /// The chunk's id [default: its kind and the name of --out, as in district.docks]
    #[arg(long)]
    id: Option<String>,
    /// The level uses this pack's prefabs
    #[arg(long, value_name = "PACK")]
    content: Vec<PathBuf>,
    /// Replace --out even if it is a chunk file that was written or changed by hand
    #[arg(long)]
    force: bool,
}

fn mapping(typed: &str) -> Result<(String, String), &'static str> {
    let (name, prefab) = typed.rsplit_once('=').ok_or("expected NAME=PREFAB, as in Tower=tower.flats")?;
    Ok((name.into(), prefab.into()))
}

pub fn run(verb: OgmoCommand) -> Result<()> {
    match verb {
        OgmoCommand::Export { dir, content } => export(&dir, &Catalog::load(&packs_of(&content))?),
        OgmoCommand::Import(args) => import(&args),
    }
}

fn export(folder: &Path, catalog: &Catalog) -> Result<()> {
    let path = folder.join(PROJECT_FILE);
    let read_earlier = || {
        let text = read(&path)?;
        parse::<import::Project>(&path, &text, "project")?;
        parse(&path, &text, "project")
    };
    let earlier = path.exists().then(read_earlier).transpose();
    let project = project(catalog, earlier.with_context(|| format!("{} is left as it is", path.display()))?);
    write_with_folders(&path, &format!("{project:#}\n"))?;
    let (path, entities) = (path.display(), project["entities"].as_array().map_or(0, Vec::len));
    print(&format!(
        "Wrote {path}, with {entities} entities. Open it in Ogmo Editor 3, save a level, and then:
  ringbreaker ogmo import LEVEL.json --project {path} --out PACK/chunks/NAME.ron\n"
    ))
}

fn import(args: &Import) -> Result<()> {
    let level = parse(&args.level, &read(&args.level)?, "level")?;
    let project = parse(&args.project, &read(&args.project)?, "project")?;
    if args.out.is_file() {
        ensure_replaceable(&args.out, args.force)?;
    }
    let stem = args.out.file_stem().unwrap_or_default().to_string_lossy();
    let options = import::ImportOptions { map: &args.map, id: args.id.as_deref(), stem: &stem };
    let chunk = import::convert(&level, &project, &options, &packs_of(&args.content))
        .with_context(|| format!("cannot import {}", args.level.display()))?;
    write_with_folders(&args.out, &chunk.ron)?;
    chunk.notes.iter().try_for_each(|note| writeln!(std::io::stderr(), "warning: {note}"))?;
    print(&format!("Wrote the chunk `{}` to {}, with {} placements\n", chunk.id, args.out.display(), chunk.placements))
}

/// Only a file of chunks may be replaced. That rules out the level and the project too.
fn ensure_replaceable(path: &Path, force: bool) -> Result<()> {
    let (Decoded { text, .. }, shown) = (read_lossy(path)?, path.display());
    if text.trim().is_empty() || import::is_untouched(&text) {
        return Ok(());
    }
    let definitions = list_definitions(&[Pack::Text(text.to_string())]);
    let is_ron = crate::content::is_ron(path);
    let is_list = syntax::tokens(&text).next().is_none_or(|first| text[first] == *"[");
    let is_chunks = definitions.iter().any(|it| it.kind == "Chunk") || (definitions.is_empty() && is_ron && is_list);
    ensure!(is_chunks, "{shown} is not a file of chunks, and is left as it is; choose another --out");
    ensure!(force, "{shown} was written or changed by hand, and is left as it is; --force replaces it");
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    let Decoded { text, is_lossy } = read_lossy(path)?;
    if is_lossy {
        let line = 1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        bail!("{}:{line}: this is not valid UTF-8; save the file as UTF-8", path.display());
    }
    Ok(text.into())
}

fn read_lossy(path: &Path) -> Result<Decoded> {
    let (bytes, shown) = (fs::File::open(path).and_then(|file| read_at_most(file, MAX_FILE_BYTES + 1)), path.display());
    let bytes = bytes.with_context(|| format!("cannot read {shown}"))?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "{shown} is over the limit of {} MiB", MAX_FILE_BYTES >> 20);
    Ok(decode(&bytes))
}

pub(super) fn parse<T: serde::de::DeserializeOwned>(path: &Path, text: &str, what: &str) -> Result<T> {
    ensure!(!text.trim().is_empty(), "{} is empty; it should be an Ogmo {what}", path.display());
    serde_json::from_str(text).map_err(|error| {
        let (path, line, column) = (path.display(), error.line(), error.column());
        anyhow::anyhow!("{path}:{line}:{column}: this is not an Ogmo 3 {what}: {error}")
    })
}
