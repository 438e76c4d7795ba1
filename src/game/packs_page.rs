//! The Packs page: turning the player's packs on and off, and ordering them.

use super::live_content::LiveContent;
use super::loaded_packs::{LeftOut, LoadedPacks};
use super::prelude::*;
use super::screens::Screens;

/// Loads the packs that are `enabled`, and brings the page up to date if it is showing.
pub fn reload(content: &mut LiveContent, enabled: &[String], screens: &mut Screens) {
    match LoadedPacks::open(content.folder.as_deref(), enabled, &content.given) {
        Ok(packs) => (content.packs, content.refusal) = (packs, None),
        Err(faults) => screens.warn(faults.to_string()),
    }
    screens.menu.iter_mut().for_each(|menu| menu.refresh_packs(&lines(content, enabled)));
}

/// Those that are on, in order, and then the rest.
fn lines(content: &LiveContent, enabled: &[String]) -> Vec<PackLine> {
    let on = enabled.iter().map(|name| {
        let state = match content.packs.left_out.get(name) {
            None => PackState::On,
            Some(LeftOut::Missing) => PackState::Missing,
            Some(LeftOut::Broken(it)) => PackState::Broken(it.0.iter().map(|it| it.rendered.clone()).collect()),
        };
        PackLine { name: name.clone(), state }
    });
    let installed = content.folder.as_deref().map(installed_packs).unwrap_or_default();
    let off = installed.into_keys().filter(|name| !enabled.contains(name));
    on.chain(off.map(|name| PackLine { name, state: PackState::Off })).collect()
}

pub fn open(content: &mut LiveContent, enabled: &[String], screens: &mut Screens) {
    let folder = content.folder.clone().map(|folder| std::path::absolute(&folder).unwrap_or(folder));
    // It is made now, so that there is somewhere to put a pack. The page names it either way.
    folder.iter().for_each(|folder| _ = std::fs::create_dir_all(folder));
    if !content.packs.left_out.is_empty() {
        reload(content, enabled, screens);
    }
    screens.push(Menu::packs(lines(content, enabled), folder.map(|folder| folder.display().to_string())));
}

/// With `by`, moves a pack that is on so many places later. Without, turns it on or off.
pub fn change(row: usize, by: Option<i32>, content: &mut LiveContent, file: &mut SettingsFile, screens: &mut Screens) {
    let Some(name) = screens.menu.as_ref().and_then(|menu| menu.pack_name(row)) else { return };
    let mut packs = file.packs.clone();
    match (packs.iter().position(|it| *it == name), by) {
        (None, None) => packs.push(name),
        (Some(at), None) => _ = packs.remove(at),
        (Some(at), Some(by)) => {
            let Some(to) = at.checked_add_signed(by as isize).filter(|to| *to < packs.len()) else { return };
            packs.swap(at, to);
        }
        (None, Some(_)) => return,
    }
    file.change(|it| it.packs.clone_from(&packs));
    reload(content, &file.packs, screens);
}
