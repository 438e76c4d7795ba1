//! The save folder: which file a slot has, rotation, backups, and what becomes of damaged files.

use super::Lineage;
use super::entry::{AUTO, LEAVING, QUICK, SaveEntry};
use super::file::{Header, Packed, Slot, Unreadable};
use crate::platform::files::{copy_whole, lock, rename, retry, unused_name, write_whole};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const EXTENSION: &str = "save";

/// Each branch has this many, and never takes another's.
const AUTOSAVES: usize = 3;

/// How much of a name is kept in its file's name, for those who look in the folder.
const MAX_NAME_LETTERS: usize = 24;

#[derive(Clone)]
pub struct SaveFolder {
    /// `None` on a system that gives the user no home.
    path: Option<PathBuf>,
    /// The newest version that the game reads.
    known: u32,
}

fn branch_name(header: &Header) -> String {
    match header.branch {
        0 => format!("{:016x}", header.world),
        branch => format!("{:016x}_{branch}", header.world),
    }
}

pub fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn read_save(path: &Path, known: u32) -> Result<(Header, Packed), Unreadable> {
    Packed::read(retry(|| File::open(path))?, known)
}

fn set_damaged_aside(path: &Path) -> Result<PathBuf> {
    let kept = unused_name(|nth| path.with_added_extension(format!("damaged-{nth}")));
    rename(path, &kept).with_context(|| format!("cannot set {} aside", path.display()))?;
    Ok(kept)
}

/// Writes a save over whatever is there. A good save becomes the backup, a damaged one is set aside, and one from a
/// newer game is left alone. At every moment the file is whole.
pub fn replace_save(path: &Path, header: &Header, packed: &Packed) -> Result<()> {
    let bytes = packed.under(header)?;
    match path.is_file().then(|| read_save(path, packed.version)) {
        // The new save matters more than a copy of the old one.
        Some(Ok(_)) => copy_whole(path, &backup_of(path)).unwrap_or_else(|error| tracing::warn!("{error:#}")),
        Some(Err(Unreadable::Damaged(_))) => drop(set_damaged_aside(path)?),
        Some(Err(Unreadable::NotASave)) if path.metadata()?.len() > 0 => drop(set_damaged_aside(path)?),
        Some(Err(Unreadable::NotASave)) | None => {}
        Some(Err(why)) => return Err(why).with_context(|| format!("{} is left as it is", path.display())),
    }
    write_whole(path, &bytes)
}

impl SaveFolder {
    pub fn new(data_folder: Option<&Path>, known: u32) -> SaveFolder {
        SaveFolder { path: data_folder.map(|folder| folder.join("saves")), known }
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.path.iter().flat_map(fs::read_dir).flatten().flatten().map(|file| file.path())
    }

    /// Newest first.
    pub fn list(&self) -> Vec<SaveEntry> {
        let saves = self.files().filter(|path| path.extension().is_some_and(|it| it == EXTENSION) && path.is_file());
        let mut entries: Vec<SaveEntry> = saves.map(|path| SaveEntry::read(path, self.known)).collect();
        entries.sort_by(|a, b| (b.order, &a.path).cmp(&(a.order, &b.path)));
        entries
    }

    fn file(&self, stem: &str) -> Result<PathBuf> {
        let folder = self.path.as_ref().context("there is no folder to keep saves in")?;
        Ok(folder.join(format!("{stem}.{EXTENSION}")))
    }

    /// No character of the name can matter to a file system: the hash is what tells names apart.
    pub fn path_of(&self, name: &str) -> Result<PathBuf> {
        let legible: String = name.chars().filter(char::is_ascii_alphanumeric).take(MAX_NAME_LETTERS).collect();
        self.file(&format!("named_{}-{:016x}", legible.to_lowercase(), xxhash_rust::xxh3::xxh3_64(name.as_bytes())))
    }

    /// An unused file or a damaged one, or else the oldest.
    fn next_autosave(&self, branch: &str) -> Result<PathBuf> {
        let paths = (1..=AUTOSAVES).map(|nth| self.file(&format!("{AUTO}{branch}-{nth}")));
        let age = |path: &PathBuf| match read_save(path, self.known) {
            Ok((header, _)) => Some(header.order),
            Err(why) if why.is_damage() || !path.exists() => None,
            Err(_) => Some(u64::MAX),
        };
        Ok(paths.collect::<Result<Vec<_>>>()?.into_iter().min_by_key(age).unwrap_or_default())
    }

    fn lock(&self) -> Result<File> {
        let path = self.file("saves")?.with_extension("lock");
        lock(&path).with_context(|| format!("cannot write in {}", path.parent().unwrap_or(&path).display()))
    }

    /// `lineage` gives the save its world and branch, and then descends from it.
    pub fn write(&self, header: Header, packed: &Packed, lineage: &mut Lineage) -> Result<()> {
        let _lock = self.lock()?;
        self.remove_partial_writes();
        let saves = self.list();
        let order = saves.first().map_or(0, |newest| newest.order.saturating_add(1)).max(header.order);
        let next = lineage.after_save(order, &saves);
        let header = Header { world: next.world, branch: next.branch, order, ..header };
        let branch = branch_name(&header);
        let path = match &header.slot {
            Slot::Named(name) => self.path_of(name)?,
            Slot::Quick => self.file(&format!("{QUICK}{branch}"))?,
            Slot::Leaving => self.file(&format!("{LEAVING}{branch}"))?,
            Slot::Auto => self.next_autosave(&branch)?,
        };
        replace_save(&path, &header, packed)?;
        *lineage = next;
        Ok(())
    }

    /// Removes what a game that was killed had half written. Under the lock, no one else is writing.
    fn remove_partial_writes(&self) {
        let is_partial = |name: &str| name.starts_with('.') && name.contains(&format!(".{EXTENSION}."));
        for path in self.files().filter(|path| path.file_name().and_then(|it| it.to_str()).is_some_and(is_partial)) {
            // A file that cannot be removed is harmless.
            let _ = fs::remove_file(path);
        }
    }

    /// With its backup.
    pub fn delete(&self, path: &Path) -> Result<()> {
        let _lock = self.lock()?;
        let mut files = [backup_of(path), path.to_owned()].into_iter().filter(|path| path.exists());
        files.try_for_each(fs::remove_file).with_context(|| format!("cannot delete {}", path.display()))
    }

    /// Renames a damaged save, and puts its backup in its place if that is good. Returns the damaged file's new name.
    pub fn set_aside(&self, damaged: &SaveEntry) -> Result<PathBuf> {
        let (_lock, path) = (self.lock()?, &damaged.path);
        let unchanged = SaveEntry::read(path.clone(), self.known).order == damaged.order;
        anyhow::ensure!(unchanged, "another copy of the game has just saved over it");
        let kept = set_damaged_aside(path)?;
        if read_save(&backup_of(path), self.known).is_ok() {
            rename(&backup_of(path), path).context("cannot put the backup in its place")?;
        }
        Ok(kept)
    }

    /// What to offer for a damaged save: its own backup, or else the newest good save of its branch or world.
    pub fn replacement_for(&self, damaged: &SaveEntry) -> Option<SaveEntry> {
        let own = [damaged.path.clone(), backup_of(&damaged.path)].map(|path| SaveEntry::read(path, self.known));
        let mut same_world = self.list();
        same_world.retain(|it| it.header.is_ok() && it.world() == damaged.world());
        same_world.sort_by_key(|it| it.branch() != damaged.branch());
        let is_another = |it: &SaveEntry| (&it.path, it.order) != (&damaged.path, damaged.order);
        own.into_iter().chain(same_world).find(|it| is_another(it) && read_save(&it.path, self.known).is_ok())
    }
}
