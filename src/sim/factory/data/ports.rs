//! The table of ports. A port holds one resource for one building, and all goods come and go through ports.

use super::column::{Column, InternedColumn, Row};
use crate::content::ResourceId;
use crate::math::{Tick, Ticks};
use crate::sim::Spot;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PortTable;
pub type PortRow = Row<PortTable>;

/// A save copies this whole, so keep its columns small and `Copy`.
#[derive(Clone, Default)]
pub struct Ports {
    pub spec: InternedColumn<PortTable, PortSpec>,
    pub stock: Column<PortTable, Stock>,
    /// Where its dots leave and land.
    pub top: Column<PortTable, Spot>,
    pub outbound: Column<PortTable, Outbound>,
    pub inbound: Column<PortTable, Inbound>,
    /// For each resource, what the player's stores hold and what is flying to them.
    pub in_stores: Vec<u64>,
    /// Rows to use again.
    free: Vec<PortRow>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PortRole {
    /// Gathers the cost of the next floor.
    #[default]
    Cost,
    Input,
    Output,
    Store,
}

impl PortRole {
    pub fn is_source(self) -> bool {
        matches!(self, PortRole::Output | PortRole::Store)
    }
}

/// What a port is for, and how much it handles. It follows from the building's prefab, level and settings.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PortSpec {
    pub resource: ResourceId,
    pub role: PortRole,
    pub is_players: bool,
    /// Goods for one craft, one shot or one floor.
    pub batch: u32,
    /// Goods that it keeps in hand, or has room for.
    pub capacity: u32,
    /// The most goods that it can use or make in a tick, in fixed point.
    pub usage: u64,
    /// The most goods that it requests in one update. Little more than it uses, so that the stream is even.
    pub max_request: u32,
    /// Goods that it holds back for each backorder that outranks a request.
    pub reserve: u32,
    /// Dots per update.
    pub launches: u32,
    /// The goods that it may have in the air, times the ticks of an update. `u32::MAX` for no limit.
    pub airtime: u32,
    pub reach_tiles: u32,
}

impl PortSpec {
    pub fn is_store(&self) -> bool {
        self.role == PortRole::Store
    }

    /// What it holds is part of the player's stock.
    pub fn is_stock(&self) -> bool {
        self.is_store() && self.is_players
    }
}

/// Every request reads dozens of these, so keep it small.
#[derive(Clone, Copy, Default)]
pub struct Stock {
    pub held: u32,
    pub incoming: u32,
    /// Until then, stores take only its surplus.
    pub wanted_until: Tick,
    /// Its routes must be found again before they are used.
    pub stale: bool,
    /// Its building has no more use for it. The row is free once all that is flying to it has landed.
    pub closed: bool,
    /// It is a store that `Network::stocked` lacks, and must list as soon as it holds anything.
    pub unlisted: bool,
    /// More stores reach it than it has routes to.
    pub crowded: bool,
}

impl Stock {
    /// What it holds, and what is flying to it.
    pub fn expected(&self) -> u32 {
        self.held.saturating_add(self.incoming)
    }
}

/// What a source has lately been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outbound {
    /// How many dots it has launched ahead of its rate. It may run two updates ahead.
    #[serde(rename = "spent")]
    pub dots_ahead: u32,
    /// The flight time, in goods times ticks, that it has launched ahead of what its limit in the air allows.
    #[serde(default)]
    pub airtime_ahead: u32,
    /// For each priority, the rank of the most urgent request that it failed to meet, and until when that counts.
    #[serde(rename = "claims")]
    pub backorders: [(u32, Tick); 3],
    /// The shortest flight to a store that has asked it for goods, and until when that counts.
    #[serde(default)]
    pub nearest_store: (Ticks, Tick),
}

/// What a port has lately been sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inbound {
    /// A decaying sum of goods. Within a priority, whoever has had least is served first.
    pub intake: u32,
    /// Ticks that its goods take to come.
    pub lead: u16,
}

impl Ports {
    pub fn open(&mut self, new_spec: PortSpec, at: Spot) -> PortRow {
        let Ports { spec, stock, top, outbound, inbound, free, in_stores: _ } = self;
        let port = free.pop().unwrap_or(Row::new(stock.0.len() as u32));
        spec.set(port, new_spec);
        stock.set(port, Stock::default());
        top.set(port, at);
        outbound.set(port, Outbound::default());
        inbound.set(port, Inbound::default());
        port
    }

    /// Returns what it held, which the caller must put somewhere. It must not be registered in the network.
    pub fn close(&mut self, port: PortRow) -> u32 {
        self.count_stock(port, -i64::from(self.stock[port].expected()));
        self.stock[port].closed = true;
        self.free_if_done(port);
        std::mem::take(&mut self.stock[port].held)
    }

    /// Must go with every change to what a store holds or expects, apart from a landing.
    pub fn count_stock(&mut self, port: PortRow, change: i64) {
        let spec = &self.spec[port];
        if spec.is_stock() {
            let total = &mut self.in_stores[spec.resource.index()];
            *total = total.saturating_add_signed(change);
        }
    }

    /// For a closed port.
    pub fn free_if_done(&mut self, port: PortRow) {
        self.free.extend((self.stock[port].incoming == 0).then_some(port));
    }
}
