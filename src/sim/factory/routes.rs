//! Who can supply whom. A port finds its routes on its own beat, after an offer within reach of it has changed.

use super::Settings;
use super::network::{Bin, BinId, Index, Network, keys};
use super::site::{Port, Role};
use super::wheel::HORIZON;
use crate::content::{LogisticsTuning, ResourceId, TILE_METRES};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::Tile;
use std::ops::RangeInclusive;

/// One call for a haul looks at this many stores up the ring, and as many down it.
const FAR_STORES: usize = 8;

/// A port has routes to the nearest so many makers, and so many stores. No more fit within 12 tiles, and 32.
const MOST_MAKERS: usize = 512;
const MOST_STORES: usize = 2048;

/// A search for sources starts with this radius, in tiles, and doubles it until it has enough.
const FIRST_RADIUS_TILES: u32 = 32;

type FarStores = arrayvec::ArrayVec<(Tile, BinId), { FAR_STORES * 2 }>;

#[derive(Clone, Copy)]
pub struct Route {
    pub source: BinId,
    pub ticks: u16,
    pub tiles: u16,
}

impl Route {
    pub fn new(tuning: &LogisticsTuning, source: BinId, [from, to]: [Tile; 2], haul: bool) -> Route {
        let tiles = (from.distance_squared(to) as f32).sqrt();
        let (speed, longest) =
            if haul { (tuning.haul_speed, HORIZON) } else { (tuning.dot_speed, tuning.longest_flight) };
        let cruise = (tiles * TILE_METRES / speed * TICKS_PER_SECOND as f32) as Ticks;
        let ticks = tuning.take_off.saturating_add(cruise).min(longest).clamp(1, HORIZON);
        Route { source, ticks: ticks as u16, tiles: tiles.round() as u16 }
    }
}

/// A port, as the search for its sources sees it.
#[derive(Clone, Copy)]
pub struct Seeker<'a> {
    pub resource: ResourceId,
    pub tile: Tile,
    pub bin: BinId,
    /// What narrows its sources.
    settings: Option<&'a Settings>,
}

impl<'a> Seeker<'a> {
    /// Pins and range are for what a building works on. Its cost comes from anywhere, or it might never be built.
    pub fn new(port: &Port, tile: Tile, settings: &'a Settings) -> Seeker<'a> {
        Seeker { resource: port.resource, tile, bin: port.bin, settings: (port.role != Role::Cost).then_some(settings) }
    }

    pub fn pin(&self) -> Option<Tile> {
        self.settings?.pin(self.resource)
    }

    fn accepts(&self, network: &Network, tile: Tile, source: &Bin) -> bool {
        let chosen = match self.pin() {
            Some(pinned) => tile == pinned,
            None => self.range().is_none_or(|range| tile.is_within(range, self.tile)),
        };
        chosen && source.is_players == network.bins[self.bin].is_players
    }

    fn range(&self) -> Option<u32> {
        self.settings?.range.map(u32::from)
    }

    /// The x of every source that it may accept within `tiles`. The range may be empty.
    fn columns(&self, network: &Network, tiles: u32) -> RangeInclusive<i32> {
        let tiles = self.range().filter(|_| self.pin().is_none()).map_or(tiles, |range| range.min(tiles));
        let (first, last) = network.linked_within(self.tile, tiles).into_inner();
        self.pin().map_or(first..=last, |pinned| first.max(pinned.x)..=last.min(pinned.x))
    }
}

impl Network {
    /// The sources that reach it with dots, nearest first.
    pub fn find_routes(&self, tuning: &LogisticsTuning, seeker: Seeker) -> Vec<Route> {
        let mut found = self.nearest_offers(seeker, false, MOST_MAKERS);
        // Stores never feed each other, so goods cannot go round in circles.
        if !self.bins[seeker.bin].is_store {
            found.append(&mut self.nearest_offers(seeker, true, MOST_STORES));
        }
        found.sort_unstable();
        found.iter().map(|(_, tile, id)| Route::new(tuning, *id, [*tile, seeker.tile], false)).collect()
    }

    /// The nearest of the stores, or of the makers, that reach it, each with its distance squared. They are in no order.
    fn nearest_offers(&self, seeker: Seeker, is_store: bool, most: usize) -> Vec<(u64, Tile, BinId)> {
        let groups = || self.offers(seeker.resource, self.bins[seeker.bin].is_players, is_store);
        let farthest = groups().last().map_or(0, |(reach, _)| reach);
        let (mut found, mut radius) = (Vec::new(), FIRST_RADIUS_TILES);
        loop {
            for (reach, offers) in groups() {
                let tiles = reach.min(radius);
                let (first, last) = seeker.columns(self, tiles).into_inner();
                let near = offers.range(Tile { x: first, z: i32::MIN }..).take_while(|(tile, _)| tile.x <= last);
                let serving = near.filter(|(tile, id)| {
                    tile.is_within(tiles, seeker.tile) && seeker.accepts(self, **tile, &self.bins[**id])
                });
                found.extend(serving.map(|(tile, id)| (tile.distance_squared(seeker.tile), *tile, *id)));
            }
            if found.len() > most {
                found.select_nth_unstable(most);
                found.truncate(most);
            }
            if found.len() == most || radius >= farthest {
                return found;
            }
            found.clear();
            radius *= 2;
        }
    }

    pub fn refresh_routes(&mut self, tuning: &LogisticsTuning, seeker: Seeker, routes: &mut Vec<Route>) {
        if std::mem::take(&mut self.stocks[seeker.bin].stale) {
            *routes = self.find_routes(tuning, seeker);
            let stores = routes.iter().filter(|route| self.bins[route.source].is_store);
            self.stocks[seeker.bin].crowded = stores.count() == MOST_STORES;
        }
    }

    /// Something in reach makes it, or a store has some.
    pub fn has_source(&self, seeker: Seeker, routes: &[Route]) -> bool {
        routes.iter().any(|route| !self.bins[route.source].is_store || self.stocks[route.source].held > 0)
            || !self.far_stocked_stores(seeker).is_empty()
    }

    /// The nearest few on each side of the linked stores that are too far away for dots, nearest first.
    pub fn far_stores(&self, seeker: Seeker) -> FarStores {
        self.far_among(&self.stores, seeker, 0)
    }

    /// As `far_stores`, of those that hold any.
    pub fn far_stocked_stores(&self, seeker: Seeker) -> FarStores {
        self.far_among(&self.stocked, seeker, 1)
    }

    fn far_among(&self, stores: &Index, seeker: Seeker, least_held: u32) -> FarStores {
        let columns = seeker.columns(self, u32::MAX);
        if columns.is_empty() {
            return FarStores::new();
        }
        let (first, last) = keys(seeker.resource, columns).into_inner();
        // A crowded port may have no route to a store that reaches it, so any store may send it hauls.
        let is_crowded = self.stocks[seeker.bin].crowded;
        let serves = |(&(_, tile), &id): (&(ResourceId, Tile), &BinId)| {
            let is_far = is_crowded || !tile.is_within(self.bins[id].reach, seeker.tile);
            (is_far && self.stocks[id].held >= least_held && seeker.accepts(self, tile, &self.bins[id]))
                .then_some((tile, id))
        };
        let here = (seeker.resource, seeker.tile).clamp(first, last);
        let behind = stores.range(first..here).rev().filter_map(serves).take(FAR_STORES);
        let mut found: FarStores =
            behind.chain(stores.range(here..=last).filter_map(serves).take(FAR_STORES)).collect();
        found.sort_by_key(|(tile, _)| tile.distance_squared(seeker.tile));
        found
    }
}
