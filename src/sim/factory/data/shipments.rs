//! Goods in the air. They leave the source at launch, and reach the target on the arrival tick.

use super::{HORIZON, PortRow, Ports, Wheel};
use crate::content::ResourceId;
use crate::math::{Tick, Ticks};
use crate::sim::Spot;

/// Beyond this many goods at once, each dot carries several.
const MAX_DOTS: u32 = 48;

const HAUL_BIT: u16 = 1 << 15;
const _: () = assert!(HORIZON < HAUL_BIT as Ticks);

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
        let Flight { from, amount, .. } = *flight;
        let ticks_and_haul = flight.ticks | if flight.haul { HAUL_BIT } else { 0 };
        self.wheel.push(flight.lands(), Shipment { from, target, amount, landing_height: flight.to.y, ticks_and_haul });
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
    ticks_and_haul: u16,
}

impl Shipment {
    pub fn dots(&self) -> u32 {
        dots_for(self.amount, self.ticks_and_haul & HAUL_BIT != 0)
    }

    pub fn flight(&self, ports: &Ports, lands: Tick) -> Flight {
        let Shipment { from, target, amount, landing_height, ticks_and_haul } = *self;
        let (ticks, haul) = (ticks_and_haul & !HAUL_BIT, ticks_and_haul & HAUL_BIT != 0);
        let (to, resource) = (Spot { y: landing_height, ..ports.top[target] }, ports.spec[target].resource);
        Flight { from, to, launched: Tick(lands.0 - Ticks::from(ticks)), amount, ticks, resource, haul }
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
    /// It is one large load, over a long distance.
    pub haul: bool,
}

impl Flight {
    pub fn dots(&self) -> u32 {
        dots_for(self.amount, self.haul)
    }

    pub fn lands(&self) -> Tick {
        self.launched + Ticks::from(self.ticks)
    }
}

fn dots_for(amount: u32, haul: bool) -> u32 {
    if haul { 1 } else { amount.min(MAX_DOTS) }
}
