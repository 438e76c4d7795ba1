//! The user's folder, and writes that are whole or not at all.

use anyhow::{Context, Result};
use std::io::Write;
use std::path::{Path, PathBuf};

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
