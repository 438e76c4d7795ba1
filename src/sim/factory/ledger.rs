//! The books: what there was at the start, plus what was made, is held, in flight, used or lost.

use super::Factory;
use crate::content::ResourceId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub start: u64,
    pub made: u64,
    pub used: u64,
    pub lost: u64,
}

/// An account for each resource.
#[derive(Default)]
pub struct Ledger(pub Vec<Account>);

impl Ledger {
    pub fn new(resources: usize) -> Ledger {
        Ledger(vec![Account::default(); resources])
    }

    pub fn of(&mut self, resource: ResourceId) -> &mut Account {
        &mut self.0[resource.index()]
    }
}

impl Factory {
    /// Recounts all goods, and sums over resources how far that is from the books.
    pub fn ledger_error(&self) -> u64 {
        let mut counted: Vec<u64> = self.hold.iter().map(|amount| u64::from(*amount)).collect();
        for (bin, amount) in self.held.iter().enumerate() {
            counted[bin % self.resources] += u64::from(*amount);
        }
        let flying = self.shipments.iter_from(self.now).map(|shipment| (shipment.flight.resource, shipment.amount));
        for (resource, amount) in self.rubble.values().flatten().copied().chain(flying) {
            counted[resource.index()] += u64::from(amount);
        }
        let error =
            |(books, counted): (&Account, u64)| (books.start + books.made).abs_diff(counted + books.used + books.lost);
        self.ledger.0.iter().zip(counted).map(error).sum()
    }
}
