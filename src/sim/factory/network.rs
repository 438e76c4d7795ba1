//! The bins that hold all goods, and the indices of who offers and who wants each resource.

use super::shipments::{Flight, Shipment};
use super::site::Role;
use super::wheel::Wheel;
use crate::content::{CHUNK_TILES, ResourceId};
use crate::math::Tick;
use crate::sim::{ChunkIndex, Spot, Tile};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// Results never depend on it: it differs after a restore.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BinId(u32);

impl BinId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a bin holds. Every search for goods reads dozens of these, so they have a small column to themselves.
#[derive(Clone, Copy, Default)]
pub struct Stock {
    pub held: u32,
    pub incoming: u32,
    /// Until then, stores take only its surplus.
    pub wanted_until: Tick,
    /// Its port's routes must be found again before they are used.
    pub stale: bool,
    /// Its building has no more use for it. It is free once all that is flying to it has landed.
    pub closed: bool,
    /// It is a store that `Network::stocked` lacks, and must list as soon as it holds anything.
    pub unlisted: bool,
    /// More stores reach its port than it has routes to.
    pub crowded: bool,
}

impl Stock {
    /// What it holds, and what is flying to it.
    pub fn expected(&self) -> u32 {
        self.held.saturating_add(self.incoming)
    }
}

/// What a bin has lately been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calls {
    /// How far its launcher has run ahead, in dots. It may run two beats ahead.
    pub spent: u32,
    /// For each priority, the greatest need that it has failed to meet, and until when that counts.
    pub claims: [(u32, Tick); 3],
}

#[derive(Clone, Copy, Default)]
pub struct Bin {
    pub calls: Calls,
    /// What it holds back for each claim that comes before a caller's.
    pub reserve: u32,
    /// Dots a beat.
    pub launches: u32,
    /// In tiles.
    pub reach: u32,
    pub top: Spot,
    pub is_players: bool,
    pub is_store: bool,
}

pub type Index = BTreeMap<(ResourceId, Tile), BinId>;

/// What offers are grouped by, so that a search reads only those that may reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct OfferKind {
    pub resource: ResourceId,
    pub is_players: bool,
    pub is_store: bool,
    /// In tiles.
    pub reach: u32,
}

/// So many empty stores may stay listed as stocked, since listing one again takes memory.
const SHORT_LIST: usize = 1024;

#[derive(Default)]
pub struct Network {
    pub bins: Column<Bin>,
    pub stocks: Column<Stock>,
    free: Vec<BinId>,
    offers: BTreeMap<OfferKind, BTreeMap<Tile, BinId>>,
    /// Those of the offers that are stores.
    pub stores: Index,
    /// Every store that holds anything, and some that are empty.
    pub stocked: Index,
    wants: BTreeSet<(ResourceId, Tile, BinId)>,
    /// The first and last x that each changed offer reaches, until `outdate_routes` has dealt with it.
    changed_offers: Vec<(ResourceId, i32, i32)>,
    /// Unlit spans, which nothing is sent across.
    pub gaps: BTreeSet<ChunkIndex>,
    /// The hoop of each lit span.
    pub hoops: BTreeMap<ChunkIndex, Spot>,
    pub shipments: Wheel<Shipment>,
    pub dots: usize,
    pub news: News,
}

/// What the last step did.
#[derive(Default)]
pub struct News {
    pub launched: Vec<Flight>,
    /// Where buildings may have started or stopped being active.
    pub switched: Vec<Tile>,
    /// Dots.
    pub delivered: u32,
}

/// One value for each bin.
#[derive(Default)]
pub struct Column<T>(Vec<T>);

impl<T> Column<T> {
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T> std::ops::Index<BinId> for Column<T> {
    type Output = T;
    fn index(&self, id: BinId) -> &T {
        &self.0[id.index()]
    }
}

impl<T> std::ops::IndexMut<BinId> for Column<T> {
    fn index_mut(&mut self, id: BinId) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// The keys of an index for one resource, and for tiles whose x is in a range.
pub fn keys(resource: ResourceId, along: RangeInclusive<i32>) -> RangeInclusive<(ResourceId, Tile)> {
    (resource, Tile { x: *along.start(), z: i32::MIN })..=(resource, Tile { x: *along.end(), z: i32::MAX })
}

impl Network {
    pub fn open(&mut self) -> BinId {
        let id = self.free.pop().unwrap_or(BinId(self.size() as u32));
        if id.index() == self.size() {
            self.bins.0.push(Bin::default());
            self.stocks.0.push(Stock::default());
        }
        (self.bins[id], self.stocks[id]) = Default::default();
        id
    }

    /// A target for one restored shipment whose building had already gone.
    pub fn open_closed(&mut self, is_players: bool) -> BinId {
        let id = self.open();
        (self.bins[id].is_players, self.stocks[id].closed) = (is_players, true);
        id
    }

    /// No bin's index is this high.
    fn size(&self) -> usize {
        self.bins.0.len()
    }

    /// Returns what it held, which the caller must put somewhere. It must have been withdrawn.
    pub fn close(&mut self, id: BinId) -> u32 {
        self.stocks[id].closed = true;
        self.free_if_done(id);
        std::mem::take(&mut self.stocks[id].held)
    }

    pub fn free_if_done(&mut self, id: BinId) {
        if self.stocks[id].incoming == 0 {
            self.free.push(id);
        }
    }

    pub fn announce(&mut self, resource: ResourceId, tile: Tile, role: Role, id: BinId) {
        if role != Role::Output {
            self.wants.insert((resource, tile, id));
            self.stocks[id].stale = true;
        }
        if role == Role::Store {
            self.stores.insert((resource, tile), id);
            self.stocks[id].unlisted = self.stocked.len() >= SHORT_LIST;
            if !self.stocks[id].unlisted {
                self.stocked.insert((resource, tile), id);
            }
            self.list_if_stocked(resource, id);
        }
        if role.offers() {
            let kind = self.note_changed_offer(resource, tile, id);
            self.offers.entry(kind).or_default().insert(tile, id);
        }
    }

    pub fn withdraw(&mut self, resource: ResourceId, tile: Tile, role: Role, id: BinId) {
        self.wants.remove(&(resource, tile, id));
        if role.offers() {
            let kind = self.note_changed_offer(resource, tile, id);
            self.offers.entry(kind).or_default().remove(&tile);
            self.stores.remove(&(resource, tile));
            self.stocked.remove(&(resource, tile));
        }
    }

    fn note_changed_offer(&mut self, resource: ResourceId, tile: Tile, id: BinId) -> OfferKind {
        let Bin { is_players, is_store, reach, .. } = self.bins[id];
        let (first, last) = tile.band(reach).into_inner();
        self.changed_offers.push((resource, first.x, last.x));
        OfferKind { resource, is_players, is_store, reach }
    }

    /// Marks the wants that a changed offer reaches as stale. Each is visited once, however many offers changed.
    pub fn outdate_routes(&mut self) {
        let mut changed = std::mem::take(&mut self.changed_offers);
        changed.sort_unstable();
        for of_resource in changed.chunk_by(|a, b| a.0 == b.0) {
            let mut done = i32::MIN;
            for (resource, first, last) in of_resource.iter().copied() {
                if last > done {
                    let (from, to) = (Tile { x: first.max(done + 1), z: i32::MIN }, Tile { x: last, z: i32::MAX });
                    for (.., id) in self.wants.range((resource, from, BinId(0))..=(resource, to, BinId(u32::MAX))) {
                        self.stocks[*id].stale = true;
                    }
                    done = last;
                }
            }
        }
    }

    /// One owner's stores of a resource, or its makers, in groups by their reach.
    pub fn offers(
        &self,
        resource: ResourceId,
        is_players: bool,
        is_store: bool,
    ) -> impl Iterator<Item = (u32, &BTreeMap<Tile, BinId>)> {
        let kind = |reach| OfferKind { resource, is_players, is_store, reach };
        self.offers.range(kind(0)..=kind(u32::MAX)).map(|(kind, offers)| (kind.reach, offers))
    }

    /// Must follow whatever may put goods in a store.
    pub fn list_if_stocked(&mut self, resource: ResourceId, id: BinId) {
        let stock = &mut self.stocks[id];
        if stock.unlisted && stock.held > 0 {
            stock.unlisted = false;
            self.stocked.insert((resource, self.bins[id].top.tile()), id);
        }
    }

    /// Keeps a search for goods from reading thousands of empty stores.
    pub fn unlist_empty_stores(&mut self) {
        let empty = self.stocked.values().filter(|id| self.stocks[**id].held == 0);
        if self.stocked.len() > SHORT_LIST && empty.count() > SHORT_LIST {
            self.stocked.retain(|_, id| {
                let stock = &mut self.stocks[*id];
                stock.unlisted = stock.held == 0;
                !stock.unlisted
            });
        }
    }

    pub fn set_gap(&mut self, chunk: ChunkIndex, gap: bool) {
        if if gap { self.gaps.insert(chunk) } else { self.gaps.remove(&chunk) } {
            self.stocks.0.iter_mut().for_each(|stock| stock.stale = true);
        }
    }

    /// The x of the tiles that no unlit span parts from `tile`. A span itself counts with what is behind it.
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

    /// The player's stores that are linked to a tile.
    pub fn stores_linked(&self, resource: ResourceId, tile: Tile) -> impl Iterator<Item = (Tile, BinId)> {
        let stores = self.stores.range(keys(resource, self.linked(tile)));
        stores.map(|((_, tile), id)| (*tile, *id)).filter(|(_, id)| self.bins[*id].is_players)
    }

    pub fn nearest_store(&self, resource: ResourceId, tile: Tile) -> Option<(Tile, BinId)> {
        let (first, last) = keys(resource, self.linked(tile)).into_inner();
        let mut behind = self.stores.range(first..(resource, tile)).rev();
        let mut ahead = self.stores.range((resource, tile)..=last);
        let mut nearest: Option<(u64, Tile, BinId)> = None;
        for side in [&mut behind as &mut dyn Iterator<Item = _>, &mut ahead] {
            for (&(_, store), &id) in side {
                if nearest.is_some_and(|(distance, ..)| u64::from(store.x.abs_diff(tile.x)).pow(2) > distance) {
                    break;
                }
                let found = Some((store.distance_squared(tile), store, id)).filter(|_| self.bins[id].is_players);
                nearest = nearest.into_iter().chain(found).min();
            }
        }
        nearest.map(|(_, store, id)| (store, id))
    }
}
