//! Offers to switch on the packs that a save was made with.

use super::installed_packs::InstalledPacks;
use super::live_content::LiveContent;
use super::prelude::*;
use super::screens::{ConfirmedAction, Screens};
use crate::platform::SavedPack;

/// The dialog lists no more packs than this.
const MAX_PACKS_SHOWN: usize = 7;

/// The packs of a save that are not in use and are installed, each with its file, in the save's order.
fn switched_off<'a>(header: &'a Header, content: &LiveContent, enabled: &[String]) -> Vec<(&'a SavedPack, String)> {
    let mut unused = saves::unused_packs(&content.packs.catalog, header).peekable();
    let installed = InstalledPacks::read(content.folder.as_deref().filter(|_| unused.peek().is_some()));
    let with_file = |saved: &'a SavedPack| {
        let file = installed.find(&saved.name, |it| it.version.as_ref().map(|it| it.to_string()) == saved.version)?;
        (!enabled.contains(file)).then(|| (saved, file.clone()))
    };
    unused.filter_map(with_file).collect()
}

/// Opens the question, unless there is nothing to switch on. True if it did.
pub fn offer(entry: &SaveEntry, content: &LiveContent, enabled: &[String], screens: &mut Screens) -> bool {
    let (Ok(header), Some(copy)) = (&entry.header, entry.try_clone()) else { return false };
    let packs = switched_off(header, content, enabled);
    if packs.is_empty() {
        return false;
    }
    let catalog = &content.packs.catalog;
    let mut lines = Vec::from_iter(packs.iter().take(MAX_PACKS_SHOWN).map(|(saved, _)| saved.to_string()));
    if let Some(more @ 1..) = packs.len().checked_sub(MAX_PACKS_SHOWN) {
        lines.push(catalog.tr_with("menu.away.more", &[("count", &more)]));
    }
    let words = catalog.tr_with("menu.save-packs.ask", &[("packs", &lines.join("\n      "))]);
    let dialog = Menu::dialog(DialogKeys("menu.save-packs.heading", Some("menu.save-packs.yes")), words);
    let files = packs.into_iter().map(|(_, file)| file).collect();
    screens.ask(dialog.also_offering(Choice::LoadWithoutPacks), ConfirmedAction::SwitchOnPacks(files, copy));
    true
}

pub fn switch_on(files: &[String], content: &mut LiveContent, settings: &mut SettingsFile, screens: &mut Screens) {
    let (installed, mut packs) = (InstalledPacks::read(content.folder.as_deref()), settings.packs.clone());
    files.iter().for_each(|file| installed.switch_on(file, &mut packs));
    let packs = installed.in_load_order(&packs);
    settings.change(|it| it.packs.clone_from(&packs));
    super::packs_page::reload(content, &settings.packs, screens);
}
