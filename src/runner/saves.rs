//! Worlds to save files and back.

use super::args::WorldArgs;
use super::pacing::steps_away;
use crate::autopilot::Autopilot;
use crate::content::{Catalog, PackIdentity};
use crate::math::{Rng, Ticks};
use crate::platform::{Header, Packed, SaveFolder, SavedPack, Slot, Unreadable, backup_of, data_folder, replace_save};
use crate::sim::{LoadedWorld, Loss, LossKind, RestoreError, Sim, Snapshot, WorldCopy};
use crate::ui::theme::number;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

/// A payload that starts with this has the autopilot's memory before the world. No world starts with it.
const AUTOPILOT_TAG: &[u8] = b"AUTOPILOT";

pub struct Save {
    pub sim: Sim,
    pub header: Header,
    /// What the world used and no pack defines now. `sim` is without it.
    pub losses: Vec<Loss>,
    /// The autopilot that was playing, if its memory still fits the world.
    pub autopilot: Option<Autopilot>,
}

fn since_1970() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// A number that no other new game has.
pub fn new_world() -> u64 {
    Rng::new(since_1970().as_nanos() as u64, std::process::id().into(), 0).bits()
}

pub fn folder(data_dir: Option<&Path>) -> SaveFolder {
    SaveFolder::new(data_folder(data_dir).as_deref(), Snapshot::VERSION)
}

/// For a save made now.
pub fn header(sim: &Sim, world: u64, slot: Slot) -> Header {
    let now = since_1970().as_millis() as u64;
    Header {
        slot,
        world,
        branch: 0,
        starts_branch: false,
        from_command_line: false,
        scenario: sim.scenario().id.clone(),
        played_ticks: sim.now().0,
        owed_ticks: 0,
        saved_at: now,
        order: now,
        packs: sim.catalog().packs.iter().take(SavedPack::MAX_COUNT).map(saved_pack).collect(),
    }
}

fn saved_pack(pack: &PackIdentity) -> SavedPack {
    SavedPack { name: pack.name.clone(), version: pack.version.as_ref().map(ToString::to_string) }
}

/// The packs that a save was made with, and that `catalog` is without, or has only in an older version.
pub fn unused_packs<'a>(catalog: &Catalog, header: &'a Header) -> impl Iterator<Item = &'a SavedPack> {
    header.packs.iter().filter(|saved| {
        let then = saved.version.clone().and_then(|text| text.try_into().ok());
        catalog.packs.iter().all(|now| now.name != saved.name || (now.version.is_some() && now.version < then))
    })
}

/// What to tell the player about those.
pub fn pack_notices(catalog: &Catalog, header: &Header) -> Vec<String> {
    let (newer, unused): (Vec<_>, Vec<_>) =
        unused_packs(catalog, header).partition(|saved| catalog.packs.iter().any(|now| now.name == saved.name));
    let [newer, unused] = [newer, unused].map(|packs| Vec::from_iter(packs.into_iter().map(SavedPack::to_string)));
    let lists = [("notice.saved-with", unused), ("notice.saved-with-newer", newer)];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    lists.map(|(key, names)| catalog.tr_with(key, &[("names", &names.join(", "))])).collect()
}

/// Zero if the clock has gone back since.
pub fn age(header: &Header) -> Duration {
    since_1970().saturating_sub(Duration::from_millis(header.saved_at))
}

/// The factory-only steps for the time since a save.
pub fn steps_since(sim: &Sim, header: &Header) -> Ticks {
    if sim.scenario().building { steps_away(age(header)) } else { 0 }
}

pub fn pack(world: WorldCopy) -> Result<Packed> {
    Packed::new(Snapshot::VERSION, &world.into_payload())
}

/// For `--save`. `from` is the header of the save that the world came from, if it came from one.
pub fn write_file(path: &Path, sim: &Sim, pilot: Option<&Autopilot>, world: u64, from: Option<&Header>) -> Result<()> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (branch, owed_ticks) = from.map_or((0, 0), |header| (header.branch, header.owed_ticks));
    let header = Header { branch, starts_branch: true, owed_ticks, ..header(sim, world, Slot::Named(name)) };
    let mut payload = sim.copy_for_save().into_payload();
    if let Some(pilot) = pilot {
        payload = [AUTOPILOT_TAG, &postcard::to_stdvec(&pilot.save(sim))?, &payload].concat();
    }
    let packed = Packed::new(Snapshot::VERSION, &payload);
    packed.and_then(|packed| replace_save(path, &header, &packed)).context("cannot save")
}

/// From the bytes of a save file, whatever they are, to a world.
pub fn read(catalog: &Arc<Catalog>, bytes: impl Read) -> Result<Save> {
    let (header, packed) = Packed::read(bytes, Snapshot::VERSION)?;
    let payload = packed.unpack()?;
    let parts = payload.strip_prefix(AUTOPILOT_TAG).and_then(|rest| postcard::take_from_bytes::<&[u8]>(rest).ok());
    let (memory, world) = parts.unwrap_or((&[], &payload));
    let LoadedWorld { sim, losses, is_redrawn } = Sim::from_payload(catalog.clone(), packed.version, world)?;
    let has_changed = is_redrawn || !losses.is_empty();
    // The save that still has the missing content, or its packs, must never be written over.
    let lacks_packs = unused_packs(catalog, &header).next().is_some();
    let header = Header { starts_branch: header.starts_branch || has_changed || lacks_packs, ..header };
    let autopilot = Autopilot::load(&sim, memory).filter(|_| !has_changed);
    Ok(Save { sim, header, losses, autopilot })
}

pub fn load(catalog: &Arc<Catalog>, path: &Path) -> Result<Save> {
    read(catalog, File::open(path)?)
}

/// The file is at fault, rather than the game's version, its packs or the disk.
pub fn is_damage(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(Unreadable::is_damage)
        || matches!(error.downcast_ref(), Some(RestoreError::Damaged(_)))
}

/// A sentence that names the packs, and then a line for each loss.
pub fn describe_losses(catalog: &Catalog, losses: &[Loss]) -> Vec<String> {
    let packs = BTreeSet::from_iter(losses.iter().filter_map(|loss| loss.pack.as_deref()));
    let packs = Vec::from_iter(packs.iter().map(|name| catalog.tr_with("menu.missing.pack", &[("name", name)])));
    let cause = match packs.is_empty() {
        true => catalog.tr("menu.missing.unknown").to_owned(),
        false => catalog.tr_with("menu.missing.packs", &[("packs", &packs.join(", "))]),
    };
    let line = |Loss { kind, id, count, .. }: &Loss| {
        let key = match kind {
            LossKind::Building => "menu.missing.building",
            LossKind::Recipe => "menu.missing.recipe",
            LossKind::Goods => "menu.missing.goods",
            LossKind::Upgrade => "menu.missing.upgrade",
            LossKind::Difficulty => "menu.missing.difficulty",
            LossKind::Object => "menu.missing.object",
            LossKind::Chunk => "menu.missing.chunk",
        };
        catalog.tr_with(key, &[("id", id), ("count", &number(*count))])
    };
    [cause].into_iter().chain(losses.iter().map(line)).collect()
}

/// The file that `--load` means: a path, or else a name that the player gave.
pub fn asked_path(world: &WorldArgs) -> Option<PathBuf> {
    let (save, folder) = (world.load.as_ref()?, folder(world.data_dir.as_deref()));
    let slot = save.to_str().filter(|_| !save.is_file()).and_then(|name| folder.path_of(name).ok());
    Some(slot.filter(|slot| slot.exists()).unwrap_or_else(|| save.clone()))
}

/// For `--load` and `--drop-missing`. No file is changed.
pub fn load_asked(catalog: &Arc<Catalog>, world: &WorldArgs) -> Result<Option<Save>> {
    let Some(path) = asked_path(world) else { return Ok(None) };
    let save = load(catalog, &path).map_err(|error| {
        let backup = Some(backup_of(&path)).filter(|backup| is_damage(&error) && load(catalog, backup).is_ok());
        let offer = backup.map(|backup| format!(". Its backup is good: {}", backup.display())).unwrap_or_default();
        anyhow::anyhow!("cannot load {}: {error:#}{offer}", path.display())
    })?;
    if !save.losses.is_empty() {
        let (path, losses) = (path.display(), describe_losses(catalog, &save.losses).join("\n  "));
        if !world.drop_missing {
            bail!("cannot load {path}. {losses}\nAdd the pack with --content, or load without it with --drop-missing");
        }
        // With standard error closed there is no one to tell.
        let _ = writeln!(std::io::stderr(), "Loaded {path} with --drop-missing. {losses}");
    }
    Ok(Some(save))
}
