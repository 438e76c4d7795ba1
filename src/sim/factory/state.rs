//! The factory as it is kept in a snapshot: no slots and no caches.

use super::ledger::Account;
use super::{BuildingInfo, Factory, Flight, Shipment, Slot, Status, Timers};
use crate::content::{Goods, PrefabId, ResourceId};
use crate::math::Tick;
use crate::sim::{ChunkIndex, Id, Rules, Tile, Unfit};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct FactoryState {
    now: Tick,
    pub(in crate::sim) buildings: Vec<BuildingState>,
    /// Soonest first.
    pub(in crate::sim) shipments: Vec<ShipmentState>,
    hold: Goods,
    rubble: Vec<(Tile, Goods)>,
    gaps: Vec<ChunkIndex>,
    accounts: Vec<(ResourceId, Account)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct BuildingState {
    info: BuildingInfo,
    timers: Timers,
    pub held: Goods,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct ShipmentState {
    pub flight: Flight,
    pub amount: u32,
    target: Option<Id>,
    salvaged: bool,
}

fn goods_of(row: &[u32]) -> Goods {
    (0..).map(ResourceId).zip(row.iter().copied()).filter(|(_, amount)| *amount > 0).collect()
}

impl Factory {
    pub(in crate::sim) fn state(&self) -> FactoryState {
        let building = |slot: &Slot| {
            let held = goods_of(&self.held[slot * self.resources..][..self.resources]);
            Some(BuildingState { info: self.buildings[*slot]?, timers: self.timers[*slot], held })
        };
        let shipment = |&Shipment { flight, amount, target, salvaged }| {
            let target = target.and_then(|slot| Some(self.buildings[slot as Slot]?.id));
            ShipmentState { flight, amount, target, salvaged }
        };
        let accounts = (0..).map(ResourceId).zip(self.ledger.0.iter().copied());
        FactoryState {
            now: self.now,
            buildings: self.by_id.values().filter_map(building).collect(),
            shipments: self.shipments.iter_from(self.now).map(shipment).collect(),
            hold: goods_of(&self.hold),
            rubble: self.rubble.iter().map(|(tile, heaps)| (*tile, heaps.clone())).collect(),
            gaps: self.gaps.iter().copied().collect(),
            accounts: accounts.filter(|(_, account)| *account != Account::default()).collect(),
        }
    }

    pub(in crate::sim) fn restore(rules: Rules, state: FactoryState) -> Result<Factory, Unfit> {
        let catalog = rules.catalog;
        let mut factory = Factory::new(catalog);
        factory.now = state.now;
        factory.rubble.extend(state.rubble);
        factory.gaps.extend(state.gaps);
        state.hold.into_iter().for_each(|(resource, amount)| factory.hold[resource.index()] = amount);
        state.accounts.into_iter().for_each(|(resource, account)| *factory.ledger.of(resource) = account);
        for BuildingState { info, timers, held } in state.buildings {
            let slot = factory.insert(catalog, info, timers);
            for (resource, amount) in held {
                let bin = factory.bin(slot, resource);
                factory.held[bin] = amount;
            }
        }
        for ShipmentState { flight, amount, target, salvaged } in state.shipments {
            let target = target.and_then(|id| factory.by_id.get(&id)).map(|slot| *slot as u32);
            factory.put_in_air(Shipment { flight, amount, target, salvaged });
        }
        Ok(factory)
    }
}

impl FactoryState {
    pub fn prefabs_mut(&mut self) -> impl Iterator<Item = &mut PrefabId> {
        self.buildings.iter_mut().map(|building| &mut building.info.prefab)
    }

    pub fn resources_mut(&mut self) -> impl Iterator<Item = &mut ResourceId> {
        let in_buildings = self.buildings.iter_mut().flat_map(|BuildingState { info, held, .. }| {
            let lacking = if let Status::Lacks(resource) = &mut info.status { Some(resource) } else { None };
            held.iter_mut().map(|(resource, _)| resource).chain(lacking)
        });
        let loose =
            self.rubble.iter_mut().flat_map(|(_, heaps)| heaps).chain(&mut self.hold).map(|(resource, _)| resource);
        let flying = self.shipments.iter_mut().map(|shipment| &mut shipment.flight.resource);
        in_buildings.chain(loose).chain(flying).chain(self.accounts.iter_mut().map(|(resource, _)| resource))
    }
}
