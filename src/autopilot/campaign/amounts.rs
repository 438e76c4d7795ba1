//! A quantity of every resource.

use crate::autopilot::prelude::*;

#[derive(Clone)]
pub struct Amounts(Vec<f32>);

impl Amounts {
    pub fn none(sim: &Sim) -> Amounts {
        Amounts(vec![0.0; sim.catalog().resources.len()])
    }

    pub fn add(&mut self, goods: &Goods, times: f32) {
        goods.iter().for_each(|(resource, amount)| self[*resource] += *amount as f32 * times);
    }
}

impl std::ops::Index<ResourceId> for Amounts {
    type Output = f32;
    fn index(&self, resource: ResourceId) -> &f32 {
        &self.0[resource.index()]
    }
}

impl std::ops::IndexMut<ResourceId> for Amounts {
    fn index_mut(&mut self, resource: ResourceId) -> &mut f32 {
        &mut self.0[resource.index()]
    }
}
