//! Pulling goods. They leave the source at launch, and reach the target on the arrival tick.

use super::demand::{Demand, GHOST_PULLS};
use super::routes::{Route, flight_ticks};
use super::{FINE_PER_TICK, Factory, FineTime, Flight, POLL_TICKS, Shipment, Slot, Status};
use crate::content::{Building, Catalog, LogisticsTuning, Owner, ResourceId};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::Spot;

/// How far a launcher may run ahead of its rate.
const LAUNCH_SLACK: FineTime = POLL_TICKS as FineTime * FINE_PER_TICK;

/// For this long after a building has taken from a source, stores leave that source half its buffer.
const RESERVED_TICKS: Ticks = 3 * TICKS_PER_SECOND;

impl Factory {
    /// Calls for what a building is short of. True if it is still short.
    pub(super) fn pull(
        &mut self,
        catalog: &Catalog,
        tuning: &LogisticsTuning,
        slot: Slot,
        design: &Building,
        hold_at: Option<Spot>,
    ) -> bool {
        let Some(target) = self.buildings[slot] else { return false };
        if self.routes[slot].layout != self.layout {
            self.routes[slot].list = self.find_routes(catalog, tuning, &target, design);
            self.routes[slot].layout = self.layout;
        }
        let hold_at = hold_at.filter(|at| at.tile().is_within(tuning.hold_reach, target.tile));
        let from_hold = hold_at.filter(|_| target.status == Status::Ghost && design.owner == Owner::Player);
        if from_hold.is_some_and(|from| self.supply_from_hold(catalog, tuning, from, slot, design)) {
            return true;
        }
        let is_store = target.status != Status::Ghost && design.stores.is_some();
        let (routes, mut wanting) = (std::mem::take(&mut self.routes[slot].list), false);
        for sources in routes.chunk_by(|a, b| a.resource == b.resource) {
            let bin = self.bin(slot, sources[0].resource);

            let demand = Demand::of(&target, design, sources[0].resource, sources[sources.len() - 1].ticks);
            let mut pulls = demand.pulls;
            let is_short = |factory: &Factory| demand.is_unmet(factory.held[bin], factory.incoming[bin]);
            for route in sources {
                while pulls > 0 && is_short(self) && self.send(catalog, tuning, route, slot, is_store) {
                    pulls -= 1;
                }
                if pulls == 0 || !is_short(self) {
                    break;
                }
            }
            wanting |= is_short(self);
        }
        self.routes[slot].list = routes;
        wanting
    }

    /// True if the hold had something that the ghost needs.
    fn supply_from_hold(
        &mut self,
        catalog: &Catalog,
        tuning: &LogisticsTuning,
        from: Spot,
        slot: Slot,
        design: &Building,
    ) -> bool {
        let mut supplied = false;
        for (resource, cost) in design.cost.iter().copied() {
            let bin = self.bin(slot, resource);
            let short = cost.saturating_sub(self.held[bin] + self.incoming[bin].amount);
            for _ in 0..short.min(self.hold[resource.index()]).min(GHOST_PULLS) {
                self.hold[resource.index()] -= 1;
                self.launch(catalog, tuning, from, slot, resource, 1);
                supplied = true;
            }
        }
        supplied
    }

    /// Launches one dot along a route, if its source has one to spare and a free launcher.
    fn send(
        &mut self,
        catalog: &Catalog,
        tuning: &LogisticsTuning,
        route: &Route,
        target: Slot,
        to_store: bool,
    ) -> bool {
        let (slot, now) = (route.source as Slot, self.fine_now());
        let bin = self.bin(slot, route.resource);
        if self.held[bin] == 0 || self.timers[slot].launcher_free > now + LAUNCH_SLACK {
            return false;
        }
        let Some((source, design)) = self.supplier(catalog, slot) else { return false };
        let timers = &mut self.timers[slot];
        if !to_store {
            timers.wanted = Some(self.now);
        } else if timers.wanted.is_some_and(|at| self.now.since(at) < RESERVED_TICKS)
            && self.held[bin] <= design.buffer / 2
        {
            return false;
        }
        let per_second = FineTime::from(design.launches) * FineTime::from(source.level);
        timers.launcher_free =
            timers.launcher_free.max(now) + FineTime::from(TICKS_PER_SECOND) * FINE_PER_TICK / per_second;
        self.held[bin] -= 1;
        self.launch(catalog, tuning, source.top, target, route.resource, 1);
        true
    }

    /// Puts goods in the air. The caller has already taken them from wherever they were.
    pub(super) fn launch(
        &mut self,
        catalog: &Catalog,
        tuning: &LogisticsTuning,
        from: Spot,
        target: Slot,
        resource: ResourceId,
        amount: u32,
    ) {
        let to = self.buildings[target].map_or(from, |building| building.top);
        let design = self.buildings[target].and_then(|building| catalog[building.prefab].building.as_ref());
        let salvaged = design.is_some_and(|design| design.owner == Owner::Player);
        let ticks = flight_ticks(tuning, from, to);
        let salt = self.shipments.len() as u16;
        let flight = Flight { from, to, launched: self.now, ticks: ticks as u16, resource, salt };
        self.news.launched.push(flight);
        self.put_in_air(Shipment { flight, amount, target: Some(target as u32), salvaged });
    }

    pub(super) fn put_in_air(&mut self, shipment: Shipment) {
        if let Some(target) = shipment.target {
            let bin = self.bin(target as Slot, shipment.flight.resource);
            self.incoming[bin].add(shipment.amount, shipment.flight.ticks);
        }
        self.shipments.push(shipment.flight.launched + Ticks::from(shipment.flight.ticks), shipment);
    }

    pub(super) fn land_shipments(&mut self, catalog: &Catalog, tuning: &LogisticsTuning) {
        let mut landing = self.shipments.take(self.now);
        for Shipment { flight, amount, target, salvaged } in landing.drain(..) {
            let Some((slot, building)) = target.and_then(|slot| Some((slot as Slot, self.buildings[slot as Slot]?)))
            else {
                match self.nearest_store(catalog, flight.to.tile()).filter(|_| salvaged) {
                    Some(store) => self.launch(catalog, tuning, flight.to, store, flight.resource, amount),
                    None => self.ledger.of(flight.resource).lost += u64::from(amount),
                }
                continue;
            };
            let bin = self.bin(slot, flight.resource);
            self.incoming[bin].remove(amount, flight.ticks);
            self.held[bin] += amount;
            self.news.delivered += 1;
            if building.status == Status::Lacks(flight.resource) && self.timers[slot].wakes != self.now {
                self.wake(slot, 0);
            }
        }
        self.shipments.give_back(landing);
    }

    /// Sends one dot a tick from the hold to a store close by.
    pub(super) fn unload_hold(&mut self, catalog: &Catalog, tuning: &LogisticsTuning, from: Spot) {
        if self.hold_total() == 0 {
            return;
        }
        let Some(slot) = self.nearest_store(catalog, from.tile()) else { return };
        let Some((store, design)) = self.supplier(catalog, slot) else { return };
        let fits = |resource: &ResourceId| {
            let bin = self.bin(slot, *resource);
            self.hold[resource.index()] > 0 && Some(self.held[bin] + self.incoming[bin].amount) < design.stores
        };
        let near = store.tile.is_within(tuning.unload_reach, from.tile());
        if let Some(resource) = ResourceId::all(catalog).find(fits).filter(|_| near) {
            self.hold[resource.index()] -= 1;
            self.launch(catalog, tuning, from, slot, resource, 1);
        }
    }

    pub(in crate::sim) fn lose_hold(&mut self) {
        for (account, amount) in self.ledger.0.iter_mut().zip(&mut self.hold) {
            account.lost += u64::from(std::mem::take(amount));
        }
    }
}
