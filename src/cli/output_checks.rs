//! Checks the files that flags name for writing, before any work, so that nothing else is written over.

use super::prelude::*;
use super::run_args::RunArgs;
use crate::content::{FOLDERS, is_ron, is_zip};
use crate::game::PlayArgs;
use crate::platform::{Packed, Slot, Unreadable, backup_of, check_writable, is_screenshot, read_at_most};
use crate::runner::{args::WorldArgs, replay, saves};
use crate::sim::Snapshot;
use std::fs::{self, File};
use std::io::{BufReader, Read, Seek, SeekFrom};

const PNG_MAGIC: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Tells a zip that `pack` wrote from one that may hold someone's only copy of something.
pub const ZIP_COMMENT: &str = "Made by ringbreaker pack";

/// Far more than any report takes.
const MAX_REPORT_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Report,
    Recording,
    Picture,
    Save,
    Zip,
}

/// A flag, what it writes, and where, if it was given.
type Output<'a> = (&'static str, Kind, &'a Option<PathBuf>);

/// Each file that a flag reads or writes, with that flag.
type Taken = Vec<(&'static str, PathBuf)>;

pub fn check_play(args: &PlayArgs) -> Result<()> {
    let outputs = [("--record", Kind::Recording, &args.output.record), ("--report", Kind::Report, &args.output.report)];
    check_all(&args.world, None, &outputs)
}

pub fn check_run(args: &RunArgs) -> Result<()> {
    let outputs = [
        ("--save", Kind::Save, &args.save),
        ("--screenshot", Kind::Picture, &args.screenshot),
        ("--record", Kind::Recording, &args.output.record),
        ("--report", Kind::Report, &args.output.report),
    ];
    check_all(&args.world, args.replay.as_deref(), &outputs)?;
    let Some(folder) = &args.film else { return Ok(()) };
    check_film(&args.world, folder, &outputs).with_context(|| format!("cannot film into {}", folder.display()))
}

/// `content` is what `--content` names.
pub fn check_pack(out: &Path, content: &[PathBuf]) -> Result<()> {
    let check = || {
        ensure!(content.iter().all(|pack| resolved(pack) != resolved(out)), "--content names the same file");
        ensure!(is_zip(out), "its name must end in `.zip`");
        check_target(Kind::Zip, out)
    };
    check().with_context(|| format!("cannot write {}", out.display()))
}

pub fn frame_name(tick: u32) -> String {
    format!("{tick:07}.png")
}

fn is_frame(path: &Path) -> bool {
    let tick = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
    tick.is_some_and(|tick| path.ends_with(frame_name(tick)))
}

/// The same for every path to one file, whether or not it exists yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or(path)
}

fn check_all(world: &WorldArgs, replay: Option<&Path>, outputs: &[Output]) -> Result<()> {
    let loaded = saves::asked_path(world);
    let inputs = [("--load", loaded.as_deref()), ("--replay", replay)];
    let mut taken = Vec::from_iter(inputs.into_iter().filter_map(|(flag, path)| Some((flag, resolved(path?)))));
    for (flag, kind, path) in outputs {
        let Some(path) = path else { continue };
        let is_stdout = *kind == Kind::Report && path.as_os_str() == "-";
        // A pipe or a device holds nothing that could be lost.
        if is_stdout || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
            continue;
        }
        check_file(world, *kind, path, &mut taken, flag).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// `taken` gains the files that this flag writes.
fn check_file(world: &WorldArgs, kind: Kind, path: &Path, taken: &mut Taken, flag: &'static str) -> Result<()> {
    let file = resolved(path);
    let flag_of = |file: &Path| taken.iter().rev().find(|(_, other)| other == file).map(|(flag, _)| *flag);
    // `--load a --save a` plays a world on in place.
    let plays_on = kind == Kind::Save && flag_of(&file) == Some("--load");
    ensure!(!(plays_on && world.drop_missing), "with --drop-missing, --save must name a new file");
    if let Some(other) = flag_of(&file).filter(|_| !plays_on) {
        bail!("{other} names the same file");
    }
    check_outside_packs(world, kind, &file)?;
    check_target(kind, path)?;

    if kind == Kind::Save {
        let backup = backup_of(path);
        if let Ok(Ok((header, _))) = File::open(path).map(|file| Packed::read(file, Snapshot::VERSION)) {
            let in_game =
                |name| saves::folder(file.parent()).path_of(name).is_ok_and(|it| it.file_name() == file.file_name());
            let is_players = !matches!(&header.slot, Slot::Named(name) if !in_game(name));
            ensure!(plays_on || !is_players, "it is a save that was made in the game");
            if let Some(other) = flag_of(&resolved(&backup)) {
                bail!("its backup would replace {}, which {other} names", backup.display());
            }
        }
        check_replaceable(kind, &backup).with_context(|| format!("its backup would replace {}", backup.display()))?;
        taken.push((flag, resolved(&backup)));
    }
    taken.push((flag, file));
    Ok(())
}

/// Any PNG passes for an earlier screenshot, so in a pack it must bear the game's signature and lie apart from the content.
fn check_outside_packs(world: &WorldArgs, kind: Kind, file: &Path) -> Result<()> {
    for pack in world.content.iter().map(|pack| resolved(pack)).filter(|pack| file.starts_with(pack)) {
        let is_in_content = FOLDERS.iter().any(|name| file.starts_with(resolved(&pack.join(name))));
        let is_texture =
            || file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) && (is_in_content || !is_screenshot(file));
        let is_content = is_ron(file) || kind == Kind::Picture && is_texture();
        ensure!(!is_content, "it would be a file of a pack that --content names");
    }
    Ok(())
}

fn check_target(kind: Kind, path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "it is a folder");
    let is_folder_name = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder_name && resolved(path).parent().is_some_and(Path::is_dir), "its folder does not exist");
    check_replaceable(kind, path)?;
    Ok(check_writable(path)?)
}

/// Only an empty file, or an earlier output of the same kind, may be replaced.
fn check_replaceable(kind: Kind, path: &Path) -> Result<()> {
    let Some(found) = path.metadata().ok().filter(|found| found.is_file()) else { return Ok(()) };
    ensure!(!found.permissions().readonly(), "it is read-only");
    let mut file = BufReader::new(File::open(path)?);
    let mut starts_with = |magic: &[u8]| read_at_most(&mut file, magic.len() as u64).is_ok_and(|start| start == magic);
    let (is_same_kind, name) = match kind {
        Kind::Picture => (starts_with(PNG_MAGIC), "a PNG picture"),
        Kind::Recording => (starts_with(replay::MAGIC), "a recording"),
        Kind::Zip => {
            file.seek(SeekFrom::Start(found.len().saturating_sub(ZIP_COMMENT.len() as u64)))?;
            (read_at_most(file, ZIP_COMMENT.len() as u64)? == ZIP_COMMENT.as_bytes(), "a zip file that `pack` wrote")
        }
        Kind::Report => {
            let report = serde_json::from_reader::<_, serde_json::Value>(file.take(MAX_REPORT_BYTES));
            (report.is_ok_and(|report| report["state_hash"].is_string() && report["stage_us"].is_object()), "a report")
        }
        Kind::Save => match Packed::read(file, Snapshot::VERSION) {
            Ok(_) | Err(Unreadable::Damaged(_)) => (true, ""),
            Err(Unreadable::NotASave) => (false, "a save"),
            Err(why) => return Err(why.into()),
        },
    };
    ensure!(is_same_kind || found.len() == 0, "it exists, and is not {name}. Choose another name, or delete it");
    Ok(())
}

fn check_film(world: &WorldArgs, folder: &Path, others: &[Output]) -> Result<()> {
    let whole = resolved(folder);
    let clashes = |file: PathBuf| whole.starts_with(&file) || file.parent() == Some(&whole) && is_frame(&file);
    if let Some((flag, ..)) = others.iter().find(|(.., path)| path.as_deref().map(resolved).is_some_and(clashes)) {
        bail!("{flag} names the same file");
    }
    let existing = whole.ancestors().find(|path| path.exists()).unwrap_or(&whole);
    ensure!(existing.is_dir(), "{} is not a folder", existing.display());
    check_writable(&existing.join(frame_name(0)))?;
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for frame in files.filter(|path| is_frame(path)) {
        check_outside_packs(world, Kind::Picture, &resolved(&frame))
            .and_then(|()| check_target(Kind::Picture, &frame))
            .with_context(|| format!("cannot replace {}", frame.display()))?;
    }
    Ok(())
}
