//! The icon, text and order of menu rows.

use super::prelude::*;

/// The ids that have a menu position, sorted by it.
pub fn in_menu_order<Id: Ord>(all: impl Iterator<Item = (Option<u32>, Id)>) -> Vec<Id> {
    let mut listed: Vec<_> = all.filter_map(|(place, id)| Some((place?, id))).collect();
    listed.sort_unstable();
    listed.into_iter().map(|(_, id)| id).collect()
}

pub fn difficulties(catalog: &Catalog) -> Vec<DifficultyId> {
    in_menu_order(DifficultyId::all(catalog).map(|id| (catalog[id].menu, id)))
}

pub fn label_of<'a>(menu: &MenuPainter<'a>, choice: Choice) -> (MenuIcon, &'a str) {
    let difficulty = |id| (difficulty_icon(menu, id), menu.catalog[id].name.as_str());
    let (icon, key) = match choice {
        Choice::Play(id) => return (scenario_kind(menu, id).0, &menu.catalog[id].name),
        Choice::PlayAt(_, id) | Choice::SetDifficulty(id) => return difficulty(id),
        Choice::Continue => (MenuIcon::Play, "menu.continue"),
        Choice::New(_) => (MenuIcon::Plus, "menu.new"),
        Choice::Resume => (MenuIcon::Play, "menu.resume"),
        Choice::OpenMap => (MenuIcon::Of(Icon::Ring), "menu.map"),
        Choice::OpenSave | Choice::NewSave | Choice::SaveNamed | Choice::SaveOver(_) => (MenuIcon::Save, "menu.save"),
        Choice::OpenLoad | Choice::OpenWorld(_) | Choice::Load(_) => (MenuIcon::Load, "menu.load"),
        Choice::LoadWithoutPacks => (MenuIcon::Load, "menu.save-packs.no"),
        Choice::QuickSave => (MenuIcon::Save, "menu.save.quick"),
        Choice::QuickLoad => (MenuIcon::Load, "menu.load.quick"),
        Choice::OpenScenarios => (MenuIcon::Flag, "menu.scenarios"),
        Choice::OpenDifficulty => (MenuIcon::Rank(3), "menu.difficulty"),
        Choice::OpenSettings | Choice::Setting(_) => (MenuIcon::Sliders, "menu.settings"),
        Choice::OpenStereo => (MenuIcon::Goggles, "stereo.open"),
        Choice::Photo => (MenuIcon::Camera, "control.photo"),
        Choice::OpenPacks | Choice::SwitchPack(_) | Choice::MovePack(..) => (MenuIcon::Layers, "menu.packs"),
        Choice::Background => (MenuIcon::Moon, "menu.background"),
        Choice::Retry if menu.sim.scenario().contest.is_some() => (MenuIcon::Retry, "menu.retry"),
        Choice::Retry => (MenuIcon::Retry, "menu.start-over"),
        Choice::Reroll => (MenuIcon::Die, "menu.reroll"),
        Choice::Title => (MenuIcon::Home, "menu.title"),
        Choice::Quit => (MenuIcon::Power, "menu.quit"),
        Choice::Delete(_) => (MenuIcon::Cross, "menu.delete"),
        Choice::Agree | Choice::Back => (MenuIcon::Back, "menu.back"),
        Choice::PlayNow => (MenuIcon::Play, "menu.away.stop"),
    };
    (icon, menu.tr(key))
}

/// Its icon, and the text key of its kind of game.
pub fn scenario_kind(menu: &MenuPainter, id: ScenarioId) -> (MenuIcon, &'static str) {
    match menu.catalog[id].contest {
        Some(Contest::Time) => (MenuIcon::Of(Icon::Clock), "menu.scenarios.time"),
        Some(Contest::Distance) => (MenuIcon::Of(Icon::Leviathan), "menu.scenarios.distance"),
        None if menu.catalog[id].free_building => (MenuIcon::Of(Icon::Tower), "menu.scenarios.open"),
        None => (MenuIcon::Of(Icon::Hold), "menu.scenarios.open"),
    }
}

/// More damage than the other difficulties means more chevrons.
pub fn difficulty_icon(menu: &MenuPainter, id: DifficultyId) -> MenuIcon {
    let (catalog, own) = (menu.catalog, &menu.catalog[id]);
    let is_milder = |other: &DifficultyId| !catalog[*other].peaceful && catalog[*other].damage < own.damage;
    let rank = difficulties(catalog).into_iter().filter(is_milder).count() + 1;
    if own.peaceful { MenuIcon::Of(Icon::Hull) } else { MenuIcon::Rank(rank) }
}
