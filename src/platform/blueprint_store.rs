//! The blueprint library on disk: one text file each, in the user's folder.
//!
//! A file is named after its contents, so no name that the player types reaches the file system, and two copies of the
//! game cannot overwrite each other's. Any other `.txt` that is put in the folder is listed too.

use super::{read_at_most, write_whole};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Enough to show that a file is too long.
const READ_BYTES: u64 = 5 << 20;

pub struct BlueprintStore {
    folder: Option<PathBuf>,
}

impl BlueprintStore {
    pub fn open(data_folder: Option<PathBuf>) -> BlueprintStore {
        BlueprintStore { folder: data_folder.map(|folder| folder.join("blueprints")) }
    }

    fn folder(&self) -> Result<&Path> {
        self.folder.as_deref().context("There is no folder to keep blueprints in")
    }

    fn files(&self) -> Result<Vec<(String, PathBuf)>> {
        let entries = match fs::read_dir(self.folder()?) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.context("Cannot read the blueprint library")?,
        };
        let named = entries.flatten().map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
        let is_listed = |name: &str| name.to_lowercase().ends_with(".txt") && !name.starts_with('.');
        Ok(named.filter(|(name, path)| is_listed(name) && path.is_file()).collect())
    }

    /// Each file's name, with its text or why it cannot be read.
    pub fn list(&self) -> Result<Vec<(String, Result<String>)>> {
        let read = |path: &Path| {
            let bytes = File::open(path).and_then(|file| read_at_most(file, READ_BYTES)).context("Cannot read it")?;
            Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
        };
        Ok(self.files()?.into_iter().map(|(name, path)| (name, read(&path))).collect())
    }

    /// Returns the file's name.
    pub fn add(&self, text: &str) -> Result<String> {
        let (folder, name) = (self.folder()?, format!("{:016x}.txt", xxhash_rust::xxh3::xxh3_64(text.as_bytes())));
        fs::create_dir_all(folder).with_context(|| format!("Cannot keep blueprints in {}", folder.display()))?;
        write_whole(&folder.join(&name), format!("{text}\n").as_bytes()).context("Cannot keep the blueprint")?;
        Ok(name)
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        let Some((_, path)) = self.files()?.into_iter().find(|(other, _)| other == name) else { return Ok(()) };
        fs::remove_file(&path).with_context(|| format!("Cannot delete {}", path.display()))
    }
}
