//! The ledger: what there was at the start, plus what was made, felled or refunded, is held, in flight, used or lost.

use crate::content::ResourceId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// What the scenario and its triggers gave.
    pub start: u64,
    pub made: u64,
    /// Rubble that came into the world, and how much rubble has been picked up. Only the first counts in the balance.
    pub fallen: u64,
    pub gathered: u64,
    pub refunded: u64,
    pub used: u64,
    pub lost: u64,
}

impl Account {
    pub fn inflow(&self) -> u64 {
        self.start + self.made + self.fallen + self.refunded
    }

    pub fn outflow(&self) -> u64 {
        self.used + self.lost
    }

    /// Opens the account again with its balance, long before a sum could pass what a save may hold.
    pub fn restart_if_large(&mut self) {
        if self.inflow().max(self.gathered) >= 1 << 59 {
            *self = Account { start: self.inflow().saturating_sub(self.outflow()), ..Account::default() };
        }
    }

    pub fn totals_mut(&mut self) -> [&mut u64; 7] {
        let Account { start, made, fallen, gathered, refunded, used, lost } = self;
        [start, made, fallen, gathered, refunded, used, lost]
    }

    pub fn merge(&mut self, mut other: Account) {
        self.totals_mut().into_iter().zip(other.totals_mut()).for_each(|(sum, more)| *sum = sum.saturating_add(*more));
    }
}

/// An account for each resource.
#[derive(Default)]
pub struct Ledger(pub Vec<Account>);

impl Ledger {
    pub fn of(&mut self, resource: ResourceId) -> &mut Account {
        &mut self.0[resource.index()]
    }
}
