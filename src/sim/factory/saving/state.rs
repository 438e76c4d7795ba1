//! The factory as it is kept in a snapshot: no rows and no indices.

use crate::content::{Goods, PrefabId, ResourceId};
use crate::math::Tick;
use crate::sim::factory::data::*;
use crate::sim::{ChunkIndex, Id, Spot, Tile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct FactoryState {
    pub(super) now: Tick,
    pub(in crate::sim) buildings: Vec<BuildingState>,
    /// Soonest first.
    pub(in crate::sim) shipments: Vec<ShipmentState>,
    pub(super) hold: Goods,
    pub(super) rubble: Vec<(Tile, Goods)>,
    pub(super) marks: Vec<CraneMark>,
    pub(super) gaps: Vec<ChunkIndex>,
    pub(super) hoops: Vec<(ChunkIndex, Spot)>,
    /// Power, and fuel.
    pub(super) pools: [(SupplyPool, Series); 2],
    pub(super) points: u64,
    pub(super) accounts: Vec<(ResourceId, Account, Series)>,
    /// The limits that the player has set, and the goods that an order is short of.
    #[serde(default)]
    pub(super) limits: Vec<(ResourceId, StockLimits)>,
    #[serde(default)]
    pub(super) ordered: Goods,
    /// Of each mast that has any.
    #[serde(default)]
    pub(super) traffic: Vec<(Tile, Traffic)>,
    #[serde(default)]
    pub(super) carried: u64,
    /// A chunk that is missing here is surveyed again.
    #[serde(default)]
    pub(in crate::sim) towers: Vec<(ChunkIndex, Vec<(Tile, u8)>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct BuildingState {
    pub(super) id: Id,
    pub(super) tile: Tile,
    /// Its recipe is always 0 here, since a pack may reorder them; `alternative` names it.
    pub(super) plan: Plan,
    pub(super) alternative: Option<String>,
    pub(super) level: u8,
    pub(super) status: Status,
    pub(super) work: WorkState,
    /// Those that differ from a new port.
    pub ports: Vec<(ResourceId, PortRole, PortState)>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::sim) struct PortState {
    pub held: u32,
    pub(super) wanted_until: Tick,
    #[serde(rename = "calls")]
    pub(super) outbound: Outbound,
    #[serde(rename = "supply")]
    pub(super) inbound: Inbound,
}

/// A tuple and not a record, since a large base has hundreds of thousands.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct ShipmentState(
    pub(super) ResourceId,
    /// The amount.
    pub u32,
    /// From and to.
    pub(super) [(i32, i16, i16); 2],
    /// When it was launched, for how long, and whether it is a haul.
    pub(super) Tick,
    pub u16,
    pub(super) bool,
    pub(super) Target,
    /// Its way, unless that is direct or a haul.
    #[serde(default)]
    pub(super) Option<Way>,
);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Target {
    Port(Id, PortRole),
    /// Whether the goods are the player's.
    Gone(bool),
}

impl FactoryState {
    pub(super) fn ticks_mut(&mut self) -> impl Iterator<Item = &mut Tick> {
        let in_buildings = self.buildings.iter_mut().flat_map(|BuildingState { work, ports, .. }| {
            let in_ports = ports.iter_mut().flat_map(|(.., PortState { outbound, wanted_until, .. })| {
                outbound
                    .backorders
                    .iter_mut()
                    .chain([&mut outbound.nearest_store])
                    .map(|(_, until)| until)
                    .chain([wanted_until])
            });
            in_ports.chain([&mut work.ruined_until])
        });
        in_buildings.chain(self.shipments.iter_mut().map(|shipment| &mut shipment.3)).chain([&mut self.now])
    }

    /// For every resource that it has had any of.
    pub fn lift_limits(&mut self) {
        self.limits = self.accounts.iter().map(|(resource, ..)| (*resource, StockLimits::default())).collect();
    }

    pub fn prefabs_mut(&mut self) -> impl Iterator<Item = &mut PrefabId> {
        self.buildings.iter_mut().map(|building| &mut building.plan.prefab)
    }

    pub fn resources_mut(&mut self) -> impl Iterator<Item = &mut ResourceId> {
        let in_buildings = self.buildings.iter_mut().flat_map(|BuildingState { plan, status, work, ports, .. }| {
            let statuses = work.bottleneck.iter_mut().chain([status]).filter_map(Status::resource_mut);
            ports.iter_mut().map(|(resource, ..)| resource).chain(statuses).chain(plan.settings.resources_mut())
        });
        let loose =
            self.rubble.iter_mut().flat_map(|(_, heaps)| heaps).chain(&mut self.hold).map(|(resource, _)| resource);
        let flying = self.shipments.iter_mut().map(|shipment| &mut shipment.0);
        let limited = self
            .limits
            .iter_mut()
            .map(|(resource, _)| resource)
            .chain(self.ordered.iter_mut().map(|(resource, _)| resource));
        let accounts = self.accounts.iter_mut().map(|(resource, ..)| resource);
        in_buildings.chain(loose).chain(flying).chain(accounts).chain(limited)
    }
}
