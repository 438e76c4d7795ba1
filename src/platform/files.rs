//! The user's folder, and writes that are whole or not at all.

use anyhow::{Context, Result};
use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// `None` on a system that gives the user no home.
pub fn data_folder(chosen: Option<&Path>) -> Option<PathBuf> {
    chosen
        .map(Path::to_owned)
        .or_else(|| Some(directories::ProjectDirs::from("", "", "Ringbreaker")?.data_dir().to_owned()))
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // A pipe or a device must be written to, not replaced; and a link must keep pointing where it did.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, bytes);
        }
        let mut file = atomic_write_file::AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Keeps other copies of the game out until what it returns is dropped, or this one dies. Makes the lock's folder.
pub(super) fn lock(path: &Path) -> std::io::Result<File> {
    const TRIES: u32 = 500;
    const PAUSE: Duration = Duration::from_millis(20);
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let file = File::create(path)?;
    for _ in 0..TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
            // A file system without locks still has whole writes.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(std::io::Error::other("another copy of the game is holding the folder"))
}

/// Renames a bad file to the first name that is free, and returns that.
pub(super) fn set_aside(path: &Path, name: impl Fn(u32) -> PathBuf) -> Result<PathBuf> {
    let unused = (1..).map(name).find(|path| !path.exists()).unwrap_or_default();
    std::fs::rename(path, &unused).with_context(|| format!("cannot set {} aside", path.display()))?;
    Ok(unused)
}
