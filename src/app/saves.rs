//! Worlds to save files and back.

use super::pacing::steps_away;
use crate::content::Catalog;
use crate::math::{Dice, Ticks};
use crate::platform::{Header, Packed, SaveFolder, Slot, Unreadable, backup_of, data_folder, replace_save};
use crate::sim::{Sim, Snapshot, Unfit};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

fn since_1970() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// A number that no other new game has.
pub fn new_world() -> u64 {
    Dice::new(since_1970().as_nanos() as u64, std::process::id().into(), 0).bits()
}

pub fn folder(data_dir: Option<&Path>) -> SaveFolder {
    SaveFolder::new(data_folder(data_dir).as_deref(), Snapshot::VERSION)
}

/// For a save made now.
pub fn header(sim: &Sim, world: u64, slot: Slot) -> Header {
    let (scenario, now) = (sim.scenario().id.clone(), since_1970().as_millis() as u64);
    Header { slot, world, scenario, played_ticks: sim.now().0, saved_at: now, order: now }
}

/// Zero if the clock has gone back since.
pub fn age(header: &Header) -> Duration {
    since_1970().saturating_sub(Duration::from_millis(header.saved_at))
}

/// The factory-only steps that a loaded world is owed.
pub fn steps_owed(sim: &Sim, header: &Header) -> Ticks {
    if sim.scenario().building { steps_away(age(header)) } else { 0 }
}

pub fn pack(snapshot: &Snapshot) -> Result<Packed> {
    Packed::new(Snapshot::VERSION, &snapshot.payload())
}

/// For `--save`.
pub fn write_file(path: &Path, sim: &Sim, world: u64) -> Result<()> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let write = || replace_save(path, &header(sim, world, Slot::Named(name)), &pack(&sim.snapshot())?);
    write().context("cannot save")
}

/// From the bytes of a save file, whatever they are, to a world.
pub fn read(catalog: &Arc<Catalog>, bytes: impl Read) -> Result<(Sim, Header)> {
    let (header, packed) = Packed::read(bytes, Snapshot::VERSION)?;
    Ok((Sim::from_payload(catalog.clone(), packed.version, &packed.unpack()?)?, header))
}

pub fn load(catalog: &Arc<Catalog>, path: &Path) -> Result<(Sim, Header)> {
    read(catalog, File::open(path)?)
}

/// The file is at fault, rather than the game's version, its packs or the disk.
pub fn is_damage(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(Unreadable::is_damage) || matches!(error.downcast_ref(), Some(Unfit::Damaged(_)))
}

/// For `--load`: a file, or else a name that the player gave. No file is changed.
pub fn load_named(catalog: &Arc<Catalog>, save: &Path, data_dir: Option<&Path>) -> Result<(Sim, Header)> {
    let slot = save.to_str().filter(|_| !save.is_file()).and_then(|name| folder(data_dir).path_of(name).ok());
    let path = slot.as_deref().filter(|slot| slot.exists()).unwrap_or(save);
    load(catalog, path).map_err(|error| {
        let backup = Some(backup_of(path)).filter(|backup| is_damage(&error) && load(catalog, backup).is_ok());
        let offer = backup.map(|backup| format!(". Its backup is good: {}", backup.display())).unwrap_or_default();
        anyhow::anyhow!("cannot load {}: {error:#}{offer}", path.display())
    })
}
