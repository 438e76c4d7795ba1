//! Small, versioned RON files in the user's folder, which the user may have edited and another copy may be writing.

use super::files::{lock, set_aside, write_whole};
use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 1 << 20;

/// A struct with a `version` field.
pub(super) trait UserFile: Default + Serialize + DeserializeOwned {
    /// Its file's name, without `.ron`.
    const STEM: &str;
    const VERSION: u32;

    /// What is wrong with values that parsed.
    fn fault(&self) -> Option<String> {
        None
    }

    fn path(folder: &Path) -> PathBuf {
        folder.join(format!("{}.ron", Self::STEM))
    }
}

/// Read on its own first, since a newer version may hold anything else.
#[derive(Deserialize)]
struct Version {
    version: u32,
}

enum Found<T> {
    Sound(T),
    Damaged(String),
}

/// If the file cannot be used: the defaults, and what to tell the player.
pub(super) fn open<T: UserFile>(folder: Option<&Path>) -> (T, Option<String>) {
    match folder.map(|folder| read(&T::path(folder))) {
        None => (T::default(), None),
        Some(Ok(Found::Sound(file))) => (file, None),
        Some(Ok(Found::Damaged(why))) => {
            (T::default(), Some(format!("Your {} are damaged, and are not used: {why}", T::STEM)))
        }
        Some(Err(error)) => (T::default(), Some(format!("{error:#}"))),
    }
}

/// Changes the file as it now is on disk, and returns what was written. A damaged file is kept under another name.
pub(super) fn update<T: UserFile>(folder: Option<&Path>, change: impl FnOnce(&mut T)) -> Result<T> {
    let folder = folder.with_context(|| format!("There is no folder to keep your {} in", T::STEM))?;
    let (path, write) = (T::path(folder), |path: &Path| {
        let _lock = lock(&path.with_extension("lock"))?;
        let mut file = match read(path)? {
            Found::Sound(file) => file,
            Found::Damaged(_) => {
                set_aside(path, |nth| path.with_extension(format!("damaged-{nth}.ron")))?;
                T::default()
            }
        };
        change(&mut file);
        write_whole(path, (ron::ser::to_string_pretty(&file, Default::default())? + "\n").as_bytes())?;
        anyhow::Ok(file)
    });
    write(&path).with_context(|| format!("Cannot keep your {} in {}", T::STEM, folder.display()))
}

/// An error means that the file must be left alone.
fn read<T: UserFile>(path: &Path) -> Result<Found<T>> {
    let mut bytes = Vec::new();
    match std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Found::Sound(T::default())),
        other => other.with_context(|| format!("Cannot read {}", path.display()))?,
    };
    // A byte-order mark overrides the encoding. Editors may end lines with a lone CR, which would not end a comment.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    if let Ok(Version { version }) = ron::from_str(&text)
        && version > T::VERSION
    {
        bail!("{} is version {version}, from a newer game, and is left as it is", path.display());
    }
    let why = match ron::from_str::<T>(&text) {
        _ if bytes.len() as u64 > MAX_BYTES => format!(" is over {} MiB", MAX_BYTES >> 20),
        _ if text.trim().is_empty() => " is empty".into(),
        Err(error) => format!(":{}: {}", error.span.start, error.code),
        Ok(file) => match file.fault() {
            Some(fault) => format!(": {fault}"),
            None => return Ok(Found::Sound(file)),
        },
    };
    Ok(Found::Damaged(format!("{}.ron{why}", T::STEM)))
}
