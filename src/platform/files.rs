//! The user's folder, and writes that are whole or not at all.

use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::NamedTempFile;

/// The pauses between tries at a file that another program holds: about two seconds in all.
const RETRY_PAUSES_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 640];

/// `None` on a system that gives the user no home.
pub fn data_folder(chosen: Option<&Path>) -> Option<PathBuf> {
    let standard = || Some(directories::ProjectDirs::from("", "", "Ringbreaker")?.data_dir().to_owned());
    chosen.map(Path::to_owned).or_else(standard)
}

/// With any folders above it that are missing.
pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))
}

/// Memory grows with what is really there, not with `limit`.
pub fn read_at_most(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes).map(|_| bytes)
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one. It keeps its permissions.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    match path.metadata().ok() {
        // A pipe or a device must be written to, not replaced.
        Some(found) if !found.is_file() => fs::write(path, bytes),
        found => replace(path, bytes, found),
    }
    .with_context(|| format!("cannot write {}", path.display()))
}

/// Like [`write_whole`], with the bytes and the permissions of `source`.
pub fn copy_whole(source: &Path, target: &Path) -> Result<()> {
    let copy = || replace(target, &retry(|| fs::read(source))?, Some(source.metadata()?));
    copy().with_context(|| format!("cannot copy {} to {}", source.display(), target.display()))
}

/// Fails if [`write_whole`] could not make a file here. Leaves nothing behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    temporary_file(&link_target(path), None).map(drop)
}

/// A link must keep pointing where it did.
fn link_target(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden file beside `path`, with the access rights of `like`.
#[cfg_attr(not(unix), expect(unused_variables))]
fn temporary_file(path: &Path, like: Option<Metadata>) -> io::Result<NamedTempFile> {
    let prefix = OsString::from_iter([".".as_ref(), path.file_name().unwrap_or_default(), ".".as_ref()]);
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if like.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = tempfile::Builder::new().prefix(&prefix).make_in(folder_of(path), |path| options.open(path))?;
    #[cfg(unix)]
    if let Some(like) = like {
        use std::os::unix::fs::MetadataExt;
        // Only the superuser can give a file away, and some file systems have no permissions.
        let _ = std::os::unix::fs::fchown(&file, Some(like.uid()), Some(like.gid()));
        let _ = file.as_file().set_permissions(like.permissions());
    }
    Ok(file)
}

fn replace(path: &Path, bytes: &[u8], like: Option<Metadata>) -> io::Result<()> {
    let path = link_target(path);
    let mut file = temporary_file(&path, like)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    let mut written = file.into_temp_path();
    rename(&written, &path)?;
    written.disable_cleanup(true);
    // This makes the rename durable where a folder can be opened, which Windows does not allow.
    let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|| fs::rename(from, to))
}

/// On Windows, a virus scanner or an indexer locks each new file for a moment.
pub(super) fn retry<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry_while_locked(cfg!(windows), std::thread::sleep, attempt)
}

fn retry_while_locked<T>(
    is_windows: bool,
    mut sleep: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    /// Access denied, a sharing violation and a lock violation.
    const WINDOWS_LOCK_ERRORS: [i32; 3] = [5, 32, 33];
    let is_locked = |error: &io::Error| error.raw_os_error().is_some_and(|code| WINDOWS_LOCK_ERRORS.contains(&code));
    for pause in RETRY_PAUSES_MS {
        match attempt() {
            Err(error) if is_windows && is_locked(&error) => sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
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

/// The first of the numbered names that no file has.
pub(super) fn unused_name(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| !path.exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it succeeded, and after how many tries.
    fn with_failures(is_windows: bool, code: i32, failures: u32) -> (bool, u32) {
        let mut tries = 0;
        let outcome = retry_while_locked(is_windows, drop, || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
        });
        (outcome.is_ok(), tries)
    }

    #[test]
    fn a_file_that_a_virus_scanner_holds_is_tried_again_but_not_for_ever() {
        const DISK_FULL: i32 = 112;
        assert_eq!([5, 32, 33].map(|code| with_failures(true, code, 3)), [(true, 4); 3]);
        assert_eq!(with_failures(true, 32, u32::MAX), (false, 9));
        assert_eq!([with_failures(true, DISK_FULL, 1), with_failures(false, 5, 1)], [(false, 1); 2]);
    }

    #[test]
    fn a_rename_that_fails_leaves_no_temporary_file() {
        let folder = tempfile::tempdir().unwrap();
        let [source, target] = ["source", "target"].map(|name| folder.path().join(name));
        fs::write(&source, "text").unwrap();
        fs::create_dir(&target).unwrap();
        assert!(copy_whole(&source, &target).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
