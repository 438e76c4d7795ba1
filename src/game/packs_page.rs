//! The Packs page: turning the player's packs on and off, and ordering them.

use super::installed_packs::InstalledPacks;
use super::live_content::LiveContent;
use super::loaded_packs::{LeftOut, LoadedPacks};
use super::prelude::*;
use super::screens::Screens;
use crate::content::{Conflict, PackIdentity};
use crate::runner::packs::{packs_of, watch_packs_folder};

/// Loads the packs that are `enabled`, and brings the page up to date if it is showing.
pub fn reload(content: &mut LiveContent, enabled: &[String], screens: &mut Screens) {
    match LoadedPacks::open(content.folder.as_deref(), enabled, &content.given) {
        Ok(packs) => (content.packs, content.refusal) = (packs, None),
        Err(faults) => screens.warn(faults.to_string()),
    }
    screens.menu.iter_mut().filter(|it| it.is_packs()).for_each(|menu| menu.refresh_packs(&lines(content, enabled)));
}

/// While the page is open, it follows what is put in the folder or taken out.
pub fn poll(content: &mut LiveContent, enabled: &[String], screens: &mut Screens) {
    content.folder_edits.take_if(|_| !screens.menu.as_ref().is_some_and(Menu::is_packs));
    if content.folder_edits.as_ref().is_some_and(|edits| edits.take().is_some()) {
        reload(content, enabled, screens);
    }
}

/// Those that are on, in order, and then the rest.
fn lines(content: &LiveContent, enabled: &[String]) -> Vec<PackLine> {
    let installed = InstalledPacks::read(content.folder.as_deref());
    let conflicts = content.packs.catalog.conflicts(&packs_of(&content.packs.used));
    let line = |name: String| {
        let pack = installed.0.get(&name);
        let (state, faults) = match content.packs.left_out.get(&name) {
            _ if !enabled.contains(&name) => (PackState::Off, pack.and_then(|it| it.faults.as_ref())),
            None => (PackState::On, None),
            Some(LeftOut::Missing) => (PackState::Missing, None),
            Some(LeftOut::Broken(faults)) => (PackState::Broken, Some(faults)),
        };
        let identity = pack.map_or_else(|| PackIdentity::new(&name, None), |it| it.identity.clone());
        let is_own = |it: &&Conflict| it.winner == identity.name || it.losers.contains(&identity.name);
        PackLine {
            manifest: pack.and_then(|it| it.manifest.clone()),
            faults: faults.iter().flat_map(|it| &it.0).map(|fault| without_folder(&fault.rendered, content)).collect(),
            conflicts: conflicts.iter().filter(|_| state == PackState::On).filter(is_own).cloned().collect(),
            name,
            state,
            identity,
        }
    };
    let off = installed.0.keys().filter(|name| !enabled.contains(name)).cloned();
    installed.in_load_order(enabled).into_iter().chain(off).map(line).collect()
}

/// The page names the folder once, and has little room.
fn without_folder(fault: &str, content: &LiveContent) -> String {
    let folder = content.folder.as_ref().map(|folder| folder.join("").display().to_string());
    folder.map_or(fault.into(), |folder| fault.replace(&folder, ""))
}

pub fn open(content: &mut LiveContent, enabled: &[String], screens: &mut Screens) {
    let folder = content.folder.clone().map(|folder| std::path::absolute(&folder).unwrap_or(folder));
    // It is made now, so that there is somewhere to put a pack. The page names it either way.
    folder.iter().for_each(|folder| _ = std::fs::create_dir_all(folder));
    content.folder_edits = folder.as_deref().map(|folder| watch_packs_folder(folder, super::loaded_packs::wake));
    if !content.packs.left_out.is_empty() || content.packs.faults.is_some() {
        reload(content, enabled, screens);
    }
    screens.push(Menu::packs(lines(content, enabled), folder.map(|folder| folder.display().to_string())));
}

/// With `by`, moves a pack that is on so many places later. Without, turns it on or off.
pub fn change(row: usize, by: Option<i32>, content: &mut LiveContent, file: &mut SettingsFile, screens: &mut Screens) {
    let Some(name) = screens.menu.as_ref().and_then(|menu| menu.pack_name(row)) else { return };
    let (installed, catalog) = (InstalledPacks::read(content.folder.as_deref()), content.packs.catalog.clone());
    let before = installed.in_load_order(&file.packs);
    let mut packs = before.clone();
    match (packs.iter().position(|it| *it == name), by) {
        (None, None) => installed.switch_on(&name, &mut packs),
        (Some(_), None) => installed.switch_off(&name, &mut packs),
        (Some(at), Some(by)) => {
            let Some(to) = at.checked_add_signed(by as isize).filter(|to| *to < packs.len()) else { return };
            packs.swap(at, to);
            if installed.in_load_order(&packs) == before {
                let [first, second] = [at.min(to), at.max(to)].map(|nth| installed.title(&before[nth]));
                return screens
                    .ui
                    .notify(catalog.tr_with("notice.pack-order", &[("name", &second), ("other", &first)]));
            }
        }
        (None, Some(_)) => return,
    }
    let packs = installed.in_load_order(&packs);
    for (key, from, without) in [("notice.packs-on", &packs, &before), ("notice.packs-off", &before, &packs)] {
        let others = from.iter().filter(|it| **it != name && !without.contains(it));
        let names = Vec::from_iter(others.map(|it| installed.title(it))).join(", ");
        if !names.is_empty() {
            screens.ui.notify(catalog.tr_with(key, &[("names", &names)]));
        }
    }
    file.change(|it| it.packs.clone_from(&packs));
    reload(content, &file.packs, screens);
}
