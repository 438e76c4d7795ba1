//! Sectors, docks, upgrades and the difficulty.

use super::beacon::next_beacon;
use crate::content::{Difficulty, SectorId};
use crate::sim::factory::{BuildingInfo, Factory};
use crate::sim::scene::Scene;
use crate::sim::state::{Alarm, Campaign, Ring, Sim};
use crate::sim::types::*;
use std::ops::RangeInclusive;

pub struct SectorView<'a> {
    pub id: SectorId,
    pub sector: &'a Sector,
    pub chunks: RangeInclusive<ChunkIndex>,
    pub beacon: Option<Tile>,
    pub lit: bool,
    /// What its towers yield besides scrap.
    pub material: Option<ResourceId>,
}

/// Where the tug can jump to and is repaired: each Dock, and the first dark beacon once the tug has been there.
pub fn docks<'a>(
    rules: Rules<'a>,
    factory: &'a Factory,
    campaign: &Campaign,
) -> impl Iterator<Item = BuildingInfo> + use<'a> {
    let dark = (campaign.reached && !campaign.is_besieged()).then(|| next_beacon(rules, factory)).flatten();
    factory.docks(rules.catalog).chain(dark.map(|(beacon, _)| beacon))
}

/// The leviathan counts over an unlit span and while it strikes, but not while it only lingers.
pub fn is_in_combat(rules: Rules, scene: &Scene, ring: &Ring, alarm: &Alarm, tug: &Tug) -> bool {
    let is_over_dark_span = || ring.is_dark_span(rules, scene.origin.chunk_at(tug.at.x));
    alarm.is_fighting(rules, tug) || scene.leviathan().is_some_and(|it| it.is_attacking() || is_over_dark_span())
}

impl Sim {
    /// In order along the route. What lies `beyond` it is in none of their `chunks`.
    pub fn sectors(&self) -> Vec<SectorView<'_>> {
        let (catalog, mut sectors, mut start) = (self.catalog(), Vec::<SectorView>::new(), 0);
        for leg in &self.scenario().route {
            let chunks = start..=start + leg.count as ChunkIndex - 1;
            start = chunks.end() + 1;
            let Some(id) = leg.sector else { continue };
            match sectors.last_mut().filter(|last| last.id == id) {
                Some(last) => last.chunks = *last.chunks.start()..=*chunks.end(),
                None => {
                    let (sector, material) = (&catalog[id], leg.material);
                    sectors.push(SectorView { id, sector, chunks, beacon: None, lit: false, material })
                }
            }
        }
        for (beacon, _) in self.factory.landmarks(catalog).filter(|(_, design)| design.beacon.is_some()) {
            if let Some(view) = sectors.iter_mut().find(|view| view.chunks.contains(&beacon.tile.chunk())) {
                (view.beacon, view.lit) = (Some(beacon.tile), beacon.level > 0);
            }
        }
        sectors
    }

    /// The place in `sectors` of the one whose rules are in force.
    pub fn sector_here(&self) -> Option<usize> {
        self.setup.sector.and_then(|id| self.sectors().iter().position(|view| view.id == id))
    }

    pub fn jump_targets(&self) -> impl Iterator<Item = BuildingInfo> {
        docks(self.rules(), &self.factory, &self.campaign)
    }

    /// Neither build view nor a jump will take the tug out of it.
    pub fn is_fighting(&self) -> bool {
        let tug = self.tug();
        tug.is_exposed()
            && (self.is_besieged() || is_in_combat(self.rules(), &self.scene, &self.ring, &self.alarm, &tug))
    }

    pub fn can_jump(&self, tile: Tile) -> Result<(), Refusal> {
        first_refusal([
            (self.is_besieged(), Refusal::UnderSiege),
            (!self.jump_targets().any(|dock| dock.tile == tile), Refusal::NoDock),
            (self.is_fighting() || self.tug().is_wrecked(), Refusal::InDanger),
        ])
    }

    pub fn is_fitted(&self, upgrade: UpgradeId) -> bool {
        self.catalog().upgrades.get(upgrade.index()).is_some_and(|it| self.campaign.fitted.contains(&it.id))
    }

    pub fn can_fit(&self, id: UpgradeId) -> Result<(), Refusal> {
        let upgrade = self.catalog().upgrades.get(id.index()).filter(|_| self.scenario().building);
        let upgrade = upgrade.ok_or(Refusal::NotBuildable)?;
        let here = self.tug_tile();
        let short = upgrade.cost.iter().find(|(it, amount)| self.factory.stock_at(here, *it) < u64::from(*amount));
        first_refusal([
            (self.is_fitted(id), Refusal::AlreadyFitted),
            (upgrade.tier > self.tier(), Refusal::Locked(upgrade.tier)),
            (self.tug().is_wrecked(), Refusal::InDanger),
        ])?;
        upgrade.after.filter(|after| !self.is_fitted(*after)).map_or(Ok(()), |it| Err(Refusal::NeedsUpgrade(it)))?;
        first_refusal([(self.light() < upgrade.light.into(), Refusal::NeedsLight)])?;
        short.map_or(Ok(()), |(resource, _)| Err(Refusal::CannotPay(*resource)))
    }

    /// `None` in a scenario that has no choice of difficulty.
    pub fn difficulty(&self) -> Option<(DifficultyId, &Difficulty)> {
        self.setup.difficulty.map(|id| (id, &self.catalog()[id]))
    }
}

fn first_refusal<const N: usize>(refusals: [(bool, Refusal); N]) -> Result<(), Refusal> {
    refusals.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, refusal)| Err(refusal))
}
