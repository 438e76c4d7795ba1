//! The player's buildings, relative to the site: the chunk of the next beacon.

use super::{amounts::Amounts, edits::Edit, recipes::Producer};
use crate::autopilot::prelude::*;

/// Stock beyond this many chunks is slow and expensive to haul.
const NEAR_CHUNKS: u32 = 11;

pub struct OwnedBuilding<'a> {
    pub info: BuildingInfo,
    pub design: &'a Building,
    pub plan: Plan,
}

impl<'a> OwnedBuilding<'a> {
    pub fn producer(&self) -> Option<Producer<'a>> {
        let (design, settings) = (self.design, &self.plan.settings);
        Some(Producer { prefab: self.plan.prefab, design, nth: settings.recipe, recipe: settings.recipe_of(design)? })
    }

    /// A dark beacon is not a store.
    pub fn is_store(&self) -> bool {
        self.design.stores.is_some() && (self.design.beacon.is_none() || self.info.level > 0)
    }

    pub fn is_unfinished(&self) -> bool {
        self.info.level < self.info.planned && self.design.beacon.is_none()
    }

    pub fn holds(&self, sim: &Sim, resource: ResourceId, role: PortRole) -> u32 {
        let ports = sim.factory().inspect(sim.tuning(), self.info.tile).map(|it| it.ports).unwrap_or_default();
        ports.iter().filter(|port| (port.resource, port.role) == (resource, role)).map(|port| port.held).sum()
    }

    /// Stops it, or starts it again.
    pub fn toggled(&self) -> Edit {
        let settings = BuildingSettings { stopped: !self.plan.settings.stopped, ..self.plan.settings.clone() };
        Edit::Revise(self.info.tile, Plan { settings, ..self.plan })
    }

    /// Its plan with one more floor, if it can have one.
    pub fn raised(&self, sim: &Sim) -> Option<Plan> {
        (self.plan.level < sim.top_level(self.plan.prefab))
            .then(|| Plan { level: self.plan.level + 1, ..self.plan.clone() })
    }
}

pub struct OwnedBuildings<'a> {
    pub site: ChunkIndex,
    pub all: Vec<OwnedBuilding<'a>>,
    /// What its ghosts and unfinished floors still cost.
    pub owed: Amounts,
    pub stock_near: Amounts,
}

impl<'a> OwnedBuildings<'a> {
    pub fn new(sim: &'a Sim, site: ChunkIndex) -> OwnedBuildings<'a> {
        let factory = sim.factory();
        let describe = |info: BuildingInfo| {
            let design = sim.catalog()[info.prefab].building.as_ref()?;
            Some(OwnedBuilding { info, design, plan: factory.plan_on(info.tile)? })
        };
        let all: Vec<OwnedBuilding> = factory.buildings().filter_map(describe).collect();
        let (mut owed, mut stock_near) = (Amounts::none(sim), Amounts::none(sim));
        for it in &all {
            let is_near_store = it.is_store() && it.info.tile.chunk().abs_diff(site) <= NEAR_CHUNKS;
            if it.is_unfinished() {
                owed.add(&cost_of_floors(&sim.tuning().factory, it.design, it.info.level, it.info.planned), 1.0);
            } else if !is_near_store {
                continue;
            }
            for port in factory.inspect(sim.tuning(), it.info.tile).into_iter().flat_map(|it| it.ports) {
                match port.role {
                    PortRole::Cost => owed[port.resource] -= (port.held + port.incoming) as f32,
                    PortRole::Store if is_near_store => stock_near[port.resource] += (port.held + port.incoming) as f32,
                    _ => {}
                }
            }
        }
        OwnedBuildings { site, all, owed, stock_near }
    }

    pub fn within(&self, chunk: ChunkIndex) -> impl Iterator<Item = &OwnedBuilding<'a>> + Clone {
        self.all.iter().filter(move |it| it.info.tile.chunk() == chunk)
    }

    pub fn here(&self) -> impl Iterator<Item = &OwnedBuilding<'a>> + Clone {
        self.within(self.site)
    }

    /// Sums over every floor of every producer on the site, finished or not.
    pub fn sum_here(&self, of: impl Fn(Producer) -> f32) -> f32 {
        self.here().filter_map(|it| Some(of(it.producer()?) * f32::from(it.info.planned))).sum()
    }

    /// Sums over every finished floor of every supplied producer off the site.
    pub fn sum_elsewhere(&self, of: impl Fn(Producer) -> f32) -> f32 {
        let is_fed =
            |it: &&OwnedBuilding| it.info.tile.chunk() != self.site && !matches!(it.info.status, Status::Lacks(_));
        self.all.iter().filter(is_fed).filter_map(|it| Some(of(it.producer()?) * f32::from(it.info.level))).sum()
    }

    /// The nearest store that the dots of a building with this reach can fly to.
    pub fn store_for(&self, tile: Tile, reach: u32) -> Option<&OwnedBuilding<'a>> {
        let stores = self.all.iter().filter(|it| it.is_store() && it.info.tile.is_within(reach, tile));
        stores.min_by_key(|it| it.info.tile.distance_squared(tile))
    }
}
