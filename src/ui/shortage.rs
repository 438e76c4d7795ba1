//! Why a building has too little of something, in words.

use super::describe::resource_name;
use super::prelude::*;
use crate::sim::{Inspection, PortRole, Shortage, Status};

/// Why the building on a tile has too little of something, as a clause.
pub fn shortage_at(sim: &Sim, tile: Tile, resource: ResourceId, role: PortRole) -> String {
    sim.factory().inspect(sim.tuning(), tile).map(|it| shortage(sim, &it, resource, role)).unwrap_or_default()
}

pub fn shortage(sim: &Sim, building: &Inspection, resource: ResourceId, role: PortRole) -> String {
    let is_limited = building.settings.range.is_some() && role != PortRole::Cost;
    let is_running = building.utilisation > 0.1 || building.info.status == Status::Standing;
    let key = match sim.factory().shortage(sim.tuning(), building.info.tile, resource, role) {
        Some(Shortage::OnItsWay) if role == PortRole::Input && is_running => "works.cause.too-little",
        Some(Shortage::OnItsWay) => "works.cause.on-its-way",
        Some(Shortage::LauncherBusy) => "works.cause.launcher-busy",
        Some(Shortage::TooFar) => "works.cause.too-far",
        Some(Shortage::Blocked) => "works.cause.blocked",
        Some(Shortage::LaneFull) => "works.cause.lane-full",
        Some(Shortage::KeptBack) => "works.cause.kept-back",
        Some(Shortage::PinIsDead) => "works.cause.pin-is-dead",
        Some(Shortage::PinIsEmpty) => "works.cause.pin-is-empty",
        Some(Shortage::SourcesEmpty) => "works.cause.sources-empty",
        Some(Shortage::NoSource) | None if is_limited => "works.cause.out-of-range",
        Some(Shortage::NoSource) | None => "works.cause.no-source",
    };
    sim.catalog().tr_with(key, &[("goods", &resource_name(sim, resource))])
}
