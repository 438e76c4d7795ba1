//! What the interface is told about one building.

use super::data::*;
use crate::content::ResourceId;

pub struct Inspection<'a> {
    pub info: BuildingInfo,
    pub settings: &'a BuildingSettings,
    pub ports: Vec<PortInfo>,
    /// If nothing but power and fuel held it back.
    pub crafts_per_second: f32,
    /// The share of that which it has done lately, and what last held it back.
    pub utilisation: f32,
    pub bottleneck: Option<Status>,
    /// Of its own kind.
    pub working_neighbours: u32,
    /// The share of its speed that power and fuel allow it.
    pub speed_share: f32,
    /// It is power, more than fuel, that it has too little of.
    pub lacks_power: bool,
    /// What it draws while it works.
    pub kilowatts: f64,
    /// It was destroyed, and may not rebuild yet.
    pub is_ruin: bool,
}

pub struct PortInfo {
    pub resource: ResourceId,
    pub role: PortRole,
    /// Goods for one craft, one shot or one floor.
    pub batch: u32,
    pub held: u32,
    pub incoming: u32,
    /// What it keeps in hand, or has room for.
    pub capacity: u32,
}

/// Why a building has too little of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    OnItsWay,
    /// A source has it, but is launching all that it can.
    LauncherBusy,
    /// Its pinned source is gone, out of reach, or does not offer it.
    PinIsDead,
    PinIsEmpty,
    /// Nothing in reach makes it, and no store that it may use has any.
    NoSource,
    /// What makes it has none to spare.
    SourcesEmpty,
}
