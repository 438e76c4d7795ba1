//! Puts goods in the air. Every dot starts here.

use super::data::*;
use crate::content::{LogisticsTuning, TILE_METRES};
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::{Rules, Spot, Tile};

/// Where goods fly, which way and for how long.
#[derive(Clone, Copy)]
pub struct Trip {
    pub from: Spot,
    pub target: PortRow,
    pub way: Way,
    pub ticks: u16,
}

pub fn tiles_between(from: Tile, to: Tile) -> f32 {
    (from.distance_squared(to) as f32).sqrt()
}

/// At so many metres a second.
pub fn cruise_ticks(tiles: f32, speed: f32) -> Ticks {
    (tiles * TILE_METRES / speed * TICKS_PER_SECOND as f32) as Ticks
}

/// The time of a flight that follows no lane.
pub fn flight_ticks(tuning: &LogisticsTuning, tiles: f32, way: Way) -> u16 {
    let at = |speed| tuning.take_off.saturating_add(cruise_ticks(tiles, speed));
    let ticks = match way {
        Way::Haul => at(tuning.haul_speed),
        Way::Over(_) => (at(tuning.dot_speed).min(tuning.longest_flight) as f32 * tuning.detour.max(1.0)) as Ticks,
        _ => at(tuning.dot_speed).min(tuning.longest_flight),
    };
    ticks.clamp(1, HORIZON) as u16
}

impl Trip {
    /// One that follows no route.
    pub fn new(tuning: &LogisticsTuning, ports: &Ports, from: Spot, target: PortRow, way: Way) -> Trip {
        let tiles = tiles_between(from.tile(), ports.top[target].tile());
        Trip { from, target, way, ticks: flight_ticks(tuning, tiles, way) }
    }
}

/// Launches the dots that carry some goods to a port. The caller has already taken the goods from where they were.
pub fn launch_dots(shipments: &mut Shipments, ports: &mut Ports, now: Tick, trip: Trip, amount: u32) {
    let Trip { from, target, way, ticks } = trip;
    let (to, resource) = (ports.top[target], ports.spec[target].resource);
    let flight = Flight { from, to, launched: now, amount, ticks, resource, way };
    shipments.insert(ports, target, &flight);
    shipments.launched.push(flight);
}

/// As `launch_dots`, from a place that has no route, such as the tug. It is a haul if it ends at a distant store.
pub fn launch_unrouted(factory: &mut Factory, rules: Rules, from: Spot, target: PortRow, amount: u32) {
    let ports = &mut factory.network.ports;
    let is_far = !from.tile().is_within(ports.spec[target].reach_tiles, ports.top[target].tile());
    let way = if is_far && ports.spec[target].is_store() { Way::Haul } else { Way::Direct };
    let trip = Trip::new(&rules.tuning.logistics, ports, from, target, way);
    launch_dots(&mut factory.shipments, ports, factory.now, trip, amount);
}
