//! Masts as the tools see them, built or only planned, and the links between them.

use super::plans::{anchor_of, is_mast, relay_of};
use crate::sim::{LinkFault, Plan, Sim, Spot, Tile};

#[derive(Clone)]
pub struct Mast {
    /// Its anchor.
    pub tile: Tile,
    pub plan: Plan,
}

/// A link that carries nothing yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlannedLink {
    /// The tops of its masts.
    pub ends: [Spot; 2],
    pub fault: Option<LinkFault>,
    /// The height of what blocks it, in metres.
    pub obstacle: Option<u8>,
    /// The longest link that its first mast can have, in tiles.
    pub most_tiles: u32,
}

impl Mast {
    /// The player's mast that covers a tile.
    pub fn on(sim: &Sim, tile: Tile) -> Option<Mast> {
        Mast::new(sim, anchor_of(sim, tile)?, sim.factory().plan_on(tile)?)
    }

    /// `None` if the plan is not a mast's.
    pub fn new(sim: &Sim, tile: Tile, plan: Plan) -> Option<Mast> {
        is_mast(sim, plan.prefab).then_some(Mast { tile, plan })
    }

    /// The player's masts whose x is within `tiles` of `centre`.
    pub fn near(sim: &Sim, centre: Tile, tiles: u32) -> impl Iterator<Item = Mast> {
        let masts = sim.factory().buildings_near(centre, tiles).filter(|it| is_mast(sim, it.prefab));
        masts.filter_map(|it| Mast::on(sim, it.tile))
    }

    /// The mast that it links to, whether or not the link works.
    pub fn next(&self, sim: &Sim) -> Option<Mast> {
        let target = self.plan.settings.link.filter(|target| *target != self.tile)?;
        Mast::on(sim, target).filter(|next| next.tile == target)
    }

    fn most_tiles(&self, sim: &Sim) -> u32 {
        relay_of(sim, self.plan.prefab).map_or(0, |relay| relay.link)
    }

    pub fn reaches(&self, sim: &Sim, tile: Tile) -> bool {
        tile != self.tile && sim.factory().can_link([self.tile, tile], self.most_tiles(sim)).is_ok()
    }

    pub fn link_to(&self, sim: &Sim, other: &Mast) -> PlannedLink {
        let (ends, most_tiles) = ([self, other].map(|it| it.plan.top(sim.catalog(), it.tile)), self.most_tiles(sim));
        let fault = sim.factory().can_link([self.tile, other.tile], most_tiles).err();
        let obstacle = fault.map_or_else(|| sim.factory().obstacle_between(&sim.tuning().logistics, ends), |_| None);
        PlannedLink { ends, fault, obstacle, most_tiles }
    }

    /// The edit that gives it another link.
    pub fn linked(mut self, target: Option<Tile>) -> (Tile, Option<Plan>) {
        self.plan.settings.link = target;
        (self.tile, Some(self.plan))
    }
}
