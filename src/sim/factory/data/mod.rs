//! The factory's state: a table of buildings, a table of their ports, and the shipments between those.

mod buildings;
mod column;
mod ground;
mod heights;
mod history;
mod hold;
mod index;
mod lanes;
mod ledger;
mod limits;
mod network;
mod plan;
mod pools;
mod ports;
mod shipments;
mod units;
mod wheel;

use crate::content::ResourceId;
use crate::math::Tick;
use crate::sim::{ChunkIndex, ChunkSet, Id, Rules, Spot, Tile};
pub use {
    buildings::*, column::*, ground::*, heights::*, history::*, hold::*, index::*, lanes::*, ledger::*, limits::*,
};
pub use {network::*, plan::*, pools::*, ports::*, shipments::*, units::*, wheel::*};

#[derive(Default)]
pub struct Factory {
    pub(super) now: Tick,
    pub(super) buildings: Buildings,
    pub(super) index: BuildingIndex,
    pub(super) network: Network,
    pub(super) shipments: Shipments,
    pub(super) ground: Ground,
    /// Indexed by `POWER` and `FUEL`.
    pub(super) pools: [SupplyPool; 2],
    /// What recipes have scored.
    pub(super) points: u64,
    pub(super) ledger: Ledger,
    pub(super) history: ProductionHistory,
    pub(super) changes: SceneChanges,
    /// Where buildings may have become active or inactive in the last step.
    pub(super) switched: Vec<Tile>,
}

/// What the factory has done that the scene does not show yet.
#[derive(Default)]
pub struct SceneChanges {
    /// Buildings that gained a floor.
    pub raised: Vec<Id>,
    /// Reclaimers that refunded themselves.
    pub spent: Vec<Id>,
    /// The top of a crane, and the tower that it took one cube from.
    pub lifted: Vec<(Spot, CraneMark)>,
    /// Tiles whose heap looks different.
    pub heaps: Vec<Tile>,
}

impl Factory {
    pub fn new(Rules { catalog, scenario, .. }: Rules) -> Factory {
        let mut factory = Factory::default();
        factory.network.limits = StockRule::for_scenario(catalog, scenario);
        factory.network.ports.in_stores.resize(catalog.resources.len(), 0);
        factory.ledger.0.resize(catalog.resources.len(), Default::default());
        factory.history.goods.resize(catalog.resources.len(), Default::default());
        factory
    }

    pub(super) fn row(&self, id: Id) -> Option<BuildingRow> {
        self.index.by_id.get(&id).copied()
    }

    pub(super) fn row_on(&self, tile: Tile) -> Option<BuildingRow> {
        self.index.row_on(tile)
    }

    pub(super) fn port(&self, row: BuildingRow, resource: ResourceId, role: PortRole) -> Option<PortRow> {
        let specs = &self.network.ports.spec;
        self.buildings.ports(row).find(|port| (specs[*port].resource, specs[*port].role) == (resource, role))
    }

    /// Forgets what the last step launched, delivered and switched.
    pub(in crate::sim) fn clear_events(&mut self) {
        self.shipments.launched.clear();
        self.shipments.dots_delivered = 0;
        self.switched.clear();
    }

    /// What has changed since the last call, if anything.
    pub(in crate::sim) fn take_changes(&mut self) -> Option<SceneChanges> {
        let (changes, heaps) = (&mut self.changes, &mut self.ground.changed);
        let any = changes.raised.len() + changes.spent.len() + changes.lifted.len() + heaps.len() > 0;
        any.then(|| SceneChanges { heaps: std::mem::take(heaps), ..std::mem::take(changes) })
    }

    pub(in crate::sim) fn set_gap(&mut self, chunk: ChunkIndex, gap: bool) {
        self.network.set_gap(chunk, gap);
    }

    /// It is not a span, lit or dark.
    pub(in crate::sim) fn has_floor(&self, chunk: ChunkIndex) -> bool {
        !self.network.gaps.contains(&chunk) && !self.network.hoops.contains_key(&chunk)
    }

    /// Lets goods cross a span, by way of its hoop.
    pub(in crate::sim) fn link(&mut self, chunk: ChunkIndex, hoop: Spot) {
        self.network.set_gap(chunk, false);
        self.network.hoops.insert(chunk, hoop);
    }

    /// Of the chunks whose towers have `changed`, those that matter to it; and those that it knows nothing of yet.
    pub(in crate::sim) fn chunks_to_survey(&self, mut changed: ChunkSet) -> ChunkSet {
        changed.retain(|chunk| self.network.heights.towers.contains_key(chunk));
        changed.extend(&self.network.heights.unsurveyed);
        changed
    }

    pub(in crate::sim) fn set_towers(&mut self, chunk: ChunkIndex, towers: TowerHeights) {
        self.network.heights.set_towers(chunk, towers);
    }

    pub(in crate::sim) fn set_limits(&mut self, resource: ResourceId, limits: StockLimits) {
        if let Some(rule) = self.network.limits.get_mut(resource.index()) {
            rule.chosen = Some(limits).filter(|limits| *limits != rule.default);
        }
    }

    /// Says how much of each good stores may take for a beacon's order, until the next call.
    pub(in crate::sim) fn set_ordered(&mut self, goods: impl Iterator<Item = (ResourceId, u32)>) {
        self.network.limits.iter_mut().for_each(|rule| rule.for_order = 0);
        goods.for_each(|(resource, amount)| {
            self.network.limits[resource.index()].for_order = clamp_goods(amount.into())
        });
    }

    pub(in crate::sim) fn set_mark(&mut self, mark: CraneMark, marked: bool) {
        _ = if marked { self.ground.marks.insert(mark) } else { self.ground.marks.remove(&mark) };
    }
}
