//! The upkeep of lit beacons, and the light that they give for it.

use crate::sim::factory::{BuildingInfo, Factory, beacon_upkeep};
use crate::sim::state::{Campaign, Sim, Upkeep};
use crate::sim::types::*;

/// A lit beacon that takes an upkeep.
pub struct UpkeepView<'a> {
    pub sector: &'a Sector,
    pub tile: Tile,
    /// Multiples of the sector's `upkeep`: over the last whole minute, the best so far, and the most that it takes.
    pub level: f32,
    pub best: f32,
    pub top: f32,
    /// The light that it has given, and the most that it can give until it reaches a better level.
    pub yielded: u64,
    pub cap: u64,
}

pub fn beacons_with_upkeep<'a>(rules: Rules<'a>, factory: &Factory) -> Vec<(BuildingInfo, &'a Sector)> {
    let lit =
        factory.landmarks(rules.catalog).filter(move |(info, design)| beacon_upkeep(rules, design, info).is_some());
    lit.filter_map(move |(info, _)| Some((info, &rules.catalog[rules.scenario.sector_at(info.tile.chunk())?])))
        .collect()
}

/// From 0 to 1, by its level. A beacon that takes no upkeep is at its brightest.
pub fn brightness(rules: Rules, campaign: &Campaign, beacon: Tile) -> f32 {
    let has_upkeep = rules.scenario.sector_at(beacon.chunk()).is_some_and(|it| !rules.catalog[it].upkeep.is_empty());
    let level = campaign.upkeep.get(&beacon).map_or(0, |upkeep| upkeep.level);
    let top = rules.catalog[rules.scenario.tuning].beacon.top_level * Upkeep::LEVEL;
    if has_upkeep { (level as f32 / top as f32).min(1.0) } else { 1.0 }
}

impl Sim {
    /// What the player has to spend.
    pub fn light(&self) -> u64 {
        let yielded = self.campaign.upkeep.values().fold(0, |sum, it| it.yielded.saturating_add(sum));
        (yielded / u64::from(Upkeep::LEVEL))
            .saturating_add(self.triggers.light)
            .saturating_sub(self.campaign.light_spent)
    }

    pub fn upkeeps(&self) -> impl Iterator<Item = UpkeepView<'_>> {
        let rules = self.rules();
        beacons_with_upkeep(rules, &self.factory).into_iter().map(move |(BuildingInfo { tile, .. }, sector)| {
            let upkeep = self.campaign.upkeep.get(&tile).copied().unwrap_or_default();
            let [level, best] = [upkeep.level, upkeep.best].map(|it| it as f32 / Upkeep::LEVEL as f32);
            let [yielded, cap] = [upkeep.yielded, upkeep.cap(rules, sector)].map(|it| it / u64::from(Upkeep::LEVEL));
            let top = rules.catalog[rules.scenario.tuning].beacon.top_level as f32;
            UpkeepView { sector, tile, level, best, top, yielded, cap }
        })
    }

    /// Of the lit beacon on a tile, from 0 to 1.
    pub fn brightness(&self, beacon: Tile) -> f32 {
        brightness(self.rules(), &self.campaign, beacon)
    }
}
