//! What the rest of the program may ask about the campaign.

use super::{Stage, beacon, siege};
use crate::content::{Chunk, Difficulty, DifficultyId, Goods, PrefabId, ResourceId, Sector, SectorId, UpgradeId};
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::tug::Danger;
use crate::sim::{BuildingInfo, ChunkIndex, Refusal, Sim, Tile};
use glam::{Vec2, Vec3};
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

/// The first dark beacon.
pub struct BeaconView<'a> {
    pub sector: &'a Sector,
    pub tile: Tile,
    /// Its top.
    pub at: Vec3,
    pub stage: Stage,
    /// How long the order has been met for, and must be: in the trial until it is ready, and then in the siege.
    pub held: Ticks,
    pub needs: Ticks,
    /// From 1 down to 0. Lack of goods drains it, and so do hits.
    pub reserve: f32,
    /// The first good of which it has too little for the next second.
    pub lacking: Option<ResourceId>,
    /// The goods that it will still use before it is lit, if nothing goes wrong, less what it has in hand.
    pub to_come: Goods,
    pub in_plaza: bool,
    /// How much further along the ring the tug can go before a siege is lost, in metres.
    pub leeway: f32,
    /// From 1 down to 0, while the hunter is part of the siege.
    pub hunter_health: Option<f32>,
}

/// A wave that is still to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// From now; or from the start of the siege, until that has begun.
    pub after: Ticks,
    pub prefab: PrefabId,
    pub count: u32,
    /// From the beacon towards where it will come from.
    pub from: Vec2,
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

    pub fn chunk(&self, chunk: ChunkIndex) -> &Chunk {
        &self.catalog()[self.ring.chunk_id(self.rules(), chunk)]
    }

    /// It is a span whose hoop has not been flown through.
    pub fn is_dark_span(&self, chunk: ChunkIndex) -> bool {
        self.ring.is_dark_span(self.rules(), chunk)
    }

    /// What the towers of a chunk yield besides scrap.
    pub fn material_in(&self, chunk: ChunkIndex) -> Option<ResourceId> {
        self.scenario().leg_at(chunk)?.material
    }

    /// The x at which a dark beacon closes the ring.
    pub fn barrier(&self) -> Option<f32> {
        self.ring.last_open.map(|_| self.limits()[1].x)
    }

    pub fn is_besieged(&self) -> bool {
        self.campaign.is_besieged()
    }

    pub fn beacon(&self) -> Option<BeaconView<'_>> {
        let (rules, attempt) = (self.rules(), self.campaign.attempt);
        let (info, sector) = self.setup.goal.and_then(|_| beacon::in_hand(rules, &self.factory))?;
        let (sector, trial) = (&rules.catalog[sector], rules.tuning.beacon.trial);
        let is_tried = attempt.stage >= Stage::Ready;
        let left = (sector.siege + if is_tried { 0 } else { trial }).saturating_sub(attempt.clock);
        let to_come = |(resource, rate): &(ResourceId, u32)| {
            let total = (u64::from(*rate) * u64::from(left)).div_ceil(u64::from(TICKS_PER_SECOND) * 60) as u32;
            (*resource, total.saturating_sub(self.factory.input_held(info.id, *resource)))
        };
        let depth = beacon::depth_in_plaza(self.origin(), &self.tug, &info);
        let hunts = self.is_besieged() && !rules.is_peaceful();
        Some(BeaconView {
            sector,
            tile: info.tile,
            at: self.origin().point(info.top),
            stage: attempt.stage,
            held: attempt.clock,
            needs: if is_tried { sector.siege } else { trial },
            reserve: (1.0 - attempt.drained).clamp(0.0, 1.0),
            lacking: self.factory.lacks(info.id, beacon::due(&sector.order, attempt.clock)),
            to_come: sector.order.iter().map(to_come).collect(),
            in_plaza: depth >= 0.0,
            leeway: depth + siege::LEEWAY_METRES,
            hunter_health: sector.hunter_health.filter(|_| hunts).map(|all| (1.0 - attempt.hunter_harm / all).max(0.0)),
        })
    }

    /// The waves of the first dark beacon's siege that are still to come, in order.
    pub fn forecast(&self) -> Vec<Forecast> {
        let (rules, attempt) = (self.rules(), self.campaign.attempt);
        let clock = if self.is_besieged() { attempt.clock } else { 0 };
        let waves = self.setup.goal.iter().flat_map(|sector| &rules.catalog[*sector].waves).skip(attempt.waves_sent);
        let forecasts = waves.map(|wave| Forecast {
            after: wave.at.saturating_sub(clock),
            prefab: wave.prefab,
            count: siege::size_of_wave(rules, wave),
            from: siege::way_of_wave(rules.catalog, wave),
        });
        forecasts.filter(|wave| wave.count > 0).collect()
    }

    /// When each beacon was lit, by the action's clock.
    pub fn lit_at(&self) -> &[Tick] {
        &self.campaign.lit_at
    }

    /// Where the tug can jump to, and is mended: each Dock, and the first dark beacon once it has been there.
    pub fn havens(&self) -> impl Iterator<Item = BuildingInfo> {
        let is_haven = self.campaign.reached && !self.is_besieged();
        let dark = is_haven.then(|| beacon::in_hand(self.rules(), &self.factory)).flatten();
        self.factory.docks(self.catalog()).chain(dark.map(|(beacon, _)| beacon))
    }

    /// The leviathan counts over an unlit span and while it strikes, but not while it only lingers.
    pub(in crate::sim) fn danger(&self) -> Danger {
        let is_in_the_dark = self.is_dark_span(self.origin().chunk_at(self.tug.at.x));
        let is_hunted = self.hunter.as_ref().is_some_and(|hunter| is_in_the_dark || hunter.is_attacking());
        match (self.is_besieged(), is_hunted || self.alarm.is_fighting(self.rules(), &self.tug)) {
            (true, _) => Danger::Siege,
            (false, true) => Danger::Fight,
            (false, false) => Danger::None,
        }
    }

    /// Neither build view nor a jump will take the tug out of it.
    pub fn is_fighting(&self) -> bool {
        self.tug.is_exposed() && self.danger() != Danger::None
    }

    pub fn can_jump(&self, tile: Tile) -> Result<(), Refusal> {
        first_of([
            (self.is_besieged(), Refusal::UnderSiege),
            (!self.havens().any(|haven| haven.tile == tile), Refusal::NoDock),
            (self.is_fighting() || self.tug.is_wrecked(), Refusal::InDanger),
        ])
    }

    pub fn is_fitted(&self, upgrade: UpgradeId) -> bool {
        self.catalog().upgrades.get(upgrade.index()).is_some_and(|it| self.campaign.fitted.contains(&it.id))
    }

    pub fn can_fit(&self, id: UpgradeId) -> Result<(), Refusal> {
        let upgrade = self.catalog().upgrades.get(id.index()).filter(|_| self.scenario().building);
        let upgrade = upgrade.ok_or(Refusal::NotBuildable)?;
        let here = self.origin().tile_at(self.tug.at);
        let short = upgrade.cost.iter().find(|(it, amount)| self.factory.stock_at(here, *it) < u64::from(*amount));
        first_of([
            (self.is_fitted(id), Refusal::AlreadyFitted),
            (upgrade.tier > self.tier(), Refusal::Locked(upgrade.tier)),
            (self.tug.is_wrecked(), Refusal::InDanger),
        ])?;
        upgrade.after.filter(|after| !self.is_fitted(*after)).map_or(Ok(()), |it| Err(Refusal::NeedsUpgrade(it)))?;
        short.map_or(Ok(()), |(resource, _)| Err(Refusal::CannotPay(*resource)))
    }

    /// `None` in a scenario that has no choice of difficulty.
    pub fn difficulty(&self) -> Option<(DifficultyId, &Difficulty)> {
        self.setup.difficulty.map(|id| (id, &self.catalog()[id]))
    }

    /// Neither a contest's objectives can be skipped, nor the siege that ends a sector.
    pub fn can_skip(&self) -> bool {
        let fixed = usize::from(self.setup.goal.is_some());
        self.scenario().contest.is_none() && self.progress.objective + fixed < self.rules().objectives.len()
    }
}

fn first_of<const N: usize>(refusals: [(bool, Refusal); N]) -> Result<(), Refusal> {
    refusals.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, refusal)| Err(refusal))
}
