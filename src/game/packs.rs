//! The Packs page: turning the player's packs on and off, and ordering them.

use super::Game;
use super::content::{Content, LeftOut};
use crate::platform::{data_folder, installed_packs};
use crate::ui::menus::{Menu, PackLine, PackState};
use std::path::{Path, PathBuf};

pub(super) fn folder(data_dir: Option<&Path>) -> Option<PathBuf> {
    data_folder(data_dir).map(|folder| folder.join("packs"))
}

impl Game {
    fn packs_folder(&self) -> Option<PathBuf> {
        folder(self.args.world.data_dir.as_deref())
    }

    pub(super) fn tell_of_left_out(&mut self) {
        let notice = |(name, why): (&String, &LeftOut)| {
            let key = if matches!(why, LeftOut::Missing) { "notice.pack-missing" } else { "notice.pack-broken" };
            self.tr(key, &[("name", name)])
        };
        let notices: Vec<String> = self.live.content.left_out.iter().map(notice).collect();
        notices.into_iter().for_each(|notice| self.warn(notice));
    }

    /// Loads the packs that the settings name, and brings the page up to date if it is showing.
    pub(super) fn open_packs(&mut self) {
        match Content::open(self.packs_folder().as_deref(), &self.settings.packs, &self.args.world.content) {
            Ok(content) => (self.live.content, self.live.refusal) = (content, None),
            Err(faults) => self.warn(faults.to_string()),
        }
        let lines = self.pack_lines();
        self.menu.iter_mut().for_each(|menu| menu.refresh_packs(&lines));
    }

    /// Those that are on, in order, and then the rest.
    fn pack_lines(&self) -> Vec<PackLine> {
        let on = self.settings.packs.iter().map(|name| {
            let state = match self.live.content.left_out.get(name) {
                None => PackState::On,
                Some(LeftOut::Missing) => PackState::Missing,
                Some(LeftOut::Broken(it)) => PackState::Broken(it.0.iter().map(|it| it.rendered.clone()).collect()),
            };
            PackLine { name: name.clone(), state }
        });
        let installed = self.packs_folder().map(|folder| installed_packs(&folder)).unwrap_or_default();
        let off = installed.into_keys().filter(|name| !self.settings.packs.contains(name));
        on.chain(off.map(|name| PackLine { name, state: PackState::Off })).collect()
    }

    pub(super) fn show_packs(&mut self) {
        let folder = self.packs_folder().map(|folder| std::path::absolute(&folder).unwrap_or(folder));
        // It is made now, so that there is somewhere to put a pack. The page names it either way.
        folder.iter().for_each(|folder| _ = std::fs::create_dir_all(folder));
        if !self.live.content.left_out.is_empty() {
            self.open_packs();
        }
        let place = folder.map(|folder| folder.display().to_string());
        self.menu = Some(Menu::packs(self.pack_lines(), place).over(self.menu.take()));
    }

    /// With `by`, moves a pack that is on so many places later. Without, turns it on or off.
    pub(super) fn change_pack(&mut self, nth: usize, by: Option<i32>) {
        let Some(name) = self.menu.as_ref().and_then(|menu| menu.pack_name(nth)) else { return };
        let mut packs = self.settings.packs.clone();
        match (packs.iter().position(|it| *it == name), by) {
            (None, None) => packs.push(name),
            (Some(at), None) => _ = packs.remove(at),
            (Some(at), Some(by)) => {
                let Some(to) = at.checked_add_signed(by as isize).filter(|to| *to < packs.len()) else { return };
                packs.swap(at, to);
            }
            (None, Some(_)) => return,
        }
        self.settings.change(|it| it.packs.clone_from(&packs));
        self.open_packs();
    }
}
