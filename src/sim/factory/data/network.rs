//! The ports, with the indices that find a source for each resource, and the spans that cut the ring.

use super::{Column, Heights, Lanes, MastRow, PortRow, PortSpec, PortTable, Ports, StockRule, Way};
use crate::content::{CHUNK_TILES, ResourceId};
use crate::sim::{ChunkIndex, Spot, Tile};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// So many empty stores may stay listed as stocked, since listing one again allocates.
const MAX_EMPTY_LISTED: usize = 1024;

pub type StoreIndex = BTreeMap<(ResourceId, Tile), PortRow>;

/// The resource, whether it is the player's, whether it is a store, and its reach in tiles.
type SourceKind = (ResourceId, bool, bool, u32);

/// One way from a source to a port.
#[derive(Clone, Copy)]
pub struct Route {
    pub source: PortRow,
    pub ticks: u16,
    pub way: Way,
    /// On a lane: the mast where goods join it, and how many links they follow.
    pub entry: Option<MastRow>,
    pub links: u8,
}

#[derive(Default)]
pub struct Network {
    pub ports: Ports,
    /// For each port, the ways that dots can reach it, best first.
    pub routes: Column<PortTable, Box<[Route]>>,
    pub lanes: Lanes,
    pub heights: Heights,
    /// For each resource.
    pub limits: Vec<StockRule>,
    /// Grouped, so that a search reads only those that may reach.
    sources: BTreeMap<SourceKind, BTreeMap<Tile, PortRow>>,
    pub stores: StoreIndex,
    /// Every store that holds anything, and some that are empty.
    pub stocked: StoreIndex,
    /// The first and last x that each added or removed source reaches, until `invalidate_routes` has run.
    pub changed_sources: Vec<(ResourceId, i32, i32)>,
    /// Unlit spans, which nothing is sent across.
    pub gaps: BTreeSet<ChunkIndex>,
    /// The hoop of each lit span.
    pub hoops: BTreeMap<ChunkIndex, Spot>,
}

/// The keys of a `StoreIndex` for one resource, and for tiles whose x is in a range.
pub fn store_keys(resource: ResourceId, along: RangeInclusive<i32>) -> RangeInclusive<(ResourceId, Tile)> {
    (resource, Tile { x: *along.start(), z: i32::MIN })..=(resource, Tile { x: *along.end(), z: i32::MAX })
}

impl Network {
    /// Lets a building's port find sources, and be found as one.
    pub fn register(&mut self, port: PortRow, tile: Tile) {
        let spec = self.ports.spec[port];
        self.ports.stock[port].stale = true;
        self.routes.set(port, Box::default());
        if spec.is_store() {
            self.stores.insert((spec.resource, tile), port);
            self.ports.stock[port].unlisted = self.stocked.len() >= MAX_EMPTY_LISTED;
            if !self.ports.stock[port].unlisted {
                self.stocked.insert((spec.resource, tile), port);
            }
            self.list_if_stocked(port);
        }
        if spec.role.is_source() {
            self.edit_sources(spec, tile).insert(tile, port);
        }
    }

    pub fn unregister(&mut self, port: PortRow, tile: Tile) {
        let spec = self.ports.spec[port];
        self.routes[port] = Box::default();
        if spec.role.is_source() {
            self.edit_sources(spec, tile).remove(&tile);
            self.stores.remove(&(spec.resource, tile));
            self.stocked.remove(&(spec.resource, tile));
        }
    }

    fn edit_sources(&mut self, spec: PortSpec, tile: Tile) -> &mut BTreeMap<Tile, PortRow> {
        let (first, last) = tile.band(spec.reach_tiles).into_inner();
        self.changed_sources.push((spec.resource, first.x, last.x));
        self.sources.entry((spec.resource, spec.is_players, spec.is_store(), spec.reach_tiles)).or_default()
    }

    /// The stores, or the producers, with the same resource and owner as a port, in groups by their reach.
    pub fn sources_for(&self, port: &PortSpec, stores: bool) -> impl Iterator<Item = (u32, &BTreeMap<Tile, PortRow>)> {
        let kind = |reach| (port.resource, port.is_players, stores, reach);
        self.sources.range(kind(0)..=kind(u32::MAX)).map(|((.., reach), sources)| (*reach, sources))
    }

    /// Must follow whatever may put goods in a store.
    pub fn list_if_stocked(&mut self, port: PortRow) {
        let stock = &mut self.ports.stock[port];
        if stock.unlisted && stock.held > 0 {
            stock.unlisted = false;
            self.stocked.insert((self.ports.spec[port].resource, self.ports.top[port].tile()), port);
        }
    }

    /// Keeps a search for goods from reading thousands of empty stores.
    pub fn unlist_empty_stores(&mut self) {
        let empty = self.stocked.values().filter(|port| self.ports.stock[**port].held == 0);
        if self.stocked.len() > MAX_EMPTY_LISTED && empty.count() > MAX_EMPTY_LISTED {
            self.stocked.retain(|_, port| {
                let stock = &mut self.ports.stock[*port];
                stock.unlisted = stock.held == 0;
                !stock.unlisted
            });
        }
    }

    pub fn set_gap(&mut self, chunk: ChunkIndex, gap: bool) {
        if if gap { self.gaps.insert(chunk) } else { self.gaps.remove(&chunk) } {
            self.ports.stock.0.iter_mut().for_each(|stock| stock.stale = true);
            self.lanes.changed.extend(self.lanes.by_tile.values());
        }
    }

    /// The x of the tiles that no unlit span cuts off from `tile`. A span itself counts with what is behind it.
    pub fn linked(&self, tile: Tile) -> RangeInclusive<i32> {
        let start = |gap: &ChunkIndex| gap.saturating_add(1).saturating_mul(CHUNK_TILES);
        let behind = self.gaps.range(..tile.chunk()).next_back().map_or(i32::MIN, start);
        behind..=self.gaps.range(tile.chunk()..).next().map_or(i32::MAX, |gap| start(gap) - 1)
    }

    /// As `linked`, and no further than `tiles` along the ring.
    pub fn linked_within(&self, tile: Tile, tiles: u32) -> RangeInclusive<i32> {
        let (first, last) = self.linked(tile).into_inner();
        first.max(tile.x.saturating_sub_unsigned(tiles))..=last.min(tile.x.saturating_add_unsigned(tiles))
    }

    /// The player's stores whose x is in a range.
    pub fn player_stores(&self, of: ResourceId, along: RangeInclusive<i32>) -> impl Iterator<Item = (Tile, PortRow)> {
        let stores = self.stores.range(store_keys(of, along)).map(|((_, tile), port)| (*tile, *port));
        stores.filter(|(_, port)| self.ports.spec[*port].is_players)
    }

    /// The nearest of the player's stores that is linked to a tile.
    pub fn nearest_store(&self, resource: ResourceId, tile: Tile) -> Option<PortRow> {
        let (first, last) = store_keys(resource, self.linked(tile)).into_inner();
        let mut behind = self.stores.range(first..(resource, tile)).rev();
        let mut ahead = self.stores.range((resource, tile)..=last);
        let mut nearest: Option<(u64, Tile, PortRow)> = None;
        for side in [&mut behind as &mut dyn Iterator<Item = _>, &mut ahead] {
            for (&(_, store), &port) in side {
                if nearest.is_some_and(|(distance, ..)| u64::from(store.x.abs_diff(tile.x)).pow(2) > distance) {
                    break;
                }
                let found = self.ports.spec[port].is_players.then(|| (store.distance_squared(tile), store, port));
                nearest = nearest.into_iter().chain(found).min();
            }
        }
        nearest.map(|(.., port)| port)
    }
}
