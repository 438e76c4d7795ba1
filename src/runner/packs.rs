//! Loads packs, and loads them again off the main thread whenever one of their files is saved.

use crate::content::{Catalog, Faults, Pack, ScenarioId, nearest_name};
use crate::platform::Watch;
use anyhow::{Result, anyhow};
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
    let packs = packs_of(folders);
    Watch::new(&watched, "ron", move || load(&packs), wake)
}

/// The built-in content, and then `folders`.
pub fn packs_of(folders: &[PathBuf]) -> Vec<Pack> {
    [Pack::BuiltIn].into_iter().chain(folders.iter().cloned().map(Pack::Folder)).collect()
}

pub fn load_content(folders: &[PathBuf]) -> Result<Arc<Catalog>> {
    Ok(Arc::new(Catalog::load(&packs_of(folders))?))
}

pub fn find_scenario(catalog: &Catalog, id: &str) -> Result<ScenarioId> {
    ScenarioId::named(catalog, id).ok_or_else(|| {
        let known: Vec<&str> = catalog.scenarios.iter().map(|scenario| scenario.id.as_str()).collect();
        let hint = nearest_name(id, known.iter().copied()).map(|near| format!(" Did you mean `{near}`?"));
        anyhow!("there is no scenario `{id}`.{} The scenarios are {}", hint.unwrap_or_default(), known.join(", "))
    })
}
