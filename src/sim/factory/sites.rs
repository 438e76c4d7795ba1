//! Founding and removing buildings.

use super::{BuildingInfo, Factory, POLL_TICKS, Slot, Status, Timers, wheel};
use crate::content::{Building, Catalog, Goods, LogisticsTuning, Owner, PrefabId, ResourceId};
use crate::sim::{Id, Tile};

impl BuildingInfo {
    /// The height of one added floor.
    pub fn floor_height(catalog: &Catalog, design: &Building) -> f32 {
        design.floor.and_then(|floor| catalog[floor].collider.as_ref()).map_or(0.0, |collider| collider.size.y)
    }
}

impl Factory {
    /// Adds a building, finished or as a ghost. False if the tile is taken.
    pub(in crate::sim) fn found(
        &mut self,
        catalog: &Catalog,
        id: Id,
        prefab: PrefabId,
        tile: Tile,
        level: u8,
        finished: bool,
    ) -> bool {
        let Some(design) = catalog[prefab].building.as_ref().filter(|_| !self.by_tile.contains_key(&tile)) else {
            return false;
        };
        let height = catalog[prefab].bounds.max.y + BuildingInfo::floor_height(catalog, design) * f32::from(level - 1);
        let status = if finished { Status::Standing } else { Status::Ghost };
        // Buildings founded together take their turns on different ticks.
        let timers = Timers { wakes: self.now + 1 + (id.0 % u64::from(POLL_TICKS * 4)) as u32, ..Timers::default() };
        self.insert(catalog, BuildingInfo { id, prefab, tile, level, top: tile.spot(height), status }, timers);
        self.move_rubble_aside(tile);
        true
    }

    pub(super) fn insert(&mut self, catalog: &Catalog, building: BuildingInfo, timers: Timers) -> Slot {
        let now = self.now;
        let slot = self.vacated.pop_front_if(|(clear, _)| *clear <= now).map_or(self.buildings.len(), |(_, slot)| slot);
        if slot == self.buildings.len() {
            self.buildings.push(None);
            self.timers.push(timers);
            self.routes.push(Default::default());
            self.held.resize((slot + 1) * self.resources, 0);
            self.incoming.resize((slot + 1) * self.resources, Default::default());
        }
        (self.buildings[slot], self.timers[slot]) = (Some(building), timers);
        self.wakes.push(timers.wakes, slot as u32);
        self.by_id.insert(building.id, slot);
        self.by_tile.insert(building.tile, slot);
        if let Some(design) = &catalog[building.prefab].building {
            if design.stores.is_some() || design.beacon.is_some() {
                self.landmarks.insert(building.id, slot);
            }
            if design.owner == Owner::Player {
                self.counts[0] += 1;
                self.counts[1] += u32::from(building.status == Status::Working);
            }
        }
        self.layout += 1;
        slot
    }

    /// Removes a building, and returns it with what it held. The caller must put those goods somewhere.
    fn remove(&mut self, catalog: &Catalog, id: Id) -> Option<(BuildingInfo, Goods)> {
        let slot = self.by_id.remove(&id)?;
        let building = self.buildings[slot].take()?;
        self.by_tile.remove(&building.tile);
        self.landmarks.remove(&id);
        self.vacated.push_back((self.now + wheel::HORIZON, slot));
        self.layout += 1;
        if catalog[building.prefab].building.as_ref().is_some_and(|design| design.owner == Owner::Player) {
            self.counts[0] -= 1;
            self.counts[1] -= u32::from(building.status == Status::Working);
        }
        let row = slot * self.resources..(slot + 1) * self.resources;
        self.incoming[row.clone()].fill(Default::default());
        let goods = ResourceId::all(catalog).zip(self.held[row].iter_mut().map(std::mem::take));
        Some((building, goods.filter(|(_, amount)| *amount > 0).collect()))
    }

    /// Removes a building, and loses what it held.
    pub(in crate::sim) fn destroy(&mut self, catalog: &Catalog, id: Id) {
        for (resource, amount) in self.remove(catalog, id).map(|(_, goods)| goods).unwrap_or_default() {
            self.ledger.of(resource).lost += u64::from(amount);
        }
    }

    /// Removes a building, and sends its cost and its contents to the nearest store; with no store, they lie as rubble.
    pub(in crate::sim) fn demolish(&mut self, catalog: &Catalog, tuning: &LogisticsTuning, id: Id) {
        const REFUND_DOTS: u32 = 24;
        let Some((building, mut goods)) = self.remove(catalog, id) else { return };
        let design = catalog[building.prefab].building.as_ref();
        for (resource, amount) in design.filter(|_| building.status != Status::Ghost).map_or(&[][..], |it| &it.cost) {
            self.ledger.of(*resource).made += u64::from(*amount);
            goods.push((*resource, *amount));
        }
        let store = self.nearest_store(catalog, building.tile);
        for (resource, mut left) in goods {
            let Some(store) = store else {
                self.heap_up(building.tile, resource, left);
                continue;
            };
            let load = left.div_ceil(REFUND_DOTS);
            while left > 0 {
                self.launch(catalog, tuning, building.top, store, resource, load.min(left));
                left -= load.min(left);
            }
        }
    }

    pub(super) fn nearest_store(&self, catalog: &Catalog, tile: Tile) -> Option<Slot> {
        let nearest = self.stores(catalog).map(|(store, _)| (store.tile.distance_squared(tile), store.id)).min()?;
        self.by_id.get(&nearest.1).copied()
    }

    /// Puts a scenario's starting goods in the first store, or in the hold if there is none.
    pub(in crate::sim) fn endow(&mut self, catalog: &Catalog, goods: &Goods) {
        let store = self.stores(catalog).next().and_then(|(store, _)| self.by_id.get(&store.id).copied());
        for (resource, amount) in goods.iter().copied() {
            self.ledger.of(resource).start += u64::from(amount);
            match store.map(|slot| self.bin(slot, resource)) {
                Some(bin) => self.held[bin] += amount,
                None => self.hold[resource.index()] += amount,
            }
        }
    }
}
