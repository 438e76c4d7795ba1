//! Who can supply whom. A port finds its routes on its own beat, after an offer within reach of it has changed.

use super::Settings;
use super::network::{Bin, BinId, Network, Stock, keys};
use super::site::{Port, Role};
use super::wheel::HORIZON;
use crate::content::{LogisticsTuning, ResourceId, TILE_METRES};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::Tile;

/// One call for a haul looks at this many stores up the ring, and as many down it.
const FAR_STORES: usize = 8;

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
        let own = &network.bins[self.bin];
        let chosen = match self.pin() {
            Some(pinned) => tile == pinned,
            None => self.settings.and_then(|it| it.range).is_none_or(|range| tile.is_within(range.into(), self.tile)),
        };
        // Stores never feed each other, so goods cannot go round in circles.
        chosen && source.is_players == own.is_players && !(source.is_store && own.is_store)
    }
}

impl Network {
    /// The sources that reach it with dots, nearest first.
    pub fn find_routes(&self, tuning: &LogisticsTuning, seeker: Seeker) -> Vec<Route> {
        let offers = self.offers.range(keys(seeker.resource, self.linked_within(seeker.tile, self.farthest)));
        let mut found: Vec<(Tile, BinId)> = offers
            .map(|((_, tile), id)| (*tile, *id))
            .filter(|(tile, id)| {
                tile.is_within(self.bins[*id].reach, seeker.tile) && seeker.accepts(self, *tile, &self.bins[*id])
            })
            .collect();
        found.sort_by_key(|(tile, _)| tile.distance_squared(seeker.tile));
        found.into_iter().map(|(tile, id)| Route::new(tuning, id, [tile, seeker.tile], false)).collect()
    }

    pub fn refresh_routes(&mut self, tuning: &LogisticsTuning, seeker: Seeker, routes: &mut Vec<Route>) {
        if std::mem::take(&mut self.stocks[seeker.bin].stale) {
            *routes = self.find_routes(tuning, seeker);
        }
    }

    /// Something in reach makes it, or a store has some.
    pub fn has_source(&self, seeker: Seeker, routes: &[Route]) -> bool {
        routes.iter().any(|route| !self.bins[route.source].is_store || self.stocks[route.source].held > 0)
            || !self.far_stores(seeker, |stock| stock.held > 0).is_empty()
    }

    /// The nearest few on each side of the linked stores that are too far away for dots and are `wanted`, nearest first.
    pub fn far_stores(&self, seeker: Seeker, wanted: impl Fn(&Stock) -> bool) -> FarStores {
        let (first, last) = keys(seeker.resource, self.linked(seeker.tile)).into_inner();
        let serves = |(&(_, tile), &id): (&(ResourceId, Tile), &BinId)| {
            let is_far = || !tile.is_within(self.bins[id].reach, seeker.tile);
            (wanted(&self.stocks[id]) && is_far() && seeker.accepts(self, tile, &self.bins[id])).then_some((tile, id))
        };
        let here = (seeker.resource, seeker.tile);
        let behind = self.stores.range(first..here).rev().filter_map(serves).take(FAR_STORES);
        let mut found: FarStores =
            behind.chain(self.stores.range(here..=last).filter_map(serves).take(FAR_STORES)).collect();
        found.sort_by_key(|(tile, _)| tile.distance_squared(seeker.tile));
        found
    }
}
