//! The first dark beacon, its order and its siege.

use crate::content::{Goods, SectorId};
use crate::sim::factory::{BuildingInfo, Factory};
use crate::sim::scene::Scene;
use crate::sim::state::{BeaconStage, Campaign, Sim};
use crate::sim::types::*;

/// The tug may stray this far out of the plaza before the siege is lost.
pub const LEEWAY_METRES: f32 = 16.0;

/// However hard the difficulty, no wave is larger.
const MAX_IN_WAVE: u32 = 128;

/// The first dark beacon.
pub struct BeaconView<'a> {
    pub sector: &'a Sector,
    pub tile: Tile,
    /// Its top.
    pub at: Vec3,
    pub stage: BeaconStage,
    /// How long the order has been met for, and must be: in the feeding until it is ready, and then in the siege.
    pub held: Ticks,
    pub needs: Ticks,
    /// From 1 down to 0. Lack of goods drains it, and so do hits.
    pub reserve: f32,
    /// The share that sparks have added to the damage that it can take.
    pub extra_reserve: f32,
    /// The first good of which it has too little for the next second.
    pub lacking: Option<ResourceId>,
    /// The goods that it will still use before it is lit, if nothing goes wrong, less what it has in hand.
    pub to_come: Goods,
    pub in_plaza: bool,
    /// How much further along the ring the tug can go before a siege is lost, in metres.
    pub leeway: f32,
    /// From 1 down to 0, while the leviathan is part of the siege.
    pub leviathan_health: Option<f32>,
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

/// The first dark beacon that is in a sector.
pub fn next_beacon(rules: Rules, factory: &Factory) -> Option<(BuildingInfo, SectorId)> {
    let dark = factory.landmarks(rules.catalog).filter(|(it, design)| it.level == 0 && design.beacon.is_some());
    let in_sectors = dark.filter_map(|(it, _)| Some((it, rules.scenario.sector_at(it.tile.chunk())?)));
    in_sectors.min_by_key(|(beacon, _)| beacon.tile)
}

/// How far the tug is inside a beacon's plaza, along the ring, in metres.
pub fn depth_in_plaza(origin: Origin, tug: &Tug, beacon: &BuildingInfo) -> f32 {
    CHUNK_METRES / 2.0 - (tug.at.x - origin.centre_of(beacon.tile.chunk()).x).abs()
}

/// What an order of so many a minute takes in the second that starts at `clock`. Remainders carry.
pub fn goods_due(order: &[(ResourceId, u32)], clock: Ticks) -> impl Iterator<Item = (ResourceId, u32)> + Clone {
    let second = clock / TICKS_PER_SECOND % 60;
    order.iter().map(move |(resource, rate)| (*resource, rate * (second + 1) / 60 - rate * second / 60))
}

pub fn wave_size(rules: Rules, wave: &Wave) -> u32 {
    let factor = rules.difficulty.map_or(1.0, |it| if it.peaceful { 0.0 } else { it.waves });
    ((wave.count as f32 * factor).ceil() as u32).min(MAX_IN_WAVE)
}

pub fn drives(catalog: &Catalog, wave: &Wave) -> bool {
    catalog[wave.prefab].mover.as_ref().is_some_and(|mover| mover.gait == Gait::Drive)
}

/// From the beacon towards where a wave comes from.
pub fn wave_direction(catalog: &Catalog, wave: &Wave) -> Vec2 {
    if drives(catalog, wave) { Vec2::NEG_X } else { direction(wave.from) }
}

/// Where the `wanted` ones of the player's buildings that can fall stand in a beacon's plaza, in order of id.
pub fn buildings_in_plaza(
    rules: Rules,
    scene: &Scene,
    beacon: &BuildingInfo,
    wanted: fn(&Building) -> bool,
) -> Vec<Vec2> {
    let mut bodies = scene.world.query::<(&Id, &PrefabRef, &Pose)>().with::<(&BuildingBody, &Tower)>();
    let in_plaza = |at: Vec3| scene.origin.chunk_at(at.x) == beacon.tile.chunk();
    let is_wanted = |prefab: &Prefab| prefab.is_players() && prefab.building.as_ref().is_some_and(wanted);
    let own = bodies.iter().filter(|(_, kind, pose)| is_wanted(&rules.catalog[kind.prefab]) && in_plaza(pose.at));
    let mut found: Vec<(Id, Vec2)> = own.map(|(id, _, pose)| (*id, flat(pose.at))).collect();
    found.sort_unstable_by_key(|(id, _)| *id);
    found.into_iter().map(|(_, at)| at).collect()
}

/// The first dark beacon, while the leviathan is part of its siege and has not been driven off.
pub fn beacon_under_leviathan_attack(rules: Rules, factory: &Factory, campaign: &Campaign) -> Option<BuildingInfo> {
    let health = rules.beacon_sector?.hunter_health.filter(|_| campaign.is_besieged())?;
    next_beacon(rules, factory).filter(|_| campaign.attempt.leviathan_damage < health).map(|(beacon, _)| beacon)
}

impl Sim {
    /// A siege keeps the factory's clock in step with the action's.
    pub fn factory_runs_in(&self, kind: StepKind) -> bool {
        kind == StepKind::Full || (kind == StepKind::FactoryOnly && !self.is_besieged())
    }

    pub fn is_besieged(&self) -> bool {
        self.campaign.is_besieged()
    }

    pub fn beacon(&self) -> Option<BeaconView<'_>> {
        let (rules, attempt) = (self.rules(), self.campaign.attempt);
        let (info, sector) = self.setup.beacon_sector.and_then(|_| next_beacon(rules, &self.factory))?;
        let (sector, trial) = (&rules.catalog[sector], rules.tuning.beacon.trial);
        let is_fed = attempt.stage >= BeaconStage::Ready;
        let left = (sector.siege + if is_fed { 0 } else { trial }).saturating_sub(attempt.clock);
        let to_come = |(resource, rate): &(ResourceId, u32)| {
            let total = (u64::from(*rate) * u64::from(left)).div_ceil(u64::from(TICKS_PER_SECOND) * 60) as u32;
            (*resource, total.saturating_sub(self.factory.input_held(info.id, *resource)))
        };
        let depth = depth_in_plaza(self.origin(), &self.tug(), &info);
        let hunts = self.is_besieged() && !rules.is_peaceful();
        let share_left = |full: f32| (1.0 - attempt.leviathan_damage / full).max(0.0);
        Some(BeaconView {
            sector,
            tile: info.tile,
            at: self.origin().point(info.top),
            stage: attempt.stage,
            held: attempt.clock,
            needs: if is_fed { sector.siege } else { trial },
            reserve: (1.0 - attempt.drained).clamp(0.0, 1.0),
            extra_reserve: self.campaign.extra_reserve,
            lacking: self.factory.lacks(info.id, goods_due(&sector.order, attempt.clock)),
            to_come: sector.order.iter().map(to_come).collect(),
            in_plaza: depth >= 0.0,
            leeway: depth + LEEWAY_METRES,
            leviathan_health: sector.hunter_health.filter(|_| hunts).map(share_left),
        })
    }

    /// The waves of the first dark beacon's siege that are still to come, in order.
    pub fn forecast(&self) -> Vec<Forecast> {
        let (rules, attempt) = (self.rules(), self.campaign.attempt);
        let clock = if self.is_besieged() { attempt.clock } else { 0 };
        let waves =
            self.setup.beacon_sector.iter().flat_map(|sector| &rules.catalog[*sector].waves).skip(attempt.waves_sent);
        let forecasts = waves.map(|wave| Forecast {
            after: wave.at.saturating_sub(clock),
            prefab: wave.prefab,
            count: wave_size(rules, wave),
            from: wave_direction(rules.catalog, wave),
        });
        forecasts.filter(|wave| wave.count > 0).collect()
    }

    /// The x at which a dark beacon closes the ring.
    pub fn barrier(&self) -> Option<f32> {
        self.ring.last_open.map(|_| self.limits()[1].x)
    }

    /// When each beacon was lit, by the action's clock.
    pub fn lit_at(&self) -> &[Tick] {
        &self.campaign.lit_at
    }
}
