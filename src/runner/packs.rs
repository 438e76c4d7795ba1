//! Loads packs, and loads them again off the main thread whenever one of their files is saved.

use crate::content::{Catalog, FOLDERS, Faults, Pack, ScenarioId, load_order, nearest_name};
use crate::content::{is_asset, is_backup, is_litter, is_manifest, is_ron, is_zip};
use crate::platform::{FileFilter, Watch, is_screenshot};
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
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
    let mut watched = Vec::<(PathBuf, FileFilter)>::new();
    for pack in folders {
        if pack.is_file() || is_zip(pack) && !pack.is_dir() {
            watched.push((pack.clone(), |_| true));
            continue;
        }
        watched.extend(FOLDERS.map(|name| (pack.join(name), is_content as FileFilter)));
        watched.push((pack.clone(), |path| is_outer_asset(path) || is_manifest(path)));
    }
    let folders = folders.to_owned();
    Watch::new(&watched, is_litter, move || load(&packs_of(&folders)), wake)
}

/// Reports when a pack is put in the player's folder, taken out or changed.
pub fn watch_packs_folder(folder: &Path, wake: impl Fn() + Send + 'static) -> Watch<()> {
    Watch::new(&[(folder.into(), |path| is_zip(path) || is_ron(path))], is_litter, || (), wake)
}

fn is_content(path: &Path) -> bool {
    is_ron(path) || is_asset(path)
}

/// Outside `prefabs` and `chunks`, a picture that the game took is not a texture.
fn is_outer_asset(path: &Path) -> bool {
    is_asset(path) && !is_screenshot(path)
}

/// A file or a folder that `pack` does not ship, whatever its extension, and so no definition should name.
pub fn is_left_out(path: &Path) -> bool {
    is_litter(path) || is_backup(path) || is_asset(path) && is_screenshot(path)
}

/// The built-in content, and then the folders and zip files at `paths`, each after those that it depends on.
pub fn packs_of(paths: &[PathBuf]) -> Vec<Pack> {
    in_load_order([Pack::BuiltIn].into_iter().chain(paths.iter().map(|path| Pack::at(path))).collect())
}

pub fn in_load_order(packs: Vec<Pack>) -> Vec<Pack> {
    load_order(&packs).into_iter().map(|nth| packs[nth].clone()).collect()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Picture;

    #[test]
    fn a_texture_is_followed_and_a_screenshot_is_not() {
        let pack = tempfile::tempdir().unwrap();
        let [texture, screenshot, notes] = ["wall.PNG", "shot.png", "notes.ron"].map(|name| pack.path().join(name));
        image::RgbImage::new(1, 1).save(&texture).unwrap();
        Picture { size: [1, 1], pixels: vec![0; 3] }.save(&screenshot).unwrap();
        assert_eq!([texture, screenshot, notes].map(|path| is_outer_asset(&path)), [true, false, false]);
    }
}
