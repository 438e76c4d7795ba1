//! The packs in play: which of them load, and what is wrong with those that do not.

use super::installed_packs::InstalledPacks;
use super::prelude::*;
use crate::runner::packs::{Reloads, packs_of, watch_packs};

/// Why a pack that is on in the menu is not in use.
pub enum LeftOut {
    Missing,
    Broken(Faults),
}

pub struct LoadedPacks {
    /// The newest that loaded. The world may still be on an older one.
    pub catalog: Arc<Catalog>,
    /// Of the files as they are now.
    pub faults: Option<Faults>,
    pub left_out: BTreeMap<String, LeftOut>,
    /// The folders and zip files that are followed.
    pub used: Vec<PathBuf>,
    reloads: Reloads,
    /// Reports edits in the packs that were left out as broken.
    left_out_edits: Reloads<()>,
}

#[cfg(test)]
pub use super::tests::wake;

/// The game polls, so only the tests need waking.
#[cfg(not(test))]
pub fn wake() {}

fn load(packs: &[Pack]) -> Result<Arc<Catalog>, Faults> {
    Catalog::load(packs).map(Arc::new)
}

fn load_folders(folders: &[PathBuf]) -> Result<Arc<Catalog>, Faults> {
    load(&packs_of(folders))
}

impl LoadedPacks {
    /// `enabled` names the packs in `folder` that are on, and `given` go on top. Fails only if the built-in content does.
    pub fn open(folder: Option<&Path>, enabled: &[String], given: &[PathBuf]) -> Result<LoadedPacks, Faults> {
        let installed = InstalledPacks::read(folder.filter(|_| !enabled.is_empty()));
        let (mut left_out, mut found) = (BTreeMap::new(), Vec::new());
        for name in installed.in_load_order(enabled) {
            match installed.0.get(&name) {
                Some(pack) => found.push((name, pack.path.clone())),
                None => _ = left_out.insert(name, LeftOut::Missing),
            }
        }
        let (mut used, mut broken) = (Vec::from_iter(found.iter().map(|(_, path)| path.clone())), Vec::new());
        // One may need a later one, so they are tried one by one only if they fail together.
        if let Some(Err(Faults(together))) = (!used.is_empty()).then(|| load_folders(&used)) {
            used.clear();
            for (name, path) in found {
                // Only among all the others does a manifest show a circle, rather than a pack that is not loaded.
                let manifest = path.join(crate::content::MANIFEST);
                let own = Vec::from_iter(together.iter().filter(|it| Path::new(&it.path) == manifest).cloned());
                used.push(path);
                if let Err(faults) = load_folders(&used) {
                    let faults = if own.is_empty() { faults } else { Faults(own) };
                    broken.extend(used.pop());
                    left_out.insert(name, LeftOut::Broken(faults));
                }
            }
        }
        used.extend_from_slice(given);
        let (reloads, left_out_edits) = (watch_packs(&used, load, wake), watch_packs(&broken, |_| Ok(()), wake));
        let longest_prefix = || (0..used.len()).rev().find_map(|count| load_folders(&used[..count]).ok());
        let (catalog, faults) = match load_folders(&used) {
            Ok(catalog) => (catalog, None),
            Err(faults) if let Some(catalog) = longest_prefix() => (catalog, Some(faults)),
            Err(faults) => return Err(faults),
        };
        Ok(LoadedPacks { catalog, faults, left_out, used, reloads, left_out_edits })
    }

    /// Takes the result of the last edit. False if there has been none.
    pub fn take_reload(&mut self) -> bool {
        match self.reloads.take() {
            Some(Ok(catalog)) => (self.catalog, self.faults) = (catalog, None),
            Some(Err(faults)) => self.faults = Some(faults),
            None => return false,
        }
        true
    }

    /// A pack that was left out has been edited since.
    pub fn take_left_out_edit(&self) -> bool {
        self.left_out_edits.take().is_some()
    }
}
