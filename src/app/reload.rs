//! Loads packs again, off the main thread, whenever one of their files is saved.

use crate::content::{Catalog, Faults, Pack};
use crate::platform::Watch;
use std::path::PathBuf;
use std::sync::Arc;

/// What `load` makes of the packs after each save. Its caller keeps the last good one while there are faults.
pub type Reloads<T = Arc<Catalog>> = Watch<Result<T, Faults>>;

/// `load` is given the built-in content and then the folders. `wake` is called when there is something to take.
/// Start it before the first load, so that no save falls between the two.
pub fn watch_packs<T: Send + 'static>(
    folders: &[PathBuf],
    load: fn(&[Pack]) -> Result<T, Faults>,
    wake: impl Fn() + Send + 'static,
) -> Reloads<T> {
    let watched: Vec<PathBuf> = folders.iter().flat_map(|pack| [pack.join("prefabs"), pack.join("chunks")]).collect();
    let packs: Vec<Pack> = [Pack::BuiltIn].into_iter().chain(folders.iter().cloned().map(Pack::Folder)).collect();
    Watch::new(&watched, "ron", move || load(&packs), wake)
}
