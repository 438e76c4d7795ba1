//! The rules of sectors and upgrades.

use super::worlds;
use crate::content::findings::Findings;
use crate::content::{Catalog, Prefab, Sector, Task, Upgrade};

const MAX_WAVES: usize = 64;

pub fn sector(catalog: &Catalog, sector: &Sector, found: &mut Findings) {
    found.require("order", !sector.order.is_empty(), "the `order` is empty");
    found.require("waves", sector.waves.len() <= MAX_WAVES, format_args!("a siege has at most {MAX_WAVES} waves"));
    found.each("waves", &sector.waves, |wave, found| {
        let Prefab { id, mover, .. } = &catalog[wave.prefab];
        found.require("prefab", mover.is_some(), format_args!("`{id}` is in a wave, so it needs a `mover`"));
        found.require("at", wave.at < sector.siege, "this wave would come after the `siege` is over");
    });
    worlds::reinforcements(catalog, &sector.reinforcements, found);
    worlds::objectives(&sector.objectives, worlds::Setting::Sector, found);
    let ends_in_siege = sector.objectives.last().is_some_and(|objective| objective.task == Task::Siege);
    found.require("objectives", ends_in_siege, "a sector's last objective must be a `Siege`");
}

pub fn upgrade(catalog: &Catalog, upgrade: &Upgrade, found: &mut Findings) {
    if let Some(Upgrade { id, tier, .. }) = upgrade.after.map(|after| &catalog[after]) {
        found.require("after", *tier < upgrade.tier, format_args!("`{id}` comes first, so it needs a lower `tier`"));
    }
}
