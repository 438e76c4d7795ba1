//! The packs that the player has put in their folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Each folder and zip file in `folder`, by name. A name from the settings is only ever looked up here, and never made
/// into a path.
pub fn installed_packs(folder: &Path) -> BTreeMap<String, PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let is_pack = |name: &str, path: &Path| path.is_dir() || path.is_file() && name.to_lowercase().ends_with(".zip");
    named.filter(|(name, path)| !name.starts_with('.') && name != "__MACOSX" && is_pack(name, path)).collect()
}
