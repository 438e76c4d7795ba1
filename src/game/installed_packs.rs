//! The packs in the player's folder, and which of them go on or off together.

use super::prelude::*;
use crate::content::{Dependency, Manifest, PackIdentity, load_order};

pub struct InstalledPack {
    pub path: PathBuf,
    pub identity: PackIdentity,
    pub manifest: Option<Manifest>,
    /// What is wrong with its zip file or its manifest.
    pub faults: Option<Faults>,
}

impl InstalledPack {
    fn read(path: PathBuf) -> InstalledPack {
        let pack = Pack::at(&path);
        let (manifest, faults) = pack.manifest().map_or_else(|faults| (None, Some(faults)), |it| (it, None));
        let identity = PackIdentity::new(&pack.name().unwrap_or_default(), manifest.as_ref());
        InstalledPack { path, identity, manifest, faults }
    }

    fn required(&self) -> impl Iterator<Item = &Dependency> {
        self.manifest.iter().flat_map(|it| &it.dependencies).filter(|it| !it.optional)
    }
}

/// By the name of its folder or its zip file, which is what the settings list.
pub struct InstalledPacks(pub BTreeMap<String, InstalledPack>);

impl InstalledPacks {
    pub fn read(folder: Option<&Path>) -> InstalledPacks {
        let found = folder.map(installed_packs).unwrap_or_default();
        InstalledPacks(found.into_iter().map(|(name, path)| (name, InstalledPack::read(path))).collect())
    }

    /// What to call it to the player.
    pub fn title<'a>(&'a self, file: &'a str) -> &'a str {
        self.0.get(file).map_or(file, |it| &it.identity.name)
    }

    /// The file of a pack of this name: one that `suits` if there is any, and of those the newest.
    pub fn find(&self, name: &str, suits: impl Fn(&PackIdentity) -> bool) -> Option<&String> {
        let named = self.0.iter().filter(|(_, it)| it.identity.name == name);
        named.max_by_key(|(_, it)| (suits(&it.identity), &it.identity.version)).map(|(file, _)| file)
    }

    /// Each after those that it depends on.
    pub fn in_load_order(&self, files: &[String]) -> Vec<String> {
        // One that is missing keeps its place.
        let pack = |file| self.0.get(file).map_or(Pack::Text(String::new()), |it| Pack::at(&it.path));
        load_order(&Vec::from_iter(files.iter().map(pack))).into_iter().map(|nth| files[nth].clone()).collect()
    }

    /// Adds `file` and what it needs. It takes the place of another version of itself.
    pub fn switch_on(&self, file: &str, enabled: &mut Vec<String>) {
        let (mut waiting, mut added) = (vec![file], Vec::new());
        while let Some((file, pack)) = waiting.pop().and_then(|file| self.0.get_key_value(file)) {
            if added.contains(&&pack.identity.name) {
                continue;
            }
            added.push(&pack.identity.name);
            let is_copy =
                |other: &String| other == file || pack.manifest.is_some() && self.title(other) == self.title(file);
            match enabled.iter().position(is_copy) {
                Some(nth) => enabled[nth].clone_from(file),
                None => enabled.push(file.clone()),
            }
            let unmet = pack.required().filter(|needed| !self.has(enabled, needed));
            let found = unmet.filter_map(|needed| self.find(&needed.name.0, |it| needed.is_met_by(it)));
            waiting.extend(found.map(String::as_str));
        }
    }

    /// Removes `file`, and the packs that cannot do without it.
    pub fn switch_off(&self, file: &str, enabled: &mut Vec<String>) {
        let mut waiting = vec![file.to_owned()];
        while let Some(file) = waiting.pop() {
            enabled.retain(|it| *it != file);
            let is_lost = |needed: &Dependency| needed.name.0 == self.title(&file) && !self.has(enabled, needed);
            let needs_it = |other: &&String| self.0.get(*other).is_some_and(|it| it.required().any(is_lost));
            waiting.extend(enabled.iter().filter(needs_it).cloned());
        }
    }

    fn has(&self, enabled: &[String], needed: &Dependency) -> bool {
        enabled.iter().filter_map(|file| self.0.get(file)).any(|it| needed.is_met_by(&it.identity))
    }
}
