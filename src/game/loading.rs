//! Reads a save for the menus, and opens a dialog about one that does not load whole.

use super::prelude::*;
use super::save_menus::{SaveMenus, file_name, save_line};
use super::screens::{ConfirmedAction, Screens};

/// The dialog lists no more losses than this.
const MAX_LOSSES_SHOWN: usize = 7;

/// This branch's quick save, or else this world's newest. For another world's, it asks and returns `None`.
pub fn find_quick_save(menus: &mut SaveMenus) -> Option<SaveEntry> {
    // A second press must not replace an open question.
    if menus.screens.question.is_some() {
        return None;
    }
    let (quick, catalog) = (menus.entries().into_iter().filter(SaveEntry::is_quick), menus.world.catalog());
    let (world, branch) = (Some(menus.saver.world_id), menus.saver.branch());
    match quick.min_by_key(|entry| (entry.world() != world, entry.world() == world && entry.branch() != branch)) {
        None => menus.screens.notify(catalog, "notice.no-quick-save"),
        Some(entry) if entry.world() == world => return Some(entry),
        Some(entry) => {
            let save = save_line(catalog, &entry).in_full(catalog);
            let words = catalog.tr_with("menu.other-world.ask", &[("save", &save)]);
            let dialog = Menu::warning("menu.other-world.heading", words, "menu.other-world.yes");
            menus.screens.ask(dialog, ConfirmedAction::Load(entry));
        }
    }
    None
}

pub fn read_save(menus: &mut SaveMenus, entry: &SaveEntry) -> Option<Save> {
    match saves::load(menus.world.catalog(), &entry.path) {
        Ok(save) if save.losses.is_empty() => return Some(save),
        Ok(save) => offer_incomplete(save, menus.world.catalog(), menus.screens),
        Err(error) => explain_failure(menus, entry, &error),
    }
    None
}

fn offer_incomplete(save: Save, catalog: &Catalog, screens: &mut Screens) {
    let mut lines = saves::describe_losses(catalog, &save.losses);
    tracing::warn!("{}", lines.join("\n  "));
    if save.losses.len() > MAX_LOSSES_SHOWN {
        lines.truncate(MAX_LOSSES_SHOWN);
        lines.push(catalog.tr_with("menu.away.more", &[("count", &(save.losses.len() + 1 - MAX_LOSSES_SHOWN))]));
    }
    let words = catalog.tr_with("menu.missing.ask", &[("losses", &lines.join("\n      "))]);
    let dialog = Menu::warning("menu.missing.heading", words, "menu.missing.yes");
    screens.ask(dialog, ConfirmedAction::LoadIncomplete(save.into()));
}

fn explain_failure(menus: &mut SaveMenus, entry: &SaveEntry, error: &anyhow::Error) {
    let catalog = menus.world.catalog();
    let name = save_line(catalog, entry).name;
    let mut words = catalog.tr_with("menu.not-loaded.why", &[("name", &name), ("why", &format!("{error:#}"))]);
    tracing::warn!("{words}");
    words.push('\n');
    if !saves::is_damage(error) {
        words += catalog.tr("menu.not-loaded.left");
        return menus.screens.push(Menu::dialog(DialogKeys("menu.not-loaded.heading", None), words));
    }
    words += &match menus.saver.folder.set_aside(entry) {
        Ok(kept) => catalog.tr_with("menu.damaged.kept", &[("file", &file_name(&kept))]),
        Err(error) => catalog.tr_with("menu.damaged.not-kept", &[("why", &format!("{error:#}"))]),
    };
    words += "\n\n";
    menus.screens.menu = menus.screens.menu.is_some().then(|| menus.root_menu());
    let Some(backup) = menus.saver.folder.replacement_for(entry) else {
        words += catalog.tr("menu.damaged.no-backup");
        return menus.screens.push(Menu::dialog(DialogKeys("menu.damaged.heading", None), words));
    };
    words += &catalog.tr_with("menu.damaged.backup", &[("save", &save_line(catalog, &backup).in_full(catalog))]);
    let dialog = Menu::dialog(DialogKeys("menu.damaged.heading", Some("menu.damaged.yes")), words);
    menus.screens.ask(dialog, ConfirmedAction::Load(backup));
}
