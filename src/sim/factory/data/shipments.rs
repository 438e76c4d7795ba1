//! Goods in the air. They leave the source at launch, and reach the target on the arrival tick.

use super::{PortRow, Ports, Wheel};
use crate::content::ResourceId;
use crate::math::{Tick, Ticks};
use crate::sim::{Spot, Tile};
use serde::{Deserialize, Serialize};

/// Beyond this many goods at once, each dot carries several.
const MAX_DOTS: u32 = 48;

/// The path that a shipment takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Direct,
    /// In an arc over something that is this many metres high.
    Over(u8),
    /// As one large load, from a distant store.
    Haul,
    /// Along a lane, from a mast near its start to a mast near its end.
    Lane(MastOffset, MastOffset),
}

/// Where a mast is, from one end of a flight: up to 7 tiles each way, in four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MastOffset(u8);

impl MastOffset {
    pub fn new(end: Tile, mast: Tile) -> MastOffset {
        MastOffset(((mast.x - end.x + 8) << 4 | (mast.z - end.z + 8)) as u8)
    }

    pub fn from(self, end: Tile) -> Tile {
        Tile { x: end.x + i32::from(self.0 >> 4) - 8, z: end.z + i32::from(self.0 & 15) - 8 }
    }
}

#[derive(Default)]
pub struct Shipments {
    /// By the tick that they land on.
    pub wheel: Wheel<Shipment>,
    pub dots: usize,
    /// What the last step did.
    pub launched: Vec<Flight>,
    pub dots_delivered: u32,
}

impl Shipments {
    /// The flight must end over the target, and take no longer than `HORIZON`.
    pub fn insert(&mut self, ports: &mut Ports, target: PortRow, flight: &Flight) {
        ports.stock[target].incoming += flight.amount;
        self.dots += flight.dots() as usize;
        ports.count_stock(target, flight.amount.into());
        let Flight { from, amount, ticks, way, .. } = *flight;
        self.wheel.push(flight.lands(), Shipment { from, target, amount, landing_height: flight.to.y, ticks, way });
    }
}

/// A `Flight`, less what its target and its place in the wheel tell. A large base has hundreds of thousands.
#[derive(Clone, Copy)]
pub struct Shipment {
    from: Spot,
    pub target: PortRow,
    pub amount: u32,
    /// The target may have gained or lost floors since the launch.
    landing_height: i16,
    ticks: u16,
    way: Way,
}

impl Shipment {
    pub fn dots(&self) -> u32 {
        dots_for(self.amount, self.way)
    }

    pub fn flight(&self, ports: &Ports, lands: Tick) -> Flight {
        let Shipment { from, target, amount, landing_height, ticks, way } = *self;
        let (to, resource) = (Spot { y: landing_height, ..ports.top[target] }, ports.spec[target].resource);
        Flight { from, to, launched: Tick(lands.0 - Ticks::from(ticks)), amount, ticks, resource, way }
    }
}

/// The visible side of a shipment: the dots that leave one place for another on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub from: Spot,
    pub to: Spot,
    pub launched: Tick,
    pub amount: u32,
    pub ticks: u16,
    pub resource: ResourceId,
    pub way: Way,
}

impl Flight {
    pub fn dots(&self) -> u32 {
        dots_for(self.amount, self.way)
    }

    pub fn lands(&self) -> Tick {
        self.launched + Ticks::from(self.ticks)
    }
}

fn dots_for(amount: u32, way: Way) -> u32 {
    if way == Way::Haul { 1 } else { amount.min(MAX_DOTS) }
}
