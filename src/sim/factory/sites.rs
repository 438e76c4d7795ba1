//! Founding, changing and removing buildings.

use super::design::{self, Rates, cost_of_floors};
use super::network::Bin;
use super::site::{NO_SLOT, Port, Role, Site, Work};
use super::{BEAT_TICKS, BuildingInfo, Factory, Plan, Settings, Slot, Status};
use crate::content::{Building, Goods, Owner, PrefabId};
use crate::sim::{Id, Rules, Spot, Tile};
use std::sync::Arc;

/// The four sides, each two places from its opposite.
const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn design_of(rules: Rules<'_>, prefab: PrefabId) -> Option<&Building> {
    rules.catalog[prefab].building.as_ref()
}

impl Factory {
    /// Adds a building, finished or as a ghost. False if the tile is taken.
    pub(in crate::sim) fn found(&mut self, rules: Rules, id: Id, plan: Plan, tile: Tile, finished: bool) -> bool {
        let level = if finished { plan.level } else { 0 };
        let founded = self.insert(rules, id, plan, tile, (level, Status::Standing), Work::default());
        if founded {
            self.move_rubble_aside(tile);
        }
        founded
    }

    pub(super) fn insert(
        &mut self,
        rules: Rules,
        id: Id,
        Plan { prefab, level: planned, settings }: Plan,
        tile: Tile,
        (level, status): (u8, Status),
        work: Work,
    ) -> bool {
        let is_free = !self.by_tile.contains_key(&tile) && !self.by_id.contains_key(&id);
        let Some(design) = design_of(rules, prefab).filter(|_| is_free) else { return false };
        let slot = self.vacant.pop().unwrap_or(self.sites.len() as Slot);
        if slot as usize == self.sites.len() {
            self.sites.push(None);
            self.working.push(false);
        }
        let is_players = design.owner == Owner::Player;
        self.sites[slot as usize] = Some(Arc::new(Site {
            info: BuildingInfo { id, prefab, tile, level, planned, top: Spot::default(), status },
            work,
            rates: Rates::default(),
            ports: Vec::new(),
            neighbours: self.meet_neighbours(prefab, tile, slot),
            settings: settings.limited(rules.catalog, design),
        }));
        let beat = &mut self.beats[(id.0 % u64::from(BEAT_TICKS)) as usize];
        beat.insert(beat.partition_point(|(other, _)| *other < id), (id, slot));
        self.by_id.insert(id, slot);
        self.by_tile.insert(tile, slot);
        self.landmarks.extend((is_players && (design.dock || design.beacon.is_some())).then_some((id, slot)));
        self.guards.extend((is_players && design.guard.is_some()).then_some((tile, slot)));
        self.ruins.extend((level == 0 && work.ruined_until.0 > 0).then_some(id));
        self.counts[0] += u32::from(is_players);
        self.refit(rules, id);
        true
    }

    /// Tells the neighbours of its kind what is on a tile now, and returns their slots.
    fn meet_neighbours(&mut self, prefab: PrefabId, tile: Tile, slot: Slot) -> [Slot; 4] {
        std::array::from_fn(|side| {
            let beside = Tile { x: tile.x + SIDES[side].0, z: tile.z + SIDES[side].1 };
            let Some(other) = self.by_tile.get(&beside).copied() else { return NO_SLOT };
            match &mut self.sites[other as usize] {
                Some(site) if site.info.prefab == prefab => Arc::make_mut(site).neighbours[(side + 2) % 4] = slot,
                _ => return NO_SLOT,
            }
            other
        })
    }

    fn note_working(&mut self, slot: Slot, is_working: bool, is_players: bool) {
        let was_working = std::mem::replace(&mut self.working[slot as usize], is_working);
        self.counts[1] = self.counts[1] + u32::from(is_working && is_players) - u32::from(was_working && is_players);
    }

    /// Brings a building's rates and ports into line with its level and settings. Returns the goods that it has no
    /// more use for, which the caller must put somewhere.
    fn refit(&mut self, rules: Rules, id: Id) -> Goods {
        let Some(slot) = self.by_id.get(&id).copied() else { return Vec::new() };
        let Some(site) = self.sites[slot as usize].as_mut().map(Arc::make_mut) else { return Vec::new() };
        let (info, Some(design)) = (site.info, design_of(rules, site.info.prefab)) else { return Vec::new() };
        let floors = BuildingInfo::floor_height(rules.catalog, design) * f32::from(info.level.saturating_sub(1));
        site.info.top = info.tile.spot(rules.catalog[info.prefab].bounds.max.y + floors);
        site.info.status = match info.status {
            _ if info.level == 0 => Status::Ghost,
            Status::Ghost => Status::Standing,
            status => status,
        };
        let before = std::mem::replace(&mut site.rates, Rates::of(rules, design, &info, &site.settings));
        for (nth, pool) in self.pools.iter_mut().enumerate() {
            pool.capacity = pool.capacity + site.rates.holds[nth] - before.holds[nth];
        }

        let (mut old, network) = (std::mem::take(&mut site.ports), &mut self.network);
        old.iter().for_each(|port| network.withdraw(port.resource, info.tile, port.role, port.bin));
        for (resource, role, quota) in design::ports(rules, design, &info, &site.settings, &site.rates) {
            let kept = old.iter().position(|port| (port.resource, port.role) == (resource, role));
            let (bin, supply) = match kept.map(|at| old.remove(at)) {
                Some(port) => (port.bin, port.supply),
                None => (network.open(), Default::default()),
            };
            let launches = if role.offers() { design.launches * u32::from(info.level) } else { 0 };
            network.bins[bin] = Bin {
                reserve: if role == Role::Store { launches } else { quota.keeps / 4 },
                launches,
                reach: design.reach,
                top: site.info.top,
                is_players: site.rates.is_players,
                is_store: role == Role::Store,
                ..network.bins[bin]
            };
            network.announce(resource, info.tile, role, bin);
            site.ports.push(Port { resource, role, bin, quota, supply, routes: Vec::new() });
        }
        let unwanted = old.iter().map(|port| (port.resource, network.close(port.bin))).collect();
        let (is_working, is_players) = (site.info.status == Status::Working, site.rates.is_players);
        self.note_working(slot, is_working, is_players);
        unwanted
    }

    /// Finishes a floor whose cost has come, or lets a reclaimer that has cleared its ground refund itself.
    pub(super) fn finish_or_retire(&mut self, rules: Rules, id: Id) {
        let Some(site) = self.site(id) else { return };
        if site.info.level == site.info.planned {
            if self.is_spent(site) {
                self.demolish(rules, id);
                self.changes.spent.push(id);
            }
        } else if self.use_goods(id, Role::Cost) {
            self.raise(rules, id);
        }
    }

    /// Adds a floor that has been paid for.
    pub(in crate::sim) fn raise(&mut self, rules: Rules, id: Id) {
        let Some(site) = self.site_mut(id) else { return };
        site.info.level += 1;
        site.work.ruined_until = Default::default();
        self.ruins.remove(&id);
        self.refit_and_refund(rules, id);
        self.changes.raised.push(id);
    }

    fn is_spent(&self, site: &Site) -> bool {
        let (tile, reach) = (site.info.tile, site.rates.reclaims.unwrap_or(0));
        let (first, last) = tile.band(reach).into_inner();
        let chunks = first.chunk()..=last.chunk();
        let by_a_span = self.network.gaps.range(chunks.clone()).count() + self.network.hoops.range(chunks).count() > 0;
        let is_empty = site.ports_for(Role::Output).all(|port| self.network.stocks[port.bin].held == 0);
        let expects_more = by_a_span || self.ground.nearest_mark(tile, reach).is_some();
        site.rates.is_players && site.work.has_worked && is_empty && !expects_more
    }

    /// Uses up one lot from each port of a role. False, and nothing is used, unless all of them have one.
    pub(in crate::sim) fn use_goods(&mut self, id: Id, role: Role) -> bool {
        let Some(Some(site)) = self.by_id.get(&id).map(|slot| &self.sites[*slot as usize]) else { return false };
        let has_all = site.ports_for(role).all(|port| self.network.stocks[port.bin].held >= port.quota.each);
        for port in site.ports_for(role).filter(|_| has_all) {
            self.network.stocks[port.bin].held -= port.quota.each;
            self.ledger.of(port.resource).used += u64::from(port.quota.each);
        }
        has_all
    }

    fn refit_and_refund(&mut self, rules: Rules, id: Id) {
        let Some(from) = self.building(id).map(|building| building.top) else { return };
        for (resource, amount) in self.refit(rules, id) {
            self.give_back(&rules.tuning.logistics, from, resource, amount);
        }
    }

    /// Changes how many floors a building is to have, and its settings. Floors that come off are refunded.
    pub(in crate::sim) fn revise(&mut self, rules: Rules, id: Id, planned: u8, settings: Settings) {
        self.revise_withholding(rules, id, planned, settings, &Vec::new());
    }

    fn revise_withholding(&mut self, rules: Rules, id: Id, planned: u8, settings: Settings, withheld: &Goods) {
        let Some(site) = self.site_mut(id) else { return };
        let (before, Some(design)) = (site.info, design_of(rules, site.info.prefab)) else { return };
        let settings = settings.limited(rules.catalog, design);
        if settings.recipe != site.settings.recipe {
            site.work = Work { ruined_until: site.work.ruined_until, ..Work::default() };
        }
        let free = rules.scenario.free_building && design.palette.is_some();
        let level = if free { planned } else { before.level.min(planned) };
        (site.info.level, site.info.planned, site.settings) = (level, planned, settings);
        self.network.news.switched.push(before.tile);
        if level > 0 {
            self.ruins.remove(&id);
        }
        self.refit_and_refund(rules, id);
        for (resource, amount) in cost_of_floors(&rules.tuning.factory, design, level, before.level) {
            let withheld = withheld.iter().find(|(other, _)| *other == resource).map_or(0, |(_, amount)| *amount);
            let amount = if free { 0 } else { amount.saturating_sub(withheld) };
            self.ledger.of(resource).refunded += u64::from(amount);
            self.give_back(&rules.tuning.logistics, before.top, resource, amount);
        }
    }

    /// Removes a building, and gives back its cost and all that it held.
    pub(in crate::sim) fn demolish(&mut self, rules: Rules, id: Id) {
        self.demolish_withholding(rules, id, &Vec::new());
    }

    /// As `demolish`, but `withheld` is taken off the cost that it gives back.
    pub(in crate::sim) fn demolish_withholding(&mut self, rules: Rules, id: Id, withheld: &Goods) {
        self.revise_withholding(rules, id, 0, Settings::default(), withheld);
        self.remove(id);
    }

    /// A building falls, and what it held is lost. The player's leaves a ghost, and then this is true.
    pub(in crate::sim) fn destroy(&mut self, rules: Rules, id: Id) -> bool {
        let rebuilds = self.now + rules.tuning.factory.rebuilds_after.max(1);
        let Some(site) = self.site_mut(id) else { return false };
        let (is_players, planned) = (site.rates.is_players, site.info.planned);
        (site.info.level, site.info.planned, site.work) = (0, 0, Work { ruined_until: rebuilds, ..Work::default() });
        for (resource, amount) in self.refit(rules, id) {
            self.ledger.of(resource).lost += u64::from(amount);
        }
        if is_players {
            self.site_mut(id).into_iter().for_each(|site| site.info.planned = planned);
            self.refit(rules, id);
            self.ruins.insert(id);
        } else {
            self.remove(id);
        }
        is_players
    }

    /// Keeps a destroyed building from rebuilding for a while longer.
    pub(in crate::sim) fn put_off_rebuilding(&mut self, rules: Rules, id: Id) {
        let until = self.now + rules.tuning.factory.rebuilds_after.max(BEAT_TICKS * 2);
        self.site_mut(id).into_iter().for_each(|site| site.work.ruined_until = until);
    }

    /// It must have no floors and no ports left.
    fn remove(&mut self, id: Id) {
        let Some(slot) = self.by_id.remove(&id) else { return };
        let Some(site) = self.sites[slot as usize].take() else { return };
        self.meet_neighbours(site.info.prefab, site.info.tile, NO_SLOT);
        self.beats[(id.0 % u64::from(BEAT_TICKS)) as usize].retain(|(other, _)| *other != id);
        self.by_tile.remove(&site.info.tile);
        self.guards.remove(&site.info.tile);
        self.landmarks.remove(&id);
        self.ruins.remove(&id);
        self.counts[0] -= u32::from(site.rates.is_players);
        self.vacant.push(slot);
    }

    /// Puts a scenario's starting goods in the store nearest to `start`, or in the hold if there is none.
    pub(in crate::sim) fn endow(&mut self, start: Tile, goods: &Goods) {
        for (resource, amount) in goods.iter().copied() {
            self.ledger.of(resource).start += u64::from(amount);
            match self.network.nearest_store(resource, start) {
                Some((_, store)) => {
                    self.network.stocks[store].held += amount;
                    self.network.list_if_stocked(resource, store);
                }
                None => self.hold[resource.index()] += amount,
            }
        }
        self.pools.iter_mut().for_each(super::Pool::fill);
    }
}
