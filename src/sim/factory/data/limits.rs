//! The two limits that the player sets on the stock of each resource.

use crate::content::{Catalog, Objective, ResourceId, Scenario, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StockLimits {
    /// Stores gather this much ahead of any machine, and give it only to building, to guards and to an order.
    pub keep_back: u32,
    /// Stores take no more than this, so what makes it fills up and rests.
    pub make_until: Option<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct StockRule {
    pub default: StockLimits,
    /// What the player has set.
    pub chosen: Option<StockLimits>,
    /// How much stores may still take in this second, past `make_until` and their own room. It keeps the makers of
    /// an order's goods at work while the beacon draws on stock.
    pub for_order: u32,
}

impl StockRule {
    /// The scenario's limits, raised where an objective or an upgrade needs more in stock.
    pub fn for_scenario(catalog: &Catalog, scenario: &Scenario) -> Vec<StockRule> {
        let mut rules = vec![StockRule::default(); catalog.resources.len()];
        scenario.keep_back.iter().for_each(|(it, amount)| rules[it.index()].default.keep_back = *amount);
        scenario.make_until.iter().for_each(|(it, amount)| rules[it.index()].default.make_until = Some(*amount));
        let objectives = catalog.sectors.iter().flat_map(|sector| &sector.objectives).chain(&scenario.objectives);
        let stocked = |it: &Objective| -> Option<(ResourceId, u32)> {
            Some((it.resource.filter(|_| it.task == Task::Stock)?, it.count))
        };
        let costs = catalog.upgrades.iter().flat_map(|upgrade| upgrade.cost.iter().copied());
        for (resource, amount) in objectives.filter_map(stocked).chain(costs) {
            rules[resource.index()].default.make_until.iter_mut().for_each(|until| *until = amount.max(*until));
        }
        rules
    }

    pub fn limits(&self) -> StockLimits {
        self.chosen.unwrap_or(self.default)
    }

    /// How much more stores may take, given their stock.
    pub fn room(&self, stock: u64) -> u64 {
        let StockLimits { keep_back, make_until } = self.limits();
        make_until.map_or(u64::MAX, |until| u64::from(until.max(keep_back)).saturating_sub(stock))
    }
}
