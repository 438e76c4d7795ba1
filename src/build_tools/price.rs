//! What some edits would cost, and give back.

use crate::content::{Goods, PrefabId, ResourceId};
use crate::sim::{BuildingInfo, Sim, cost_of_floors};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Price {
    cost: BTreeMap<ResourceId, u32>,
    refund: BTreeMap<ResourceId, u32>,
}

impl Price {
    pub fn add_new(&mut self, sim: &Sim, prefab: PrefabId, level: u8) {
        add(&mut self.cost, floors(sim, prefab, 0, level));
    }

    /// A `level` of 0 demolishes.
    pub fn add_change(&mut self, sim: &Sim, building: &BuildingInfo, level: u8) {
        add(&mut self.cost, floors(sim, building.prefab, building.planned, level));
        let mut refund = floors(sim, building.prefab, level, building.level);
        for (damaged, withheld) in if level == 0 { sim.cost_of_damage(building) } else { Vec::new() } {
            refund.iter_mut().filter(|it| it.0 == damaged).for_each(|it| it.1 = it.1.saturating_sub(withheld));
        }
        add(&mut self.refund, refund);
    }

    /// The cost, and the refund.
    pub fn totals(self) -> [Goods; 2] {
        [self.cost, self.refund].map(Vec::from_iter)
    }
}

fn floors(sim: &Sim, prefab: PrefabId, from: u8, to: u8) -> Goods {
    let design = sim.catalog()[prefab].building.as_ref().filter(|_| !sim.scenario().free_building);
    design.map(|design| cost_of_floors(&sim.tuning().factory, design, from, to)).unwrap_or_default()
}

fn add(sums: &mut BTreeMap<ResourceId, u32>, goods: Goods) {
    for (resource, amount) in goods {
        let sum = sums.entry(resource).or_default();
        *sum = sum.saturating_add(amount);
    }
}
