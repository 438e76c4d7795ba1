//! The player's buildings, relative to the site: the chunk of the next beacon.

use super::{amounts::Amounts, recipes::Producer};
use crate::autopilot::prelude::*;

pub struct OwnedBuilding<'a> {
    pub info: BuildingInfo,
    pub design: &'a Building,
}

impl OwnedBuilding<'_> {
    pub fn runs(&self, sim: &Sim, producer: &Producer) -> bool {
        self.info.prefab == producer.prefab
            && sim.factory().plan_on(self.info.tile).is_some_and(|it| producer.runs(&it))
    }

    /// A dark beacon is not a store.
    pub fn is_store(&self) -> bool {
        self.design.stores.is_some() && (self.design.beacon.is_none() || self.info.level > 0)
    }

    pub fn is_unfinished(&self) -> bool {
        self.info.level < self.info.planned && self.design.beacon.is_none()
    }

    /// Its plan with one more floor, if it can have one.
    pub fn raised(&self, sim: &Sim) -> Option<Plan> {
        let plan = sim.factory().plan_on(self.info.tile).filter(|it| it.level < sim.top_level(it.prefab))?;
        Some(Plan { level: plan.level + 1, ..plan })
    }
}

pub struct OwnedBuildings<'a> {
    pub site: ChunkIndex,
    /// By tile.
    pub all: Vec<OwnedBuilding<'a>>,
    /// What its ghosts and unfinished floors still cost.
    pub owed: Amounts,
}

impl<'a> OwnedBuildings<'a> {
    pub fn new(sim: &'a Sim, site: ChunkIndex) -> OwnedBuildings<'a> {
        let (factory, mut owed) = (sim.factory(), Amounts::none(sim));
        let describe = |info: BuildingInfo| {
            let prefab = Some(&sim.catalog()[info.prefab]).filter(|it| it.is_players())?;
            Some(OwnedBuilding { info, design: prefab.building.as_ref()? })
        };
        let all = Vec::from_iter(factory.buildings_near(Tile { x: 0, z: 0 }, i32::MAX as u32).filter_map(describe));
        for it in all.iter().filter(|it| it.is_unfinished()) {
            owed.add(&cost_of_floors(&sim.tuning().factory, it.design, it.info.level, it.info.planned), 1.0);
            let ports = factory.inspect(sim.tuning(), it.info.tile).into_iter().flat_map(|it| it.ports);
            ports
                .filter(|it| it.role == PortRole::Cost)
                .for_each(|it| owed[it.resource] -= (it.held + it.incoming) as f32);
        }
        OwnedBuildings { site, all, owed }
    }

    pub fn within(&self, chunk: ChunkIndex) -> std::slice::Iter<'_, OwnedBuilding<'a>> {
        let [first, end] = [chunk, chunk + 1].map(|chunk| self.all.partition_point(|it| it.info.tile.chunk() < chunk));
        self.all[first..end].iter()
    }

    pub fn here(&self) -> std::slice::Iter<'_, OwnedBuilding<'a>> {
        self.within(self.site)
    }

    /// There is a store in the same chunk that the dots of a building with this reach can fly to.
    pub fn has_store_for(&self, tile: Tile, reach: u32) -> bool {
        self.within(tile.chunk()).any(|it| it.is_store() && it.info.tile.is_within(reach, tile))
    }
}
