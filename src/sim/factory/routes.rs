//! Who can supply whom. A port finds its routes in its own update, after a source within reach of it has changed.

use super::data::*;
use super::lane_routes::lane_routes;
use super::launch::{flight_ticks, tiles_between};
use crate::content::{LogisticsTuning, ResourceId};
use crate::sim::Tile;
use std::ops::RangeInclusive;

/// One request for a haul looks at this many stores up the ring, and as many down it.
const FAR_STORES: usize = 8;

/// A port has routes to the nearest so many producers, and so many stores. No more fit within 12 tiles, and 32.
const MAX_PRODUCERS: usize = 512;
const MAX_STORES: usize = 2048;

/// A search for sources starts with this radius, and doubles it until it has enough.
const FIRST_RADIUS_TILES: u32 = 32;

type FarStores = arrayvec::ArrayVec<(Tile, PortRow), { FAR_STORES * 2 }>;

/// A port that looks for sources, and the settings that narrow them.
#[derive(Clone, Copy)]
pub struct SourceQuery {
    pub port: PortRow,
    pub tile: Tile,
    pub pin: Option<Tile>,
    range_tiles: Option<u32>,
}

impl SourceQuery {
    pub fn new(ports: &Ports, port: PortRow, tile: Tile, settings: &BuildingSettings) -> SourceQuery {
        // A building's cost comes from anywhere, or it might never be built.
        let settings = Some(settings).filter(|_| ports.spec[port].role != PortRole::Cost);
        let pin = settings.and_then(|it| it.pin(ports.spec[port].resource));
        let range_tiles = settings.and_then(|it| it.range).filter(|_| pin.is_none()).map(u32::from);
        SourceQuery { port, tile, pin, range_tiles }
    }

    fn allows(&self, source: Tile) -> bool {
        self.pin.is_none_or(|pin| pin == source) && self.range_tiles.is_none_or(|it| source.is_within(it, self.tile))
    }

    /// The x of every source that it may allow within `tiles`. The range may be empty.
    fn x_range(&self, network: &Network, tiles: u32) -> RangeInclusive<i32> {
        let tiles = self.range_tiles.map_or(tiles, |range| range.min(tiles));
        let (first, last) = network.linked_within(self.tile, tiles).into_inner();
        self.pin.map_or(first..=last, |pin| first.max(pin.x)..=last.min(pin.x))
    }
}

/// The ways that dots can reach a port, best first: by the time of a direct flight, or of the hops at a lane's ends.
pub fn find_routes(network: &Network, tuning: &LogisticsTuning, query: SourceQuery) -> Box<[Route]> {
    let (ports, spec) = (&network.ports, &network.ports.spec[query.port]);
    // Stores never feed each other, so goods cannot go round in circles.
    let kinds = if spec.is_store() { &[false][..] } else { &[false, true] };
    let nearest =
        |stores: &bool| nearest_sources(network, query, *stores, if *stores { MAX_STORES } else { MAX_PRODUCERS });
    let direct = |(_, tile, source): (u64, Tile, PortRow)| {
        let can_be_blocked = spec.is_players && tile.is_within(LONGEST_BLOCKED_TILES, query.tile);
        let obstacle =
            can_be_blocked.then(|| network.heights.obstacle(tuning, [ports.top[source], ports.top[query.port]]));
        let way = obstacle.flatten().map_or(Way::Direct, Way::Over);
        let ticks = flight_ticks(tuning, tiles_between(tile, query.tile), way);
        (u32::from(ticks), tile, Route { source, ticks, way, entry: None, links: 0 })
    };
    let mut found = Vec::from_iter(kinds.iter().flat_map(nearest).map(direct));
    if spec.is_players && spec.role != PortRole::Cost {
        found.append(&mut lane_routes(network, tuning, (query.port, query.tile), |mast, tiles, visit| {
            let groups = kinds.iter().flat_map(|stores| network.sources_for(spec, *stores));
            let near = groups.flat_map(|(_, sources)| sources.range(mast.band(tiles)));
            let served = near.filter(|(at, _)| at.is_within(tiles, mast) && query.allows(**at) && **at != query.tile);
            served.for_each(|(at, source)| visit(*at, *source));
        }));
    }
    found.sort_by_key(|(rank, tile, _)| (*rank, tile.distance_squared(query.tile), *tile));
    found.iter().map(|(.., route)| *route).collect()
}

/// The nearest of the stores, or of the producers, that reach a port, each with its distance squared. In no order.
fn nearest_sources(network: &Network, query: SourceQuery, stores: bool, most: usize) -> Vec<(u64, Tile, PortRow)> {
    let groups = || network.sources_for(&network.ports.spec[query.port], stores);
    let farthest = groups().last().map_or(0, |(reach, _)| reach);
    let (mut found, mut radius) = (Vec::new(), FIRST_RADIUS_TILES);
    loop {
        for (reach, sources) in groups() {
            let tiles = reach.min(radius);
            let (first, last) = query.x_range(network, tiles).into_inner();
            let near = sources.range(Tile { x: first, z: i32::MIN }..).take_while(|(tile, _)| tile.x <= last);
            let serving = near.filter(|(tile, _)| tile.is_within(tiles, query.tile) && query.allows(**tile));
            found.extend(serving.map(|(tile, source)| (tile.distance_squared(query.tile), *tile, *source)));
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

/// Must come before any use of a port's routes.
pub fn refresh_routes(network: &mut Network, tuning: &LogisticsTuning, query: SourceQuery) {
    if std::mem::take(&mut network.ports.stock[query.port].stale) {
        network.routes[query.port] = find_routes(network, tuning, query);
        let direct = network.routes[query.port].iter().filter(|route| route.entry.is_none());
        let stores = direct.filter(|route| network.ports.spec[route.source].is_store());
        network.ports.stock[query.port].crowded = stores.count() == MAX_STORES;
    }
}

/// Something in reach makes it, or a store has some.
pub fn has_source(network: &Network, query: SourceQuery, routes: &[Route]) -> bool {
    routes.iter().any(|it| !network.ports.spec[it.source].is_store() || network.ports.stock[it.source].held > 0)
        || !far_stocked_stores(network, query).is_empty()
}

/// The nearest few on each side of the linked stores that are too far away for dots, nearest first.
pub fn far_stores(network: &Network, query: SourceQuery) -> FarStores {
    far_among(network, &network.stores, query, 0)
}

/// As `far_stores`, of those that hold any.
pub fn far_stocked_stores(network: &Network, query: SourceQuery) -> FarStores {
    far_among(network, &network.stocked, query, 1)
}

fn far_among(network: &Network, stores: &StoreIndex, query: SourceQuery, least_held: u32) -> FarStores {
    let (ports, along) = (&network.ports, query.x_range(network, u32::MAX));
    if along.is_empty() {
        return FarStores::new();
    }
    // A crowded port may have no route to a store that reaches it, so any store may send it hauls.
    let (spec, is_crowded) = (&ports.spec[query.port], ports.stock[query.port].crowded);
    let serves = |(&(_, tile), &store): (&(ResourceId, Tile), &PortRow)| {
        let is_far = is_crowded || !tile.is_within(ports.spec[store].reach_tiles, query.tile);
        let is_allowed = query.allows(tile) && ports.spec[store].is_players == spec.is_players;
        (is_far && is_allowed && ports.stock[store].held >= least_held).then_some((tile, store))
    };
    let (first, last) = store_keys(spec.resource, along).into_inner();
    let here = (spec.resource, query.tile).clamp(first, last);
    let behind = stores.range(first..here).rev().filter_map(serves).take(FAR_STORES);
    let mut found: FarStores = behind.chain(stores.range(here..=last).filter_map(serves).take(FAR_STORES)).collect();
    found.sort_by_key(|(tile, _)| tile.distance_squared(query.tile));
    found
}
