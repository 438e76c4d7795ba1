//! The list of prefabs, in groups and with a search. It is the viewer's list, and the chunk editor's palette.

use super::{navigation_pressed, style};
use crate::editor::document::PackContent;
use crate::editor::prelude::*;
use std::collections::BTreeSet;

const GROUPS: [&str; 8] =
    ["Your pack", "Towers", "Buildings", "Wardens", "Hazards", "Pickups", "Scenery and others", "Cubes"];

#[derive(Default)]
pub struct PrefabList {
    search: String,
    /// The one that the list last scrolled to.
    followed: String,
}

fn group_of(content: &PackContent, id: PrefabId, cubes: &BTreeSet<PrefabId>) -> usize {
    let prefab = &content.catalog()[id];
    let belongs = [
        content.is_in_pack("Prefab", &prefab.id),
        prefab.is_tower(),
        prefab.building.is_some() || prefab.deposit.is_some(),
        prefab.mover.is_some() && prefab.hazard.is_none() || prefab.weapon.is_some() || prefab.serpent.is_some(),
        prefab.hazard.is_some() || prefab.charge.is_some(),
        prefab.pickup.is_some() || prefab.hoop.is_some(),
    ];
    belongs.iter().position(|it| *it).unwrap_or_else(|| belongs.len() + usize::from(cubes.contains(&id)))
}

impl PrefabList {
    /// The prefabs that have every word of the search in their id, name or group, with that group.
    pub fn matches<'a>(&self, content: &'a PackContent) -> Vec<(usize, &'a Prefab)> {
        let cubes = content.catalog().prefabs.iter().flat_map(Prefab::cube_prefabs).collect();
        let mut found: Vec<_> =
            content.prefabs().map(|id| (group_of(content, id, &cubes), &content.catalog()[id])).collect();
        found.retain(|(group, prefab)| {
            style::matches(&self.search, &format!("{} {} {}", prefab.id, prefab.name, GROUPS[*group]))
        });
        found.sort_by_key(|(group, _)| *group);
        found
    }

    /// Returns the id that was picked. With `arrows`, the up and down keys pick too.
    pub fn show(&mut self, ui: &mut Ui, content: &PackContent, current: &str, arrows: bool) -> Option<String> {
        let field = style::text_box(ui, &mut self.search, &style::keys("Search (Ctrl+F)"));
        if navigation_pressed(ui, Modifiers::COMMAND, Key::F) {
            self.search.clear();
            field.request_focus();
        }
        let found = self.matches(content);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let exact = found.iter().position(|(_, prefab)| prefab.id == self.search.trim());
        let here = found.iter().position(|(_, prefab)| prefab.id == current);
        let by_key =
            match [Key::ArrowUp, Key::ArrowDown].map(|key| arrows && navigation_pressed(ui, Modifiers::NONE, key)) {
                [true, _] => here.and_then(|nth| nth.checked_sub(1)),
                [_, true] => Some(here.map_or(0, |nth| nth + 1)),
                _ => entered.then_some(exact.unwrap_or(0)),
            };
        let mut picked = None;
        egui::ScrollArea::vertical().id_salt("prefabs").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (nth, (group, prefab)) in found.iter().enumerate() {
                if nth == 0 || found[nth - 1].0 != *group {
                    style::heading(ui, GROUPS[*group]);
                }
                let row = style::row(ui, Some(nth) == here, &prefab.id, "");
                if by_key == Some(nth) || (Some(nth) == here && self.followed != current) {
                    row.scroll_to_me(None);
                }
                if row.clicked() || by_key == Some(nth) {
                    picked = Some(prefab.id.clone());
                }
            }
            if found.is_empty() {
                ui.label(style::dim("No prefab matches."));
            }
        });
        self.followed = current.into();
        picked
    }
}
