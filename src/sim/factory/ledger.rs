//! The books: what there was at the start, plus what was made, felled or refunded, is held, in flight, used or lost.

use super::Factory;
use crate::content::ResourceId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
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
    /// Opens the account again with its balance, long before a sum could pass what a save may hold.
    pub fn restart_if_large(&mut self) {
        const LARGE: u64 = 1 << 59;
        let (came, went) = (self.start + self.made + self.fallen + self.refunded, self.used + self.lost);
        if came.max(self.gathered) >= LARGE {
            *self = Account { start: came.saturating_sub(went), ..Account::default() };
        }
    }

    pub(super) fn merge(&mut self, other: Account) {
        let Account { start, made, fallen, gathered, refunded, used, lost } = self;
        let others = [other.start, other.made, other.fallen, other.gathered, other.refunded, other.used, other.lost];
        for (sum, more) in [start, made, fallen, gathered, refunded, used, lost].into_iter().zip(others) {
            *sum = sum.saturating_add(more);
        }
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

impl Factory {
    /// How much there is of each resource, wherever it is.
    fn recount(&self) -> Vec<u64> {
        let mut counted: Vec<u64> = self.hold.iter().map(|amount| u64::from(*amount)).collect();
        let ports = self.sites.iter().flatten().flat_map(|site| &site.ports);
        let held = ports.map(|port| (port.resource, self.network.stocks[port.bin].held));
        let flying = self.flights().map(|flight| (flight.resource, flight.amount));
        for (resource, amount) in self.ground.rubble.values().flatten().copied().chain(flying).chain(held) {
            counted[resource.index()] += u64::from(amount);
        }
        counted
    }

    /// Recounts all goods, and sums over resources how far that is from the books.
    pub fn ledger_error(&self) -> u64 {
        let error = |(books, counted): (&Account, u64)| {
            (books.start + books.made + books.fallen + books.refunded).abs_diff(counted + books.used + books.lost)
        };
        self.ledger.0.iter().zip(self.recount()).map(error).fold(0, u64::saturating_add)
    }
}
