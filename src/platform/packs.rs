//! The packs that the player has put in their folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Each folder in `folder`, by name. A name from the settings is only ever looked up here, and never made into a path.
pub fn installed_packs(folder: &Path) -> BTreeMap<String, PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    named.filter(|(name, path)| !name.starts_with('.') && path.is_dir()).collect()
}
