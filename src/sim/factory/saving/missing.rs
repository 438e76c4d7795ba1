//! Takes the buildings, recipes and goods that no pack defines any more out of a saved factory.

use super::state::{BuildingState, FactoryState};
use crate::content::{Building, Goods, PrefabId, ResourceId};
use crate::sim::factory::data::*;
use crate::sim::{ChunkIndex, Id, Tile};
use std::collections::{BTreeMap, BTreeSet};

impl FactoryState {
    pub(in crate::sim) fn placed_prefabs(&self) -> impl Iterator<Item = (Tile, PrefabId)> {
        self.buildings.iter().map(|building| (building.tile, building.plan.prefab))
    }

    /// Lit or dark.
    pub(in crate::sim) fn is_span(&self, chunk: ChunkIndex) -> bool {
        self.gaps.contains(&chunk) || self.hoops.iter().any(|(lit, _)| *lit == chunk)
    }

    /// Returns those that were removed. What they held is left as rubble, so the ledger still balances.
    pub(in crate::sim) fn remove_buildings(
        &mut self,
        is_missing: impl Fn(Id, PrefabId) -> bool,
    ) -> Vec<(Id, Tile, PrefabId)> {
        let removed: Vec<_> =
            self.buildings.extract_if(.., |building| is_missing(building.id, building.plan.prefab)).collect();
        let mut rubble: BTreeMap<Tile, Goods> = self.rubble.drain(..).collect();
        for BuildingState { tile, ports, .. } in &removed {
            for (resource, _, port) in ports.iter().filter(|(.., port)| port.held > 0) {
                let heaps = rubble.entry(*tile).or_default();
                match heaps.iter_mut().find(|(other, _)| other == resource) {
                    Some((_, amount)) => *amount = amount.saturating_add(port.held),
                    None => heaps.push((*resource, port.held)),
                }
            }
        }
        self.rubble.extend(rubble);
        removed.iter().map(|building| (building.id, building.tile, building.plan.prefab)).collect()
    }

    /// Puts buildings whose alternative recipe is missing back on their own. Returns the recipe of each.
    pub(in crate::sim) fn reset_recipes<'a>(&mut self, def: impl Fn(PrefabId) -> Option<&'a Building>) -> Vec<String> {
        let reset = |BuildingState { plan, alternative, work, .. }: &mut BuildingState| {
            let def = def(plan.prefab)?;
            let missing = alternative.take_if(|id| BuildingSettings::find_alternative(def, id).is_none())?;
            work.progress = 0;
            Some(missing)
        };
        self.buildings.iter_mut().filter_map(reset).collect()
    }

    /// With their accounts, and every setting that names them. Returns how much there was of each.
    pub(in crate::sim) fn remove_goods(
        &mut self,
        is_missing: impl Fn(ResourceId) -> bool,
    ) -> BTreeMap<ResourceId, u64> {
        let mut amounts = BTreeMap::<ResourceId, u64>::new();
        let mut keep = |resource: ResourceId, amount: u32| {
            if is_missing(resource) && amount > 0 {
                *amounts.entry(resource).or_default() += u64::from(amount);
            }
            !is_missing(resource)
        };
        let names_missing = |status: &mut Status| status.resource_mut().is_some_and(|resource| is_missing(*resource));
        for BuildingState { plan, status, work, ports, .. } in &mut self.buildings {
            ports.retain(|(resource, _, port)| keep(*resource, port.held));
            plan.settings.retain_resources(|resource| !is_missing(resource));
            work.bottleneck.take_if(|status| names_missing(status));
            if names_missing(status) {
                *status = Status::Standing;
            }
        }
        self.shipments.retain(|shipment| keep(shipment.0, shipment.1));
        for goods in self.rubble.iter_mut().map(|(_, heaps)| heaps).chain([&mut self.hold]) {
            goods.retain(|(resource, amount)| keep(*resource, *amount));
        }
        self.rubble.retain(|(_, heaps)| !heaps.is_empty());
        self.limits.retain(|(resource, _)| !is_missing(*resource));
        self.ordered.retain(|(resource, _)| !is_missing(*resource));
        self.accounts.retain(|(resource, ..)| !is_missing(*resource));
        amounts
    }

    pub(in crate::sim) fn remove_marks(&mut self, towers: &BTreeSet<Id>) {
        self.marks.retain(|(_, tower)| !towers.contains(tower));
    }
}
