//! Goods in the air. They leave the source at launch, and reach the target on the arrival tick.

use super::Factory;
use super::network::{BinId, Network};
use super::routes::Route;
use super::site::Role;
use crate::content::{LogisticsTuning, ResourceId};
use crate::math::{Tick, Ticks};
use crate::sim::Spot;

/// Beyond this many goods at once, each dot carries several.
const MOST_DOTS: u32 = 48;

/// A store takes returned goods beyond its room, up to this many.
const MOST_RETURNED: u32 = 1 << 31;

/// The visible side of a shipment: the dots that leave one place for another on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub from: Spot,
    pub to: Spot,
    pub launched: Tick,
    pub amount: u32,
    pub ticks: u16,
    pub resource: ResourceId,
    /// It is one large load, on a long way.
    pub haul: bool,
}

impl Flight {
    pub fn dots(&self) -> u32 {
        if self.haul { 1 } else { self.amount.min(MOST_DOTS) }
    }

    pub fn lands(&self) -> Tick {
        self.launched + Ticks::from(self.ticks)
    }
}

#[derive(Clone, Copy)]
pub struct Shipment {
    pub flight: Flight,
    pub target: BinId,
}

impl Network {
    /// Puts goods in the air. The caller has already taken them from wherever they were.
    #[expect(clippy::too_many_arguments, reason = "they are the fields of a flight")]
    pub fn launch(
        &mut self,
        now: Tick,
        from: Spot,
        target: BinId,
        resource: ResourceId,
        amount: u32,
        ticks: u16,
        haul: bool,
    ) {
        let flight = Flight { from, to: self.bins[target].top, launched: now, amount, ticks, resource, haul };
        self.news.launched.push(flight);
        self.put_in_air(Shipment { flight, target });
    }

    /// As `launch`, from a place that has no route.
    pub fn send(
        &mut self,
        now: Tick,
        tuning: &LogisticsTuning,
        from: Spot,
        target: BinId,
        resource: ResourceId,
        amount: u32,
    ) {
        if amount > 0 {
            let ends = [from.tile(), self.bins[target].top.tile()];
            let haul = self.bins[target].is_store && !ends[0].is_within(self.bins[target].reach, ends[1]);
            self.launch(now, from, target, resource, amount, Route::new(tuning, target, ends, haul).ticks, haul);
        }
    }

    pub fn put_in_air(&mut self, shipment: Shipment) {
        self.stocks[shipment.target].incoming += shipment.flight.amount;
        self.dots += shipment.flight.dots() as usize;
        self.shipments.push(shipment.flight.lands(), shipment);
    }
}

impl Factory {
    pub(super) fn land_shipments(&mut self, tuning: &LogisticsTuning) {
        let landing = self.network.shipments.take(self.now);
        for Shipment { flight, target } in landing.iter().copied() {
            self.network.dots -= flight.dots() as usize;
            let stock = &mut self.network.stocks[target];
            stock.incoming -= flight.amount;
            if !stock.closed {
                stock.held += flight.amount;
                self.network.list_if_stocked(flight.resource, target);
                self.network.news.delivered += flight.dots();
                continue;
            }
            let is_players = self.network.bins[target].is_players;
            self.network.free_if_done(target);
            if is_players {
                self.give_back(tuning, flight.to, flight.resource, flight.amount);
            } else {
                self.ledger.of(flight.resource).lost += u64::from(flight.amount);
            }
        }
        self.network.shipments.give_back(landing);
    }

    /// Sends the player's goods to the nearest linked store. With none, or a full one, they lie as rubble.
    pub(super) fn give_back(&mut self, tuning: &LogisticsTuning, from: Spot, resource: ResourceId, amount: u32) {
        if amount == 0 {
            return;
        }
        let has_room = |store: BinId| self.network.stocks[store].expected().saturating_add(amount) <= MOST_RETURNED;
        match self.network.nearest_store(resource, from.tile()).filter(|(_, store)| has_room(*store)) {
            Some((_, store)) => self.network.send(self.now, tuning, from, store, resource, amount),
            None => self.heap_up(from.tile(), resource, amount),
        }
    }

    /// Sends one dot a tick from the hold to a store close by that has room for it.
    pub(super) fn unload_hold(&mut self, tuning: &LogisticsTuning, from: Spot) {
        let here = from.tile();
        let loads = (0..).map(ResourceId).zip(&self.hold).filter(|(_, amount)| **amount > 0);
        let found = loads.into_iter().find_map(|(resource, _)| {
            let stores = self
                .network
                .stores
                .range(super::network::keys(resource, self.network.linked_within(here, tuning.unload_reach)));
            let mut near = stores.filter(|((_, tile), _)| tile.is_within(tuning.unload_reach, here));
            near.find_map(|((_, tile), id)| {
                let room = self.site_on(*tile)?.port(resource, Role::Store)?.quota.keeps;
                (self.network.bins[*id].is_players && self.network.stocks[*id].expected() < room)
                    .then_some((resource, *id))
            })
        });
        if let Some((resource, store)) = found {
            self.hold[resource.index()] -= 1;
            self.network.send(self.now, tuning, from, store, resource, 1);
        }
    }

    pub(in crate::sim) fn lose_hold(&mut self) {
        for (account, amount) in self.ledger.0.iter_mut().zip(&mut self.hold) {
            account.lost += u64::from(std::mem::take(amount));
        }
    }
}
