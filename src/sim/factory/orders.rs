//! Goods that the campaign uses up: beacons' orders, and the cost of upgrades.

use super::design::goods;
use super::{Factory, Role};
use crate::content::{Goods, ResourceId};
use crate::sim::{Id, Rules, Spot, Tile};

impl Factory {
    /// What a building has in hand of one input.
    pub(in crate::sim) fn input_held(&self, id: Id, resource: ResourceId) -> u32 {
        let port = self.site(id).and_then(|site| site.port(resource, Role::Input));
        port.map_or(0, |port| self.network.stocks[port.bin].held)
    }

    /// The first of some goods that a building has too little of.
    pub(in crate::sim) fn lacks(&self, id: Id, mut due: impl Iterator<Item = (ResourceId, u32)>) -> Option<ResourceId> {
        due.find(|(resource, amount)| self.input_held(id, *resource) < *amount).map(|(resource, _)| resource)
    }

    /// Uses up all of these from a building's inputs; or none, and says what it lacks.
    pub(in crate::sim) fn use_order(
        &mut self,
        id: Id,
        due: impl Iterator<Item = (ResourceId, u32)> + Clone,
    ) -> Result<(), ResourceId> {
        self.lacks(id, due.clone()).map_or(Ok(()), Err)?;
        for (resource, amount) in due {
            let Some(bin) = self.site(id).and_then(|site| Some(site.port(resource, Role::Input)?.bin)) else {
                continue;
            };
            self.network.stocks[bin].held -= amount;
            self.ledger.of(resource).used += u64::from(amount);
        }
        Ok(())
    }

    /// Sends goods that were used up back to a store. It is never more than was used, whatever a pack has changed since.
    pub(in crate::sim) fn refund(&mut self, rules: Rules, from: Spot, resource: ResourceId, amount: u64) {
        let account = self.ledger.of(resource);
        let amount = goods(amount.min(account.used.saturating_sub(account.refunded)));
        account.refunded += u64::from(amount);
        self.give_back(&rules.tuning.logistics, from, resource, amount);
    }

    /// Uses up as much of these as the stores that are linked to a tile hold, nearest first.
    pub(in crate::sim) fn spend(&mut self, from: Tile, cost: &Goods) {
        for (resource, mut left) in cost.iter().copied() {
            let mut stores: Vec<_> = self.network.stores_linked(resource, from).collect();
            stores.sort_by_key(|(tile, _)| tile.distance_squared(from));
            for (_, bin) in stores {
                let taken = left.min(self.network.stocks[bin].held);
                self.network.stocks[bin].held -= taken;
                self.ledger.of(resource).used += u64::from(taken);
                left -= taken;
            }
        }
    }
}
