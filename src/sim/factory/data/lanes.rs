//! The table of masts. Each links to at most one other, so lanes merge but never fork.

use super::column::{Column, Row};
use crate::content::ResourceId;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Spot, Tile};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Goods follow a lane for this many links at most.
pub const MAX_LINKS: u8 = 128;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MastTable;
pub type MastRow = Row<MastTable>;

#[derive(Default)]
pub struct Lanes {
    /// The masts that stand, by anchor.
    pub by_tile: BTreeMap<Tile, MastRow>,
    pub spec: Column<MastTable, MastSpec>,
    /// These follow from all the specs, once `link_masts` has run.
    pub link: Column<MastTable, Option<Link>>,
    pub layout: Column<MastTable, LaneLayout>,
    pub traffic: Column<MastTable, Traffic>,
    /// Masts that have come, gone or changed since then.
    pub changed: Vec<MastRow>,
    /// Rows to use again.
    pub free: Vec<MastRow>,
    /// Goes up whenever a link changes, so that the view knows to draw the dots on lanes again.
    pub version: u32,
    /// All the goods that have ever joined a lane.
    pub carried: u64,
}

/// What follows from a mast's prefab, level and settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MastSpec {
    pub top: Spot,
    pub serves_tiles: u32,
    pub link_tiles: u32,
    /// Goods a second, and metres a second.
    pub carries: u32,
    pub speed: f32,
    pub fuel_share: f32,
    pub target: Option<Tile>,
    pub filter: Vec<ResourceId>,
}

impl MastSpec {
    pub fn passes(&self, resource: ResourceId) -> bool {
        self.filter.is_empty() || self.filter.contains(&resource)
    }
}

/// A link that works.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub to: MastRow,
    pub ticks: u16,
    /// The height of what blocks it, in metres.
    pub obstacle: Option<u8>,
    /// Goods a second.
    pub capacity: u32,
    /// What one good burns on it, in tiles.
    pub fuel: f32,
}

#[derive(Clone, Default)]
pub struct LaneLayout {
    /// The masts that link to it, by tile.
    pub feeders: Vec<MastRow>,
    /// The mast that its lane ends at; or the lowest of a loop. Masts with the same end share capacity.
    pub end: Option<Tile>,
    /// The first and last x that it, and the masts after it, serve.
    pub extent: (i32, i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Traffic {
    /// The goods that it has taken on ahead of its rate, times `TICKS_PER_SECOND`.
    pub backlog: u32,
    /// Goods since its last update, and a running mean of that times `LOAD_SCALE`.
    pub recent: u32,
    pub load: u32,
    /// It is stopped, or held by its condition.
    pub is_closed: bool,
}

impl Traffic {
    pub const LOAD_SCALE: u32 = 16;

    pub fn end_update(&mut self, is_closed: bool) {
        /// `load` moves one part in this many of the way.
        const EASING: u32 = 4;
        let recent = std::mem::take(&mut self.recent).saturating_mul(Traffic::LOAD_SCALE / EASING);
        (self.load, self.is_closed) = ((self.load - self.load.div_ceil(EASING)).saturating_add(recent), is_closed);
    }
}

impl Lanes {
    /// `None` for a tile that has no standing mast now.
    pub fn set(&mut self, tile: Tile, spec: Option<MastSpec>) {
        let Some(spec) = spec else { return self.changed.extend(self.by_tile.remove(&tile)) };
        let mast = *self.by_tile.entry(tile).or_insert_with(|| {
            let mast = self.free.pop().unwrap_or(Row::new(self.spec.0.len() as u32));
            self.spec.set(mast, MastSpec::default());
            self.link.set(mast, None);
            self.layout.set(mast, LaneLayout { extent: (tile.x, tile.x), ..LaneLayout::default() });
            self.traffic.set(mast, Traffic::default());
            mast
        });
        if self.spec[mast] != spec {
            self.spec[mast] = spec;
            self.changed.push(mast);
        }
    }

    /// The links from a mast onwards, each with the mast that it leaves. A loop goes round up to `MAX_LINKS`.
    pub fn links_from(&self, first: MastRow) -> impl Iterator<Item = (MastRow, Link)> {
        let step = |mast| Some((mast, self.link[mast]?));
        std::iter::successors(step(first), move |(_, link)| step(link.to)).take(MAX_LINKS.into())
    }

    /// How many goods so many links can take on, if each may run `ahead` of its rate.
    pub fn room(&self, first: MastRow, links: u8, ahead: Ticks) -> u32 {
        let room = |(mast, link): (MastRow, Link)| {
            let Traffic { backlog, is_closed, .. } = self.traffic[mast];
            if is_closed { 0 } else { (link.capacity * ahead).saturating_sub(backlog).div_ceil(TICKS_PER_SECOND) }
        };
        self.links_from(first).take(links.into()).map(room).min().unwrap_or(0)
    }

    /// Books goods on so many links. Returns the fuel that each good burns, in tiles.
    pub fn carry(&mut self, mut mast: MastRow, links: u8, amount: u32) -> f32 {
        let mut fuel = 0.0;
        for _ in 0..links {
            let (Some(link), traffic) = (self.link[mast], &mut self.traffic[mast]) else { break };
            traffic.backlog += amount * TICKS_PER_SECOND;
            traffic.recent = traffic.recent.saturating_add(amount);
            (mast, fuel) = (link.to, fuel + link.fuel);
        }
        self.carried = self.carried.saturating_add(amount.into());
        fuel
    }

    /// One tick of carrying.
    pub fn work_off_backlogs(&mut self) {
        for (traffic, link) in self.traffic.0.iter_mut().zip(&self.link.0) {
            traffic.backlog = link.map_or(0, |link| traffic.backlog.saturating_sub(link.capacity));
        }
    }
}
