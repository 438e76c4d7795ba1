//! Puts goods in the air. Every dot starts here.

use super::data::*;
use crate::content::{LogisticsTuning, TILE_METRES};
use crate::math::{TICKS_PER_SECOND, Tick, Ticks};
use crate::sim::{Rules, Spot};

/// Where goods fly, for how long and how far.
#[derive(Clone, Copy)]
pub struct Trip {
    from: Spot,
    target: PortRow,
    haul: bool,
    pub ticks: u16,
    pub tiles: u16,
}

impl Trip {
    pub fn new(tuning: &LogisticsTuning, ports: &Ports, from: Spot, target: PortRow, haul: bool) -> Trip {
        let tiles = (from.tile().distance_squared(ports.top[target].tile()) as f32).sqrt();
        let speed = if haul { tuning.haul_speed } else { tuning.dot_speed };
        let cruise = (tiles * TILE_METRES / speed * TICKS_PER_SECOND as f32) as Ticks;
        let ticks = tuning.take_off.saturating_add(cruise).min(if haul { HORIZON } else { tuning.longest_flight });
        Trip { from, target, haul, ticks: ticks.clamp(1, HORIZON) as u16, tiles: tiles.round() as u16 }
    }
}

/// Launches the dots that carry some goods to a port. The caller has already taken the goods from where they were.
pub fn launch_dots(shipments: &mut Shipments, ports: &mut Ports, now: Tick, trip: Trip, amount: u32) {
    let Trip { from, target, haul, ticks, .. } = trip;
    let (to, resource) = (ports.top[target], ports.spec[target].resource);
    let flight = Flight { from, to, launched: now, amount, ticks, resource, haul };
    shipments.insert(ports, target, &flight);
    shipments.launched.push(flight);
}

/// As `launch_dots`, from a place that has no route, such as the tug. It is a haul if it ends at a distant store.
pub fn launch_unrouted(factory: &mut Factory, rules: Rules, from: Spot, target: PortRow, amount: u32) {
    let ports = &mut factory.network.ports;
    let is_far = !from.tile().is_within(ports.spec[target].reach_tiles, ports.top[target].tile());
    let trip = Trip::new(&rules.tuning.logistics, ports, from, target, is_far && ports.spec[target].is_store());
    launch_dots(&mut factory.shipments, ports, factory.now, trip, amount);
}
