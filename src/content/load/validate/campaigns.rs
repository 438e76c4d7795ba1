//! The rules of sectors, sparks, upgrades and difficulties.

use super::objectives::{ObjectiveScope, objectives};
use super::worlds;
use crate::content::load::Issues;
use crate::content::{Catalog, Difficulty, Prefab, Sector, Task, Tuning, Upgrade};

const MAX_WAVES: usize = 64;

/// Any quicker, and weapons would have far more shots in the air than their budget.
const QUICKEST_WEAPONS: f32 = 0.5;

pub fn sector(catalog: &Catalog, sector: &Sector, issues: &mut Issues) {
    issues.require("order", !sector.order.is_empty(), "the `order` is empty");
    issues.require("waves", sector.waves.len() <= MAX_WAVES, format_args!("a siege has at most {MAX_WAVES} waves"));
    issues.each("waves", &sector.waves, |wave, issues| {
        let Prefab { id, mover, .. } = &catalog[wave.prefab];
        issues.require("prefab", mover.is_some(), format_args!("`{id}` is in a wave, so it needs a `mover`"));
        issues.require("at", wave.at < sector.siege, "this wave would come after the `siege` is over");
    });
    worlds::reinforcements(catalog, &sector.reinforcements, issues);
    objectives(&catalog.names, &sector.objectives, ObjectiveScope::Sector, issues);
    let ends_in_siege = sector.objectives.last().is_some_and(|objective| objective.task == Task::Siege);
    issues.require("objectives", ends_in_siege, "a sector's last objective must be a `Siege`");
}

pub fn upgrade(catalog: &Catalog, upgrade: &Upgrade, issues: &mut Issues) {
    if let Some(Upgrade { id, tier, .. }) = upgrade.after.map(|after| &catalog[after]) {
        issues.require("after", *tier < upgrade.tier, format_args!("`{id}` comes first, so it needs a lower `tier`"));
    }
}

pub fn difficulty(difficulty: &Difficulty, issues: &mut Issues) {
    issues.require("name", !difficulty.name.trim().is_empty(), "a difficulty's `name` cannot be blank");
    for (field, factor) in [("warning", difficulty.warning), ("reload", difficulty.reload)] {
        issues.require(field, factor >= QUICKEST_WEAPONS, format_args!("`{field}` is at least {QUICKEST_WEAPONS}"));
    }
}

pub fn sparks(catalog: &Catalog, tuning: &Tuning, issues: &mut Issues) {
    if let Some(Prefab { id, pickup, mover, .. }) = tuning.beacon.sparks.as_ref().map(|it| &catalog[it.prefab]) {
        let why = format_args!("`{id}` is a spark, so it needs a `pickup` and a `mover`");
        issues.require("beacon.sparks.prefab", pickup.is_some() && mover.is_some(), why);
    }
}
